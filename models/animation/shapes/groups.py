"""Elements that hold others."""

from collections.abc import Iterator
from typing import ClassVar

from attrs import field, frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import ELEMENT_NAME
from funfair.models.animation.values.times import DELAY, Time
from funfair.models.geometry import Point
from funfair.models.text.fields import key
from funfair.models.text.reader import MAX_BLOCKS
from funfair.models.text.values import ANGLE, COORDINATE, Number

_COUNT = Number(0, MAX_BLOCKS, whole=True, units=("copies", "x", "×"), limit="elements")


@frozen(kw_only=True)
class Group(Shape):
    """Holds the elements that are in it, and moves, turns, scales, fades and hides them as one."""

    PRIMITIVE: ClassVar[Primitive] = Primitive.GROUP

    x: float = key(COORDINATE, 0, "Its origin, from the left")
    y: float = key(COORDINATE, 0, "Its origin, from the top")
    delay: Time = key(
        DELAY, 0, "How much later its members' effects come; below 0, earlier", rare=True
    )

    def box(self) -> Bounds:
        """A group has no size of its own, apart from its members'."""
        return 0, 0, 0, 0

    def extent(self, across: float, down: float) -> float:
        return 0

    def has_paint(self) -> bool:
        return False

    def turning_point(self, box: Bounds | None = None) -> Point:
        return self.pivot or (0, 0)


@frozen(kw_only=True)
class Copy(Group):
    """A group that holds another element again, members and effects and all."""

    of: str | None = key(ELEMENT_NAME, None, "The name of the element", required=True)
    delay: Time = key(DELAY, 0, "How much later its effects come; below 0, earlier")
    count: int = key(_COUNT, 1, "How many there are")
    step_x: float = key(COORDINATE, 0, "How far each is to the right of the last")
    step_y: float = key(COORDINATE, 0, "How far each is below the last")
    step_angle: float = key(ANGLE, 0, "How far each is turned from the last, about the origin")
    step_delay: Time = key(DELAY, 0, "How much later each is than the last")
    lag: int = field(default=0, repr=False)
    """How far the copy's clock is behind its source's, if they differ in scene or group."""

    def delay_of(self, number: int) -> int:
        """Return how many frames late one of the copies is, numbering them from 0."""
        return self.lag + int(self.delay) + number * int(self.step_delay)

    def instances(self) -> Iterator[tuple[Affine, int]]:
        """Yield the placement and the delay of each copy, which is turned and then shifted."""
        for number in range(self.count):
            place = number * self.step_x, number * self.step_y
            yield Affine.placing(place, number * self.step_angle), self.delay_of(number)
