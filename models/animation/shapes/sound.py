"""The `Sound` block."""

from attrs import evolve, field, frozen

from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.values.kinds import SHARE
from funfair.models.animation.values.sounds import SoundName
from funfair.models.animation.values.times import MOMENT, Time
from funfair.models.i18n.translation import translatable
from funfair.models.sounds.recording import Recording
from funfair.models.text.fields import key

_TOO_LOUD = translatable("{text} is more than 100%, the sound as recorded; half is 50% or 0.5")
_VOLUME = evolve(SHARE, too_high=_TOO_LOUD)


@frozen(kw_only=True)
class Sound(Direction):
    """A WAV, Ogg, MP3 or FLAC sound, heard in the player and in MP4 and WebM."""

    file: str | None = key(
        SoundName(), None, "The file, in or below the animation's folder", required=True
    )
    start: Time = key(MOMENT, 1, "The frame, or the time, at which it begins")
    volume: float = key(_VOLUME, 1, "From 0, silent, to 100%, as it was recorded")
    recording: Recording | None = field(default=None, repr=False)
    """The sound that the file held when the animation was read."""
