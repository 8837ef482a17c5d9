"""Moments and lengths of time, in frames or in seconds."""

import math
import re

from attrs import frozen

from funfair.models.text.values import Number, ValueKind, too_low

MAX_FRAMES = 10_000_000
FRAME_UNITS = ("frames", "frame")
NEXT = "next"
"""The `start` of an effect that begins when the effect above it ends."""

Time = int | str
"""Frames. Code may also give it as a file does, such as `"1.5s"`; what is read holds frames."""

_FARTHEST_FRAME = 10**12
_SECONDS = Number(-(10**9), 10**9)
_IN_SECONDS = re.compile(r"(.*[\d.])\s*(ms|s|secs?|seconds?)", re.IGNORECASE)
_MILLISECONDS = 1000
_MOST_DECIMALS = 4
# So that 0.35 s at 10 fps is not taken for a hair less than 3.5 frames.
_ROUNDING = 1e-9


@frozen
class Seconds:
    """A time that is not a number of frames until the speed is known."""

    value: float

    def frames(self, fps: float) -> int:
        """Return the nearest number of frames; halves go up."""
        return math.floor(self.value * fps + 1 / 2 + _ROUNDING)


@frozen
class TimeValue(ValueKind):
    """Whole frames within a range, or seconds.

    Attributes:
        is_moment: Whether 0 s is frame 1, rather than no frames.
        takes_next: Whether it may also be `NEXT`.
    """

    frames: Number
    is_moment: bool = False
    takes_next: bool = False

    def parse(self, text: str) -> Time | Seconds:
        if self.takes_next and text.lower() == NEXT:
            return NEXT
        written = None if text.isdigit() else _IN_SECONDS.fullmatch(text)
        if written is None:
            return int(self.frames.parse(text))
        number, unit = written.groups()
        units_a_second = _MILLISECONDS if unit.lower() == "ms" else 1
        seconds = _SECONDS.parse(number) / units_a_second
        must_be_positive = self.frames.low > 0
        may_be_negative = self.frames.low < 0
        if (seconds < 0 and not may_be_negative) or (seconds == 0 and must_be_positive):
            raise too_low(text, 0, must_be_positive)
        return Seconds(seconds)

    def in_frames(self, time: Seconds, fps: float) -> int:
        """Return the frames that some seconds stand for."""
        return max(time.frames(fps) + self._frame_at_zero, int(self.frames.low))

    def in_seconds(self, frames: int, fps: float) -> str:
        """Write frames as seconds, in the fewest digits that are read back as those frames."""
        exact = (frames - self._frame_at_zero) / fps
        for digits in range(_MOST_DECIMALS + 1):
            rounded = round(exact, digits)
            if Seconds(rounded).frames(fps) + self._frame_at_zero == frames:
                return f"{_SECONDS.format(rounded)}s"
        return f"{_SECONDS.format(exact)}s"

    def in_milliseconds(self, frames: int, fps: float) -> str:
        """Write what `in_seconds` does, as milliseconds."""
        seconds = float(self.in_seconds(frames, fps).removesuffix("s"))
        return f"{_SECONDS.format(round(seconds * _MILLISECONDS, _MOST_DECIMALS))}ms"

    @property
    def _frame_at_zero(self) -> int:
        """The frames that 0 s stands for."""
        return 1 if self.is_moment else 0


MOMENT = TimeValue(Number(0, _FARTHEST_FRAME, whole=True, units=FRAME_UNITS), is_moment=True)
START = TimeValue(MOMENT.frames, is_moment=True, takes_next=True)
DURATION = TimeValue(MOMENT.frames)
DELAY = TimeValue(Number(-_FARTHEST_FRAME, _FARTHEST_FRAME, whole=True, units=FRAME_UNITS))
