"""Where the frames, rows, bars and marks of the timeline lie."""

import math
from collections import Counter
from collections.abc import Callable
from enum import Enum, auto
from itertools import pairwise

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
_MAX_INDENT_DEPTH = 6
_MIN_TICK_SPACING = 64
_FINEST_TICK_POWER = -2  # the ruler's finest step is a hundredth of a second
# Effects that run at the same time share their row's height, in this many lanes at most.
_MAX_LANES = 3
_ROW_GAP = 2
# Marks that would still hide each other are fanned out to the right, this many at most.
_MAX_FANNED = 4
_FAN_STEP = 9


class MarkPart(Enum):
    """The part of an effect that a drag moves."""

    START = auto()
    END = auto()
    WHOLE = auto()


@frozen
class Mark:
    """An effect as it lies in its row.

    Attributes:
        element: The element's index.
        index: The effect's index, among that element's effects.
        x: Where the effect starts.
        end_x: Where its first run ends.
        finish_x: Where its last run ends.
        y: The middle of its lane.
        height: The height of its lane.
    """

    element: int
    index: int
    effect: Effect
    x: float
    end_x: float
    finish_x: float
    y: float = 0
    height: float = ROW_HEIGHT

    def part_at(self, x: float) -> MarkPart:
        """Return the part that a drag from a place moves."""
        if not isinstance(self.effect, Motion):
            return MarkPart.WHOLE
        middle = (self.x + self.end_x) / 2
        if max(middle, self.end_x - MARK_RADIUS) < x <= self.end_x + MARK_RADIUS:
            return MarkPart.END
        # A short bar has no room for three parts, so its start moves the whole of it.
        has_middle = self.end_x - self.x > 3 * MARK_RADIUS
        if has_middle and x <= self.x + MARK_RADIUS:
            return MarkPart.START
        return MarkPart.WHOLE


@define
class TimelineLayout:
    """The timeline's geometry at one size, zoom and scroll. A row is laid out on first use.

    Attributes:
        order: Which element each row shows.
        scrolled: How many pixels the frames are scrolled to the left.
        top_row: The first row in view.
        in_seconds: Whether the ruler shows seconds rather than frames.
        note_of: Returns the comment on an element, by its index.
    """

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
        return self.nearest_frame(1 + (x - self.x_of(1)) / self.frame_width)

    def nearest_frame(self, frame: float) -> int:
        """Return the nearest frame that the animation has."""
        return min(max(round(frame), 1), self.animation.frames)

    def top_of(self, row: int) -> int:
        """Return the top of a row."""
        return RULER_HEIGHT + (row - self.top_row) * ROW_HEIGHT

    def indent_of(self, row: int) -> int:
        """Return where a row's fold arrow begins. Its name follows that."""
        depth = self.order.depth(self.order.indexes[row])
        return _INDENT * min(depth, _MAX_INDENT_DEPTH)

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
        frames_per_unit = self.animation.fps if self.in_seconds else 1
        min_frames_apart = max(_MIN_TICK_SPACING / self.frame_width, 1)
        step = _round_step(at_least=min_frames_apart / frames_per_unit)
        first = math.floor(self.frame_at(NAMES_WIDTH) / frames_per_unit / step)
        last = math.floor(self.frame_at(self.width) / frames_per_unit / step)
        ticks = []
        for number in range(first, last + 1):
            time = number * step
            if self.in_seconds:
                ticks.append((1 + time * frames_per_unit, local_number(time, ",.10g") + "s"))
            else:
                frame = max(time, 1)  # there is no frame 0
                ticks.append((frame, local_number(frame)))
        return ticks

    def marks(self, row: int) -> list[Mark]:
        """Return a row's marks in view, without those that a crowd would hide."""
        if row not in self._marks:
            self._marks[row] = self._lay_out_marks(row)
        return self._marks[row]

    def mark_at(self, x: float, y: float) -> Mark | None:
        """Return the mark at a point. Of several, take the nearest lane, then the nearest mark."""
        row = self.row_at(y)
        if row is None or x < NAMES_WIDTH:
            return None
        reach = MARK_RADIUS + 1
        near = [mark for mark in self.marks(row) if mark.x - reach <= x <= mark.finish_x + reach]
        if not near:
            return None
        return min(near, key=lambda mark: (abs(mark.y - y), _distance_across(mark, x)))

    def bars(self, row: int) -> list[tuple[int, int]]:
        """Return the left and right of each stretch in view in which an element is visible."""
        if row not in self._bars:
            self._bars[row] = self._lay_out_bars(self.element(row))
        return self._bars[row]

    def _mark_of(self, row: int, effect_index: int, effect: Effect) -> Mark:
        """Return where an effect would lie if it had a row to itself."""
        # Repeats are cut off at the end of the film, but the first run is not.
        finish = min(effect.finish, max(self.animation.frames + 1, effect.last_frame))
        x = self.x_of(effect.first_frame)
        end_x = self.x_of(effect.last_frame)
        return Mark(self.order.indexes[row], effect_index, effect, x, end_x, self.x_of(finish))

    def _lay_out_marks(self, row: int) -> list[Mark]:
        in_view = []
        for effect_index, effect in enumerate(self.element(row).effects):
            mark = self._mark_of(row, effect_index, effect)
            if mark.finish_x >= NAMES_WIDTH and mark.x <= self.width:
                in_view.append(mark)
        if not in_view:
            return []
        marks_and_lanes = _assign_lanes(in_view)
        lane_count = 1 + max(lane for _, lane in marks_and_lanes)
        height = (ROW_HEIGHT - _ROW_GAP) / lane_count
        first_lane_y = self.top_of(row) + (_ROW_GAP + height) / 2
        return [
            evolve(mark, y=first_lane_y + lane * height, height=height)
            for mark, lane in marks_and_lanes
        ]

    def _lay_out_bars(self, element: Element) -> list[tuple[int, int]]:
        end = self.animation.frames + 1
        edges = {1, end}
        if "visible" in element.tracks:
            for change in element.tracks["visible"].changes:
                if change.start < end:
                    edges.add(change.start)
        bars: list[tuple[int, int]] = []
        for first_frame, next_edge in pairwise(sorted(edges)):
            left = round(max(self.x_of(first_frame), 0))
            right = round(min(self.x_of(next_edge), self.width + PADDING))
            if left > right or not element.value("visible", first_frame):
                continue
            if bars:
                previous_left, previous_right = bars[-1]
                if left <= previous_right:  # bars that touch are joined
                    bars.pop()
                    left = previous_left
            bars.append((left, max(right, left + 1)))
        return bars


def _round_step(at_least: float) -> float:
    """Return the first of 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2… that is large enough."""
    power = _FINEST_TICK_POWER
    while True:
        for digit in (1, 2, 5):
            step: float = digit * 10**power
            if step >= at_least:
                return step
        power += 1


def _distance_across(mark: Mark, x: float) -> float:
    """Return how far `x` is from a mark.

    It is 0 anywhere on the mark. So where one effect follows another, the left of the joint
    belongs to the first.
    """
    return max(mark.x - x, x - mark.finish_x, 0)


def _assign_lanes(marks: list[Mark]) -> list[tuple[Mark, int]]:
    """Give each mark the first lane that is free, or else the lane that will be free soonest."""
    marks_and_lanes = []
    free_from = [-math.inf] * _MAX_LANES
    marks_at_spot: Counter[tuple[int, int]] = Counter()
    for mark in sorted(marks, key=lambda mark: mark.x):
        lane = min(range(_MAX_LANES), key=lambda lane: max(free_from[lane], mark.x))
        column = int(max(mark.x, 0) // MARK_RADIUS)
        crowd = marks_at_spot[lane, column]
        if crowd >= _MAX_FANNED:
            continue
        x = mark.x + crowd * _FAN_STEP
        end_x = max(x, mark.end_x)
        finish_x = max(x, mark.finish_x)
        fanned = Mark(mark.element, mark.index, mark.effect, x, end_x, finish_x)
        marks_and_lanes.append((fanned, lane))
        marks_at_spot[lane, column] += 1
        free_from[lane] = max(free_from[lane], mark.finish_x, mark.x + MARK_RADIUS)
    return marks_and_lanes
