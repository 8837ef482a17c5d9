"""The `Image` shape."""

from typing import Any, ClassVar

from attrs import field, frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds, FontList, Shape
from funfair.models.animation.values.kinds import SWITCH
from funfair.models.animation.values.pictures import PictureName
from funfair.models.geometry import Point
from funfair.models.pictures.picture import Picture
from funfair.models.text.fields import key
from funfair.models.text.values import COORDINATE, LENGTH

_ROUNDING = 1e-6


@frozen(kw_only=True)
class Image(Shape):
    """A PNG, JPEG or SVG picture, with its top left at x, y."""

    PRIMITIVE: ClassVar[Primitive] = Primitive.IMAGE
    SIZE_KEYS: ClassVar[tuple[str, str]] = ("width", "height")

    file: str | None = key(
        PictureName(), None, "The file, in or below the animation's folder", required=True
    )
    x: float = key(COORDINATE, 0, "Its place, from the left")
    y: float = key(COORDINATE, 0, "Its place, from the top")
    width: float | None = key(LENGTH, None, "Its size across; left out, it keeps its proportions")
    height: float | None = key(LENGTH, None, "Its size down; left out, it keeps its proportions")
    smooth: bool = key(
        SWITCH, True, "With no, its pixels stay square when it is enlarged", rare=True
    )
    picture: Picture | None = field(default=None, repr=False)
    """The picture that the file held when the animation was read."""

    def size_values(self) -> Point:
        """Work out a width or a height that is left out from the picture's proportions."""
        own_size = self.picture.size if self.picture else (1, 1)
        own_width, own_height = own_size
        width = self.width
        height = self.height
        if width is None:
            width = own_width if height is None else height * own_width / own_height
        if height is None:
            height = width * own_height / own_width
        return width, height

    def is_pixelated_at(self, size: Point) -> bool:
        """Return whether the picture has square pixels when it is shown at a size."""
        if self.smooth or self.picture is None or self.picture.drawing is not None:
            return False
        own_width, own_height = self.picture.size
        width, height = size
        # Qt works a size out from a transform, and so may find an unscaled picture a hair larger.
        return max(width / own_width, height / own_height) > 1 + _ROUNDING

    def box(self) -> Bounds:
        width, height = self.size_values()
        return 0, 0, width, height

    def extent(self, across: float, down: float) -> float:
        width, height = self.size_values()
        return max(width * across, 0) + max(height * down, 0)

    def has_paint(self) -> bool:
        return self.has_area()  # a picture that can't be drawn has a warning of its own

    def fonts_used(self) -> list[tuple[str, FontList]]:
        if self.picture is None or self.picture.drawing is None:
            return []
        return [("file", names) for names in self.picture.drawing.font_lists]

    def words_drawn(self) -> list[tuple[str, str]]:
        if self.picture is None or self.picture.drawing is None:
            return []
        return [("file", self.picture.drawing.letters)]

    def report(self) -> dict[str, Any]:
        width, height = self.size_values()
        return super().report() | {"width": width, "height": height}
