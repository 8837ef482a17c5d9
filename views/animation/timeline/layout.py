"""Where the frames, rows, bars and marks of the timeline lie."""

import math
from collections.abc import Sequence
from itertools import pairwise

from attrs import define, field

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timeline.bars import Bar, FilmBars, Times, covering
from funfair.models.animation.editing.timeline.retiming import NewTimes
from funfair.models.animation.elements import Element
from funfair.models.i18n.translation import local_number
from funfair.views.animation.reach import reach_of
from funfair.views.animation.timeline.labels import label_of, lane_label
from funfair.views.animation.timeline.marks import MARK_RADIUS, Mark, MarkKind, fanned_out
from funfair.views.animation.timeline.rows import Rows
from funfair.views.style.theme import look

NAMES_WIDTH = 170
TICKS_HEIGHT = 24
SCENE_NAMES_HEIGHT = 16
PADDING = 14
FOLD_WIDTH = 20

_ROW_HEIGHT = 24
_INDENT = 10
_MAX_INDENT_DEPTH = 6
_MIN_TICK_SPACING = 64
_FINEST_TICK_POWER = -2  # the ruler's finest step is a hundredth of a second
_GROUP_STRIP_SHARE = 3 / 8  # of a row, for a folded group's bar under its own effects


@define(kw_only=True, eq=False)
class TimelineLayout:
    """The timeline's geometry at one size, zoom and scroll. A row is laid out on first use.

    Attributes:
        order: What each row shows.
        scrolled: How many pixels the frames are scrolled to the left.
        top_row: The first row in view.
        script: The film's text, if it has been read, for its comments and its unit of time.
        preview: The times that a drag would give, which are shown in place of the film's.
    """

    film_bars: FilmBars
    order: Rows
    width: int = 0
    height: int = 0
    frame_width: float = 1
    scrolled: int = 0
    top_row: int = 0
    script: Script | None = None
    preview: NewTimes | None = None
    _marks: dict[int, list[Mark]] = field(factory=dict, init=False)
    _bars: dict[int, list[tuple[int, int]]] = field(factory=dict, init=False)

    @property
    def animation(self) -> Animation:
        """The film that is shown."""
        return self.film_bars.film

    @property
    def in_seconds(self) -> bool:
        """Whether times are shown in seconds rather than in frames."""
        return self.script is not None and self.script.uses_seconds

    @property
    def ruler_height(self) -> int:
        """The height of the ruler, above the rows."""
        return ruler_height_of(self.animation)

    def x_of(self, frame: float) -> float:
        """Return where a frame begins."""
        return NAMES_WIDTH + PADDING + (frame - 1) * self.frame_width - self.scrolled

    def time_at(self, x: float) -> float:
        """Return the time at a place, in frames and parts of one."""
        return 1 + (x - self.x_of(1)) / self.frame_width

    def frame_at(self, x: float) -> int:
        """Return the frame that begins nearest to a place."""
        return self.nearest_frame(self.time_at(x))

    def nearest_frame(self, frame: float) -> int:
        """Return the nearest frame that the animation has."""
        return min(max(round(frame), 1), self.animation.frames)

    def top_of(self, row: int) -> int:
        """Return the top of a row."""
        return self.ruler_height + (row - self.top_row) * row_height()

    def indent_of(self, row: int) -> int:
        """Return where a row's fold arrow begins. Its name follows that."""
        return _INDENT * min(self.order.depth(row), _MAX_INDENT_DEPTH)

    def row_at(self, y: float) -> int | None:
        """Return the row at a height, if there is one."""
        row = self.top_row + int((y - self.ruler_height) // row_height())
        return row if row in self.rows() else None

    def rows(self) -> range:
        """Return the rows in view."""
        end = self.top_row + (self.height - self.ruler_height) // row_height() + 1
        return range(self.top_row, min(end, len(self.order.indexes)))

    def element(self, row: int) -> Element:
        """Return a row's element."""
        return self.animation.elements[self.order.indexes[row]]

    def label(self, row: int) -> str:
        """Return what a row is called."""
        if row in self.order.lanes:
            return lane_label(self.order.lanes[row].changes, self.element(row).shape)
        return self.label_of_element(self.order.indexes[row])

    def label_of_element(self, index: int) -> str:
        """Return what an element's own row is called."""
        note = "" if self.script is None else self.script.note(index)
        return label_of(self.animation.elements[index].shape, note)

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

    def times(self, bar: Bar) -> Times:
        """Return the times at which a bar is shown."""
        return self.film_bars.times(bar) if self.preview is None else self.preview.times(bar)

    def marks(self, row: int) -> list[Mark]:
        """Return a row's marks in view, without those that a crowd would hide."""
        if row not in self._marks:
            marks = [mark for mark in self.all_marks(row) if self._is_in_view(mark)]
            self._marks[row] = [
                *(mark for mark in marks if mark.kind is not MarkKind.EFFECTS),
                *fanned_out(mark for mark in marks if mark.kind is MarkKind.EFFECTS),
            ]
        return self._marks[row]

    def all_marks(self, row: int) -> list[Mark]:
        """Return every mark of a row, in view or not."""
        index = self.order.indexes[row]
        top = self.top_of(row)
        if row in self.order.lanes:
            bars = [Bar(index, number) for number in self.order.lanes[row].numbers]
            return [self._mark(MarkKind.EFFECTS, [bar], top) for bar in bars]
        if index in self.animation.tree.sounds:
            return [self._mark(MarkKind.SOUND, [Bar(index)], top)]
        is_group = self.film_bars.has_own_bar(index)
        clusters = [
            [Bar(index, number) for number in numbers] for numbers in self.order.clusters(index)
        ]
        if self.order.is_unfolded(index) or not clusters:
            if is_group:
                return [self._mark(MarkKind.GROUP, [Bar(index)], top)]
            bars = [bar for cluster in clusters for bar in cluster]
            return [self._mark(MarkKind.SUMMARY, bars, top)] if bars else []
        strip_height = round(row_height() * _GROUP_STRIP_SHARE)
        height = row_height() - strip_height if is_group else row_height()
        marks = [self._mark(MarkKind.EFFECTS, cluster, top, height) for cluster in clusters]
        if is_group:
            marks.append(self._mark(MarkKind.GROUP, [Bar(index)], top + height, strip_height))
        return marks

    def mark_at(self, x: float, y: float) -> Mark | None:
        """Return the mark at a point. Of several, take the nearest in height, then across."""
        row = self.row_at(y)
        if row is None or x < NAMES_WIDTH:
            return None
        reach = reach_of(MARK_RADIUS + 1)
        near = [mark for mark in self.marks(row) if mark.distance_across(x) <= reach]
        return min(
            near,
            key=lambda mark: (max(abs(mark.y - y) - mark.height / 2, 0), mark.distance_across(x)),
            default=None,
        )

    def scene_ending_at(self, x: float, y: float) -> int | None:
        """Return the index of the scene whose bar ends at a point, if one does."""
        row = self.row_at(y)
        if row is None or x < NAMES_WIDTH:
            return None
        index = self.order.indexes[row]
        if index not in self.animation.tree.scenes:
            return None
        frames = self.film_bars.frames_on(index)
        is_near = abs(x - self.x_of(frames.stop)) <= reach_of(MARK_RADIUS)
        return index if frames and is_near else None

    def dots(self, row: int) -> tuple[float, float] | None:
        """Return the left and right of when anything changes that a row holds and doesn't show."""
        index = self.order.indexes[row]
        is_shown = self.order.is_unfolded(index) and self.element(row).source is None
        contents = None if is_shown or row in self.order.lanes else self.film_bars.contents(index)
        if contents is None:
            return None
        if self.preview is not None:
            slide = self.preview.slides.get(index, self.preview.slide_of_groups(index))
            contents = contents.shifted(slide)
        frames = self.film_bars.frames_on(index)
        first = max(contents.first, frames.start)
        finish = min(contents.finish, frames.stop)
        return (self.x_of(first), self.x_of(finish)) if first <= finish else None

    def bars(self, row: int) -> list[tuple[int, int]]:
        """Return the left and right of each stretch in view in which an element is visible."""
        if row not in self._bars:
            self._bars[row] = self._lay_out_bars(row)
        return self._bars[row]

    def _mark(
        self, kind: MarkKind, bars: Sequence[Bar], top: float, height: float | None = None
    ) -> Mark:
        height = height or row_height()
        times = covering(self.times(bar) for bar in bars)
        # Repeats are cut off at the end of the scene or the film, but the first run is not.
        end_of_scene = self.film_bars.frames_on(bars[0].element).stop
        effects = (self.film_bars.effect(bar) for bar in bars)
        return Mark(
            kind=kind,
            bars=tuple(bars),
            effects=tuple(effect for effect in effects if effect is not None),
            times=times,
            x=self.x_of(times.first),
            end_x=self.x_of(times.last),
            finish_x=self.x_of(min(times.finish, max(end_of_scene, times.last))),
            y=top + height / 2,
            height=height,
        )

    def _is_in_view(self, mark: Mark) -> bool:
        return mark.finish_x >= NAMES_WIDTH and mark.x <= self.width

    def _lay_out_bars(self, row: int) -> list[tuple[int, int]]:
        element = self.element(row)
        frames = self.film_bars.frames_on(self.order.indexes[row])
        edges = {frames.start, frames.stop} if frames else set()
        if "visible" in element.tracks:
            starts = (change.start for change in element.tracks["visible"].changes)
            edges.update(start for start in starts if start in frames)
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


def ruler_height_of(animation: Animation) -> int:
    """Return the height of a film's ruler, which has a band for the names of any scenes."""
    height = TICKS_HEIGHT + SCENE_NAMES_HEIGHT if animation.tree.scenes else TICKS_HEIGHT
    return look.target_size(height)


def row_height() -> int:
    """Return the height of a row, which is greater for a finger."""
    return look.target_size(_ROW_HEIGHT)


def _round_step(at_least: float) -> float:
    """Return the first of 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1, 2… that is large enough."""
    power = _FINEST_TICK_POWER
    while True:
        for digit in (1, 2, 5):
            step: float = digit * 10**power
            if step >= at_least:
                return step
        power += 1
