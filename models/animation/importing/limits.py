"""The limits of an import, and the refusals that name them."""

from funfair.models.animation.reading.links import MAX_DEPTH
from funfair.models.animation.values.pictures import MAX_PICTURE_MEGABYTES
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import ReadError
from funfair.models.text.reader import MAX_BLOCKS, too_many

MAX_DRAWING_BYTES = MAX_PICTURE_MEGABYTES * 10**6
"""Of the file; of its markup once unpacked; and of its paths and text, counting every use."""
MAX_NESTING = 100
"""Of the SVG's elements, counting what each `use`, clip and marker brings."""
MAX_GROUP_DEPTH = MAX_DEPTH - 1
"""Of the groups that are made. In an open film they arrive in one more."""


def too_large() -> ReadError:
    """Return the refusal of a file with too many bytes."""
    return ReadError(tr("the file is larger than the limit of {} MB").format(MAX_PICTURE_MEGABYTES))


def too_deep(limit: int, line: int | None) -> ReadError:
    """Return the refusal of elements that nest too deeply."""
    return ReadError(tr("its parts nest over the limit of {} deep").format(limit), line)


def check_amount(elements: int, characters: int, line: int) -> None:
    """Raise `ReadError` if a drawing comes to too many elements, or too much path data and text."""
    if elements > MAX_BLOCKS:
        message = tr("{}, counting every copy and each use of a clip")
        raise ReadError(message.format(too_many(MAX_BLOCKS, "elements")), line)
    if characters > MAX_DRAWING_BYTES:
        message = tr("its paths and text come to over the limit of {} MB, counting every copy")
        raise ReadError(message.format(MAX_PICTURE_MEGABYTES), line)
