"""The things that one finger can be doing. Places are on the screen."""

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSlider,
    QApplication,
    QScroller,
    QWidget,
)
from shiboken6 import isValid

from funfair.views.input.gestures import HELD, Draggable, FingerSurface, Pinchable
from funfair.views.style.theme import look
from funfair.views.touch.mouse import (
    MOVE,
    PRESS,
    RELEASE,
    SECOND_PRESS,
    send_mouse,
    show_menu_or_tip,
)
from funfair.views.touch.scrolling import areas_round, can_scroll, scroller_of

SLOP = 12
"""How many pixels a finger may wander, and still be tapping."""

STARTS_QT_DRAG = ("QColorWell", "QtPrivate::QWellArray", "QtPrivate::QColorShowLabel")
"""The swatches of Qt's colour dialog. Dragging one would wait for a mouse button's release."""


def control_of(widget: QWidget) -> QWidget:
    """Return the scroll area whose viewport a widget is, or else the widget."""
    parent = widget.parentWidget()
    if isinstance(parent, QAbstractScrollArea) and parent.viewport() is widget:
        return parent
    return widget


class Finger:
    """A finger that does nothing more. `move` and `hold` return what the finger has become."""

    def __init__(self, widget: QWidget, place: QPointF) -> None:
        self.widget = widget
        self.place = place

    def move(self, place: QPointF) -> "Finger":
        """Follow the finger to a place."""
        self.place = place
        return self

    def hold(self) -> "Finger":
        """Act on a long press."""
        return self

    def lift(self) -> None:
        """Finish, as the finger leaves the screen."""

    def cancel(self) -> None:
        """Let go without clicking anything."""


class SurfaceFinger(Finger):
    """A finger that a game follows by itself."""

    def __init__(
        self, widget: QWidget, place: QPointF, surface: FingerSurface, number: int
    ) -> None:
        super().__init__(widget, place)
        self._surface = surface
        self._number = number
        surface.press_finger(number, widget.mapFromGlobal(place))

    def move(self, place: QPointF) -> Finger:
        self._surface.move_finger(self._number, self.widget.mapFromGlobal(place))
        return super().move(place)

    def lift(self) -> None:
        self._surface.lift_finger(self._number, self.widget.mapFromGlobal(self.place))

    def cancel(self) -> None:
        self.lift()


class DraggingFinger(Finger):
    """A finger that holds the left button down."""

    def __init__(self, widget: QWidget, place: QPointF, press: QEvent.Type = PRESS) -> None:
        super().__init__(widget, place)
        send_mouse(widget, press, place)

    def move(self, place: QPointF) -> Finger:
        send_mouse(self.widget, MOVE, place)
        return super().move(place)

    def lift(self) -> None:
        send_mouse(self.widget, RELEASE, self.place)

    def cancel(self) -> None:
        if isinstance(self.widget, QAbstractButton):
            self.widget.setDown(False)  # so that the release is no click
        self.lift()


class ButtonFinger(DraggingFinger):
    """A finger on a button that nothing can scroll away, which therefore goes down at once."""

    widget: QAbstractButton

    def hold(self) -> Finger:
        if self.widget.property(HELD) or not show_menu_or_tip(self.widget, self.place):
            return self
        if isValid(self.widget):
            self.widget.setDown(False)  # a release would take the tooltip away
        return Finger(self.widget, self.place)


class ScrollingFinger(Finger):
    """A finger that a scroll area follows."""

    def __init__(self, area: QAbstractScrollArea, place: QPointF) -> None:
        super().__init__(area, place)
        self._scroller = scroller_of(area)
        self._scroller.follow(QScroller.Input.InputPress, place)

    def move(self, place: QPointF) -> Finger:
        self._scroller.follow(QScroller.Input.InputMove, place)
        return super().move(place)

    def lift(self) -> None:
        self._scroller.follow(QScroller.Input.InputRelease, self.place)
        if look.reduced_motion:
            self._scroller.stop()

    def cancel(self) -> None:
        self._scroller.stop()


class UndecidedFinger(Finger):
    """A finger that may yet tap, swipe, pinch or rest. The widget hears nothing until it does."""

    def __init__(self, widget: QWidget, place: QPointF, follows_a_tap: bool) -> None:
        super().__init__(widget, place)
        self._press = SECOND_PRESS if follows_a_tap else PRESS

    def move(self, place: QPointF) -> Finger:
        swipe = QLineF(self.place, place)
        if swipe.length() <= SLOP:
            return self
        if not self.widget.isVisible() or any(map(self.widget.inherits, STARTS_QT_DRAG)):
            return Finger(self.widget, place)
        is_sideways = abs(swipe.dx()) > abs(swipe.dy())
        areas = areas_round(self.widget)
        if not areas or self._is_dragged(is_sideways):
            return DraggingFinger(self.widget, self.place, self._press).move(place)
        area = next((area for area in areas if can_scroll(area, is_sideways)), areas[0])
        if scroller_of(area).is_held:  # it would jump from finger to finger
            return Finger(self.widget, place)
        return ScrollingFinger(area, self.place).move(place)

    def hold(self) -> Finger:
        is_in_a_menu = QApplication.activePopupWidget() is not None  # a right click would choose
        if is_in_a_menu or not show_menu_or_tip(self.widget, self.place):
            return self
        return Finger(self.widget, self.place)

    def lift(self) -> None:
        if self.widget.isVisible():
            DraggingFinger(self.widget, self.place, self._press).lift()

    def _is_dragged(self, is_sideways: bool) -> bool:
        control = control_of(self.widget)
        if isinstance(control, QAbstractSlider):  # which includes a scroll bar
            return is_sideways == (control.orientation() == Qt.Orientation.Horizontal)
        if isinstance(control, Draggable):
            return control.takes_swipe(self.widget.mapFromGlobal(self.place), is_sideways)
        # After a double tap on a word, a swipe selects more of the text.
        return self._press == SECOND_PRESS and control.testAttribute(
            Qt.WidgetAttribute.WA_InputMethodEnabled
        )


class PinchingFinger(Finger):
    """One of two fingers that zoom and pan.

    Attributes:
        partner: The other finger, until that has gone.
    """

    def __init__(self, widget: QWidget, place: QPointF, target: Pinchable) -> None:
        super().__init__(widget, place)
        self.partner: PinchingFinger | None = None
        self._target = target

    def move(self, place: QPointF) -> Finger:
        if self.partner is not None:
            before = QLineF(self.place, self.partner.place)
            after = QLineF(place, self.partner.place)
            factor = max(after.length(), SLOP) / max(before.length(), SLOP)
            about = self.widget.mapFromGlobal(after.center())
            self._target.pinch(factor, about, after.center() - before.center())
        return super().move(place)

    def lift(self) -> None:
        if self.partner is not None:
            self.partner.partner = None

    def cancel(self) -> None:
        self.lift()
