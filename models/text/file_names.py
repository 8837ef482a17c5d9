"""Names for files, from names that people gave."""

import re
import unicodedata

_MAX_LENGTH = 40


def plain_words(name: str) -> str:
    """Return a name's letters and digits, joined by dashes, so that it can never be a path."""
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain.lower()))[:_MAX_LENGTH]
