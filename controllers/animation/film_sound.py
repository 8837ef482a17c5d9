"""Tells the speaker which sounds a film has, and where its picture is."""

from collections.abc import Sequence
from itertools import count
from time import perf_counter
from typing import TYPE_CHECKING

from funfair.controllers.services.sounds import Sounds
from funfair.models.animation.playback import Playback
from funfair.models.sounds import orders
from funfair.models.sounds.cue import SoundCue, samples_of
from funfair.models.sounds.recording import SAMPLE_RATE, Recording

if TYPE_CHECKING:
    from funfair.models.sounds.sync import PlacedSound

LONGEST_WAIT_SECONDS = 1.5
HEAD_START_SECONDS = 0.03  # a little more than it takes an order to be heard

_recording_numbers = count()  # one speaker serves every stage


class FilmSound:
    """The sound of the film on one stage. A film with no `Sound` never starts the speaker."""

    def __init__(self, sounds: Sounds, playback: Playback) -> None:
        self._sounds = sounds
        self._speaker = sounds.speaker
        self._playback = playback
        self._cues: Sequence[SoundCue] = ()
        self._placed: tuple[PlacedSound, ...] | None = None
        self._wait_until: float | None = None
        self._head_start = 0.0
        # What the speaker has been told, since the start of it that has this number.
        self._speaker_start = 0
        self._kept: dict[int, Recording] = {}
        self._playing: orders.PlayFilm | None = None

    def load(self, cues: Sequence[SoundCue]) -> None:
        """Take the sounds of another film, or of the same one read again."""
        self._cues = cues
        self._placed = None
        wanted = [cue.recording for cue in cues]
        unwanted = [number for number, kept in self._kept.items() if kept not in wanted]
        if unwanted:
            self.stop()
        for number in unwanted:
            del self._kept[number]
            if self._speaker_start == self._speaker.starts:
                self._speaker.send(orders.ForgetRecording(number))
        self._hand_over()

    def get_ready(self) -> None:
        """Have the speaker open the device, since the film is about to play."""
        self.stop()
        self._wait_until = None
        self._head_start = 0.0
        if self._hand_over():
            self._speaker.send(orders.GetReady())
            self._wait_until = perf_counter() + LONGEST_WAIT_SECONDS
            self._head_start = HEAD_START_SECONDS

    def time_for_picture(self, seconds: float) -> float:
        """Return how much of the time that has passed the picture may play.

        After `get_ready` the picture waits for the speaker, so that the first words aren't lost.
        """
        if self._wait_until is not None:
            if not self._speaker.is_getting_ready or perf_counter() >= self._wait_until:
                self._wait_until = None
            return 0
        waited = min(seconds, self._head_start)
        self._head_start -= waited
        return seconds - waited

    def follow(self) -> None:
        """Say where the playing film now is, unless the speaker can work that out."""
        now = perf_counter()
        if self._wait_until is not None:
            return
        if not self._hand_over() or self._placed is None:
            self.stop()
            return
        from funfair.models.sounds.sync import Playhead  # a silent film doesn't need it

        playback = self._playback
        playhead = Playhead(
            sample=round((playback.seconds - self._head_start) * SAMPLE_RATE),
            time=now,
            lap=None if playback.lap is None else samples_of(playback.lap, playback.fps),
        )
        film = orders.PlayFilm(self._placed, playhead, self._sounds.volume)
        if not self._is_playing(film):
            self._playing = film
            self._speaker.send(film)

    def stop(self) -> None:
        """Fall silent."""
        if self._playing is not None:
            self._playing = None
            self._speaker.send(orders.StopFilm())

    def _is_playing(self, film: orders.PlayFilm) -> bool:
        playing = self._playing
        if playing is None or not playing.playhead.foretells(film.playhead):
            return False
        return playing.sounds == film.sounds and playing.volume == film.volume

    def _hand_over(self) -> bool:
        """See that the speaker has the recordings. Return False if the film is not to be heard."""
        is_audible = bool(self._cues) and self._playback.rate == 1 and self._sounds.volume > 0
        if not is_audible or not self._sounds.wake_speaker():
            return False
        if self._speaker_start != self._speaker.starts:
            self._speaker_start = self._speaker.starts
            self._kept.clear()
            self._placed = None
            self._playing = None
        if self._placed is None:
            self._placed = tuple(self._place(cue) for cue in self._cues)
        return True

    def _place(self, cue: SoundCue) -> "PlacedSound":
        from funfair.models.sounds.sync import PlacedSound

        return PlacedSound(
            number=self._number_of(cue.recording),
            samples=samples_of(cue.frames, self._playback.fps),
            volume=cue.volume,
        )

    def _number_of(self, recording: Recording) -> int:
        """Return the speaker's number for a recording, which is sent if it is new."""
        for number, kept in self._kept.items():
            if kept == recording:
                self._kept[number] = recording
                return number
        number = next(_recording_numbers)
        self._kept[number] = recording
        self._speaker.send(orders.KeepRecording(number, recording.samples))
        return number
