"""The sizes of files, as people give and read them."""

from funfair.models.i18n.translation import local_number, tr

KILOBYTE = 1000
MEGABYTE = 1_000_000
"""The smaller of the two megabytes in use, so that a file fits whichever a site means."""

LEAST_LIMIT_MEGABYTES = 0.01
MOST_LIMIT_MEGABYTES = 100_000


def size_in_words(size: float, digits: int = 2) -> str:
    """Return a number of bytes as `340 kB` or `4.6 MB`, to some significant digits."""
    rounded = float(f"{size:.{digits}g}")
    if rounded < MEGABYTE:
        return tr("{} kB").format(local_number(rounded / KILOBYTE, ",.12g"))
    return tr("{} MB").format(local_number(rounded / MEGABYTE, ",.12g"))


def limit_in_words(max_bytes: int) -> str:
    """Return a limit as `8 MB`, with every digit that it was given with."""
    return tr("{} MB").format(local_number(max_bytes / MEGABYTE, ",.12g"))
