"""Reads the sounds that `Sound` blocks name, from the animation's folder and nowhere else."""

from pathlib import Path

from attrs import frozen

from funfair.models.animation.values.media_folder import MEGABYTE, FileName, MediaFolder
from funfair.models.i18n.translation import tr
from funfair.models.sounds.recording import Recording, SoundError, TooLongError

SOUND_SUFFIXES = (".wav", ".ogg", ".oga", ".opus", ".mp3", ".flac", ".m4a", ".aac", ".aiff", ".wma")
"""The files that are taken for sounds when dropped. The last four are refused, with advice."""

MAX_SOUND_MEGABYTES = 120
MAX_SOUND_MEGABYTES_IN_ALL = 240
MAX_SOUND_MINUTES = 10
MAX_SOUND_MINUTES_IN_ALL = 30

_MINUTE = 60


@frozen
class SoundName(FileName):
    """The name of a sound in or below the animation's folder."""


class SoundFolder(MediaFolder[Recording]):
    """The sounds of one animation. It keeps count of their size and their length."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(folder)
        self._bytes = 0
        self._seconds = 0.0

    def _from_file(self, path: Path) -> Recording:
        return self._recording(path, path.stat().st_size)

    def _from_bytes(self, name: str, data: bytes) -> Recording:
        return self._recording(data, len(data))

    def _recording(self, source: Path | bytes, size: int) -> Recording:
        # This is slow to import, and most films have no sound.
        from funfair.models.sounds.sound_reader import read_sound

        if size > MAX_SOUND_MEGABYTES * MEGABYTE:
            raise SoundError(tr("is over the limit of {} MB").format(MAX_SOUND_MEGABYTES))
        if self._bytes + size > MAX_SOUND_MEGABYTES_IN_ALL * MEGABYTE:
            message = tr("takes the sounds over {} MB in all")
            raise SoundError(message.format(MAX_SOUND_MEGABYTES_IN_ALL))
        self._bytes += size
        longest = MAX_SOUND_MINUTES * _MINUTE
        seconds_left = MAX_SOUND_MINUTES_IN_ALL * _MINUTE - self._seconds
        try:
            recording = read_sound(source, most_seconds=min(longest, seconds_left))
        except TooLongError as error:
            if error.seconds > longest:
                message = tr("is over the limit of {} minutes").format(MAX_SOUND_MINUTES)
            else:
                message = tr("takes the sounds over {} minutes in all")
                message = message.format(MAX_SOUND_MINUTES_IN_ALL)
            raise SoundError(message) from None
        self._seconds += recording.seconds
        return recording
