"""The timeline's ruler and rows, and how they respond to the pointer."""

import html

from attrs import evolve, frozen
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
)
from PySide6.QtWidgets import QApplication, QToolTip

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timeline.bars import Bar
from funfair.models.animation.editing.timeline.retiming import Grip
from funfair.models.geometry import clamp
from funfair.views.animation.timeline.chooser import TimelineChooser
from funfair.views.animation.timeline.drags import BarDrag, BoxDrag, SceneDrag
from funfair.views.animation.timeline.labels import descriptions_of
from funfair.views.animation.timeline.layout import FOLD_WIDTH, NAMES_WIDTH, TimelineLayout
from funfair.views.animation.timeline.marks import Mark
from funfair.views.animation.timeline.painting import paint_rows
from funfair.views.animation.timeline.ruler_painting import paint_frame_flag
from funfair.views.style.theme import look, round_pen

_ADDING = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.ControlModifier
# Either, since many desktops take Alt with a drag for moving the window.
_NOT_SNAPPING = Qt.KeyboardModifier.AltModifier | Qt.KeyboardModifier.ControlModifier

_Drag = BarDrag | BoxDrag | SceneDrag


@frozen(kw_only=True)
class _Press:
    """A press under the ruler, which may turn out to be a click or a drag.

    Attributes:
        places: The layout as it was then, since choosing a row may unfold it.
        chosen: The bars that were chosen before it.
    """

    point: QPointF
    places: TimelineLayout
    row: int | None
    mark: Mark | None
    is_adding: bool
    chosen: frozenset[Bar]


class TimelineLanes(TimelineChooser):
    """Shows an animation through time.

    Attributes:
        menu_wanted: Emitted with a place on the screen.
        scene_stretched: Emitted with a scene's index, and the frames that it should last.
        drag: The drag that is under way in the rows, if one is.
        is_shift_locked: Whether the pointer acts as if Shift were down.
    """

    menu_wanted = Signal(QPoint)
    rename_wanted = Signal()
    scene_stretched = Signal(int, int)

    def __init__(self) -> None:
        super().__init__()
        self.drag: _Drag | None = None
        self.is_shift_locked = False
        self._press: _Press | None = None
        self._last_press: _Press | None = None
        self._scrubbing = False
        self._picture = QPixmap()
        self._shown_in_picture: tuple[object, ...] = ()
        self.viewport().setMouseTracking(True)

    def is_row_held(self) -> bool:
        return self._press is not None

    def show_animation(self, animation: Animation, script: Script | None = None) -> None:
        """Show an animation. A drag ends, since its marks may be other effects now."""
        self._end_drag()
        super().show_animation(animation, script)

    def reveal_frame(self, frame: int) -> None:
        """A playhead that is being dragged scrolls nothing."""
        if not self._scrubbing:
            super().reveal_frame(frame)

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """Drag the playhead, a bar or a scene's end, or with Shift a box. Other swipes scroll."""
        x = start.x()
        y = start.y()
        if x < NAMES_WIDTH:
            return False
        if y < self.places.ruler_height or self.is_shift_locked:
            return True
        is_on_mark = self.places.mark_at(x, y) is not None
        return is_sideways and (is_on_mark or self.places.scene_ending_at(x, y) is not None)

    def begin_pinch(self) -> None:
        """Give up what the first finger was dragging."""
        self._scrubbing = False
        self._end_drag()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        places = self.places
        chosen = self.drag.bars if isinstance(self.drag, BoxDrag) else self.chosen
        if isinstance(self.drag, BarDrag):
            places = evolve(places, preview=self.drag.new_times)
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.drawPixmap(0, 0, self._picture_of_rows(places, chosen))
            painter.setClipRect(NAMES_WIDTH, 0, places.width, places.height)
            paint_frame_flag(painter, places, self.frame, theme.accent)
            if self.drag is not None:
                self.drag.paint(painter, places)
            painter.setClipping(False)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(round_pen(theme.focus if self.hasFocus() else theme.line, 2))
            painter.drawRect(self.viewport().rect())

    def viewportEvent(self, event: QEvent) -> bool:
        """Name what is under the pointer."""
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            mark = self.places.mark_at(event.x(), event.y())
            lines = [] if mark is None else descriptions_of(self.film_bars, mark.bars)
            tip = "<br>".join(html.escape(line) for line in lines)
            QToolTip.showText(event.globalPos(), f"<qt>{tip}</qt>" if tip else "", self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Take hold of the playhead, fold a row, or choose what is pressed."""
        if self.drag is not None:
            return
        point = event.position()
        row = self.places.row_at(point.y())
        is_left = event.button() == Qt.MouseButton.LeftButton
        self._last_press = None
        if point.y() < self.places.ruler_height:
            self._scrubbing = is_left and point.x() >= NAMES_WIDTH
            self.mouseMoveEvent(event)
        elif is_left and row is not None and self._is_on_arrow(point, row):
            self.toggle_folds([self.order.indexes[row]])
        else:
            self._press = _Press(
                point=point,
                places=self.places,
                row=row,
                mark=self.places.mark_at(point.x(), point.y()),
                is_adding=self.is_shift_locked or bool(event.modifiers() & _ADDING),
                chosen=self.chosen,
            )
            self._choose_pressed(self._press, is_left)
            if not is_left:
                self._press = None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On an element's label, ask to rename it. Anywhere else it is a second press."""
        first = self._last_press  # which may have scrolled its row away, to show the lanes
        if (
            first is not None
            and event.button() == Qt.MouseButton.LeftButton
            and first.point.x() < NAMES_WIDTH
            and not first.is_adding
            and first.row is not None
            and first.row not in first.places.order.lanes
        ):
            self.rename_wanted.emit()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._scrubbing:
            self.choose_frame(self.places.frame_at(point.x()))
        elif self._press is None:
            self._show_cursor_for(point)
        else:
            if self.drag is None:
                self.drag = self._drag_from(self._press, point)
            self._drag_to(point, snaps=not event.modifiers() & _NOT_SNAPPING)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End a click or a drag, and report what has been dragged."""
        if event.button() != Qt.MouseButton.LeftButton:
            return
        press = self._press
        drag = self.drag
        if isinstance(drag, BoxDrag):
            self.choose_bars(drag.bars)
        elif drag is None and press is not None:
            self._click(press)
        self._end_drag()
        self._scrubbing = False
        if isinstance(drag, BarDrag) and drag.retiming.step:
            self.retimed.emit(drag.retiming)
        elif isinstance(drag, SceneDrag) and drag.step:
            self.scene_stretched.emit(drag.scene, drag.frames)
        elif drag is None and press is not None:
            self._last_press = press
            self._reveal_new_lanes(press)
            self.show_frame(self.frame)  # whose scene has waited for the release

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if self.drag is None:
            self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """During a drag, Esc cancels it, and other keys wait."""
        if self._press is None:
            super().keyPressEvent(event)
        elif event.key() == Qt.Key.Key_Escape:
            self._end_drag()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """Cancel a drag, whose release may never come."""
        super().focusOutEvent(event)
        self._scrubbing = False
        self._end_drag()

    def _picture_of_rows(self, places: TimelineLayout, chosen: frozenset[Bar]) -> QPixmap:
        """Return all that is under the playhead. It is kept, since playing moves only that."""
        density = self.devicePixelRatioF()
        shot = self.animation.shot_at(self.frame)
        shown = places, self.selected, chosen, shot.frames, look.theme, density
        if shown != self._shown_in_picture:
            self._shown_in_picture = shown
            self._picture = QPixmap(self.viewport().size() * density)
            self._picture.setDevicePixelRatio(density)
            self._picture.fill(QColor(look.theme.field))
            with QPainter(self._picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_rows(painter, places, self.frame, self.selected, chosen)
        return self._picture

    def _end_drag(self) -> None:
        self._press = None
        self.drag = None
        self.viewport().update()

    def _is_on_arrow(self, point: QPointF, row: int) -> bool:
        if row in self.order.lanes or self.order.is_unfolded(self.order.indexes[row]) is None:
            return False
        return point.x() < self.places.indent_of(row) + look.target_size(FOLD_WIDTH)

    def _choose_pressed(self, press: _Press, is_left: bool) -> None:
        """What is chosen already stays so, to be dragged or to get a menu with all the rest."""
        if press.row is None:
            return
        index = self.order.indexes[press.row]
        bars = self._bars_under(press)
        if bars:
            if not bars <= self.chosen:
                self.choose_bars(self.chosen | bars if press.is_adding else bars)
        elif not is_left:
            if index not in self.selected:
                self.element_chosen.emit(index, False)
            self.choose_bars(())
        elif press.point.x() < NAMES_WIDTH:
            self.element_chosen.emit(index, press.is_adding)
            self.choose_bars(())

    def _bars_under(self, press: _Press) -> frozenset[Bar]:
        """Return the bars of a pressed mark, or all those of a lane whose label was pressed."""
        if press.mark is not None:
            return frozenset(press.mark.bars)
        order = press.places.order
        if press.row is not None and press.row in order.lanes and press.point.x() < NAMES_WIDTH:
            index = order.indexes[press.row]
            return frozenset(Bar(index, number) for number in order.lanes[press.row].numbers)
        return frozenset()

    def _click(self, press: _Press) -> None:
        """Do what a press had to put off, in case it began a drag."""
        bars = self._bars_under(press)
        if bars:
            if bars <= press.chosen:
                self.choose_bars(press.chosen - bars if press.is_adding else bars)
        elif press.point.x() >= NAMES_WIDTH and not (press.is_adding and self.chosen):
            if press.row is not None:
                self.element_chosen.emit(press.places.order.indexes[press.row], press.is_adding)
            self.choose_bars(())
            self.choose_frame(self.places.frame_at(press.point.x()))

    def _reveal_new_lanes(self, press: _Press) -> None:
        if len(self.selected) == 1:
            (index,) = self.selected
            if self.order.is_unfolded(index) and not press.places.order.is_unfolded(index):
                self.reveal_element(index)

    def _drag_from(self, press: _Press, point: QPointF) -> _Drag | None:
        """Return the drag that a press has become, once the pointer has gone far enough."""
        moved = point - press.point
        least = QApplication.startDragDistance() / 2
        scene = press.places.scene_ending_at(press.point.x(), press.point.y())
        if scene is not None:
            if abs(moved.x()) >= least:
                return SceneDrag(press.places, scene, press.point.x())
        elif press.mark is not None:
            if abs(moved.x()) >= least and self.chosen:
                return BarDrag(press.places, self.chosen, press.mark, press.point.x())
        elif press.point.x() >= NAMES_WIDTH and moved.manhattanLength() >= least:
            return BoxDrag(
                press.places, press.point, self.chosen if press.is_adding else frozenset()
            )
        return None

    def _drag_to(self, point: QPointF, snaps: bool) -> None:
        """Follow the pointer, and scroll while it is past an edge."""
        if self.drag is None:
            return
        across = self.horizontalScrollBar()
        overshoot = point.x() - clamp(point.x(), NAMES_WIDTH, self.places.width)
        across.setValue(across.value() + round(overshoot))
        if isinstance(self.drag, BarDrag):
            self.drag.move_to(self.places, point.x(), self.frame, snaps)
        elif isinstance(self.drag, SceneDrag):
            self.drag.move_to(self.places, point.x())
        else:
            down = self.verticalScrollBar()
            if point.y() > self.places.height:
                down.setValue(down.value() + 1)
            elif point.y() < self.places.ruler_height:
                down.setValue(down.value() - 1)
            self.drag.move_to(self.places, point)
        self.viewport().update()

    def _show_cursor_for(self, point: QPointF) -> None:
        mark = self.places.mark_at(point.x(), point.y())
        if self.places.scene_ending_at(point.x(), point.y()) is not None:
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)
        elif mark is None:
            self.viewport().unsetCursor()
        elif mark.grip_at(point.x()) is Grip.WHOLE:
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)
