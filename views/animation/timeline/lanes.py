"""The timeline's ruler and rows, and how they respond to the pointer and the keys."""

import html
from collections.abc import Callable, Sequence

from attrs import define, evolve
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
)
from PySide6.QtWidgets import QApplication, QToolTip

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion
from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.labels import description_of, label_of
from funfair.views.animation.timeline.layout import FOLD_WIDTH, NAMES_WIDTH, Mark, MarkPart
from funfair.views.animation.timeline.mark_painting import paint_chosen
from funfair.views.animation.timeline.painting import paint_frame_flag, paint_rows
from funfair.views.animation.timeline.scroller import ZOOM_STEP, TimelineScroller
from funfair.views.input.keyboard import keyboard
from funfair.views.style.theme import look, round_pen
from funfair.views.widgets.controls import ENTER_KEYS

_FRAMES_PER_SHIFT_STEP = 10


@define
class _EffectDrag:
    """A drag of an effect's mark.

    Attributes:
        grabbed_at: The x of the press, measured from frame 1 so that it survives scrolling.
        frames: The effect's new first and last frame. None while the press may still be a click.
    """

    mark: Mark
    part: MarkPart
    grabbed_at: float
    frames: tuple[int, int] | None = None


class TimelineLanes(TimelineScroller):
    """Shows an animation through time. Its `show_` methods emit nothing.

    Attributes:
        element_chosen: Emitted with an index, and whether to toggle it rather than select it alone.
        effect_chosen: Emitted when `chosen_effect` has changed.
        effect_retimed: Emitted with an element's index, an effect's, and its first and last frame.
        menu_wanted: Emitted with a place on the screen.
        chosen_effect: The index of an effect of the one selected element, or None.
    """

    frame_chosen = Signal(int)
    element_chosen = Signal(int, bool)
    effect_chosen = Signal()
    effect_retimed = Signal(int, int, object, object)  # a frame may not fit a C++ int
    menu_wanted = Signal(QPoint)
    delete_wanted = Signal()
    rename_wanted = Signal()
    play_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.selected: Sequence[int] = ()
        self.chosen_effect: int | None = None
        self._drag: _EffectDrag | None = None
        self._scrubbing = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(tr("Elements and their effects"))

    def show_animation(
        self,
        animation: Animation,
        in_seconds: bool = False,
        note_of: Callable[[int], str] = lambda _: "",
    ) -> None:
        """Show an animation. A drag ends, since its mark may be another effect now."""
        effect_count = len(self.effects())
        self._drag = None
        self.selected = [index for index in self.selected if index < len(animation.elements)]
        super().show_animation(animation, in_seconds, note_of)
        if len(self.effects()) != effect_count:
            self.chosen_effect = None

    def show_frame(self, frame: int) -> None:
        """Move the playhead, and scroll to it if it has left the view."""
        if frame != self.frame:
            self.frame = frame
            if not self._scrubbing and self._drag is None:
                self.reveal_frame(frame)
            self.viewport().update()

    def show_selected(self, indexes: Sequence[int]) -> None:
        """Mark some rows, and bring the first into view."""
        if list(indexes) != self.selected:
            self.selected = list(indexes)
            self.chosen_effect = None
            if indexes:
                first = indexes[0]
                self.reveal_element(first)
                self.setAccessibleDescription(label_of(self.animation.elements[first].shape))
            self.viewport().update()

    def effects(self) -> tuple[Effect, ...]:
        """Return the effects of the selected element, if there is just one."""
        if len(self.selected) != 1:
            return ()
        return self.animation.elements[self.selected[0]].effects

    def choose_effect(self, number: int | None) -> None:
        """Choose one of `effects` by its index, or none. The chosen effect has a ring round it."""
        self.chosen_effect = number
        if number is not None:
            self.setAccessibleDescription(description_of(self.effects()[number]))
        self.viewport().update()
        self.effect_chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_rows(painter, self.places, self.selected)
            paint_frame_flag(painter, self.places, self.frame, theme.accent)
            if self._drag is not None and self._drag.frames is not None:
                self._paint_dragged_effect(painter, self._drag, self._drag.frames)
            elif self.chosen_effect is not None:
                self._paint_chosen_effect(painter)
            painter.setClipping(False)
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.setPen(round_pen(theme.focus if self.hasFocus() else theme.line, 2))
            painter.drawRect(self.viewport().rect())

    def viewportEvent(self, event: QEvent) -> bool:
        """Name the effect under the pointer."""
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            mark = self.places.mark_at(event.x(), event.y())
            tip = "" if mark is None else f"<qt>{html.escape(description_of(mark.effect))}</qt>"
            QToolTip.showText(event.globalPos(), tip, self)
            return True
        return super().viewportEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Fold a group, or choose a row and take hold of an effect or of the playhead."""
        point = event.position()
        places = self.places  # as it was at the press: choosing a row may scroll
        mark = places.mark_at(point.x(), point.y())
        row = places.row_at(point.y())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if row is not None:
            index = self.order.indexes[row]
            if is_left and self._is_press_to_fold(event, row):
                self._toggle_fold(index)
                return
            self._press_row(event, index, mark)
        if is_left and mark is not None:
            self._drag = _EffectDrag(mark, mark.part_at(point.x()), point.x() - places.x_of(1))
        elif is_left and point.x() >= NAMES_WIDTH:
            self._scrubbing = True
            self._choose_frame(places.frame_at(point.x()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """On an element's label, ask to rename it. Anywhere else it is a second press."""
        point = event.position()
        row = self.places.row_at(point.y())
        is_plain = event.button() == Qt.MouseButton.LeftButton and not _has_shift(event)
        if (
            is_plain
            and row is not None
            and point.x() < NAMES_WIDTH
            and not self._is_press_to_fold(event, row)
        ):
            self._press_row(event, self.order.indexes[row], None)
            self.rename_wanted.emit()
        else:
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        if self._drag is not None:
            self._drag_to(self._drag, point)
        elif self._scrubbing:
            self._choose_frame(self.places.frame_at(point.x()))
        else:
            self._show_cursor_for(point)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """End a drag, and report an effect that has been dragged."""
        if event.button() == Qt.MouseButton.LeftButton:
            drag = self._drag
            self._drag = None
            self._scrubbing = False
            self.viewport().update()
            if drag is not None and drag.frames is not None:
                self._report_retiming(drag.mark.element, drag.mark.index, drag.frames)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Do by keyboard all that the pointer can."""
        rows_per_page = self.verticalScrollBar().pageStep()
        match event.key():
            case Qt.Key.Key_Left:
                self._step(-1, event)
            case Qt.Key.Key_Right:
                self._step(1, event)
            case Qt.Key.Key_Home:
                self._choose_frame(1)
            case Qt.Key.Key_End:
                self._choose_frame(self.animation.frames)
            case Qt.Key.Key_Up:
                self._choose_row(-1, event)
            case Qt.Key.Key_Down:
                self._choose_row(1, event)
            case Qt.Key.Key_PageUp:
                self._choose_row(-rows_per_page, event)
            case Qt.Key.Key_PageDown:
                self._choose_row(rows_per_page, event)
            case key if key in ENTER_KEYS:
                self._choose_next_effect()
            case Qt.Key.Key_Plus | Qt.Key.Key_Equal:
                self.zoom_by(ZOOM_STEP)
            case Qt.Key.Key_Minus:
                self.zoom_by(1 / ZOOM_STEP)
            case Qt.Key.Key_F:
                for index in self.selected:
                    self._toggle_fold(index)
            case Qt.Key.Key_Escape:
                self._drag = None
                self.choose_effect(None)
            case Qt.Key.Key_Space if not keyboard.is_repeat(event):
                self.play_wanted.emit()
            case Qt.Key.Key_Delete | Qt.Key.Key_Backspace if not keyboard.is_repeat(event):
                self.delete_wanted.emit()
            case _:
                event.ignore()

    def _paint_dragged_effect(
        self, painter: QPainter, drag: _EffectDrag, frames: tuple[int, int]
    ) -> None:
        first, last = frames
        dragged_frame = last if drag.part is MarkPart.END else first
        paint_frame_flag(painter, self.places, dragged_frame, look.theme.focus)
        end_x = self.places.x_of(last)
        mark = evolve(drag.mark, x=self.places.x_of(first), end_x=end_x, finish_x=end_x)
        paint_chosen(painter, mark, self.places.width)

    def _paint_chosen_effect(self, painter: QPainter) -> None:
        for row in self.places.rows():
            for mark in self.places.marks(row):
                if mark.element == self.selected[0] and mark.index == self.chosen_effect:
                    paint_chosen(painter, mark, self.places.width)

    def _is_press_to_fold(self, event: QMouseEvent, row: int) -> bool:
        """Return whether a press is on a group's arrow."""
        if self.order.is_unfolded(self.order.indexes[row]) is None:
            return False
        return event.position().x() < self.places.indent_of(row) + FOLD_WIDTH

    def _press_row(self, event: QMouseEvent, index: int, mark: Mark | None) -> None:
        """Choose a row's element, and the effect of a mark if one was pressed."""
        if mark is not None:
            self.element_chosen.emit(index, False)
        elif event.button() == Qt.MouseButton.LeftButton or index not in self.selected:
            # A right click on a selected row keeps the whole selection, for its menu.
            self.element_chosen.emit(index, _has_shift(event))
        if mark is not None and self.selected == [index]:
            self.choose_effect(mark.index)
        else:
            self.choose_effect(None)

    def _show_cursor_for(self, point: QPointF) -> None:
        mark = self.places.mark_at(point.x(), point.y())
        if mark is None:
            self.viewport().unsetCursor()
        elif mark.part_at(point.x()) is MarkPart.WHOLE:
            self.viewport().setCursor(Qt.CursorShape.OpenHandCursor)
        else:
            self.viewport().setCursor(Qt.CursorShape.SizeHorCursor)

    def _toggle_fold(self, index: int) -> None:
        is_unfolded = self.order.is_unfolded(index)
        if is_unfolded is not None:
            self.set_unfolded([index], not is_unfolded)

    def _drag_to(self, drag: _EffectDrag, point: QPointF) -> None:
        moved = point.x() - self.places.x_of(1) - drag.grabbed_at
        if drag.frames is not None or abs(moved) >= QApplication.startDragDistance() / 2:
            step = round(moved / self.places.frame_width)
            drag.frames = self._retimed(drag.mark.effect, drag.part, step)
            self.viewport().update()

    def _retimed(self, effect: Effect, part: MarkPart, step: int) -> tuple[int, int]:
        """Return an effect's first and last frame, after a part of it has moved by some frames."""
        first = effect.first_frame
        last = effect.last_frame
        if part is MarkPart.END:
            latest = max(self.animation.frames + 1, last)  # a loop arrives a frame after the last
            return first, max(min(last + step, latest), first + 1)
        new_first = self.places.nearest_frame(first + step)
        if part is MarkPart.START:
            return max(min(new_first, last - 1), 1), last
        return new_first, new_first + last - first

    def _report_retiming(self, index: int, effect_index: int, frames: tuple[int, int]) -> None:
        effect = self.animation.elements[index].effects[effect_index]
        first, last = frames
        if first != effect.first_frame or last != effect.last_frame:
            self.effect_retimed.emit(index, effect_index, first, last)

    def _choose_frame(self, frame: int) -> None:
        self.show_frame(frame)
        self.frame_chosen.emit(frame)

    def _choose_row(self, step: int, event: QKeyEvent) -> None:
        """Choose the element some rows from the selection; with Shift, add it to the selection."""
        indexes = self.order.indexes
        if not indexes:
            return
        from_row = None
        if self.selected:
            end_of_selection = self.selected[-1] if step > 0 else self.selected[0]
            from_row = self.order.row_of(end_of_selection)
        row = 0 if from_row is None else min(max(from_row + step, 0), len(indexes) - 1)
        index = indexes[row]
        is_adding = _has_shift(event)
        if not (is_adding and index in self.selected):
            self.element_chosen.emit(index, is_adding)

    def _choose_next_effect(self) -> None:
        effects = self.effects()
        if effects:
            number = 0 if self.chosen_effect is None else (self.chosen_effect + 1) % len(effects)
            self.reveal_frame(self.places.nearest_frame(effects[number].first_frame))
            self.choose_effect(number)

    def _step(self, direction: int, event: QKeyEvent) -> None:
        """Move the playhead; with Ctrl, the chosen effect; with Alt, that effect's end."""
        step = direction * _FRAMES_PER_SHIFT_STEP if _has_shift(event) else direction
        has_alt = bool(event.modifiers() & Qt.KeyboardModifier.AltModifier)
        has_control = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
        if not (has_alt or has_control):
            self._choose_frame(self.places.nearest_frame(self.frame + step))
        elif self.chosen_effect is not None:
            effect = self.effects()[self.chosen_effect]
            part = MarkPart.END if has_alt and isinstance(effect, Motion) else MarkPart.WHOLE
            frames = self._retimed(effect, part, step)
            self._report_retiming(self.selected[0], self.chosen_effect, frames)


def _has_shift(event: QKeyEvent | QMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
