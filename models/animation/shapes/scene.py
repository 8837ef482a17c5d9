"""The `Scene` block."""

from attrs import field, frozen

from funfair.models.animation.header import LENGTH_OF_FILM
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.values.kinds import NAME
from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.animation.values.times import DURATION, Time
from funfair.models.text.fields import key

MAX_SCENES = 1000


@frozen(kw_only=True)
class Scene(Direction):
    """Holds the elements after it, up to the next Scene. Their times count from its start."""

    name: str | None = key(NAME, None, "What the strip of scenes and --scene call it")
    duration: Time | None = key(
        LENGTH_OF_FILM, None, "How long it lasts; left out, until a second after all in it ends"
    )
    background: WrittenPaint | None = key(PAINT, None, "Its canvas's colour; left out, the film's")
    fade_in: Time = key(DURATION, 0, "How long it takes to appear over the scene before")
    frames: range = field(default=range(0), repr=False)
    """The scene's frames in the film, once the whole file is read. The film may end sooner."""
