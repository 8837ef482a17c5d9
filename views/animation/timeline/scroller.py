"""The part of the timeline that scrolls, zooms and folds."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame

from funfair.models.animation.animation import Animation
from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.layout import (
    NAMES_WIDTH,
    PADDING,
    ROW_HEIGHT,
    RULER_HEIGHT,
    TimelineLayout,
)
from funfair.views.animation.timeline.rows import Rows

ZOOM_STEP = 2.0

_MAX_FRAME_WIDTH = 40
_WHEEL_NOTCH = 120
_EMPTY_ANIMATION = Animation(frames=1, fps=1, size=(1, 1))


class TimelineScroller(QAbstractScrollArea):
    """Keeps `places` in step with an animation, the scroll bars, the zoom and the folds.

    Attributes:
        order: Which element each row shows.
        places: Where everything lies just now. It is replaced after any change.
        zoom: How many times wider a frame is than when the whole animation fits.
    """

    def __init__(self) -> None:
        super().__init__()
        self.animation = _EMPTY_ANIMATION
        self.frame = 1
        self.zoom = 1.0
        self._note_of: Callable[[int], str] = lambda _: ""
        self._in_seconds = False
        self._unfolded: frozenset[str | None] = frozenset()
        self.order = Rows(_EMPTY_ANIMATION.tree)
        self.places = TimelineLayout(
            _EMPTY_ANIMATION, self.order, width=0, height=0, frame_width=1, scrolled=0, top_row=0
        )
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setAccessibleName(tr("Scroll through the frames"))
        self.horizontalScrollBar().setSingleStep(_MAX_FRAME_WIDTH)
        self.verticalScrollBar().setAccessibleName(tr("Scroll through the elements"))

    def show_animation(
        self,
        animation: Animation,
        in_seconds: bool = False,
        note_of: Callable[[int], str] = lambda _: "",
    ) -> None:
        """Show an animation, under a ruler of frames or of seconds.

        `note_of` returns the comment on an element, to label one that has no name.
        """
        self.animation = animation
        self._in_seconds = in_seconds
        self._note_of = note_of
        self.frame = min(self.frame, animation.frames)
        self.order = Rows(animation.tree, self._unfolded)
        self._fit_scroll_bars()

    def reset_view(self) -> None:
        """Fold every group, zoom out, and go to the top."""
        self.zoom = 1.0
        self._unfolded = frozenset()
        self.verticalScrollBar().setValue(0)

    def set_unfolded(self, groups: Sequence[int], unfolded: bool) -> None:
        """Show the members of some groups, or fold them away."""
        names = {self.animation.elements[index].shape.name for index in groups}
        wanted = self._unfolded.union(names) if unfolded else self._unfolded.difference(names)
        if wanted != self._unfolded:
            self._unfolded = wanted
            self.order = Rows(self.animation.tree, wanted)
            self._fit_scroll_bars()

    def follow_renaming(self, old_name: str | None, new_name: str) -> None:
        """Keep a group unfolded under the name that it is about to have."""
        if old_name in self._unfolded:
            self._unfolded |= {new_name}

    def reveal_element(self, index: int) -> None:
        """Unfold and scroll until an element's row is in view."""
        self.set_unfolded(list(self.animation.tree.ancestors(index)), unfolded=True)
        row = self.order.row_of(index)
        if row is None:
            row = 0
        if row in self.places.rows() and self.underMouse():
            return  # a row that is partly in view must not scroll from under a drag
        bar = self.verticalScrollBar()
        top_row_with_it_last = row - bar.pageStep() + 1
        bar.setValue(min(max(bar.value(), top_row_with_it_last), row))

    def reveal_frame(self, frame: int) -> None:
        """Scroll a frame to the left edge, unless it is in view."""
        if not NAMES_WIDTH <= self.places.x_of(frame) <= self.places.width:
            self.horizontalScrollBar().setValue(round((frame - 1) * self.places.frame_width))

    def zoom_by(self, factor: float, x: float | None = None) -> None:
        """Zoom about a place; by default, about the playhead or the edge nearest to it."""
        before = self.places
        if x is None:
            x = before.x_of(self.frame)
        x = min(max(x, NAMES_WIDTH), before.width)
        frame = 1 + (x - before.x_of(1)) / before.frame_width
        max_zoom = _MAX_FRAME_WIDTH / self._fitting_frame_width()
        self.zoom = max(min(self.zoom * factor, max_zoom), 1)
        self._fit_scroll_bars()
        bar = self.horizontalScrollBar()
        bar.setValue(round(bar.value() + self.places.x_of(frame) - x))

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_scroll_bars()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Zoom with Ctrl held, and otherwise scroll."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            notches = event.angleDelta().y() / _WHEEL_NOTCH
            self.zoom_by(ZOOM_STEP**notches, event.position().x())
        else:
            super().wheelEvent(event)

    def _room_for_frames(self) -> int:
        return max(self.viewport().width() - NAMES_WIDTH - 2 * PADDING, 1)

    def _fitting_frame_width(self) -> float:
        return self._room_for_frames() / self.animation.frames

    def _frame_width(self) -> float:
        fitting = self._fitting_frame_width()
        return max(min(fitting * self.zoom, _MAX_FRAME_WIDTH), fitting)

    def _fit_scroll_bars(self) -> None:
        across = self.horizontalScrollBar()
        down = self.verticalScrollBar()
        room = self._room_for_frames()
        across.setPageStep(room)
        across.setRange(0, round(self._frame_width() * self.animation.frames) - room)
        whole_rows = (self.viewport().height() - RULER_HEIGHT) // ROW_HEIGHT
        down.setPageStep(max(whole_rows, 1))
        down.setRange(0, max(len(self.order.indexes) - down.pageStep(), 0))
        self._lay_out()

    def _lay_out(self) -> None:
        view = self.viewport()
        self.places = TimelineLayout(
            animation=self.animation,
            order=self.order,
            width=view.width(),
            height=view.height(),
            frame_width=self._frame_width(),
            scrolled=self.horizontalScrollBar().value(),
            top_row=self.verticalScrollBar().value(),
            in_seconds=self._in_seconds,
            note_of=self._note_of,
        )
        view.update()
