"""The mouse events that a finger stands for."""

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QToolTip, QWidget
from shiboken6 import isValid

PRESS = QEvent.Type.MouseButtonPress
SECOND_PRESS = QEvent.Type.MouseButtonDblClick
MOVE = QEvent.Type.MouseMove
RELEASE = QEvent.Type.MouseButtonRelease

_LEFT = Qt.MouseButton.LeftButton
_RIGHT = Qt.MouseButton.RightButton
_NO_BUTTON = Qt.MouseButton.NoButton
_ABOVE_THE_FINGER = QPoint(0, -80)  # Qt shows a tooltip below its place, where the hand is


def send_mouse(
    widget: QWidget, kind: QEvent.Type, on_screen: QPointF, button: Qt.MouseButton = _LEFT
) -> None:
    """Send a mouse event straight to a widget, so that each finger can work a different one."""
    if isValid(widget) and kind in (PRESS, SECOND_PRESS):
        _focus_as_a_click_would(widget)
        _send(widget, MOVE, on_screen, _NO_BUTTON, _NO_BUTTON)  # a mouse would have come there
    changed = _NO_BUTTON if kind == MOVE else button
    held = _NO_BUTTON if kind == RELEASE else button
    _send(widget, kind, on_screen, changed, held)


def show_menu_or_tip(widget: QWidget, on_screen: QPointF) -> bool:
    """Open what a right click would, or else show what hovering would. Return whether any did."""
    if not isinstance(widget, QAbstractButton):  # a button would pass the click to its parent
        send_mouse(widget, PRESS, on_screen, _RIGHT)
        send_mouse(widget, RELEASE, on_screen, _RIGHT)
    if QApplication.activePopupWidget() is not None or not isValid(widget):
        return True
    place = widget.mapFromGlobal(on_screen).toPoint()
    menu_event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, on_screen.toPoint())
    QApplication.sendEvent(widget, menu_event)
    if QApplication.activePopupWidget() is not None or not isValid(widget):
        return True
    tip_event = QHelpEvent(QEvent.Type.ToolTip, place, on_screen.toPoint() + _ABOVE_THE_FINGER)
    QApplication.sendEvent(widget, tip_event)
    return tip_event.isAccepted() and QToolTip.isVisible()


def _send(
    widget: QWidget,
    kind: QEvent.Type,
    on_screen: QPointF,
    changed: Qt.MouseButton,
    held: Qt.MouseButton,
) -> None:
    if not isValid(widget):  # an earlier event may have destroyed it
        return
    place = widget.mapFromGlobal(on_screen)
    in_window = widget.window().mapFromGlobal(on_screen)
    modifiers = QApplication.keyboardModifiers()
    event = QMouseEvent(kind, place, in_window, on_screen, changed, held, modifiers)
    QApplication.sendEvent(widget, event)


def _focus_as_a_click_would(widget: QWidget | None) -> None:
    """Give the focus to the nearest widget that takes it on a click. Qt does so for a real one."""
    while widget is not None:
        taker = widget.focusProxy() or widget
        if widget.isEnabled() and taker.focusPolicy() & Qt.FocusPolicy.ClickFocus:
            widget.setFocus(Qt.FocusReason.MouseFocusReason)
            return
        widget = None if widget.isWindow() else widget.parentWidget()
