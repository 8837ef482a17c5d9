"""Runs SDL_mixer as a program of its own, so that a hostile sound can end only this process."""

import os

from funfair.models.helpers.serving import serve
from funfair.models.sounds.recording import SoundError, TooLongError
from funfair.models.sounds.sound_stream import SoundStream


def main() -> None:
    """Decode until the input ends. A job is the arguments of `decode`; an error is an answer."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"  # SDL_mixer decodes only while a device is open
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
    serve(_decode)


def _decode(job: tuple[SoundStream, float]) -> bytes | Exception:
    try:
        from funfair.models.sounds.sdl_decoder import decode  # a failure to load is an answer too

        return decode(*job)
    except (ImportError, SoundError, TooLongError) as error:
        return error.with_traceback(None)
