"""What the window can ask of the speaker. Volumes are from 0 to 1."""

from typing import TYPE_CHECKING

from attrs import field, frozen

if TYPE_CHECKING:
    from funfair.models.sounds.sync import PlacedSound, Playhead


@frozen
class PlayEffect:
    """Start one of the effects in `resources/sounds`."""

    name: str
    volume: float


@frozen
class StopEffects:
    """Cut short the effects that are playing."""


@frozen
class PlayMusic:
    """Fade to a piece and a volume. With no piece, fade out."""

    piece: str = ""
    volume: float = 0


@frozen
class KeepRecording:
    """Keep the samples of a `Recording` under a number, by which a film will ask for them."""

    number: int
    samples: bytes = field(repr=False)


@frozen
class ForgetRecording:
    """Free the memory of a recording."""

    number: int


@frozen
class GetReady:
    """Open the device for a film, and then answer, even if there is no device."""


@frozen
class PlayFilm:
    """Play a film's sounds in time with its playhead, and no music, until the next order."""

    sounds: tuple["PlacedSound", ...]
    playhead: "Playhead"
    volume: float


@frozen
class StopFilm:
    """Silence the film."""


Order = (
    PlayEffect
    | StopEffects
    | PlayMusic
    | KeepRecording
    | ForgetRecording
    | GetReady
    | PlayFilm
    | StopFilm
)
