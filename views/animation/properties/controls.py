"""The panel's controls. They leave the wheel to the panel, and Undo to the film's text."""

from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import (
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractSpinBox, QComboBox, QLabel, QLineEdit, QWidget

from funfair.views.style.theme import look, round_pen
from funfair.views.widgets.controls import ENTER_KEYS, set_role
from funfair.views.widgets.step_signs import STEPPER, paint_minus_and_plus

_ARROW_FROM_RIGHT = 12
_ARROW_HALF_WIDTH = 3.5
_ARROW_HALF_HEIGHT = 1.75
_ARROWS_APART = 5
_UP = -1
_DOWN = 1
_PIXELS_A_STEP = 3
_LEAST_WIDTH = 40
_MOST_ITEMS_IN_VIEW = 14
_WIDEST_LIST = 320
_LIST_MARGINS = 36


def _paint_arrow(widget: QWidget, y: float, direction: int) -> None:
    x = widget.width() - _ARROW_FROM_RIGHT
    rise = direction * _ARROW_HALF_HEIGHT
    with QPainter(widget) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(
            round_pen(look.theme.muted if widget.isEnabled() else look.theme.disabled, 1.6)
        )
        left = QPointF(x - _ARROW_HALF_WIDTH, y - rise)
        right = QPointF(x + _ARROW_HALF_WIDTH, y - rise)
        painter.drawPolyline([left, QPointF(x, y + rise), right])


def _is_undo_of_film(event: QEvent, line: QLineEdit) -> bool:
    """Return whether Qt is offering Undo or Redo to a field that has no typing to undo."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    keys = QKeySequence.StandardKey
    return (event.matches(keys.Undo) or event.matches(keys.Redo)) and not line.isModified()


class TextBox(QLineEdit):
    """A line to type in. Esc gives up what has been typed."""

    cancelled = Signal()

    def event(self, event: QEvent) -> bool:
        return False if _is_undo_of_film(event, self) else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        else:
            super().keyPressEvent(event)


class StepBox(QAbstractSpinBox):
    """A spin box that holds any text, such as `1.5s` or `forever`, and only reports its steps."""

    stepped = Signal(int)
    cancelled = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.line = self.lineEdit()
        self.setAccelerated(True)
        set_role(self, STEPPER)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def stepEnabled(self) -> QAbstractSpinBox.StepEnabledFlag:
        flags = QAbstractSpinBox.StepEnabledFlag
        return flags.StepUpEnabled | flags.StepDownEnabled

    def stepBy(self, steps: int) -> None:
        self.stepped.emit(steps)

    def minimumSizeHint(self) -> QSize:
        return QSize(_LEAST_WIDTH, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        is_undo = event.type() == QEvent.Type.ShortcutOverride and _is_undo_of_film(
            event, self.line
        )
        return False if is_undo else super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.cancelled.emit()
        elif event.key() in ENTER_KEYS:  # Qt would first forget that the text was typed
            self.editingFinished.emit()
            self.selectAll()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_minus_and_plus(self)
        if not look.for_fingers:
            middle = self.height() / 2
            _paint_arrow(self, middle - _ARROWS_APART, _UP)
            _paint_arrow(self, middle + _ARROWS_APART, _DOWN)


class ListBox(QComboBox):
    """A combo box whose list may be wider than it.

    Attributes:
        about_to_choose: Emitted before the user can choose, so that a long list is made only then.
    """

    about_to_choose = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMaxVisibleItems(_MOST_ITEMS_IN_VIEW)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(1)

    def showPopup(self) -> None:
        self.about_to_choose.emit()
        widest = self.view().sizeHintForColumn(0) + _LIST_MARGINS
        self.view().setMinimumWidth(min(widest, _WIDEST_LIST))
        super().showPopup()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Up and Down open the list, rather than enter each value on the way to one."""
        if event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self.showPopup()
        else:
            self.about_to_choose.emit()
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _paint_arrow(self, self.height() / 2, _DOWN)


class Caption(QLabel):
    """The label above a field.

    Attributes:
        dragged: Emitted with a number of steps, and the share of its width at which it is held.
    """

    dragged = Signal(int, float)

    def __init__(self) -> None:
        super().__init__()
        self._held_at = 0.0
        self._steps = 0
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignBottom)
        set_role(self, "caption")

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """Let a sideways swipe step the number. Any other scrolls the panel."""
        return is_sideways

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().x()
        self._steps = 0

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        steps = int((event.position().x() - self._held_at) / _PIXELS_A_STEP)
        if steps != self._steps and event.buttons() & Qt.MouseButton.LeftButton:
            more = steps - self._steps
            self._steps = steps
            self.dragged.emit(more, self._held_at / self.width())
