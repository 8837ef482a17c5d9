"""The way that the pointer went while it drew a new shape."""

from collections.abc import Iterable

from funfair.models.geometry import Point

Pixel = tuple[int, int]
"""A point in whole numbers."""

CLICK_WIDTH = 60
CLICK_HEIGHT = 40
"""The size of a shape that is made by a click, or from the menu."""

PEN_THICKNESS = 6
"""The thickness of a line or a path that has just been drawn."""


class Drag:
    """The points of a drag, in whole pixels, and the box between the first and the last."""

    def __init__(self, trail: Iterable[Point]) -> None:
        self.points: list[Pixel] = [(round(x), round(y)) for x, y in trail]
        self.start = self.points[0]
        self.end = self.points[-1]
        start_x, start_y = self.start
        end_x, end_y = self.end
        self.left = min(start_x, end_x)
        self.top = min(start_y, end_y)
        self.width = max(abs(end_x - start_x), 1)
        self.height = max(abs(end_y - start_y), 1)

    @classmethod
    def centred(cls, middle: Pixel, width: int, height: int) -> "Drag":
        """Return a drag from corner to corner of a box round a point."""
        x, y = middle
        left = x - width // 2
        top = y - height // 2
        return cls([(left, top), (left + width, top + height)])

    @property
    def middle(self) -> Pixel:
        """The middle of the box."""
        return self.left + self.width // 2, self.top + self.height // 2

    @property
    def is_click(self) -> bool:
        """Whether the pointer never left its first pixel."""
        return len(set(self.points)) == 1
