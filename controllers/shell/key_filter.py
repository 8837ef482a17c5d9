"""Sees every key that reaches the window, before its shortcuts and whatever has the focus."""

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

from funfair.controllers.services.keys import KeyMap
from funfair.views.input.keyboard import COMMAND_MODIFIERS, keyboard
from funfair.views.shell.window import MainWindow


class KeyFilter(QObject):
    """Keeps track of held keys, and makes the window's shortcuts work in any layout."""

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
        """Take a key that is a shortcut only by its place, and hold back one that must not fire."""
        if not isinstance(event, QKeyEvent):
            return False
        if event.type() == QEvent.Type.ShortcutOverride:
            if is_held_back := self._is_no_shortcut(event):
                event.accept()
            return is_held_back
        keyboard.note(event)
        self.key_pressed.emit()
        action = self._action_by_place(event) if event.type() == QEvent.Type.KeyPress else None
        if action and (action.autoRepeat() or not keyboard.is_repeat(event)):
            action.trigger()
        return action is not None

    def _is_no_shortcut(self, event: QKeyEvent) -> bool:
        if self._steers(event):
            return True  # in Colemak, R lies where S steers
        action = self._action(event.key(), event) if keyboard.is_repeat(event) else None
        return action is not None and not action.autoRepeat()

    def _steers(self, event: QKeyEvent) -> bool:
        is_plain = not event.modifiers() & COMMAND_MODIFIERS
        return is_plain and self._keys.direction(keyboard.stroke(event)) is not None

    def _action_by_place(self, event: QKeyEvent) -> QAction | None:
        key = keyboard.stroke(event).key
        focus = self._window.focusWidget()
        takes_text = focus and focus.inputMethodQuery(Qt.InputMethodQuery.ImEnabled)
        is_typing = takes_text and not event.modifiers() & COMMAND_MODIFIERS
        if key == event.key() or is_typing or self._steers(event):
            return None
        return self._action(key, event)

    def _action(self, key: int, event: QKeyEvent) -> QAction | None:
        sequence = QKeySequence(key | event.modifiers().value)
        actions = (action for menu in self._window.menus.values() for action in menu.actions())
        return next((it for it in actions if it.isEnabled() and sequence in it.shortcuts()), None)
