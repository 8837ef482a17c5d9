"""The top of an animation file."""

from attrs import frozen

from funfair.models.animation.values.paints import PAINT, WrittenPaint
from funfair.models.animation.values.times import FRAME_UNITS, MAX_FRAMES, Time, TimeValue
from funfair.models.i18n.translation import translatable
from funfair.models.text.fields import Block, key
from funfair.models.text.values import Number, OneOf, SizeValue

WHITE = (255, 255, 255)
MAX_FPS = 1000
FEWEST_GUESSED_FRAMES = 100
NEEDED_KEYS = ("frames", "duration", "speed")
"""The reader warns of a header without a length or a speed, so the studio takes none out."""

LENGTH_OF_FILM = TimeValue(
    Number(1, MAX_FRAMES, whole=True, units=FRAME_UNITS, limit=translatable("frames"))
)
SPEED = Number(0, MAX_FPS, units=("fps", "frames/s", "frames per second"), above_low=True)


@frozen(kw_only=True)
class Header(Block):
    """The top of an animation file, before its first element."""

    frames: Time = key(LENGTH_OF_FILM, FEWEST_GUESSED_FRAMES, "How many frames it has")
    speed: float = key(SPEED, 10, "Frames a second", "fps", "frameRate")
    duration: Time | None = key(LENGTH_OF_FILM, None, "How long it runs, in place of frames")
    size: tuple[int, int] | None = key(SizeValue(), None, "The canvas; left out, it fits")
    background: WrittenPaint = key(PAINT, WHITE, "The canvas's colour")
    length_axis: str = key(OneOf(("x", "y")), "y", "Which way a rectangle's length runs")
