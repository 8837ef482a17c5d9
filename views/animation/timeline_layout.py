"""Where the frames, rows, bars and marks of the timeline lie."""

from collections import Counter
from itertools import count, pairwise

from attrs import Factory, define, frozen

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects import Effect

NAMES_WIDTH = 150
RULER_HEIGHT = 24
ROW_HEIGHT = 22
PADDING = 14
MARK_RADIUS = 6

_TICK_SPACING = 84
# Marks that would hide each other are fanned out to the right, this many at most.
_MOST_FANNED = 4
_FAN_STEP = 9


@frozen
class Mark:
    """An effect in its row, from `x` to `end_x`."""

    element: int
    index: int
    effect: Effect
    x: float
    end_x: float


@define
class TimelineLayout:
    """An animation at one size, zoom and scroll. A row is worked out when first asked for."""

    animation: Animation
    width: int
    height: int
    frame_width: float
    scrolled: int
    top_row: int
    _marks: dict[int, list[Mark]] = Factory(dict)
    _bars: dict[int, list[tuple[int, int]]] = Factory(dict)

    def x_of(self, frame: float) -> float:
        """Return where a frame begins."""
        return NAMES_WIDTH + PADDING + (frame - 1) * self.frame_width - self.scrolled

    def frame_at(self, x: float) -> int:
        """Return the frame that begins nearest to a place."""
        return self.nearest(1 + (x - self.x_of(1)) / self.frame_width)

    def nearest(self, frame: float) -> int:
        """Return the nearest frame that the animation has."""
        return min(max(round(frame), 1), self.animation.frames)

    def top_of(self, row: int) -> int:
        """Return the top of a row."""
        return RULER_HEIGHT + (row - self.top_row) * ROW_HEIGHT

    def row_at(self, y: float) -> int | None:
        """Return the row at a height, if there is one."""
        row = self.top_row + int((y - RULER_HEIGHT) // ROW_HEIGHT)
        return row if row in self.rows() else None

    def rows(self) -> range:
        """Return the rows in view."""
        end = self.top_row + (self.height - RULER_HEIGHT) // ROW_HEIGHT + 1
        return range(self.top_row, min(end, len(self.animation.elements)))

    def ticks(self) -> list[int]:
        """Return the round frames in view that the ruler names."""
        steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
        step = next(step for step in steps if step * self.frame_width >= _TICK_SPACING)
        first, last = self.frame_at(NAMES_WIDTH), self.frame_at(self.width)
        return [max(frame, 1) for frame in range(first // step * step, last + 1, step)]

    def marks(self, row: int) -> list[Mark]:
        """Return a row's marks in view, without those that a crowd would hide."""
        if row not in self._marks:
            marks = self._marks[row] = []
            crowd: Counter[int] = Counter()
            for index, effect in enumerate(self.animation.elements[row].effects):
                x, end_x = self.x_of(effect.first_frame), self.x_of(effect.last_frame)
                place = int(max(x, 0) // MARK_RADIUS)
                if end_x >= NAMES_WIDTH and x <= self.width and crowd[place] < _MOST_FANNED:
                    x += crowd[place] * _FAN_STEP
                    marks.append(Mark(row, index, effect, x, max(x, end_x)))
                    crowd[place] += 1
        return self._marks[row]

    def mark_at(self, x: float, y: float) -> Mark | None:
        """Return the mark nearest to a point, or else the one whose span is under it."""
        row = self.row_at(y)
        if row is None or x < NAMES_WIDTH:
            return None
        reach = MARK_RADIUS + 1
        near = (mark for mark in self.marks(row) if mark.x - reach <= x <= mark.end_x + reach)
        return min(near, key=lambda mark: abs(mark.x - x), default=None)

    def bars(self, row: int) -> list[tuple[int, int]]:
        """Return the left and right of each stretch in view in which an element is visible."""
        if row not in self._bars:
            element, end = self.animation.elements[row], self.animation.frames + 1
            changes = element.tracks["visible"].changes if "visible" in element.tracks else []
            edges = sorted({1, end, *(change.start for change in changes if change.start < end)})
            bars = self._bars[row] = []
            for first, after in pairwise(edges):
                left = round(max(self.x_of(first), 0))
                right = round(min(self.x_of(after), self.width + PADDING))
                if left <= right and element.value("visible", first):
                    if bars and left <= bars[-1][1]:
                        left = bars.pop()[0]
                    bars.append((left, max(right, left + 1)))
        return self._bars[row]
