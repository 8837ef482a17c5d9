"""Small kinds of value: yes or no, names, pairs of numbers, and numbers of runs."""

import math
from enum import Enum, auto
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import quoted
from funfair.models.text.values import (
    COORDINATE,
    BadValueError,
    Number,
    OneOf,
    Token,
    ValueKind,
    split_list,
)

FOREVER = "forever"
MAX_SCALE = 10_000

OPACITY = Number(0, 1, units=("%",))
SHARE = Number(0, 1, units=("%",))
FILL_RULE = OneOf(("nonzero", "evenodd"))
FACTOR = Number(0, MAX_SCALE, units=("x", "×", "%"))
MIRRORING_FACTOR = Number(-MAX_SCALE, MAX_SCALE, units=FACTOR.units)

_YES_OR_NO = OneOf(
    ("yes", "no"),
    (("true", "yes"), ("on", "yes"), ("1", "yes"), ("false", "no"), ("off", "no"), ("0", "no")),
)
_RUNS = Number(1, 10**9, whole=True, units=("times", "time", "x", "×"))


@frozen
class YesOrNo(ValueKind):
    """A switch."""

    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> bool:
        return _YES_OR_NO.parse(text) == "yes"

    def format(self, value: bool) -> str:
        return "yes" if value else "no"


@frozen
class Name(Token):
    """A name, kept as it is spelled. Names are compared by `normal_name`."""

    def parse(self, text: str) -> str:
        if not normal_name(super().parse(text)):
            raise BadValueError(tr("{} is not a name").format(quoted(text)))
        return text


@frozen
class FontNames(Name):
    """The name of a font, or several with commas between them."""


class Referent(Enum):
    """The sort of element that a key may name."""

    ANY = auto()
    GROUP = auto()
    WITH_OUTLINE = auto()
    WITH_INSIDE = auto()


@frozen(kw_only=True)
class Reference(Name):
    """The name of another element."""

    referent: Referent


@frozen
class PointValue(ValueKind):
    """A place: `X, Y`."""

    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> Point:
        return _pair(text, COORDINATE, translatable("{} is not a place: write it like 10, 20"))

    def format(self, value: Point) -> str:
        return ", ".join(COORDINATE.format(number) for number in value)


@frozen
class ScaleValue(PointValue):
    """One factor, or one across and one down. Of two, a negative one mirrors."""

    def parse(self, text: str) -> Any:
        text = text.replace(" %", "%")
        if len(split_list(text)) == 1:
            return FACTOR.parse(text)
        refusal = translatable("{} is not a scale: write it like 2, or 2, 1")
        return scale_of(*_pair(text, MIRRORING_FACTOR, refusal))

    def format(self, value: float | Point) -> str:
        return super().format(value) if isinstance(value, tuple) else FACTOR.format(value)


@frozen
class RunsValue(ValueKind):
    """How many times something runs: a number, or `forever`."""

    MOST: ClassVar[float] = _RUNS.high
    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> float:
        if normal_name(text) in (FOREVER, "infinite"):
            return math.inf
        if not text[:1].isdigit():
            raise BadValueError(
                tr("{text} is neither a number of runs nor '{forever}'").format(
                    text=quoted(text), forever=FOREVER
                )
            )
        return _RUNS.parse(text)

    def format(self, value: float) -> str:
        return FOREVER if value == math.inf else _RUNS.format(value)


def scale_of(across: float, down: float) -> float | Point:
    """Return two factors as a shape holds them: as one, if one will do."""
    if across == down and across >= 0:
        return across
    return across, down


def _pair(text: str, number: Number, refusal: str) -> Point:
    parts = split_list(text)
    if len(parts) != 2:
        raise BadValueError(tr(refusal).format(quoted(text)))
    return number.parse(parts[0]), number.parse(parts[1])


SWITCH = YesOrNo()
NAME = Name()
ELEMENT_NAME = Reference(referent=Referent.ANY)
GROUP_NAME = Reference(referent=Referent.GROUP)
OUTLINE_NAME = Reference(referent=Referent.WITH_OUTLINE)
CLIP_NAME = Reference(referent=Referent.WITH_INSIDE)
