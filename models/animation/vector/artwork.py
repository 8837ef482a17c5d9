"""What a vector export asks of a view, since only a view has fonts and a painter."""

from typing import NamedTuple, Protocol

from attrs import frozen

from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.outlines import Outline
from funfair.models.geometry import Point

MAX_SIDE = 4096
"""The most pixels a side to which a picture is enlarged."""


@frozen
class Bitmap:
    """A PNG or JPEG as a `data:` address, its size in pixels, and the box that it fills.

    Attributes:
        is_pixelated: Whether it is enlarged, and its pixels are to stay square.
    """

    address: str
    size: tuple[int, int]
    box: Bounds
    is_pixelated: bool = False


class TextRow(NamedTuple):
    """One line of a text: its words, where its baseline starts, and its width.

    Attributes:
        wrapped_at: If it carries on the row above, any spaces that lay between the two.
    """

    words: str
    start: Point
    width: float
    wrapped_at: str | None = None


@frozen
class Lettering:
    """A text that has been laid out, measured from its anchor, with the outlines of its letters.

    Attributes:
        painted_box: The `box`, with room for any letter that overhangs it.
    """

    box: Bounds
    painted_box: Bounds
    outline: Outline
    rows: tuple[TextRow, ...]


class Artwork(Protocol):
    """Lays out texts and encodes pictures for one export."""

    def lettering(self, text: Text) -> Lettering:
        """Lay out a text."""

    def bitmap(self, shape: Image | Text, zoom: float, seen: Bounds | None = None) -> Bitmap | None:
        """Return an image's pixels, or a text's if it has letters with no outline.

        Pixels outside the box that is `seen` may be left out.
        """

    def has_emoji(self, text: Text) -> bool:
        """Return whether a text has letters with colours of their own."""
