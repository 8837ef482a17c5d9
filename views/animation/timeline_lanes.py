"""The part of the timeline that scrolls and zooms, and takes the pointer and the keys."""

import html

from attrs import define, evolve
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import (
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QApplication, QFrame, QToolTip

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects import Effect
from funfair.views.animation.timeline_layout import (
    NAMES_WIDTH,
    PADDING,
    ROW_HEIGHT,
    RULER_HEIGHT,
    Mark,
    TimelineLayout,
)
from funfair.views.animation.timeline_painting import paint_chosen_mark, paint_pointer, paint_rows
from funfair.views.i18n import tr
from funfair.views.style.theme import look, round_pen

ZOOM_STEP = 2.0

_WIDEST_FRAME = 40
_WHEEL_NOTCH = 120
_STRIDE = 10
_NOTHING = Animation(frames=1, fps=1, size=(1, 1))


@define
class _Drag:
    mark: Mark
    grabbed_at: float
    """Measured from frame 1, so that it survives scrolling."""
    start: int | None = None
    """None until the pointer has gone far enough for this to be more than a click."""


class TimelineLanes(QAbstractScrollArea):
    """The ruler and the rows. `Timeline` describes its signals."""

    frame_chosen = Signal(int)
    element_chosen = Signal(int)
    mark_moved = Signal(int, int, int)

    def __init__(self) -> None:
        super().__init__()
        self.animation = _NOTHING
        self.frame = 1
        self.selected: int | None = None
        self.zoom = 1.0
        """Times the scale at which every frame fits."""
        self.places = TimelineLayout(_NOTHING, 0, 0, 1, 0, 0)
        self._chosen_effect: int | None = None
        self._drag: _Drag | None = None
        self._scrubbing = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(tr("Elements and their effects"))
        self.horizontalScrollBar().setAccessibleName(tr("Scroll through the frames"))
        self.horizontalScrollBar().setSingleStep(_WIDEST_FRAME)
        self.verticalScrollBar().setAccessibleName(tr("Scroll through the elements"))

    def show_animation(self, animation: Animation) -> None:
        """Show an animation. A drag ends, since its mark may be another effect now."""
        self.animation, self._drag = animation, None
        self.frame = min(self.frame, animation.frames)
        if self.selected is not None and self.selected >= len(animation.elements):
            self.selected = None
        self._fit_scroll_bars()

    def show_frame(self, frame: int) -> None:
        """Move the playhead, and turn the page if it has left the view."""
        if frame != self.frame:
            self.frame = frame
            if not (self._scrubbing or self._drag):
                self._reveal(frame)
            self.viewport().update()

    def show_selected(self, index: int | None) -> None:
        """Mark a row, and scroll to it."""
        if index is not None and not 0 <= index < len(self.animation.elements):
            index = None
        if index != self.selected:
            self.selected, self._chosen_effect = index, None
        if index is not None:
            bar = self.verticalScrollBar()
            bar.setValue(min(max(bar.value(), index - bar.pageStep() + 1), index))
            name = self.animation.elements[index].shape.word()
            self.setAccessibleDescription(f"{index + 1} {name}")
        self.viewport().update()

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

    def paintEvent(self, event: QPaintEvent) -> None:
        places, drag, theme = self.places, self._drag, look.theme
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_rows(painter, places, self.selected)
            paint_pointer(painter, places, self.frame, theme.accent)
            if drag and drag.start is not None:
                paint_pointer(painter, places, drag.start, theme.focus)
                paint_chosen_mark(painter, places, evolve(drag.mark, x=places.x_of(drag.start)))
            elif self.selected is not None and self.selected in places.rows():
                for mark in places.marks(self.selected):
                    if mark.index == self._chosen_effect:
                        paint_chosen_mark(painter, places, mark)
            painter.setClipping(False)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(round_pen(theme.focus if self.hasFocus() else theme.line, 2))
            painter.drawRect(self.viewport().rect())

    def viewportEvent(self, event: QEvent) -> bool:
        """Name the effect under the pointer."""
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            mark = self.places.mark_at(event.x(), event.y())
            tip = f"<qt>{html.escape(_describe(mark.effect))}</qt>" if mark else ""
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Choose a row, and take hold of a mark or of the playhead."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        point, places = event.position(), self.places
        mark, row = places.mark_at(point.x(), point.y()), places.row_at(point.y())
        if row is not None:
            self._choose_element(row)
        if mark:
            self._chosen_effect = mark.index
            self._drag = _Drag(mark, point.x() - places.x_of(1))
        elif point.x() >= NAMES_WIDTH:
            self._scrubbing = True
            self._choose_frame(places.frame_at(point.x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._drag:
            self._drag_to(self._drag, point)
        elif self._scrubbing:
            self._choose_frame(self.places.frame_at(point.x()))
        elif self.places.mark_at(point.x(), point.y()):
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)
        else:
            self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Let go, and report a mark that has moved."""
        if event.button() == Qt.MouseButton.LeftButton:
            drag, self._drag, self._scrubbing = self._drag, None, False
            self.viewport().update()
            if drag and drag.start not in (None, drag.mark.effect.first_frame):
                self.mark_moved.emit(drag.mark.element, drag.mark.index, drag.start)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Zoom with Ctrl held, and otherwise scroll."""
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / _WHEEL_NOTCH), event.position().x())
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Do by keyboard all that the pointer can."""
        key, keys, page = event.key(), Qt.Key, self.verticalScrollBar().pageStep()
        stride = _STRIDE if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1
        rows: dict[int, int] = {
            keys.Key_Up: -1,
            keys.Key_Down: 1,
            keys.Key_PageUp: -page,
            keys.Key_PageDown: page,
        }
        if key in (keys.Key_Left, keys.Key_Right):
            step = stride if key == keys.Key_Right else -stride
            if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
                self._nudge_effect(step)
            else:
                self._choose_frame(self.places.nearest(self.frame + step))
        elif key in (keys.Key_Home, keys.Key_End):
            self._choose_frame(1 if key == keys.Key_Home else self.animation.frames)
        elif key in rows and self.animation.elements:
            row = 0 if self.selected is None else self.selected + rows[key]
            self._choose_element(min(max(row, 0), len(self.animation.elements) - 1))
        elif key in (keys.Key_Return, keys.Key_Enter):
            self._choose_next_effect()
        elif key in (keys.Key_Plus, keys.Key_Equal, keys.Key_Minus):
            self.zoom_by(1 / ZOOM_STEP if key == keys.Key_Minus else ZOOM_STEP)
        elif key == keys.Key_Escape and self._drag:
            self._drag = None
        else:
            event.ignore()
        self.viewport().update()

    def _drag_to(self, drag: _Drag, point: QPointF) -> None:
        moved = point.x() - self.places.x_of(1) - drag.grabbed_at
        if drag.start is not None or abs(moved) >= QApplication.startDragDistance() / 2:
            frames = moved / self.places.frame_width
            drag.start = self.places.nearest(drag.mark.effect.first_frame + frames)
            self.viewport().update()

    def _choose_frame(self, frame: int) -> None:
        self.show_frame(frame)
        self.frame_chosen.emit(frame)

    def _choose_element(self, index: int) -> None:
        self.show_selected(index)
        self.element_chosen.emit(index)

    def _effects(self) -> tuple[Effect, ...]:
        return () if self.selected is None else self.animation.elements[self.selected].effects

    def _choose_next_effect(self) -> None:
        if effects := self._effects():
            index = 0 if self._chosen_effect is None else (self._chosen_effect + 1) % len(effects)
            self._chosen_effect = index
            self._reveal(self.places.nearest(effects[index].first_frame))
            self.setAccessibleDescription(_describe(effects[index]))

    def _nudge_effect(self, step: int) -> None:
        effects, index = self._effects(), self._chosen_effect
        if index is not None and index < len(effects):
            start = self.places.nearest(effects[index].first_frame + step)
            if start != effects[index].first_frame:
                self.mark_moved.emit(self.selected, index, start)

    def _reveal(self, frame: int) -> None:
        if not NAMES_WIDTH <= self.places.x_of(frame) <= self.places.width:
            self.horizontalScrollBar().setValue(round((frame - 1) * self.places.frame_width))

    def _room(self) -> int:
        return max(self.viewport().width() - NAMES_WIDTH - 2 * PADDING, 1)

    def _fitting_width(self) -> float:
        return self._room() / self.animation.frames

    def _frame_width(self) -> float:
        fitting = self._fitting_width()
        return max(min(fitting * self.zoom, _WIDEST_FRAME), fitting)

    def _fit_scroll_bars(self) -> None:
        across, down = self.horizontalScrollBar(), self.verticalScrollBar()
        across.setPageStep(self._room())
        across.setRange(0, round(self._frame_width() * self.animation.frames) - self._room())
        down.setPageStep(max((self.viewport().height() - RULER_HEIGHT) // ROW_HEIGHT, 1))
        down.setRange(0, max(len(self.animation.elements) - down.pageStep(), 0))
        self._lay_out()

    def _lay_out(self) -> None:
        view = self.viewport()
        scroll = self.horizontalScrollBar().value(), self.verticalScrollBar().value()
        self.places = TimelineLayout(
            self.animation, view.width(), view.height(), self._frame_width(), *scroll
        )
        view.update()


def _describe(effect: Effect) -> str:
    spans = effect.last_frame > effect.first_frame
    text = tr("{effect}, frames {first} to {last}") if spans else tr("{effect}, frame {first}")
    first, last = f"{effect.first_frame:,}", f"{effect.last_frame:,}"
    return text.format(effect=effect.word(), first=first, last=last)
