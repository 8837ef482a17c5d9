"""Moments and lengths of time, in frames or in seconds."""

import math
import re

from attrs import frozen

from funfair.models.text.values import Number, ValueKind, too_low

MAX_FRAMES = 10_000_000
FRAME_UNITS = ("frames", "frame")

Time = int | str
"""Frames. Code may also give it as a file does, such as `"1.5s"`; what is read holds frames."""

_FARTHEST_FRAME = 10**12
_SECONDS = Number(-(10**9), 10**9)
_IN_SECONDS = re.compile(r"(.*[\d.])\s*(ms|s|secs?|seconds?)", re.IGNORECASE)
_MILLISECONDS = 1000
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
    """Whole frames within a range, or seconds. Of a moment, 0 s is frame 1."""

    frames: Number
    is_moment: bool = False

    def parse(self, text: str) -> int | Seconds:
        written = None if text.isdigit() else _IN_SECONDS.fullmatch(text)
        if written is None:
            return int(self.frames.parse(text))
        seconds = _SECONDS.parse(written[1]) / (_MILLISECONDS if written[2].lower() == "ms" else 1)
        if seconds < 0 <= self.frames.low or seconds == 0 < self.frames.low:
            raise too_low(text, 0, bool(self.frames.low))
        return Seconds(seconds)

    def in_frames(self, time: Seconds, fps: float) -> int:
        """Return the frames that some seconds stand for."""
        return max(time.frames(fps) + self.is_moment, int(self.frames.low))

    def in_seconds(self, frames: int, fps: float) -> str:
        """Write frames as seconds, in the fewest digits that are read back as those frames."""
        exact = (frames - self.is_moment) / fps
        tries = (round(exact, digits) for digits in range(5))
        seconds = next((it for it in tries if self.in_frames(Seconds(it), fps) == frames), exact)
        return f"{_SECONDS.format(seconds)}s"


MOMENT = TimeValue(Number(0, _FARTHEST_FRAME, whole=True, units=FRAME_UNITS), is_moment=True)
DURATION = TimeValue(MOMENT.frames)
DELAY = TimeValue(Number(-_FARTHEST_FRAME, _FARTHEST_FRAME, whole=True, units=FRAME_UNITS))
