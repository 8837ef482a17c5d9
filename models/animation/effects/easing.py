"""Easings: each maps an effect's share of its time to its share of the way."""

import math
import re
from functools import lru_cache

from attrs import frozen

from funfair.models.animation.effects.tracks import Easing, linear
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import quoted
from funfair.models.text.values import BadValueError, Number, OneOf, split_list

# Where each arc of a bounce lands, in falling times; each is a quarter as high as the last.
_LANDINGS = (1.0, 2.0, 2.5, 2.75)
_PULL_BACK = 1.70158  # overshoots by a tenth
# An elastic easing swings this many times, while the size of its swing halves this many times.
_SWINGS = 10 / 3
_HALVINGS = 10
_BISECTIONS = 40
_CUBIC_BEZIER = re.compile(r"cubic[-_ ]?bezier(.*)", re.IGNORECASE)
_CONTROL_X = Number(0, 1)
_CONTROL_Y = Number(-100, 100)
_CONTROLS = (_CONTROL_X, _CONTROL_Y, _CONTROL_X, _CONTROL_Y)


def _in_out(share: float) -> float:
    if share < 1 / 2:
        return 2 * share * share
    return 1 - 2 * (1 - share) * (1 - share)


def _bounce(share: float) -> float:
    time = share * _LANDINGS[-1]
    take_off = -1.0
    for landing in _LANDINGS:
        if time <= landing:
            return 1 - (time - take_off) * (landing - time)
        take_off = landing
    return 1.0


def _back(share: float) -> float:
    left = 1 - share
    return 1 - left * left * (left - _PULL_BACK * share)


def _elastic(share: float) -> float:
    swing = math.cos(share * _SWINGS * math.tau)
    return 1 - math.pow(2, -_HALVINGS * share) * swing if share < 1 else 1.0


@frozen(cache_hash=True)
class CubicBezier:
    """CSS's `cubic-bezier(x1, y1, x2, y2)`: a curve from 0, 0 to 1, 1, with time across."""

    x1: float
    y1: float
    x2: float
    y2: float

    def __call__(self, share: float) -> float:
        """Return the share of the way."""
        return _height(self, share) if 0 < share < 1 else share


@lru_cache(maxsize=4096)  # copies and repeats ask for the same few shares again and again
def _height(curve: CubicBezier, across: float) -> float:
    """Return the curve's y at an x, found by bisection."""
    low = 0.0
    high = 1.0
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        if _cubic(curve.x1, curve.x2, middle) < across:
            low = middle
        else:
            high = middle
    return _cubic(curve.y1, curve.y2, (low + high) / 2)


def _cubic(first: float, second: float, t: float) -> float:
    return 3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t


EASINGS: dict[str, Easing] = {
    "linear": linear,
    "in": lambda share: share * share,
    "out": lambda share: share * (2 - share),
    "inOut": _in_out,
    "ease": CubicBezier(0.25, 0.1, 0.25, 1),
    "ease-in": CubicBezier(0.42, 0, 1, 1),
    "ease-out": CubicBezier(0, 0, 0.58, 1),
    "ease-in-out": CubicBezier(0.42, 0, 0.58, 1),
    "back": _back,
    "elastic": _elastic,
    "bounce": _bounce,
}
_TURNING_BACK = ("back", "elastic", "bounce")
STEADY_EASINGS = frozenset(pace for name, pace in EASINGS.items() if name not in _TURNING_BACK)
"""The easings that go straight from start to end, and never turn back."""


def easing_named(name: str) -> Easing:
    """Return the pace that the value of an `easing` key stands for."""
    if name in EASINGS:
        return EASINGS[name]
    return CubicBezier(*_controls(name))


@frozen
class EasingValue(OneOf):
    """One of the named easings, or `cubic-bezier(a, b, c, d)`."""

    options: tuple[str, ...] = tuple(EASINGS)

    def parse(self, text: str) -> str:
        if not _CUBIC_BEZIER.match(text):
            return super().parse(text)
        controls = ", ".join(str(control) for control in _controls(text))
        return f"cubic-bezier({controls})"


def _controls(text: str) -> list[float]:
    parts = split_list(_CUBIC_BEZIER.sub(r"\1", text))
    if len(parts) != len(_CONTROLS):
        raise BadValueError(
            tr("{} needs four numbers, as in cubic-bezier(0.3, 0, 0.2, 1)").format(quoted(text))
        )
    return [kind.parse(part) for kind, part in zip(_CONTROLS, parts, strict=True)]
