"""The base class of the blocks that direct a film: scenes, cameras and sounds."""

from typing import Any, ClassVar

from attrs import field, frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.kinds import NAME
from funfair.models.geometry import Point
from funfair.models.text.fields import key


def _not_a_key(value: object) -> Any:
    return field(default=value, init=False, repr=False)


@frozen(kw_only=True)
class Direction(Shape):
    """An element that draws nothing, and so has none of the keys that every shape has.

    Its `name` is only a label. No other element can refer to it, so a shape may have the same.
    """

    PRIMITIVE: ClassVar[Primitive] = Primitive.NOTHING

    name: str | None = key(NAME, None, "Its timeline label", rare=True)

    opacity: float = _not_a_key(1)
    angle: float = _not_a_key(0)
    scale: float | Point = _not_a_key(1)
    pivot: Point | None = _not_a_key(None)
    in_: str | None = _not_a_key(None)
    clip: str | None = _not_a_key(None)
    template: bool = _not_a_key(False)
    fixed: bool = _not_a_key(False)

    @property
    def anchor(self) -> Point:
        return 0, 0

    @property
    def is_drawn(self) -> bool:
        return False

    def box(self) -> Bounds:
        return 0, 0, 0, 0

    def extent(self, across: float, down: float) -> float:
        return 0

    def has_paint(self) -> bool:
        return False

    def initial(self, name: str) -> Any:
        return None
