"""A picture that has been read and checked, and the parts of it that can be drawn."""

import math
from pathlib import Path

from attrs import field, frozen

from funfair.models.geometry import Point
from funfair.models.media_error import MediaError

PixelSize = tuple[int, int]
"""A width and a height."""


class PictureError(MediaError):
    """A picture can't be drawn. The message follows its name: "is damaged", say."""


class MachineError(PictureError):
    """The fault is the machine's and not the picture's, so it is worth trying again."""


@frozen(kw_only=True)
class Drawing:
    """An SVG as it was checked. The renderer is given this, and never the user's file.

    Attributes:
        markup: The SVG's elements, in UTF-8.
        preview: A small PNG of the drawing, which the stage shows until a sharp one is ready.
        omissions: A message for each kind of thing in it that is not drawn.
        font_lists: The names in each `font-family`, if it has any text.
        letters: The letters of its text.
    """

    markup: bytes = field(repr=False)
    preview: bytes = field(repr=False)
    omissions: tuple[str, ...] = ()
    font_lists: tuple[tuple[str, ...], ...] = ()
    letters: str = ""


@frozen(cache_hash=True)
class Picture:
    """A PNG, JPEG or SVG file.

    Attributes:
        data: The file's bytes.
        format: `PNG`, `JPEG` or `SVG`.
        size: The picture's own size, when upright.
        path: Where the file was read from.
        drawing: The checked markup of an SVG; None for a photograph.
    """

    data: bytes = field(repr=False)
    format: str
    size: Point
    path: Path | None = field(default=None, eq=False)
    drawing: Drawing | None = field(default=None, eq=False, repr=False)


@frozen
class Crop:
    """A rectangle of a picture that has been stretched to a size. All of it is in pixels."""

    whole_size: PixelSize
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def whole(cls, size: PixelSize) -> "Crop":
        """Return all of a picture at a size."""
        return cls(size, 0, 0, *size)

    @classmethod
    def around(cls, size: PixelSize, edges: tuple[float, float, float, float], grid: int) -> "Crop":
        """Return the squares of a grid that a rectangle touches, in a picture of a size.

        Args:
            size: The size of the whole picture.
            edges: The rectangle's left, top, right and bottom, as shares of that size.
            grid: The side of a square, in pixels.
        """
        width, height = size
        left_share, top_share, right_share, bottom_share = edges
        left = math.floor(left_share * width / grid) * grid
        top = math.floor(top_share * height / grid) * grid
        right = min(math.ceil(right_share * width / grid) * grid, width)
        bottom = min(math.ceil(bottom_share * height / grid) * grid, height)
        return cls(size, left, top, max(right - left, 1), max(bottom - top, 1))

    def shares(self) -> tuple[float, float, float, float]:
        """Return the crop's left, top, width and height as shares of the whole picture's."""
        whole_width, whole_height = self.whole_size
        return (
            self.left / whole_width,
            self.top / whole_height,
            self.width / whole_width,
            self.height / whole_height,
        )


def size_with_longest_side(size: Point, longest: int) -> PixelSize:
    """Return a size of the same proportions, in whole pixels."""
    width, height = size
    factor = longest / max(width, height)
    return max(round(width * factor), 1), max(round(height * factor), 1)
