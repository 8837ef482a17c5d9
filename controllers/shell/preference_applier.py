"""Keeps the window as the preferences ask: its theme, its motion and its shortcuts."""

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication, QKeySequence

from funfair.controllers.services.keys import SHORTCUTS, KeyMap
from funfair.controllers.services.preferences import Preferences
from funfair.views.shell.window import MainWindow
from funfair.views.style.theme import DARK, LIGHT, THEMES, apply_theme, look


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
        self.apply()

    def apply(self) -> None:
        """Bring the window into line with the preferences."""
        system_theme = DARK if self._system_scheme == Qt.ColorScheme.Dark else LIGHT
        theme = THEMES.get(self._preferences.theme, system_theme)
        if theme is not look.theme or not self._window.styleSheet():  # restyling is slow
            apply_theme(self._window, theme)
        look.reduced_motion = self._preferences.reduced_motion
        for action, command in SHORTCUTS.items():
            key = self._keys.keys[action]
            self._window.commands[command].setShortcut(QKeySequence(key))

    def _follow_system(self, scheme: Qt.ColorScheme) -> None:
        self._system_scheme = scheme
        self.apply()
