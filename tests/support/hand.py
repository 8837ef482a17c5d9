"""Works the window with real touch events, and no key or mouse.

A target is a button's name, a widget, or a point on the screen, as `at` and `in_scene` give.
"""

from contextlib import contextmanager

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QApplication,
    QDialog,
    QMenu,
    QScrollArea,
    QWidget,
)
from shiboken6 import isValid

SWIPE_STEPS = 8
LONG_PRESS_MILLISECONDS = 30
PATIENT_DOUBLE_TAP_MILLISECONDS = 10_000  # a busy machine is slow between the taps
MOST_SWIPES = 30
_devices = []  # Qt keeps a device for as long as it runs


def touch_screen():
    if not _devices:
        _devices.append(QTest.createTouchDevice())
    return _devices[0]


def at(widget, x, y):
    """Return a point of a widget, or of its viewport, on the screen."""
    if isinstance(widget, QAbstractScrollArea):
        widget = widget.viewport()
    return widget.mapToGlobal(QPoint(round(x), round(y)))


@contextmanager
def quick_long_presses():
    hints = QApplication.styleHints()
    usual = hints.mousePressAndHoldInterval()
    hints.setMousePressAndHoldInterval(LONG_PRESS_MILLISECONDS)
    try:
        yield
    finally:
        hints.setMousePressAndHoldInterval(usual)


class Hand:
    def __init__(self, app):
        self.app = app
        self._down = {}
        self._window = None

    def in_scene(self, x, y, stage=None):
        stage = stage or self.app.tab.page.stage
        return stage.viewport().mapToGlobal(stage.mapFromScene(QPointF(x, y)))

    def press(self, target, finger=0):
        place = self._place(target)
        if not self._down:
            self._window = self._window_at(place)
        self._send("press", finger, place)
        self._down[finger] = place

    def move(self, target, finger=0):
        self._down[finger] = self._place(target)
        self._send("move", finger, self._down[finger])

    def lift(self, finger=0):
        self._send("release", finger, self._down.pop(finger))

    def tap(self, target, finger=0):
        self.press(target, finger)
        self.lift(finger)

    def double_tap(self, target):
        place = self._place(target)
        usual = QApplication.doubleClickInterval()
        QApplication.setDoubleClickInterval(PATIENT_DOUBLE_TAP_MILLISECONDS)
        try:
            self.tap(place)
            self.tap(place)
        finally:
            QApplication.setDoubleClickInterval(usual)

    def slide(self, target, finger=0):
        """Move a finger that is down, a little at a time."""
        start = self._down[finger]
        end = self._place(target)
        for step in range(1, SWIPE_STEPS + 1):
            self.move(start + (end - start) * step / SWIPE_STEPS, finger)

    def drag(self, start, *targets, finger=0):
        self.press(start, finger)
        for target in targets:
            self.slide(target, finger)
        self.lift(finger)

    def swipe(self, start, across=0, down=0):
        """Drag, rest and lift, so that whatever scrolls has followed, and doesn't glide on."""
        place = self._place(start)
        self.press(place)
        self.slide(place + QPoint(across, down))
        QTest.qWait(150)
        self.lift()

    def long_press(self, target):
        with quick_long_presses():
            self.press(target)
        QTest.qWait(3 * LONG_PRESS_MILLISECONDS)
        self.lift()

    def pinch(self, target, start_gap, end_gap, shift=(0, 0)):
        """Put two fingers down some pixels apart, either side of a target, and spread them."""
        middle = self._place(target)
        sides = {0: QPoint(-1, 0), 1: QPoint(1, 0)}
        for finger, side in sides.items():
            self.press(middle + side * (start_gap // 2), finger)
        for finger, side in sides.items():
            self.slide(middle + QPoint(*shift) + side * (end_gap // 2), finger)
        for finger in sides:
            self.lift(finger)

    def choose(self, *texts):
        """Tap through the menu that is open."""
        tapped = [None]
        for text in texts:
            self.app.qtbot.waitUntil(lambda: QApplication.activePopupWidget() not in tapped)
            menu = QApplication.activePopupWidget()
            assert isinstance(menu, QMenu)
            (action,) = (action for action in menu.actions() if action.text() == text)
            assert action.isEnabled()
            tapped.append(menu)
            self.tap(menu.mapToGlobal(menu.actionGeometry(action).center()))
        self.app.activate()

    def open_menu(self, name):
        """Tap a menu of the bar, such as "file"."""
        bar = self.app.window.menuBar()
        title = bar.actionGeometry(self.app.window.menus[name].menuAction())
        self.tap(bar.mapToGlobal(title.center()))

    def swipe_to(self, widget):
        """Swipe the scroll area that holds a widget until the widget's middle is in view."""
        area = widget.parentWidget()
        while not isinstance(area, QScrollArea):
            area = area.parentWidget()
        view = area.viewport()
        for _ in range(MOST_SWIPES):
            middle = widget.mapTo(view, widget.rect().center())
            if view.rect().contains(middle):
                return
            reach = view.height() // 2 - 4
            self.swipe(view, down=reach if middle.y() < 0 else -reach)
        raise AssertionError("no swipe brings it into view")

    def _place(self, target):
        if isinstance(target, str):
            target = self.app.button(target)
        if not isinstance(target, QWidget):
            return target
        QApplication.processEvents()
        window = target.window()
        found = window.childAt(target.mapTo(window, target.rect().center())) or window
        assert found is target or target.isAncestorOf(found), f"{found} hides {target}"
        return target.mapToGlobal(target.rect().center())

    def _window_at(self, place):
        popup = QApplication.activePopupWidget()
        if popup is not None and popup.geometry().contains(place):
            return popup
        active = QApplication.activeWindow()
        dialog = active if isinstance(active, QDialog) else None
        return QApplication.activeModalWidget() or dialog or self.app.window

    def _send(self, change, finger, place):
        handle = self._window.windowHandle()
        touch = QTest.touchEvent(handle, touch_screen(), False)
        for other in self._down.keys() - {finger}:
            touch.stationary(other)
        getattr(touch, change)(finger, handle.mapFromGlobal(place))
        touch.commit()
        self._settle()

    def _settle(self):
        QApplication.processEvents()


class RestlessFingers(Hand):
    """The monkey's fingers. One may be left down while windows come and go."""

    def stroke(self, finger, places, stays):
        if finger in self._down:
            self.lift(finger)
            return
        with quick_long_presses():
            self.press(places[0], finger)
        for place in places[1:]:
            if finger in self._down:  # a dialog may have opened, and the monkey gone on in it
                self.move(place, finger)
        if finger in self._down and not stays:
            self.lift(finger)

    def _send(self, change, finger, place):
        if isValid(self._window) and self._window.isVisible():
            super()._send(change, finger, place)

    def _settle(self):
        """Leave the events to the monkey's own loop."""
