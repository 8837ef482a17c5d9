"""What is heard: which event makes which effect, how loud and how often, and which music."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from time import monotonic
from typing import Any

from attrs import frozen
from PySide6.QtCore import QObject, QProcess

from funfair.controllers.services.preferences import Preferences
from funfair.models.programs import SPEAKER, helper_arguments
from funfair.models.realtime.game import Event

FULL_VOLUME = 100
REPEAT_SECONDS = 0.07  # any closer, and a rattling ball would buzz
_SILENCE = "music 0"


@frozen
class Cue:
    """An effect's name, and how loud an event makes it, from 0 to 1."""

    name: str
    loudness: Callable[[Any], float] = lambda _: 1.0


Cues = Mapping[type[Event], Cue]
"""The sound of each kind of event in a game."""


class SpeakerProcess(QProcess):
    """Runs `speaker.py` whenever it is needed. If it can't run here, play goes on in silence."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._can_run = True
        self.setProgram(sys.executable)
        self.setArguments(helper_arguments(SPEAKER))
        self.setStandardErrorFile(self.nullDevice())  # Qt reports each system that it tries in vain
        self.finished.connect(self._note_end)

    def wake(self) -> bool:
        """Start it if need be, and return whether it is there to listen."""
        is_wanted = self._can_run and not os.environ.get("FUNFAIR_NO_SOUND")
        if is_wanted and self.state() is QProcess.ProcessState.NotRunning:
            self.start()
        return self.state() is not QProcess.ProcessState.NotRunning

    def send(self, line: str) -> None:
        """Give it an order, without waiting."""
        if self.wake():
            self.write(f"{line}\n".encode())

    def _note_end(self, code: int) -> None:
        """Give up on one that failed before it said that it was ready: it lacks a library."""
        self._can_run = code == 0 or not self.readAllStandardOutput().isEmpty()


class Sounds(QObject):
    """Decides what is heard, and how loud."""

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._last_played: dict[str, float] = {}
        self._piece = ""
        self._music_sent = _SILENCE
        self.speaker = SpeakerProcess(self)
        self.speaker.finished.connect(self._resend_music)

    def get_ready(self) -> None:
        """Start the speaker ahead of a game, so that its first sound comes on time."""
        if self._volume(self._preferences.volume) > 0:
            self.speaker.wake()

    def play(self, name: str, loudness: float = 1) -> None:
        """Start an effect, unless sound is off or the same one has only just started."""
        now = monotonic()
        volume = self._volume(self._preferences.volume) * min(loudness, 1)
        if volume > 0 and now >= self._last_played.get(name, -REPEAT_SECONDS) + REPEAT_SECONDS:
            self._last_played[name] = now
            self.speaker.send(f"{name} {volume}")

    def play_events(self, events: Iterable[Event], cues: Cues) -> None:
        """Play what a game's table gives for the events of a tick."""
        for event in events:
            if cue := cues.get(type(event)):
                self.play(cue.name, cue.loudness(event))

    def play_music(self, piece: str) -> None:
        """Play a piece, or none, as loud as the preferences now ask."""
        self._piece = piece
        volume = self._volume(self._preferences.music_volume)
        order = f"music {volume} {piece}" if piece and volume else _SILENCE
        if order != self._music_sent:
            self._music_sent = order
            self.speaker.send(order)

    def stop(self) -> None:
        """Cut short the effects that are playing."""
        if self._last_played:
            self.speaker.send("stop")

    def close(self) -> None:
        """Let go of the sound device."""
        self._piece = ""
        self.speaker.close()

    def _resend_music(self, code: int, status: QProcess.ExitStatus) -> None:
        """Go on, on the new device. After a crash it waits for a change, or it might never stop."""
        self._music_sent = _SILENCE
        if code == 0 and status is QProcess.ExitStatus.NormalExit:
            self.play_music(self._piece)

    def _volume(self, setting: int) -> float:
        share = min(max(setting / FULL_VOLUME, 0), 1)
        return 0 if self._preferences.muted else share**2  # squared, as ears hear it
