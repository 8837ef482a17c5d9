"""Keeps the music in step with the tab, and quiet while the user is in another app."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from funfair.controllers.services.sounds import Sounds


class MusicController(QObject):
    """Plays on under Funfair's own dialogs, so that its volume can be set by ear."""

    def __init__(self, parent: QObject, sounds: Sounds, piece: Callable[[], str]) -> None:
        super().__init__(parent)
        self._sounds = sounds
        self._piece = piece
        self._is_in_front = True
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._follow_application)

    def update(self) -> None:
        """Play what suits the tab and the preferences now."""
        self._sounds.play_music(self._piece() if self._is_in_front else "")

    def _follow_application(self, state: Qt.ApplicationState) -> None:
        self._is_in_front = state is Qt.ApplicationState.ApplicationActive
        self.update()
