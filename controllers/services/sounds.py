"""Chooses the sound: which event makes which effect, how loud and how often, and which music."""

from collections.abc import Callable, Iterable, Mapping
from time import monotonic
from typing import Any

from attrs import frozen

from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.speaker_process import SpeakerProcess
from funfair.models.realtime.game import Event
from funfair.models.sounds.orders import PlayEffect, PlayMusic, StopEffects

FULL_VOLUME = 100
REPEAT_SECONDS = 0.07  # if an effect repeated any sooner, a rattling ball would buzz
_NO_MUSIC = PlayMusic()


@frozen
class Cue:
    """An effect's name, and how loud an event makes it, from 0 to 1."""

    name: str
    loudness: Callable[[Any], float] = lambda _: 1.0


Cues = Mapping[type[Event], Cue]
"""The sound of each kind of event in a game."""


class Sounds:
    """Decides what is heard, and how loud."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._last_played: dict[str, float] = {}
        self._music = _NO_MUSIC
        self.speaker = SpeakerProcess()

    @property
    def volume(self) -> float:
        """How loud effects and films are, from 0 to 1."""
        return self._volume(self._preferences.volume)

    def wake_speaker(self) -> bool:
        """Start the speaker if need be, with the music, and return whether it is running."""
        starts = self.speaker.starts
        is_running = self.speaker.wake()
        if self.speaker.starts != starts and self._music != _NO_MUSIC:
            self.speaker.send(self._music)
        return is_running

    def get_ready(self) -> None:
        """Start the speaker ahead of a game, so that its first sound comes on time."""
        if self.volume > 0:
            self.wake_speaker()

    def play(self, name: str, loudness: float = 1) -> None:
        """Start an effect, unless sound is off or the same one has only just started."""
        now = monotonic()
        volume = self.volume * min(loudness, 1)
        last_played = self._last_played.get(name)
        is_too_soon = last_played is not None and now < last_played + REPEAT_SECONDS
        if volume > 0 and not is_too_soon:
            self._last_played[name] = now
            self.wake_speaker()
            self.speaker.send(PlayEffect(name, volume))

    def play_events(self, events: Iterable[Event], cues: Cues) -> None:
        """Play what a game's table gives for the events of a tick."""
        for event in events:
            cue = cues.get(type(event))
            if cue is not None:
                self.play(cue.name, cue.loudness(event))

    def play_music(self, piece: str) -> None:
        """Play a piece, or none, as loud as the preferences now ask."""
        volume = self._volume(self._preferences.music_volume)
        music = PlayMusic(piece, volume) if piece and volume > 0 else _NO_MUSIC
        if music != self._music:
            self._music = music
            self.speaker.send(music)
        if music != _NO_MUSIC:
            self.wake_speaker()

    def stop(self) -> None:
        """Cut short the effects that are playing."""
        if self._last_played:
            self.speaker.send(StopEffects())

    def close(self) -> None:
        """Let go of the sound device."""
        self.speaker.close()

    def _volume(self, setting: int) -> float:
        """Return the volume, from 0 to 1, for the setting of a slider."""
        if self._preferences.muted:
            return 0
        share = min(max(setting / FULL_VOLUME, 0), 1)
        return share**2  # squared, so that the slider's steps sound even
