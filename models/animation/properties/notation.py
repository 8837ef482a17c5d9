"""How the panel writes a key's value, reads what is typed for it, and steps it up and down."""

import math
from enum import Enum, auto
from typing import Any

from attrs import frozen

from funfair.models.animation.editing.script import Script
from funfair.models.animation.header import Header
from funfair.models.animation.values.kinds import (
    FACTOR,
    PointValue,
    RunsValue,
    ScaleValue,
    scale_of,
)
from funfair.models.animation.values.times import NEXT, Seconds, TimeValue
from funfair.models.geometry import clamp
from funfair.models.text import advice
from funfair.models.text.draft import Draft
from funfair.models.text.fields import Key
from funfair.models.text.values import COORDINATE, Number, SizeValue, ValueKind

_DECIMALS = 4
_SHARE_STEP = 0.05
_FACTOR_STEP = 0.1
_SECONDS_STEP = 0.1
_ANY_NUMBER = Number(-math.inf, math.inf)


class Unit(Enum):
    """The unit in which a value is shown."""

    AS_IN_FILES = auto()
    SECONDS = auto()
    PERCENT = auto()


@frozen
class Notation:
    """The way in which the panel writes one key's values. Files accept all that it writes.

    Attributes:
        next_frame: The frame that `next` stands for, and is stepped from.
    """

    kind: ValueKind
    unit: Unit
    fps: float
    next_frame: int = 1

    def format(self, value: Any) -> str:
        """Return a value as text; no value is no text."""
        if value is None:
            return ""
        if self.unit is Unit.SECONDS and isinstance(self.kind, TimeValue) and value != NEXT:
            return self.kind.in_seconds(value, self.fps)
        if self.unit is Unit.PERCENT:
            return _ANY_NUMBER.format(round(value * 100, _DECIMALS)) + "%"
        return self.kind.format(value)

    def with_unit(self, typed: str) -> str:
        """Give a bare number the unit that is shown. A share up to 1 is taken as files take it."""
        if not advice.fits(_ANY_NUMBER, typed):
            return typed
        if self.unit is Unit.SECONDS:
            return f"{typed}s"
        if self.unit is Unit.PERCENT and _ANY_NUMBER.parse(typed) > 1:
            return f"{typed}%"
        return typed

    def stepped(self, text: str, steps: int, part: int = 0) -> str:
        """Return a value some steps higher, within its range. Of a pair, one `part` is stepped."""
        kind = self.kind
        value = kind.parse(text or "0")
        if isinstance(kind, TimeValue):
            if value == NEXT:
                value = kind.parse(self.format(self.next_frame))
            return self.format(self._stepped_time(kind, value, steps))
        if isinstance(kind, RunsValue):
            return self.format(_stepped_runs(value, steps))
        if isinstance(kind, ScaleValue):
            return self.format(_stepped_scale(value, steps))
        if isinstance(kind, SizeValue | PointValue):
            pair = list(value)
            number = kind.side if isinstance(kind, SizeValue) else COORDINATE
            pair[part] = _stepped_number(number, pair[part], steps)
            return self.format(tuple(pair))
        assert isinstance(kind, Number)
        return self.format(_stepped_number(kind, value, steps))

    def _stepped_time(self, kind: TimeValue, time: int | Seconds, steps: int) -> int:
        frames = kind.in_frames(time, self.fps) if isinstance(time, Seconds) else time
        if isinstance(time, Seconds) and self.fps * _SECONDS_STEP >= 1:
            frames = kind.in_frames(Seconds(time.value + steps * _SECONDS_STEP), self.fps)
        else:
            frames += steps
        earliest = 1 if kind.is_moment else kind.frames.low
        return int(clamp(frames, earliest, kind.frames.high))


def notation_of(script: Script, draft: Draft, key: Key) -> Notation:
    """Return the notation of a key. A time keeps the unit in which it is written."""
    unit = Unit.AS_IN_FILES
    if isinstance(key.kind, TimeValue) and _is_in_seconds(script, draft, key):
        unit = Unit.SECONDS
    elif _is_share(key.kind):
        unit = Unit.PERCENT
    return Notation(key.kind, unit, script.animation.fps)


def _is_in_seconds(script: Script, draft: Draft, key: Key) -> bool:
    """A time that is left out follows its effect's `start`, or else the rest of the text."""
    if draft.block_type is Header and key.attribute not in draft.lines:
        return key.attribute == "duration"
    line = script.read_line(draft.lines.get(key.attribute) or draft.lines.get("start", 0))
    if line is None or line.value.lower() == NEXT or not advice.fits(key.kind, line.value):
        return script.uses_seconds
    return isinstance(key.kind.parse(line.value), Seconds)


def _is_share(kind: ValueKind) -> bool:
    return isinstance(kind, Number) and "%" in kind.units and kind.high == 1


def _stepped_number(kind: Number, value: float, steps: int) -> float:
    step: float = 1
    if _is_share(kind):
        step = _SHARE_STEP
    elif kind.units == FACTOR.units:
        step = _FACTOR_STEP
    lowest = min(kind.low + step, value) if kind.above_low else kind.low
    return clamp(round(value + steps * step, _DECIMALS), lowest, kind.high)


def _stepped_runs(runs: float, steps: int) -> float:
    """Forever lies one step below once."""
    count = 0 if runs == math.inf else runs
    count = min(count + steps, RunsValue.MOST)
    return count if count >= 1 else math.inf


def _stepped_scale(scale: Any, steps: int) -> Any:
    """Grow or shrink both factors, and keep any mirroring."""
    if not isinstance(scale, tuple):
        return _stepped_number(FACTOR, scale, steps)
    across, down = scale
    return scale_of(_stepped_factor(across, steps), _stepped_factor(down, steps))


def _stepped_factor(factor: float, steps: int) -> float:
    return math.copysign(_stepped_number(FACTOR, abs(factor), steps), factor)
