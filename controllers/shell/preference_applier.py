"""Keeps the window as the preferences ask: its theme, controls, motion and shortcuts."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence

from funfair.controllers.services.keys import SHORTCUTS, KeyMap
from funfair.controllers.services.preferences import Preferences
from funfair.views.shell.window import MainWindow
from funfair.views.style.theme import COMPACT, DARK, LARGE, LIGHT, THEMES, apply_theme, look
from funfair.views.touch.touch_filter import touch_filter


class PreferenceApplier(QObject):
    """Applies the preferences at the start, and again whenever they or the system change."""

    def __init__(self, window: MainWindow, preferences: Preferences, keys: KeyMap) -> None:
        super().__init__(window)
        self._window = window
        self._preferences = preferences
        self._keys = keys
        hints = QGuiApplication.styleHints()
        self._system_scheme = hints.colorScheme()
        hints.colorSchemeChanged.connect(self._follow_system)
        touch_filter().first_touched.connect(self.apply)
        self.apply()

    def apply(self) -> None:
        """Bring the window into line with the preferences."""
        system_theme = DARK if self._system_scheme == Qt.ColorScheme.Dark else LIGHT
        theme = THEMES.get(self._preferences.theme, system_theme)
        for_fingers = self._wants_large_controls()
        has_changed = theme is not look.theme or for_fingers != look.for_fingers
        if has_changed or not self._window.styleSheet():  # restyling is slow
            look.for_fingers = for_fingers
            apply_theme(self._window, theme)
        look.reduced_motion = self._preferences.reduced_motion
        for action, command in SHORTCUTS.items():
            key = self._keys.keys[action]
            self._window.commands[command].setShortcut(QKeySequence(key))

    def _wants_large_controls(self) -> bool:
        size = self._preferences.control_size
        if size in (LARGE, COMPACT):
            return size == LARGE
        return touch_filter().has_been_touched

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self.apply()
