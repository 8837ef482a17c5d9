"""Chooses the sound: which event makes which effect, how loud and how often, and which music."""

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
REPEAT_SECONDS = 0.07  # if an effect repeated any sooner, a rattling ball would buzz
_NO_MUSIC_COMMAND = "music 0"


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
        self.setStandardErrorFile(self.nullDevice())  # Qt reports each audio system that fails
        self.finished.connect(self._note_end)

    def wake(self) -> bool:
        """Start the process if need be, and return whether it is running."""
        is_wanted = self._can_run and not os.environ.get("FUNFAIR_NO_SOUND")
        if is_wanted and self.state() is QProcess.ProcessState.NotRunning:
            self.start()
        return self.state() is not QProcess.ProcessState.NotRunning

    def send(self, line: str) -> None:
        """Send the process a command, without waiting."""
        if self.wake():
            self.write(f"{line}\n".encode())

    def _note_end(self, code: int) -> None:
        """Give up if the process failed before it said that it was ready: it lacks a library."""
        self._can_run = code == 0 or self._said_ready()

    def _said_ready(self) -> bool:
        return not self.readAllStandardOutput().isEmpty()


class Sounds(QObject):
    """Decides what is heard, and how loud."""

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._last_played: dict[str, float] = {}
        self._piece = ""
        self._last_music_command = _NO_MUSIC_COMMAND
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
        last_played = self._last_played.get(name)
        is_too_soon = last_played is not None and now < last_played + REPEAT_SECONDS
        if volume > 0 and not is_too_soon:
            self._last_played[name] = now
            self.speaker.send(f"{name} {volume}")

    def play_events(self, events: Iterable[Event], cues: Cues) -> None:
        """Play what a game's table gives for the events of a tick."""
        for event in events:
            cue = cues.get(type(event))
            if cue is not None:
                self.play(cue.name, cue.loudness(event))

    def play_music(self, piece: str) -> None:
        """Play a piece, or none, as loud as the preferences now ask."""
        self._piece = piece
        volume = self._volume(self._preferences.music_volume)
        command = f"music {volume} {piece}" if piece and volume > 0 else _NO_MUSIC_COMMAND
        if command != self._last_music_command:
            self._last_music_command = command
            self.speaker.send(command)

    def stop(self) -> None:
        """Cut short the effects that are playing."""
        if self._last_played:
            self.speaker.send("stop")

    def close(self) -> None:
        """Let go of the sound device."""
        self._piece = ""
        self.speaker.close()

    def _resend_music(self, code: int, status: QProcess.ExitStatus) -> None:
        """Resume the music after the speaker has ended for a change of device.

        After a crash the music waits for the next `play_music`, or the speaker might crash and
        restart for ever.
        """
        self._last_music_command = _NO_MUSIC_COMMAND
        if code == 0 and status is QProcess.ExitStatus.NormalExit:
            self.play_music(self._piece)

    def _volume(self, setting: int) -> float:
        """Return the volume, from 0 to 1, for the setting of a slider."""
        if self._preferences.muted:
            return 0
        share = min(max(setting / FULL_VOLUME, 0), 1)
        return share**2  # squared, so that the slider's steps sound even
