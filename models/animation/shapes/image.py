"""The `Image` shape."""

from typing import Any

from attrs import field, frozen

from funfair.models.animation.shapes.shape import Box, Shape
from funfair.models.animation.values.pictures import PictureName
from funfair.models.pictures.picture import Picture
from funfair.models.text.fields import key
from funfair.models.text.values import COORDINATE, LENGTH


@frozen(kw_only=True)
class Image(Shape):
    """A PNG, JPEG or SVG picture, with its top left at x, y."""

    file: str | None = key(
        PictureName(), None, "The file, in or below the animation's folder", required=True
    )
    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    width: float | None = key(LENGTH, None, "Its size across; left out, it keeps its proportions")
    height: float | None = key(LENGTH, None, "Its size down; left out, it keeps its proportions")
    picture: Picture | None = field(default=None, repr=False)
    """What the file held when the animation was read."""

    def box(self) -> Box:
        own_width, own_height = self.picture.size if self.picture else (1, 1)
        width = self.width
        height = self.height
        if width is None:
            width = own_width if height is None else height * own_width / own_height
        return 0, 0, width, width * own_height / own_width if height is None else height

    def extent(self, across: float, down: float) -> float:
        _, _, width, height = self.box()
        return max(width * across, 0) + max(height * down, 0)

    def report(self) -> dict[str, Any]:
        _, _, width, height = self.box()
        return super().report() | {"width": width, "height": height}
