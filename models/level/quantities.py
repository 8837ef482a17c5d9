"""The numbers of a level as the sandbox shows them: in what unit, and by what steps they change.

A key's unit is the first that its `Number` accepts in files, so it is declared only there.
"""

from collections.abc import Collection
from typing import Any

from attrs import evolve, frozen

from funfair.models.geometry import clamp
from funfair.models.i18n.translation import translatable
from funfair.models.level.edits import replaced
from funfair.models.level.handles import GRID
from funfair.models.level.medals import TimedLevel
from funfair.models.text.fields import Key, typed_value
from funfair.models.text.values import Number, SizeValue, plain_number

_DECIMALS = 6  # enough to drop the error of adding tenths, and to keep anything that was typed
_PER_CENT = 100
_WORLD_STEP = 50


@frozen
class Unit:
    """What a number measures.

    Attributes:
        symbol: What is written after the number.
        spoken: A field's name for a screen reader, with `{}` for its label.
        step: How much a press of − or + changes the value.
    """

    symbol: str
    spoken: str
    step: float


COUNT = Unit("", "{}", 1)
PERCENT = Unit("%", translatable("{}, in per cent"), 0.05)
_UNITS = {
    "px": Unit("px", translatable("{}, in pixels"), GRID),
    "px/s": Unit("px/s", translatable("{}, in pixels a second"), 10),
    "px/s2": Unit("px/s²", translatable("{}, in pixels a second squared"), 50),
    "s": Unit("s", translatable("{}, in seconds"), 0.5),
    "/s": Unit("/s", translatable("{}, per second"), 0.1),
    "deg": Unit("°", translatable("{}, in degrees"), 15),
    "deg/s": Unit("°/s", translatable("{}, in degrees a second"), 15),
    "%": PERCENT,
}


def unit_of(key: Key) -> Unit | None:
    """Return a key's unit, or None if the key holds no number."""
    if isinstance(key.kind, SizeValue):
        return evolve(_UNITS[key.kind.side.units[0]], step=_WORLD_STEP)
    if isinstance(key.kind, Number):
        return _UNITS[key.kind.units[0]] if key.kind.units else COUNT
    return None


def shown_text(key: Key, value: Any) -> str:
    """Return a value as it is shown before its unit. A file's share of 0.5 is 50 per cent."""
    if value is None:
        return ""
    if unit_of(key) is PERCENT:
        return key.kind.format(round(value * _PER_CENT, _DECIMALS))
    return key.kind.format(value)


def entered_value(key: Key, typed: str) -> Any:
    """Read what was typed before a key's unit. A blank stands for the default."""
    if unit_of(key) is PERCENT:
        assert isinstance(key.kind, Number)
        in_percent = Number(_tidy(key.kind.low * _PER_CENT), _tidy(key.kind.high * _PER_CENT))
        percent = typed_value(evolve(key, kind=in_percent), typed.strip().removesuffix("%"))
        return key.default if percent is None else _tidy(percent / _PER_CENT)
    value = typed_value(key, typed)
    return key.default if value is None else value


def stepped(key: Key, value: Any, steps: int, axis: int = 0) -> Any:
    """Return a value some steps up or down, within its range. `axis` is the side of a size.

    A key that may be left out is left out again when it is stepped down from its least value.
    """
    unit = unit_of(key)
    assert unit is not None
    change = steps * unit.step
    if isinstance(key.kind, SizeValue):
        sides = list(value)
        if sides[axis] + change >= key.kind.side.low:
            sides[axis] = int(min(sides[axis] + change, key.kind.side.high))
        return tuple(sides)
    kind = key.kind
    assert isinstance(kind, Number)
    if value is None:
        return None if steps < 0 else _tidy(max(change, kind.low))
    if key.default is None and steps < 0 and value <= max(kind.low, unit.step):
        return None
    if kind.above_low and value + change <= kind.low:
        return value
    return _tidy(clamp(value + change, kind.low, kind.high))


def with_step(
    level: TimedLevel, indexes: Collection[int], key: Key, steps: int, axis: int = 0
) -> TimedLevel:
    """Step a key of some items, each from its own value; with no `indexes`, a key of the level."""

    def change_of(block: object) -> dict[str, Any]:
        return {key.attribute: stepped(key, getattr(block, key.attribute), steps, axis)}

    if not indexes:
        return evolve(level, **change_of(level))
    items = {index: level.items[index] for index in indexes}
    return replaced(
        level, {index: evolve(item, **change_of(item)) for index, item in items.items()}
    )


def _tidy(number: float) -> float:
    return plain_number(round(number, _DECIMALS))
