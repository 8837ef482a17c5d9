"""Follows every finger that is on the screen, and decides what a new one is for."""

from functools import partial

from PySide6.QtCore import QEvent, QLineF, QObject, QPointF, QTimer
from PySide6.QtGui import QEventPoint, QTouchEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget
from shiboken6 import isValid

from funfair.views.input.gestures import FingerSurface, Pinchable
from funfair.views.touch.fingers import (
    SLOP,
    ButtonFinger,
    Finger,
    PinchingFinger,
    ScrollingFinger,
    SurfaceFinger,
    UndecidedFinger,
    control_of,
)
from funfair.views.touch.scrolling import areas_round, scroller_of


class Hand(QObject):
    """Turns touch events into taps, swipes, long presses and pinches.

    Qt alone would make a mouse of the first finger, press whatever a swipe starts on, and ignore
    every other finger.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._fingers: dict[int, Finger] = {}
        self._last_tap: Finger | None = None
        self._last_tap_time = 0
        self._time = 0

    def take(self, event: QTouchEvent, window: QWidget) -> None:
        """Act on a touch event that a window has been sent."""
        if event.type() in (QEvent.Type.TouchBegin, QEvent.Type.TouchCancel):
            self.cancel_all()  # the end of the last touch may have been kept from us
        if event.type() == QEvent.Type.TouchCancel:
            return
        self._time = event.timestamp()  # not the clock: the window may have been busy since
        # Copied first: a tap may open a dialog, and Qt reuses the points while that is up.
        changes = [(point.id(), point.state(), point.globalPosition()) for point in event.points()]
        for number, state, place in changes:
            if state == QEventPoint.State.Pressed:
                self._press(number, window, place)
            elif state == QEventPoint.State.Updated:
                self._move(number, place)
            elif state == QEventPoint.State.Released:
                self._lift(number, place)

    def cancel_all(self) -> None:
        """Let go with every finger, clicking nothing."""
        while self._fingers:
            _, finger = self._fingers.popitem()
            _cancel(finger)

    def _press(self, number: int, window: QWidget, place: QPointF) -> None:
        if number in self._fingers:  # its lifting was never reported
            _cancel(self._fingers.pop(number))
        window = QApplication.activePopupWidget() or window  # a press outside a menu closes it
        widget = window.childAt(window.mapFromGlobal(place).toPoint()) or window
        waiting = Finger(widget, place)  # the press may open a dialog
        self._fingers[number] = waiting
        finger = self._new_finger(number, widget, place)
        self._replace(number, waiting, finger)
        delay = QApplication.styleHints().mousePressAndHoldInterval()
        QTimer.singleShot(delay, self, partial(self._hold, number, finger))

    def _new_finger(self, number: int, widget: QWidget, place: QPointF) -> Finger:
        control = control_of(widget)
        if isinstance(control, FingerSurface) and control.takes_fingers and widget.isEnabled():
            return SurfaceFinger(widget, place, control, number)
        for other_number, other in self._fingers.items():
            is_on_control = isValid(other.widget) and control_of(other.widget) is control
            if is_on_control and other_number != number:
                return self._second_finger(other_number, widget, place)
        areas = areas_round(widget)
        for area in areas:
            if scroller_of(area).is_held:
                return Finger(widget, place)
            if scroller_of(area).is_gliding:
                return ScrollingFinger(area, place)  # this touch only catches it
        if isinstance(widget, QAbstractButton) and not areas:
            return ButtonFinger(widget, place)
        return UndecidedFinger(widget, place, self._follows_a_tap(widget, place))

    def _second_finger(self, first_number: int, widget: QWidget, place: QPointF) -> Finger:
        """Begin a pinch with the finger that is on the same control, if that can be pinched."""
        control = control_of(widget)
        other = self._fingers[first_number]
        is_third = isinstance(other, PinchingFinger) and other.partner is not None
        if is_third or not isinstance(control, Pinchable):
            return Finger(widget, place)
        control.begin_pinch()
        other.cancel()
        first = PinchingFinger(widget, other.place, control)
        second = PinchingFinger(widget, place, control)
        first.partner = second
        second.partner = first
        self._fingers[first_number] = first
        return second

    def _move(self, number: int, place: QPointF) -> None:
        finger = self._fingers.get(number)
        if finger is not None and isValid(finger.widget):
            self._replace(number, finger, finger.move(place))

    def _hold(self, number: int, finger: Finger) -> None:
        if self._fingers.get(number) is finger and _is_in_sight(finger):
            waiting = Finger(finger.widget, finger.place)  # some menus return only once closed
            self._fingers[number] = waiting
            self._replace(number, waiting, finger.hold())

    def _replace(self, number: int, old: Finger, new: Finger) -> None:
        if self._fingers.get(number) is old:
            self._fingers[number] = new
        elif new is not old:  # it was lifted or cancelled meanwhile
            _cancel(new)

    def _lift(self, number: int, place: QPointF) -> None:
        if number in self._fingers and place != self._fingers[number].place:
            self._move(number, place)
        finger = self._fingers.pop(number, None)
        if finger is None or not isValid(finger.widget):
            return
        is_tap = isinstance(finger, UndecidedFinger)
        is_first_tap = is_tap and not self._follows_a_tap(finger.widget, finger.place)
        self._last_tap = finger if is_first_tap else None
        self._last_tap_time = self._time
        finger.lift()

    def _follows_a_tap(self, widget: QWidget, place: QPointF) -> bool:
        tap = self._last_tap
        if tap is None or tap.widget is not widget:
            return False
        is_soon = self._time - self._last_tap_time < QApplication.doubleClickInterval()
        return is_soon and QLineF(tap.place, place).length() <= 2 * SLOP


def _is_in_sight(finger: Finger) -> bool:
    return isValid(finger.widget) and finger.widget.isVisible()


def _cancel(finger: Finger) -> None:
    if isValid(finger.widget):
        finger.cancel()
