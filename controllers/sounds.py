"""Plays the sound effects, or keeps quiet if this machine can't."""

import os
from collections.abc import Callable, Iterable, Mapping
from importlib import import_module
from importlib.resources import files
from time import monotonic
from types import ModuleType
from typing import TYPE_CHECKING, Any

from attrs import frozen
from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from funfair.controllers.preferences import Preferences
from funfair.models.game import Event

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

FULL_VOLUME = 100
REPEAT_SECONDS = 0.07  # any closer, and a rattling ball would buzz

_QUIET = "qt.multimedia*=false"  # QT_LOGGING_RULES overrides this


@frozen
class Cue:
    """An effect's name, and how loud an event makes it, from 0 to 1."""

    name: str
    loudness: Callable[[Any], float] = lambda _: 1.0


Cues = Mapping[type[Event], Cue]
"""The sound of each kind of event in a game."""


class Sounds(QObject):
    """The effects in `resources/sounds`, each loaded when it is first played."""

    def __init__(self, parent: QObject, preferences: Preferences) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._library_missing = False
        self._effects: dict[str, QSoundEffect] = {}
        self._last_played: dict[str, float] = {}

    def play(self, name: str, loudness: float = 1) -> None:
        """Start an effect, unless sound is off or the same one has only just started."""
        now = monotonic()
        if loudness <= 0 or now < self._last_played.get(name, -REPEAT_SECONDS) + REPEAT_SECONDS:
            return
        volume = min(self._preferences.volume / FULL_VOLUME, 1)
        if self._preferences.muted or volume <= 0:
            return
        self._last_played[name] = now
        if effect := self._effects.get(name) or self._load(name):
            effect.setVolume(volume**2 * min(loudness, 1))  # squared, as ears hear it
            effect.play()

    def play_events(self, events: Iterable[Event], cues: Cues) -> None:
        """Play what a game's table gives for the events of a tick."""
        for event in events:
            if cue := cues.get(type(event)):
                self.play(cue.name, cue.loudness(event))

    def stop(self) -> None:
        """Cut short whatever is playing."""
        for effect in self._effects.values():
            effect.stop()

    def _load(self, name: str) -> "QSoundEffect | None":
        library = None if self._library_missing else _multimedia()
        self._library_missing = library is None
        # Having no device is not remembered, since headphones may be plugged in later.
        if library is None or library.QMediaDevices.defaultAudioOutput().isNull():
            return None
        path = files("funfair.resources") / "sounds" / f"{name}.wav"
        self._effects[name] = library.QSoundEffect(self)
        self._effects[name].setSource(QUrl.fromLocalFile(str(path)))
        return self._effects[name]


def _multimedia() -> ModuleType | None:
    """Import QtMultimedia, which is slow and needs system libraries that may be missing."""
    if os.environ.get("FUNFAIR_NO_SOUND"):
        return None
    # Qt reports each sound system that it tries in vain, and PulseAudio's failure has no category
    # of its own, so all warnings are off for the first look at the devices.
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    try:
        library = import_module("PySide6.QtMultimedia")
        library.QMediaDevices.defaultAudioOutput()
    except ImportError:
        return None
    finally:
        QLoggingCategory.setFilterRules(_QUIET)
    return library
