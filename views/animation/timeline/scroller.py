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

_WIDEST_FRAME = 40
_WHEEL_NOTCH = 120
_NOTHING = Animation(frames=1, fps=1, size=(1, 1))


class TimelineScroller(QAbstractScrollArea):
    """Keeps `places` in step with an animation, the scroll bars, the zoom and the folds.

    Attributes:
        zoom: Times the scale at which every frame fits.
    """

    def __init__(self) -> None:
        super().__init__()
        self.animation = _NOTHING
        self.frame = 1
        self.zoom = 1.0
        self._note_of: Callable[[int], str] = lambda _: ""
        self._in_seconds = False
        self._unfolded: frozenset[str | None] = frozenset()
        self.order = Rows(_NOTHING.tree)
        self.places = TimelineLayout(_NOTHING, self.order, 0, 0, 1, 0, 0)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setAccessibleName(tr("Scroll through the frames"))
        self.horizontalScrollBar().setSingleStep(_WIDEST_FRAME)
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
        wanted = self._unfolded | names if unfolded else self._unfolded - names
        if wanted != self._unfolded:
            self._unfolded = wanted
            self.order = Rows(self.animation.tree, wanted)
            self._fit_scroll_bars()

    def reveal_element(self, index: int) -> None:
        """Unfold and scroll until an element's row is in view."""
        self.set_unfolded(list(self.animation.tree.ancestors(index)), True)
        row = self.order.row_of(index) or 0
        bar = self.verticalScrollBar()
        if row not in self.places.rows() or not self.underMouse():  # not from under a drag
            bar.setValue(min(max(bar.value(), row - bar.pageStep() + 1), row))

    def reveal_frame(self, frame: int) -> None:
        """Turn the page, if a frame is not in view."""
        if not NAMES_WIDTH <= self.places.x_of(frame) <= self.places.width:
            self.horizontalScrollBar().setValue(round((frame - 1) * self.places.frame_width))

    def zoom_by(self, factor: float, x: float | None = None) -> None:
        """Zoom about a place; by default, about the playhead or the edge nearest to it."""
        before = self.places
        x = min(max(before.x_of(self.frame) if x is None else x, NAMES_WIDTH), before.width)
        frame = 1 + (x - before.x_of(1)) / before.frame_width
        self.zoom = max(min(self.zoom * factor, _WIDEST_FRAME / self._fitting_width()), 1)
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
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position().x())
        else:
            super().wheelEvent(event)

    def _room(self) -> int:
        return max(self.viewport().width() - NAMES_WIDTH - 2 * PADDING, 1)

    def _fitting_width(self) -> float:
        return self._room() / self.animation.frames

    def _frame_width(self) -> float:
        fitting = self._fitting_width()
        return max(min(fitting * self.zoom, _WIDEST_FRAME), fitting)

    def _fit_scroll_bars(self) -> None:
        across = self.horizontalScrollBar()
        down = self.verticalScrollBar()
        across.setPageStep(self._room())
        across.setRange(0, round(self._frame_width() * self.animation.frames) - self._room())
        down.setPageStep(max((self.viewport().height() - RULER_HEIGHT) // ROW_HEIGHT, 1))
        down.setRange(0, max(len(self.order.indexes) - down.pageStep(), 0))
        self._lay_out()

    def _lay_out(self) -> None:
        view = self.viewport()
        self.places = TimelineLayout(
            self.animation,
            self.order,
            view.width(),
            view.height(),
            self._frame_width(),
            self.horizontalScrollBar().value(),
            self.verticalScrollBar().value(),
            self._in_seconds,
            self._note_of,
        )
        view.update()
