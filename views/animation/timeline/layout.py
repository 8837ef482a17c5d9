"""Where the frames, rows, bars and marks of the timeline lie."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import count, pairwise

from attrs import Factory, define, evolve, frozen

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.elements import Element
from funfair.models.i18n.translation import local_number
from funfair.views.animation.timeline.rows import Rows

NAMES_WIDTH = 170
RULER_HEIGHT = 24
ROW_HEIGHT = 28
PADDING = 14
MARK_RADIUS = 6
FOLD_WIDTH = 20

_INDENT = 12
_DEEPEST_INDENT = 6
_TICK_SPACING = 64
_FINEST_TICK = -2  # a power of ten, in seconds
# Effects that run at the same time share their row's height, in this many lanes at most.
_MOST_LANES = 3
_ROW_GAP = 2
# Marks that would still hide each other are fanned out to the right, this many at most.
_MOST_FANNED = 4
_FAN_STEP = 9


@frozen
class Mark:
    """An effect in its row: its first run goes from `x` to `end_x`, and its last to `finish_x`."""

    element: int
    index: int
    effect: Effect
    x: float
    end_x: float
    finish_x: float
    y: float = 0
    height: float = ROW_HEIGHT

    def part_at(self, x: float) -> str:
        """Return what a drag from a place changes: the `start`, the `end`, or `both`."""
        if not isinstance(self.effect, Motion):
            return "both"
        middle = (self.x + self.end_x) / 2
        if max(middle, self.end_x - MARK_RADIUS) < x <= self.end_x + MARK_RADIUS:
            return "end"
        has_middle = self.end_x - self.x > 3 * MARK_RADIUS
        return "start" if has_middle and x <= self.x + MARK_RADIUS else "both"


@define
class TimelineLayout:
    """An animation at one size, zoom and scroll. A row is worked out when first asked for."""

    animation: Animation
    order: Rows
    width: int
    height: int
    frame_width: float
    scrolled: int
    top_row: int
    in_seconds: bool = False
    note_of: Callable[[int], str] = lambda _: ""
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

    def indent_of(self, row: int) -> int:
        """Return where a row's fold arrow begins. Its name follows that."""
        return _INDENT * min(self.order.depth(self.order.indexes[row]), _DEEPEST_INDENT)

    def row_at(self, y: float) -> int | None:
        """Return the row at a height, if there is one."""
        row = self.top_row + int((y - RULER_HEIGHT) // ROW_HEIGHT)
        return row if row in self.rows() else None

    def rows(self) -> range:
        """Return the rows in view."""
        end = self.top_row + (self.height - RULER_HEIGHT) // ROW_HEIGHT + 1
        return range(self.top_row, min(end, len(self.order.indexes)))

    def element(self, row: int) -> Element:
        """Return a row's element."""
        return self.animation.elements[self.order.indexes[row]]

    def ticks(self) -> list[tuple[float, str]]:
        """Return the round times in view that the ruler names: each one's frame, and its label."""
        unit = self.animation.fps if self.in_seconds else 1
        steps = (digit * 10**power for power in count(_FINEST_TICK) for digit in (1, 2, 5))
        least = max(_TICK_SPACING / self.frame_width, 1) / unit
        step = next(step for step in steps if step >= least)
        first, last = (self.frame_at(x) / unit / step for x in (NAMES_WIDTH, self.width))
        times = (number * step for number in range(math.floor(first), math.floor(last) + 1))
        if self.in_seconds:
            return [(1 + time * unit, local_number(time, ",.10g") + "s") for time in times]
        return [(max(time, 1), local_number(max(time, 1))) for time in times]

    def mark_of(self, row: int, number: int, effect: Effect) -> Mark:
        """Return where an effect would lie if it had a row to itself."""
        finish = min(effect.finish, max(self.animation.frames + 1, effect.last_frame))
        places = map(self.x_of, (effect.first_frame, effect.last_frame, finish))
        return Mark(self.order.indexes[row], number, effect, *places)

    def marks(self, row: int) -> list[Mark]:
        """Return a row's marks in view, without those that a crowd would hide."""
        if row not in self._marks:
            marks = (self.mark_of(row, *each) for each in enumerate(self.element(row).effects))
            in_view = [it for it in marks if it.finish_x >= NAMES_WIDTH and it.x <= self.width]
            laned = _in_lanes(in_view)
            height = (ROW_HEIGHT - _ROW_GAP) / (1 + max((it for _, it in laned), default=0))
            top = self.top_of(row) + (_ROW_GAP + height) / 2
            self._marks[row] = [
                evolve(mark, y=top + lane * height, height=height) for mark, lane in laned
            ]
        return self._marks[row]

    def mark_at(self, x: float, y: float) -> Mark | None:
        """Return the mark at a point; of several, the one whose lane and then start is nearest."""
        row = self.row_at(y)
        if row is None or x < NAMES_WIDTH:
            return None
        reach = MARK_RADIUS + 1
        near = (mark for mark in self.marks(row) if mark.x - reach <= x <= mark.finish_x + reach)
        return min(near, key=lambda it: (abs(it.y - y), _distance(it, x)), default=None)

    def bars(self, row: int) -> list[tuple[int, int]]:
        """Return the left and right of each stretch in view in which an element is visible."""
        if row not in self._bars:
            element = self.element(row)
            end = self.animation.frames + 1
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


def _distance(mark: Mark, x: float) -> float:
    """Where one effect follows another, the left of the joint belongs to the first."""
    return max(mark.x - x, x - mark.finish_x, 0)


def _in_lanes(marks: list[Mark]) -> list[tuple[Mark, int]]:
    """Give each mark the first lane that is free, or else the one that will be soonest."""
    laned = []
    free_from = [-math.inf] * _MOST_LANES
    crowd: Counter[tuple[int, int]] = Counter()
    for mark in sorted(marks, key=lambda mark: mark.x):
        lane = min(range(_MOST_LANES), key=lambda it: max(free_from[it], mark.x))
        place = lane, int(max(mark.x, 0) // MARK_RADIUS)
        if crowd[place] < _MOST_FANNED:
            x = mark.x + crowd[place] * _FAN_STEP
            ends = max(x, mark.end_x), max(x, mark.finish_x)
            laned.append((Mark(mark.element, mark.index, mark.effect, x, *ends), lane))
            crowd[place] += 1
            free_from[lane] = max(free_from[lane], mark.finish_x, mark.x + MARK_RADIUS)
    return laned
