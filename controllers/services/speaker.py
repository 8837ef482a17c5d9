"""Plays all sound, as a program of its own, which `SpeakerProcess` starts.

Opening a device takes time, a driver may hang when one is unplugged, and the music is synthesised
in Python. In a process of its own, none of that holds up the window.

Its input is pickled orders (`models/sounds/orders.py`). It prints a line when it has started, and
one for each `GetReady`. It ends when its input does, or if it hangs. While it has something to play
and no device, it looks for one every second.
"""

import faulthandler
import os
import pickle
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from time import perf_counter

from funfair.controllers.services import sdl_audio
from funfair.models.music.instruments import RATE as MUSIC_RATE
from funfair.models.music.mixer import Mixer
from funfair.models.sounds import orders
from funfair.models.sounds.mixing import mix_into, mixed
from funfair.models.sounds.recording import CHANNELS, SAMPLE_RATE
from funfair.models.sounds.sync import Follower

_HANG_TIMEOUT_SECONDS = 5
_FEED_SECONDS = 0.02
_MUSIC_QUEUE_SAMPLES = MUSIC_RATE // 3  # enough for a busy machine, and Mute is still prompt
# SDL tells nothing of a device's latency but the size of its buffer.
_LATENCY_SECONDS = sdl_audio.BUFFER_SAMPLES / SAMPLE_RATE


class MusicOutput:
    """Keeps a stream fed from a `Mixer`, and lets go of the device during silence."""

    def __init__(self) -> None:
        self.mixer = Mixer()
        self.stream = sdl_audio.Stream(MUSIC_RATE, channels=1)

    def feed(self) -> None:
        """Top up the stream."""
        if self.mixer.is_silent:
            if self.stream.queued == 0:
                self.stream.close()
        elif not self.stream.open():
            self.mixer.cut()
        elif self.stream.queued < _MUSIC_QUEUE_SAMPLES:
            self.stream.queue(self.mixer.take())

    def give_way(self) -> None:
        """Fall silent at once. The music fades in again when it is next fed."""
        self.stream.clear()
        self.mixer.cut()


class FilmOutput:
    """Mixes a film's sounds into a stream, where a `Follower` says."""

    def __init__(self) -> None:
        self.recordings: dict[int, bytes] = {}
        self.stream = sdl_audio.Stream(SAMPLE_RATE, CHANNELS)
        self.film: orders.PlayFilm | None = None
        self._follower: Follower | None = None

    def play(self, film: orders.PlayFilm) -> None:
        """Play a film, or go on with other sounds, or from another place, or at another volume."""
        self.film = film
        if self._follower is None:
            self._follower = Follower(film.playhead, _LATENCY_SECONDS)
        else:
            self._follower.follow(film.playhead)

    def stop(self) -> None:
        """Fall silent."""
        self.film = None
        self._follower = None
        self.stream.clear()

    def feed(self) -> None:
        """Top up the stream."""
        if self.film is None or self._follower is None or not self.stream.open():
            return
        with self.stream.locked():
            refill = self._follower.refill(perf_counter(), self.stream.queued)
            if refill.replaces:
                self.stream.clear()
            for stretch in refill.stretches:
                self.stream.queue(self._mixed(self.film, stretch))

    def _mixed(self, film: orders.PlayFilm, stretch: range) -> bytes:
        """Return a stretch's samples. The user's volume comes last, so it keeps their balance."""
        together = mixed(film.sounds, self.recordings, stretch)
        heard = bytearray(len(together))
        mix_into(heard, 0, together, film.volume)
        return bytes(heard)


class Speaker:
    """Carries out orders, and keeps the device fed."""

    def __init__(self) -> None:
        self._effects = sdl_audio.Effects()
        self._music = MusicOutput()
        self._film = FilmOutput()
        self._outputs = (self._effects, self._music.stream, self._film.stream)

    @property
    def rest_seconds(self) -> float | None:
        """How long until the next `feed`, or None if there is nothing to do but wait for orders."""
        if any(output.is_open for output in self._outputs):
            return _FEED_SECONDS
        is_silent = self._music.mixer.is_silent and self._film.film is None
        return None if is_silent else sdl_audio.RETRY_SECONDS

    def obey(self, order: orders.Order) -> None:
        """Carry out an order."""
        match order:
            case orders.PlayEffect(name, volume):
                self._effects.play(name, volume)
            case orders.StopEffects():
                self._effects.close()
            case orders.PlayMusic(piece, volume):
                self._music.mixer.want(piece, volume)
            case orders.KeepRecording(number, samples):
                self._film.recordings[number] = samples
            case orders.ForgetRecording(number):
                del self._film.recordings[number]
            case orders.GetReady():
                self._film.stream.open()
                _answer()
            case orders.PlayFilm():
                self._film.play(order)
            case orders.StopFilm():
                self._film.stop()

    def feed(self) -> None:
        """Top up whatever is playing, and let go of a device that has gone or isn't needed."""
        has_lost_device = sdl_audio.has_lost_device()
        for output in self._outputs:
            if has_lost_device:
                output.close()
            else:
                output.close_if_idle()
        if self._film.film is None:
            self._music.feed()
        else:
            self._music.give_way()
            self._film.feed()


@contextmanager
def _watchdog() -> Iterator[None]:
    """Exit on a hang, so that the window starts another speaker."""
    faulthandler.dump_traceback_later(_HANG_TIMEOUT_SECONDS, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def _answer() -> None:
    print("ready", flush=True)


def _read_orders(inbox: SimpleQueue[orders.Order]) -> None:
    try:
        while True:
            inbox.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # at once: tidying up a stream whose device has gone is what hangs


def main() -> None:
    """Carry out orders until the input ends."""
    sdl_audio.configure()
    speaker = Speaker()
    inbox: SimpleQueue[orders.Order] = SimpleQueue()
    threading.Thread(target=_read_orders, args=(inbox,), daemon=True).start()
    _answer()
    while True:
        order = None
        with suppress(Empty):
            order = inbox.get(timeout=speaker.rest_seconds)
        with _watchdog():
            if order is not None:
                speaker.obey(order)
            speaker.feed()
