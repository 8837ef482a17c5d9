"""What the monkey can do. It finds buttons, menus and dialogs by looking, so new ones are tried."""

from driver import drag_enter
from hand import RestlessFingers
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QFileDialog,
    QWidget,
)
from virtual_pad import VirtualPad

from funfair.views.shell.commands import Command
from funfair.views.shell.window import SMALLEST_SIZE

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
PLAIN = Qt.KeyboardModifier.NoModifier
MODIFIERS = [PLAIN] * 6 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]
ARROWS = ["Left", "Right", "Up", "Down"]
KEYS = [
    *ARROWS * 4,
    *["Space", "Return", "Esc", "Tab"] * 3,
    *["Shift+Tab", "Backspace", "Del", "Home", "End", "PgUp", "PgDown", "Shift+Left", "Menu"],
    *["Ctrl+A", "Ctrl+C", "Ctrl+X", "Ctrl+V", "Ctrl+Space", "Ctrl+End", "Ctrl+0", "F3"],
    *["F2", "Ctrl+Left", "Alt+Right", "Ctrl+Shift+N", "Ctrl+Shift+L", "Ctrl+Shift+I"],
    *"WASDPRHLF1234+-,.[]",
]
PAD_BUTTONS = [*"UDLRAB" * 3, "X", "Y", "Start", "Select", "LB", "RB", "stick"]
WORDS = ["0", "7", "-1", "250", "1e309", "nan", "99999999999", "x: ", "Circle", "<b>&", "../", "#"]
# Weights. Dialogs get fewer antics: the rest of the window is out of a user's reach meanwhile.
IN_A_DIALOG = {
    "press_button": 5,
    "click": 2,
    "drag": 1,
    "tap": 5,
    "type": 1,
    "escape": 2,
    "use_pad": 2,
    "touch": 3,
}
IN_THE_WINDOW = {
    **{"press_button": 14, "click": 16, "double_click": 2, "drag": 12, "scroll": 2},
    **{"tap": 20, "hold": 5, "type": 3, "undo": 5, "wait": 10, "choose_from_menu": 6},
    **{"switch_tab": 1.2, "drop_file": 0.7, "change_file": 0.3, "resize": 0.1},
    **{"use_pad": 9, "plug_pad": 0.3, "hand_over": 0.2, "touch": 16},
    **{"go_to_fairground": 0.4, "ask_who_is_playing": 0.2, "change_player": 0.1},
}


class Antics:
    """Mouse and key events go in at the window, so Qt finds what they hit as it does for a user."""

    def __init__(self, app, chance, files, note):
        self.app, self.chance, self.files, self.note = app, chance, files, note
        self.held = set()
        self.pads = []
        self.fingers = RestlessFingers(app)

    @property
    def front(self):
        """The one window that takes input."""
        popup, dialog = QApplication.activePopupWidget(), QApplication.activeModalWidget()
        # The offscreen platform activates a menu as it is shown, which no desktop does. If the menu
        # closes first, as in a double click, a hidden one is left as the active window.
        active = QApplication.activeWindow()
        return popup or dialog or (active if active and active.isVisible() else self.app.window)

    def do_one(self):
        front = self.front
        if isinstance(front, QFileDialog):  # it could reach the files of whoever runs this
            self.note("cancel a file dialog")
            front.reject()
        elif (
            front is not QApplication.activeWindow()
            and front is not QApplication.activePopupWidget()
        ):
            self.note("activate the window")
            front.activateWindow()
        else:
            weights = IN_THE_WINDOW if front is self.app.window else IN_A_DIALOG
            (name,) = self.chance.choices(list(weights), list(weights.values()))
            getattr(self, name)()

    def press_button(self):
        button = self._pick(QAbstractButton)
        self._stroke("press", button, [_area(button).center()])

    def click(self):
        widget = self._surface()
        button = RIGHT if self.chance.random() < 0.05 else LEFT
        self._stroke("click", widget, self._spots(widget, 1), button, self.chance.choice(MODIFIERS))

    def double_click(self):
        widget = self._surface()
        (spot,) = self._spots(widget, 1)
        self.note(f"double-click {_name(widget)} at {spot.toTuple()}")
        window = self.front
        QTest.mouseDClick(window.windowHandle(), LEFT, PLAIN, widget.mapTo(window, spot))

    def drag(self):
        widget = self._surface()
        self._stroke("drag", widget, self._spots(widget, 3), LEFT, self.chance.choice(MODIFIERS))

    def scroll(self):
        widget = self._surface()
        (spot,), turn = self._spots(widget, 1), self.chance.choice([-360, -120, 120, 360])
        self.note(f"scroll {_name(widget)} by {turn}")
        window, modifier = self.front, self.chance.choice(MODIFIERS[-3:])
        place = QPointF(widget.mapTo(window, spot))
        QTest.wheelEvent(window.windowHandle(), place, QPoint(0, turn), QPoint(), modifier)

    def touch(self):
        """Tap or swipe with one of two fingers, and now and then leave it down."""
        finger = self.chance.choice([0, 0, 0, 1])
        widget = self._pick(QAbstractButton) if self.chance.random() < 0.4 else self._surface()
        spots = self._spots(widget, self.chance.choice([1, 1, 3]))
        stays = self.chance.random() < 0.2
        self.note(f"finger {finger} on {_name(widget)} at {[spot.toTuple() for spot in spots]}")
        self.fingers.stroke(finger, [widget.mapToGlobal(spot) for spot in spots], stays)

    def tap(self, key=None):
        key = key or self.chance.choice(KEYS)
        self.note(f"tap {key}")
        self._key(_key_press, key)
        self._key(_key_release, key)

    def escape(self):
        self.tap("Esc")

    def undo(self):
        self.tap(self.chance.choice(["Ctrl+Z", "Ctrl+Z", "Ctrl+Y"]))

    def hold(self):
        key = self.chance.choice(ARROWS)
        self.held ^= {key}
        self.note(f"{'hold' if key in self.held else 'release'} {key}")
        self._key(QTest.keyPress if key in self.held else _key_release, key)

    def type(self):
        word = self.chance.choice(WORDS)
        self.note(f"type {word!r}")
        QTest.keyClicks(QApplication.focusWidget() or self.front, word)

    def plug_pad(self):
        if len(self.pads) < self.chance.randint(1, 2):
            self.note("plug a pad in")
            self.pads.append(VirtualPad(self.app.services.controls.gamepads.poll))
        else:
            self.note("unplug a pad")
            self.pads.pop(self.chance.randrange(len(self.pads))).unplug()

    def use_pad(self):
        if not self.pads:
            return self.plug_pad()
        pad, name = self.chance.choice(self.pads), self.chance.choice(PAD_BUTTONS)
        self.note(f"pad {name}")
        if name == "stick":
            return pad.tilt(*(self.chance.choice([-1, 0, 0, 0.6]) for _ in "xy"))
        return pad.press(name)

    def hand_over(self):
        path = self.files.to_open()
        self.note(f"hand over {path.name}")
        self.app.controller.opener.receive(path)

    def wait(self):
        seconds = self.chance.choice([0.02, 0.1, 0.25, 0.25, 0.5, 2])
        self.note(f"wait {seconds} s")
        self.app.run(seconds, step=min(seconds, 0.25))

    def choose_from_menu(self):
        window = self.app.window
        choices = [action for menu in window.menus.values() for action in _usable(menu)]
        # Tabs are switched and the window is closed at rates of their own.
        titles = {window.tabs.tabText(index) for index in range(window.tabs.count())}
        choices = [each for each in choices if each.text() not in titles]
        choices.remove(window.commands[Command.QUIT])
        action = self.chance.choice(choices)
        for submenu in window.submenus.values():
            if action is submenu.menuAction():
                submenu.aboutToShow.emit()
                action = self.chance.choice(submenu.actions())
        self.note(f"menu {action.text()}")
        action.trigger()

    def switch_tab(self):
        self.tap(f"Ctrl+{self.chance.randint(1, self.app.window.tabs.fairground_index)}")

    def go_to_fairground(self):
        self.tap("Ctrl+Shift+F")

    def change_player(self):
        """Chance alone seldom gets through the dialog."""
        if others := self.app.services.players.others():
            self.note("change player")
            self.app.controller.switch_player(self.chance.choice(others))

    def ask_who_is_playing(self):
        self.tap("Ctrl+U")

    def drop_file(self, path=None):
        path = path or self.files.to_open()
        self.note(f"drop {path.name}")
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        for kind in (drag_enter, QDropEvent):
            event = kind(QPoint(5, 5), Qt.DropAction.CopyAction, data, LEFT, PLAIN)
            QApplication.sendEvent(self.app.window, event)

    def change_file(self):
        self.note(f"another program changes {self.files.meddle().name}")

    def resize(self):
        size = SMALLEST_SIZE * self.chance.choice([1, 1, 1, 1.3])
        self.note(f"resize to {size.toTuple()}")
        self.app.window.resize(size)

    def _pick(self, kind):
        front = self.front
        found = [each for each in front.findChildren(kind) if each.isVisible()]
        self.chance.shuffle(found)
        return next((each for each in found if _within_reach(each, front)), front)

    def _surface(self):
        """Return any widget, but most often a stage, an editor or a list."""
        widget = self._pick(QAbstractScrollArea if self.chance.random() < 0.7 else QWidget)
        return widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget

    def _spots(self, widget, count):
        # A coarse grid, so that the monkey often hits what it has put down earlier.
        def along(length):
            return length * self.chance.randrange(1, 16) // 16

        area = _area(widget)
        spots = [QPoint(along(area.width()), along(area.height())) for _ in range(count)]
        return [area.topLeft() + spot for spot in spots]

    def _stroke(self, verb, widget, spots, button=LEFT, modifier=PLAIN):
        self.note(f"{verb} {_name(widget)} at {[spot.toTuple() for spot in spots]} {modifier.name}")
        window = self.front
        places = [widget.mapTo(window, spot) for spot in spots]
        QTest.mousePress(window.windowHandle(), button, modifier, places[0])
        for place in places[1:]:
            if self.front is window:
                QTest.mouseMove(window.windowHandle(), place)
        if len(places) > 1 and self.chance.random() < 0.15:
            self.tap(self.chance.choice(["Esc", "Del", "Ctrl+Z", "Ctrl+E", "R"]))
        front = self.front  # the press may have opened or closed a window
        place = places[-1] if front is window else QPoint(1, 1)
        QTest.mouseRelease(front.windowHandle(), button, modifier, place)

    def _key(self, send, key):
        combination = QKeySequence(key)[0]
        front = self.front  # a handle lives only as long as Python holds its widget
        send(front.windowHandle(), combination.key(), combination.keyboardModifiers())


def _key_press(window, key, modifiers):
    # QTest.keyPress presses Alt first, which closes a menu, and then uses the menu's freed window.
    if modifiers & Qt.KeyboardModifier.AltModifier:
        QTest.simulateEvent(window, True, int(key), modifiers, "", False, -1)
    else:
        QTest.keyPress(window, key, modifiers)


def _key_release(window, key, modifiers):
    # QTest.keyRelease goes on to release the modifiers, into a window that the key may have closed.
    QTest.simulateEvent(window, False, int(key), modifiers, "", False, -1)


def _within_reach(widget, window):
    return widget.isEnabled() and window.isAncestorOf(widget) and not _area(widget).isEmpty()


def _area(widget):
    """Return the part of a widget that isn't scrolled out of sight."""
    if isinstance(widget, QAbstractScrollArea):
        widget = widget.viewport()  # which covers it
    return widget.visibleRegion().boundingRect()


def _usable(menu):
    return [action for action in menu.actions() if action.isEnabled() and not action.isSeparator()]


def _name(widget):
    text = widget.text() if isinstance(widget, QAbstractButton) else ""
    return f"{type(widget).__name__} {widget.accessibleName() or text or widget.objectName()!r}"
