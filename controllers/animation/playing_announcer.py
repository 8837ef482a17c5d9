"""Tells a screen reader when a film starts and stops."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.animation.playback import PlaybackController
from funfair.models.i18n.translation import local_number, tr
from funfair.views.input.announcements import announce


class PlayingAnnouncer(QObject):
    """Announces play and pause, and none of the frames between."""

    def __init__(self, playback: PlaybackController, stage: QWidget) -> None:
        super().__init__(playback)
        self._playback = playback
        self._stage = stage
        self._was_playing = playback.playing
        playback.moved.connect(self._announce_change)

    def _announce_change(self) -> None:
        if self._playback.playing == self._was_playing:
            return
        self._was_playing = self._playback.playing
        if self._playback.playing:
            announce(self._stage, tr("Playing", "film"))
        else:
            frame = local_number(self._playback.frame)
            announce(self._stage, tr("Paused at frame {}").format(frame))
