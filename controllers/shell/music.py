"""Keeps the music in step with the tab, and quiet while the user is in another app."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from funfair.controllers.services.sounds import Sounds


class MusicController(QObject):
    """Plays the current tab's piece while Funfair is the active app.

    The music goes on under Funfair's own dialogs, so that its volume can be set by ear.
    """

    def __init__(self, parent: QObject, sounds: Sounds, current_piece: Callable[[], str]) -> None:
        super().__init__(parent)
        self._sounds = sounds
        self._current_piece = current_piece
        self._is_in_front = True
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._follow_application)

    def update(self) -> None:
        """Play what suits the tab and the preferences now."""
        piece = self._current_piece() if self._is_in_front else ""
        self._sounds.play_music(piece)

    def _follow_application(self, state: Qt.ApplicationState) -> None:
        self._is_in_front = state is Qt.ApplicationState.ApplicationActive
        self.update()
