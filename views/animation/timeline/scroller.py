"""The part of the timeline that scrolls, zooms and folds."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QScrollBar

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementFinder
from funfair.models.animation.editing.timeline.bars import FilmBars
from funfair.models.animation.editing.timeline.folds import Folds
from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.layout import (
    NAMES_WIDTH,
    PADDING,
    TimelineLayout,
    row_height,
    ruler_height_of,
)
from funfair.views.animation.timeline.rows import Rows

ZOOM_STEP = 2.0

_MAX_FRAME_WIDTH = 40
_WHEEL_NOTCH = 120
_EMPTY_ANIMATION = Animation(frames=1, fps=1, size=(1, 1))


class TimelineScroller(QAbstractScrollArea):
    """Keeps `places` in step with an animation, the scroll bars, the zoom and the folds.

    Attributes:
        order: What each row shows.
        places: Where everything lies just now. It is replaced after any change.
        zoom: How many times wider a frame is than when the whole animation fits.
    """

    def __init__(self) -> None:
        super().__init__()
        self.film_bars = FilmBars(_EMPTY_ANIMATION)
        self.script: Script | None = None
        self.frame = 1
        self.zoom = 1.0
        self.folds = Folds()
        self.order = Rows(_EMPTY_ANIMATION.tree)
        self.places = TimelineLayout(film_bars=self.film_bars, order=self.order)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.horizontalScrollBar().setAccessibleName(tr("Scroll through the frames"))
        self.horizontalScrollBar().setSingleStep(_MAX_FRAME_WIDTH)
        self.verticalScrollBar().setAccessibleName(tr("Scroll through the elements"))

    @property
    def animation(self) -> Animation:
        """The film that is shown."""
        return self.film_bars.film

    def show_animation(self, animation: Animation, script: Script | None = None) -> None:
        """Show an animation, with its text if that has been read. The folds follow an edit."""
        self.folds.follow_edit(ElementFinder(animation.tree, self.animation.tree))
        self.film_bars = FilmBars(animation)
        self.script = script
        self.frame = min(self.frame, animation.frames)
        self.folds.scene = animation.shot_at(self.frame).scene
        self.show_folds()

    def reset_view(self) -> None:
        """Fold all but the playhead's scene, zoom out, and go to the top."""
        self.zoom = 1.0
        self.folds = Folds(self.folds.scene)
        self.show_folds()
        self.verticalScrollBar().setValue(0)

    def set_unfolded(self, indexes: Sequence[int], unfolded: bool) -> None:
        """Show the lanes and the members of some elements, or fold them away."""
        self.folds.set_unfolded(indexes, unfolded)
        self.show_folds()

    def show_folds(self) -> None:
        """Put the rows in order again, if the film or its `folds` have changed."""
        unfolded = self.folds.unfolded()
        if self.order.tree is not self.animation.tree or unfolded != self.order.unfolded:
            self.order = Rows(self.animation.tree, unfolded)
        self._fit_scroll_bars()

    def reveal_element(self, index: int) -> None:
        """Unfold and scroll until an element's row is in view, with as many lanes as fit.

        An open scene brings as many of its elements as fit.
        """
        self.folds.reveal(self.animation.tree, index)
        self.show_folds()
        row = self.order.row_of(index)
        if row is not None:
            self.reveal_rows(row, self.order.last_row_with(index))

    def reveal_rows(self, first: int, last: int) -> None:
        """Scroll as little as brings some rows into view. If too many, the first is on top."""
        bar = self.verticalScrollBar()
        top_row_with_all = last - bar.pageStep() + 1
        bar.setValue(min(max(bar.value(), top_row_with_all), first))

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
        frame = before.time_at(x)
        max_zoom = _MAX_FRAME_WIDTH / self._fitting_frame_width()
        self.zoom = max(min(self.zoom * factor, max_zoom), 1)
        self._fit_scroll_bars()
        bar = self.horizontalScrollBar()
        bar.setValue(round(bar.value() + self.places.x_of(frame) - x))

    def pinch(self, factor: float, about: QPointF, shift: QPointF) -> None:
        """Keep the frames under two fingers as they move."""
        bar = self.horizontalScrollBar()
        bar.setValue(bar.value() - round(shift.x()))
        self.zoom_by(factor, about.x())

    def pixels_per_step(self, bar: QScrollBar) -> float:
        """Return the size of a scroll bar's unit: a row down, and a pixel across."""
        return row_height() if bar is self.verticalScrollBar() else 1

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit_scroll_bars()
        super().changeEvent(event)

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
        whole_rows = (self.viewport().height() - ruler_height_of(self.animation)) // row_height()
        down.setPageStep(max(whole_rows, 1))
        down.setRange(0, max(len(self.order.indexes) - down.pageStep(), 0))
        self._lay_out()

    def _lay_out(self) -> None:
        view = self.viewport()
        self.places = TimelineLayout(
            film_bars=self.film_bars,
            order=self.order,
            width=view.width(),
            height=view.height(),
            frame_width=self._frame_width(),
            scrolled=self.horizontalScrollBar().value(),
            top_row=self.verticalScrollBar().value(),
            script=self.script,
        )
        view.update()
