"""The sound device, through SDL. Only the speaker's process imports this."""

import math
import os
import sys
import warnings
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files
from time import monotonic
from typing import Any

from funfair.models.sounds.mixing import volume_steps
from funfair.models.sounds.recording import BYTES_A_SAMPLE, CHANNELS, SAMPLE_RATE

warnings.filterwarnings("ignore", "Using SDL2 binaries from pysdl2-dll")
import sdl2  # noqa: E402 - it announces itself as it is imported
from sdl2 import sdlmixer  # noqa: E402

BUFFER_SAMPLES = 1024
"""How many samples the device takes at a time."""

RETRY_SECONDS = 1
_LINGER_SECONDS = 10


def configure() -> None:
    """Set SDL up, before any device is opened."""
    if sys.platform == "linux":
        # With no sound server, SDL would go on to ALSA, and keep the card from every other program.
        os.environ.setdefault("SDL_AUDIODRIVER", "pulseaudio,pipewire")
    sdl2.SDL_SetHint(sdl2.SDL_HINT_NO_SIGNAL_HANDLERS, b"1")
    sdl2.SDL_SetHint(sdl2.SDL_HINT_AUDIO_DEVICE_APP_NAME, b"Funfair")


def has_lost_device() -> bool:
    """Return whether an open device has gone since the last call."""
    is_lost = bool(sdl2.SDL_HasEvent(sdl2.SDL_AUDIODEVICEREMOVED))
    sdl2.SDL_FlushEvents(sdl2.SDL_FIRSTEVENT, sdl2.SDL_LASTEVENT)
    return is_lost


class Output(ABC):
    """A connection to the default device, which is held only while it is of use."""

    def __init__(self) -> None:
        self.is_open = False
        self._last_wanted = -math.inf
        self._last_failed = -math.inf

    def open(self) -> bool:
        """Open the device if need be, and return whether it is open."""
        self._last_wanted = monotonic()
        if self.is_open or monotonic() < self._last_failed + RETRY_SECONDS:
            return self.is_open
        # SDL counts these calls. Once every output has closed, it looks for the server afresh.
        if sdl2.SDL_InitSubSystem(sdl2.SDL_INIT_AUDIO) == 0:
            self.is_open = self._open_device()
            if not self.is_open:
                sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)
        if not self.is_open:
            self._last_failed = monotonic()
        return self.is_open

    def close(self) -> None:
        """Let go of the device."""
        if self.is_open:
            self.is_open = False
            self._close_device()
            sdl2.SDL_QuitSubSystem(sdl2.SDL_INIT_AUDIO)

    def close_if_idle(self) -> None:
        """Let go of the device if it has not been wanted for a while."""
        if monotonic() > self._last_wanted + _LINGER_SECONDS:
            self.close()

    @abstractmethod
    def _open_device(self) -> bool: ...

    @abstractmethod
    def _close_device(self) -> None: ...


class Stream(Output):
    """Plays a queue of 16-bit samples. SDL's own thread empties it, and never waits for Python."""

    def __init__(self, rate: int, channels: int) -> None:
        super().__init__()
        self._format = sdl2.SDL_AudioSpec(rate, sdl2.AUDIO_S16LSB, channels, BUFFER_SAMPLES)
        self._device = 0

    @property
    def queued(self) -> int:
        """How many samples of each channel the device has yet to take."""
        size = sdl2.SDL_GetQueuedAudioSize(self._device)
        return int(size // (BYTES_A_SAMPLE * self._format.channels))

    def queue(self, samples: bytes) -> None:
        """Add to the end of the queue."""
        sdl2.SDL_QueueAudio(self._device, samples, len(samples))

    def clear(self) -> None:
        """Empty the queue."""
        sdl2.SDL_ClearQueuedAudio(self._device)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep the device from taking samples, for a moment."""
        sdl2.SDL_LockAudioDevice(self._device)
        try:
            yield
        finally:
            sdl2.SDL_UnlockAudioDevice(self._device)

    def _open_device(self) -> bool:
        self._device = sdl2.SDL_OpenAudioDevice(None, 0, self._format, None, 0)
        sdl2.SDL_PauseAudioDevice(self._device, 0)
        return self._device != 0

    def _close_device(self) -> None:
        sdl2.SDL_CloseAudioDevice(self._device)
        self._device = 0


class Effects(Output):
    """The effects in `resources/sounds`. Each has a channel, and is loaded when first played."""

    def __init__(self) -> None:
        super().__init__()
        self._chunks: dict[str, Any] = {}

    def play(self, name: str, volume: float) -> None:
        """Play an effect from its start, if there is a device."""
        if not self.open():
            return
        if name not in self._chunks:
            path = files("funfair.resources") / "sounds" / f"{name}.wav"
            self._chunks[name] = sdlmixer.Mix_LoadWAV(str(path).encode(errors="surrogateescape"))
            sdlmixer.Mix_AllocateChannels(len(self._chunks))
        channel = list(self._chunks).index(name)
        sdlmixer.Mix_Volume(channel, volume_steps(volume))
        sdlmixer.Mix_PlayChannel(channel, self._chunks[name], 0)

    def _open_device(self) -> bool:
        failure = sdlmixer.Mix_OpenAudio(SAMPLE_RATE, sdl2.AUDIO_S16SYS, CHANNELS, BUFFER_SAMPLES)
        return not failure

    def _close_device(self) -> None:
        for chunk in self._chunks.values():  # they are in this device's format
            sdlmixer.Mix_FreeChunk(chunk)
        self._chunks.clear()
        sdlmixer.Mix_CloseAudio()
