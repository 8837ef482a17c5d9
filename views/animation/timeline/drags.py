"""The drags that begin in the timeline's rows: of some bars, a box, or a scene's end."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from funfair.models.animation.editing.lengths import dragged_length
from funfair.models.animation.editing.timeline.bars import Bar, Times, covering
from funfair.models.animation.editing.timeline.retiming import Grip, Retimer, Retiming
from funfair.models.animation.editing.timeline.snapping import Snap, boundaries_of, snaps_near
from funfair.views.animation.timeline.labels import read_out_of
from funfair.views.animation.timeline.layout import NAMES_WIDTH, TimelineLayout, row_height
from funfair.views.animation.timeline.marks import Mark, MarkKind
from funfair.views.animation.timeline.painting import paint_box
from funfair.views.animation.timeline.ruler_painting import (
    paint_frame_flag,
    paint_read_out,
    paint_snap_line,
)
from funfair.views.style.theme import look

_SNAP_PIXELS = 6


class BarDrag:
    """A drag of the chosen bars, by one of their marks.

    Attributes:
        retiming: What the drag would do if it ended now.
        new_times: The times that it would give.
        snapped_to: The frame that it has snapped to, if any.
    """

    def __init__(self, places: TimelineLayout, bars: frozenset[Bar], mark: Mark, x: float) -> None:
        grip = mark.grip_at(x)
        gripped_frame = mark.times.last if grip is Grip.END else mark.times.first
        self.retiming = Retiming(bars, grip, gripped_frame=gripped_frame)
        self.snapped_to: int | None = None
        self._mark = mark
        self._gripped_time = places.time_at(x)
        self._retimer = Retimer(places.film_bars, self.retiming, places.script)
        self.new_times = self._retimer.new_times(0)
        self._ends = {gripped_frame}
        if grip is Grip.WHOLE:
            extent = covering(places.film_bars.times(bar) for bar in bars)
            self._ends.update((mark.times.last, extent.first, extent.last))
        tree = places.animation.tree
        moving = {bar.element for bar in self.new_times.effects}.union(self.new_times.slides)
        self._changing_groups = {group for index in moving for group in tree.ancestors(index)}
        self._changing_groups.update(moving)
        self._carried = {member for index in self.new_times.slides for member in tree.family(index)}

    def move_to(self, places: TimelineLayout, x: float, playhead: int, snaps: bool) -> None:
        """Follow the pointer, or the nearest frame of note if that is near enough."""
        exact_step = places.time_at(x) - self._gripped_time
        step = self._retimer.allowed(round(exact_step))
        snap = self._nearest_snap(places, exact_step, playhead) if snaps else None
        self.snapped_to = None
        if snap is not None:
            step, self.snapped_to = snap
        if step != self.retiming.step:
            self.retiming = evolve(self.retiming, step=step)
            self.new_times = self._retimer.new_times(step)

    def paint(self, painter: QPainter, places: TimelineLayout) -> None:
        """Paint the dragged frame's flag, the line of a snap, and the new times."""
        times = self._times_of_mark()
        dragged_frame = times.last if self.retiming.grip is Grip.END else times.first
        paint_frame_flag(painter, places, dragged_frame, look.theme.focus, has_line=False)
        if self.snapped_to is not None:
            paint_snap_line(painter, places, self.snapped_to)
        painter.setClipping(False)
        paint_read_out(painter, self.read_out(places))

    def read_out(self, places: TimelineLayout) -> str:
        """Return the dragged mark's new times, in the text's unit."""
        fps = places.animation.fps if places.in_seconds else None
        return read_out_of(self._times_of_mark(), self.retiming.step, fps)

    def _times_of_mark(self) -> Times:
        return covering(self.new_times.times(bar) for bar in self._mark.bars)

    def _nearest_snap(self, places: TimelineLayout, step: float, playhead: int) -> Snap | None:
        """Only the marks in view attract, or in a large film every frame would."""
        targets = {playhead, *boundaries_of(places.animation)}
        for row in places.rows():
            for mark in places.marks(row):
                for bar in filter(self._stays, mark.bars):
                    times = places.film_bars.times(bar)
                    targets.update((times.first, times.last))
                    if times.finish <= places.animation.frames:
                        targets.add(int(times.finish))
        reach = max(_SNAP_PIXELS / places.frame_width, 1 / 2)
        snaps = snaps_near(step, sorted(self._ends), sorted(targets), reach)
        return next((snap for snap in snaps if self._retimer.allowed(snap.step) == snap.step), None)

    def _stays(self, bar: Bar) -> bool:
        if bar.number is None and bar.element in self._changing_groups:
            return False
        return bar not in self.new_times.effects and bar.element not in self._carried


class SceneDrag:
    """A drag of the end of a scene's bar.

    Attributes:
        scene: The scene's index.
        frames: How long it would last if the drag ended now.
    """

    def __init__(self, places: TimelineLayout, scene: int, x: float) -> None:
        self.scene = scene
        self._old_frames = places.film_bars.frames_on(scene)
        self._gripped_time = places.time_at(x)
        self.frames = len(self._old_frames)

    @property
    def step(self) -> int:
        """How many frames the end has gone."""
        return self.frames - len(self._old_frames)

    def move_to(self, places: TimelineLayout, x: float) -> None:
        """Follow the pointer, by the same steps as the grip of the scene's card."""
        fps = places.animation.fps
        more_frames = round(places.time_at(x) - self._gripped_time)
        self.frames = dragged_length(len(self._old_frames), more_frames / fps, fps)

    def paint(self, painter: QPainter, places: TimelineLayout) -> None:
        """Paint a line where the scene would end, and its new times."""
        start = self._old_frames.start
        end = start + self.frames
        paint_snap_line(painter, places, end)
        painter.setClipping(False)
        fps = places.animation.fps if places.in_seconds else None
        paint_read_out(painter, read_out_of(Times(start, end, end), self.step, fps))


class BoxDrag:
    """A box that is dragged round marks. Its first corner scrolls with the rows.

    Attributes:
        bars: What would be chosen if the drag ended now.
    """

    def __init__(self, places: TimelineLayout, corner: QPointF, kept: frozenset[Bar]) -> None:
        self.bars = kept
        self._kept = kept
        self._time = places.time_at(corner.x())
        self._depth = corner.y() - places.top_of(0)
        self._pointer = corner

    def move_to(self, places: TimelineLayout, pointer: QPointF) -> None:
        """Take in each mark that the box touches."""
        self._pointer = QPointF(
            max(pointer.x(), NAMES_WIDTH), max(pointer.y(), places.ruler_height)
        )
        box = self._box(places)
        first_row = max(int((box.top() - places.top_of(0)) // row_height()), 0)
        last_row = int((box.bottom() - places.top_of(0)) // row_height())
        bars = set(self._kept)
        for row in range(first_row, min(last_row + 1, len(places.order.indexes))):
            for mark in places.all_marks(row):
                if mark.touches(box) and not _is_heading(places, mark):
                    bars.update(mark.bars)
        self.bars = frozenset(bars)

    def paint(self, painter: QPainter, places: TimelineLayout) -> None:
        """Paint as much of the box as is over the rows."""
        rows = QRectF(0, places.ruler_height, places.width + 1, places.height)
        paint_box(painter, self._box(places).intersected(rows))

    def _box(self, places: TimelineLayout) -> QRectF:
        corner = QPointF(places.x_of(self._time), places.top_of(0) + self._depth)
        return QRectF(corner, self._pointer).normalized()


def _is_heading(places: TimelineLayout, mark: Mark) -> bool:
    """Return whether a mark only sums up the rows under it, from which a box takes its pick."""
    if mark.kind is MarkKind.GROUP:
        is_copy = places.animation.elements[mark.element].source is not None
        return bool(places.order.is_unfolded(mark.element)) and not is_copy
    return mark.kind is MarkKind.SUMMARY
