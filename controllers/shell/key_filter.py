"""Sees every key that reaches the window, before its shortcuts and whatever has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from funfair.controllers.services.keys import KeyMap
from funfair.views.input.keyboard import COMMAND_MODIFIERS, keyboard
from funfair.views.shell.window import MainWindow


class KeyFilter(QObject):
    """Keeps track of held keys, and makes the window's shortcuts work in any layout.

    Attributes:
        key_pressed: Emitted whenever a key is pressed or released.
    """

    key_pressed = Signal()

    def __init__(self, window: MainWindow, keys: KeyMap) -> None:
        """Watch a window that has been shown."""
        super().__init__(window)
        self._window = window
        self._keys = keys
        window.windowHandle().installEventFilter(self)
        for menu in window.menus.values():
            menu.aboutToShow.connect(keyboard.release_all)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Block a shortcut that must not fire, and fire one that matches only by a key's place."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            is_blocked = self._blocks_shortcut(event)
            if is_blocked:
                event.accept()
            return is_blocked
        keyboard.note(event)
        self.key_pressed.emit()
        if event.type() != QEvent.Type.KeyPress:
            return False
        action = self._action_by_place(event)
        if action is None:
            return False
        if action.autoRepeat() or not keyboard.is_repeat(event):
            action.trigger()
        return True

    def _blocks_shortcut(self, event: QKeyEvent) -> bool:
        """Return whether a key steers, or is a held key repeating a shortcut that fires once."""
        if self._steers(event):
            return True  # in Colemak, R lies where S steers
        if not keyboard.is_repeat(event):
            return False
        action = self._action_for(event.key(), event)
        return action is not None and not action.autoRepeat()

    def _steers(self, event: QKeyEvent) -> bool:
        if event.modifiers() & COMMAND_MODIFIERS:
            return False
        return self._keys.direction(keyboard.stroke(event)) is not None

    def _is_typing(self, event: QKeyEvent) -> bool:
        focus = self._window.focusWidget()
        if focus is None or event.modifiers() & COMMAND_MODIFIERS:
            return False
        return bool(focus.inputMethodQuery(Qt.InputMethodQuery.ImEnabled))

    def _action_by_place(self, event: QKeyEvent) -> QAction | None:
        """Return the menu action of a key whose place, rather than its character, is a shortcut."""
        key = keyboard.stroke(event).key
        if key == event.key() or self._is_typing(event) or self._steers(event):
            return None
        return self._action_for(key, event)

    def _action_for(self, key: int, event: QKeyEvent) -> QAction | None:
        """Return the enabled menu action whose shortcut is a key with an event's modifiers."""
        sequence = QKeySequence(key | event.modifiers().value)
        for menu in self._window.menus.values():
            for action in menu.actions():
                if action.isEnabled() and sequence in action.shortcuts():
                    return action
        return None
