"""The numbers that stand alone in a header: the count of elements, or values with no key."""

from collections.abc import Sequence

from funfair.models.animation.header import LENGTH_OF_FILM, SPEED
from funfair.models.i18n.translation import tr
from funfair.models.text import advice
from funfair.models.text.fields import Key
from funfair.models.text.lines import TextLine
from funfair.models.text.problems import Warnings
from funfair.models.text.values import BadValueError, Number

_COUNT = Number(0, 10**12, whole=True, units=("elements", "element"))


def is_bare_number(line: TextLine) -> bool:
    """Return whether a line is a number alone that the top of a file might hold."""
    kinds = (_COUNT, SPEED, LENGTH_OF_FILM.frames)
    return line.free_text is None and any(advice.fits(kind, line.word) for kind in kinds)


def settle_bare_numbers(
    lines: Sequence[TextLine], unset: Sequence[Key], found: int, unknown: int, warnings: Warnings
) -> tuple[int, TextLine] | None:
    """Tell the count of elements from a frame total or a speed that has lost its key.

    Args:
        lines: The bare numbers.
        unset: The keys that the header lacks.
        found: How many elements were read.
        unknown: How many more were skipped.
        warnings: Gets a warning for each line, except for a count that is right.

    Returns:
        The count and its line, if there is one.
    """
    right_counts = (found, found + unknown)
    count_line = _line_of_count(lines, right_counts, len(unset))
    result = None
    for line in lines:
        count = _count_in(line)
        if line is count_line and count is not None:
            result = count, line
            if count not in right_counts:
                message = tr("the count says {count:,} but there are {found:,}; all are loaded")
                warnings.add(line.number, message.format(count=count, found=found))
            continue
        fitting = [key for key in unset if advice.fits(key.kind, line.word)]
        meant = fitting[0] if fitting else None
        unset = [key for key in unset if key is not meant]
        message = advice.keyless(line.word, meant)
        if count and count_line is None:
            message += tr(", or {:,} if it is the count").format(found)
        warnings.add(line.number, message)
    return result


def _line_of_count(
    lines: Sequence[TextLine], right_counts: tuple[int, int], unset_keys: int
) -> TextLine | None:
    """Return the last line with a right count, or else the first that no unset key accounts for."""
    for line in reversed(lines):
        if _count_in(line) in right_counts:
            return line
    for line in lines[unset_keys:]:
        if _count_in(line) is not None:
            return line
    return None


def _count_in(line: TextLine) -> int | None:
    try:
        return int(_COUNT.parse(line.word))
    except BadValueError:
        return None
