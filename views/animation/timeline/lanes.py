"""The timeline's ruler and rows, as they take the pointer and the keys."""

import html
import math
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
from funfair.models.i18n.translation import local_number, tr, tr_n
from funfair.views.animation.timeline.layout import FOLD_WIDTH, NAMES_WIDTH, Mark
from funfair.views.animation.timeline.mark_painting import paint_chosen
from funfair.views.animation.timeline.painting import label_of, paint_pointer, paint_rows
from funfair.views.animation.timeline.scroller import ZOOM_STEP, TimelineScroller
from funfair.views.input.keyboard import keyboard
from funfair.views.style.theme import look, round_pen
from funfair.views.widgets.controls import ENTER_KEYS

_STRIDE = 10


@define
class _Drag:
    mark: Mark
    part: str
    grabbed_at: float
    """Measured from frame 1, so that it survives scrolling."""
    frames: tuple[int, int] | None = None
    """None until the pointer has gone far enough for this to be more than a click."""


class TimelineLanes(TimelineScroller):
    """Shows an animation through time. Its `show_` methods emit nothing.

    Attributes:
        element_chosen: Emitted with an index, and whether it is to join the selection or leave it.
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
    play_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.selected: Sequence[int] = ()
        self.chosen_effect: int | None = None
        self._drag: _Drag | None = None
        self._scrubbing = False
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.viewport().setMouseTracking(True)
        self.setAccessibleName(tr("Elements and their effects"))

    def show_animation(self, animation: Animation, in_seconds: bool = False) -> None:
        """Show an animation. A drag ends, since its mark may be another effect now."""
        had = len(self.effects())
        self._drag = None
        self.selected = [index for index in self.selected if index < len(animation.elements)]
        super().show_animation(animation, in_seconds)
        if len(self.effects()) != had:
            self.chosen_effect = None

    def show_frame(self, frame: int) -> None:
        """Move the playhead, and turn the page if it has left the view."""
        if frame != self.frame:
            self.frame = frame
            if not (self._scrubbing or self._drag):
                self.reveal_frame(frame)
            self.viewport().update()

    def show_selected(self, indexes: Sequence[int]) -> None:
        """Mark some rows, and bring the first into view."""
        if list(indexes) != self.selected:
            self.selected = list(indexes)
            self.chosen_effect = None
            for index in indexes[:1]:
                self.reveal_element(index)
                self.setAccessibleDescription(label_of(self.animation.elements[index].shape))
            self.viewport().update()

    def effects(self) -> tuple[Effect, ...]:
        """Return the effects of the selected element, if there is just one."""
        return self.animation.elements[self.selected[0]].effects if len(self.selected) == 1 else ()

    def choose_effect(self, number: int | None) -> None:
        """Ring one of `effects`, or none."""
        self.chosen_effect = number
        if number is not None:
            self.setAccessibleDescription(_describe(self.effects()[number]))
        self.viewport().update()
        self.effect_chosen.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        places = self.places
        drag = self._drag
        theme = look.theme
        with QPainter(self.viewport()) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_rows(painter, places, self.selected)
            paint_pointer(painter, places, self.frame, theme.accent)
            if drag and drag.frames:
                paint_pointer(painter, places, drag.frames[drag.part == "end"], theme.focus)
                x, end_x = map(places.x_of, drag.frames)
                mark = evolve(drag.mark, x=x, end_x=end_x, finish_x=end_x)
                paint_chosen(painter, mark, places.width)
            elif self.chosen_effect is not None:
                chosen = self.selected[0], self.chosen_effect
                for mark in (it for row in places.rows() for it in places.marks(row)):
                    if (mark.element, mark.index) == chosen:
                        paint_chosen(painter, mark, places.width)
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
        """Fold a group, or choose a row and take hold of an effect or of the playhead."""
        point = event.position()
        places = self.places
        mark = places.mark_at(point.x(), point.y())
        row = places.row_at(point.y())
        is_left = event.button() == Qt.MouseButton.LeftButton
        if row is not None:
            index = self.order.indexes[row]
            is_second = event.type() == QEvent.Type.MouseButtonDblClick
            reach = NAMES_WIDTH if is_second else places.indent_of(row) + FOLD_WIDTH
            if is_left and point.x() < reach and self._toggle_fold(index):
                return
            if is_left or mark or index not in self.selected:
                is_adding = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
                self.element_chosen.emit(index, is_adding and not mark)
            self.choose_effect(mark.index if mark and self.selected == [index] else None)
        if mark and is_left:
            self._drag = _Drag(mark, mark.part_at(point.x()), point.x() - places.x_of(1))
        elif is_left and point.x() >= NAMES_WIDTH:
            self._scrubbing = True
            self._choose_frame(places.frame_at(point.x()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position()
        shapes = Qt.CursorShape
        if self._drag:
            self._drag_to(self._drag, point)
        elif self._scrubbing:
            self._choose_frame(self.places.frame_at(point.x()))
        elif mark := self.places.mark_at(point.x(), point.y()):
            is_whole = mark.part_at(point.x()) == "both"
            self.viewport().setCursor(shapes.OpenHandCursor if is_whole else shapes.SizeHorCursor)
        else:
            self.viewport().unsetCursor()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Let go, and report an effect that has been dragged."""
        if event.button() == Qt.MouseButton.LeftButton:
            drag = self._drag
            self._drag = None
            self._scrubbing = False
            self.viewport().update()
            if drag and drag.frames:
                self._report(drag.mark.element, drag.mark.index, drag.frames)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_wanted.emit(event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Do by keyboard all that the pointer can."""
        keys = Qt.Key
        page = self.verticalScrollBar().pageStep()
        actions: dict[int, Callable[[], object]] = {
            keys.Key_Left: lambda: self._step(-1, event.modifiers()),
            keys.Key_Right: lambda: self._step(1, event.modifiers()),
            keys.Key_Home: lambda: self._choose_frame(1),
            keys.Key_End: lambda: self._choose_frame(self.animation.frames),
            keys.Key_Up: lambda: self._choose_row(-1, event.modifiers()),
            keys.Key_Down: lambda: self._choose_row(1, event.modifiers()),
            keys.Key_PageUp: lambda: self._choose_row(-page, event.modifiers()),
            keys.Key_PageDown: lambda: self._choose_row(page, event.modifiers()),
            **dict.fromkeys(ENTER_KEYS, self._choose_next_effect),
            **dict.fromkeys((keys.Key_Plus, keys.Key_Equal), lambda: self.zoom_by(ZOOM_STEP)),
            keys.Key_Minus: lambda: self.zoom_by(1 / ZOOM_STEP),
            keys.Key_F: lambda: list(map(self._toggle_fold, self.selected)),
            keys.Key_Escape: self._let_go,
        }
        if not keyboard.is_repeat(event):
            actions[keys.Key_Space] = self.play_wanted.emit
            actions[keys.Key_Delete] = actions[keys.Key_Backspace] = self.delete_wanted.emit
        actions.get(event.key(), event.ignore)()

    def _let_go(self) -> None:
        self._drag = None
        self.choose_effect(None)

    def _toggle_fold(self, index: int) -> bool:
        is_unfolded = self.order.is_unfolded(index)
        if is_unfolded is not None:
            self.set_unfolded([index], not is_unfolded)
        return is_unfolded is not None

    def _drag_to(self, drag: _Drag, point: QPointF) -> None:
        moved = point.x() - self.places.x_of(1) - drag.grabbed_at
        if drag.frames or abs(moved) >= QApplication.startDragDistance() / 2:
            step = round(moved / self.places.frame_width)
            drag.frames = self._retimed(drag.mark.effect, drag.part, step)
            self.viewport().update()

    def _retimed(self, effect: Effect, part: str, step: int) -> tuple[int, int]:
        first = effect.first_frame
        last = effect.last_frame
        if part == "end":  # a loop arrives one frame after the last
            return first, max(min(last + step, max(self.animation.frames + 1, last)), first + 1)
        start = self.places.nearest(first + step)
        return (
            (max(min(start, last - 1), 1), last)
            if part == "start"
            else (start, start + last - first)
        )

    def _report(self, index: int, number: int, frames: tuple[int, int]) -> None:
        effect = self.animation.elements[index].effects[number]
        if frames != (effect.first_frame, effect.last_frame):
            self.effect_retimed.emit(index, number, *frames)

    def _choose_frame(self, frame: int) -> None:
        self.show_frame(frame)
        self.frame_chosen.emit(frame)

    def _choose_row(self, step: int, modifiers: Qt.KeyboardModifier) -> None:
        indexes = self.order.indexes
        if not indexes:
            return
        row = self.order.row_of(self.selected[-1 if step > 0 else 0]) if self.selected else None
        index = indexes[0 if row is None else min(max(row + step, 0), len(indexes) - 1)]
        is_adding = bool(modifiers & Qt.KeyboardModifier.ShiftModifier)
        if not (is_adding and index in self.selected):
            self.element_chosen.emit(index, is_adding)

    def _choose_next_effect(self) -> None:
        if effects := self.effects():
            number = 0 if self.chosen_effect is None else (self.chosen_effect + 1) % len(effects)
            self.reveal_frame(self.places.nearest(effects[number].first_frame))
            self.choose_effect(number)

    def _step(self, way: int, modifiers: Qt.KeyboardModifier) -> None:
        """Move the playhead; with Ctrl, the chosen effect; with Alt, its end."""
        step = way * (_STRIDE if modifiers & Qt.KeyboardModifier.ShiftModifier else 1)
        is_end = bool(modifiers & Qt.KeyboardModifier.AltModifier)
        if not (is_end or modifiers & Qt.KeyboardModifier.ControlModifier):
            self._choose_frame(self.places.nearest(self.frame + step))
        elif (number := self.chosen_effect) is not None:
            effect = self.effects()[number]
            part = "end" if is_end and isinstance(effect, Motion) else "both"
            self._report(self.selected[0], number, self._retimed(effect, part, step))


def _describe(effect: Effect) -> str:
    spans = effect.last_frame > effect.first_frame
    text = tr("{effect}, frames {first} to {last}") if spans else tr("{effect}, frame {first}")
    first = local_number(effect.first_frame)
    last = local_number(effect.last_frame)
    parts = [text.format(effect=effect.word(), first=first, last=last)]
    if effect.runs > 1:
        parts.append(
            tr("forever")
            if effect.runs == math.inf
            else tr_n("{} time", "{} times", int(effect.runs)).format(effect.runs)
        )
    if isinstance(effect, Motion):
        parts.append(effect.easing)
    return ", ".join(parts)
