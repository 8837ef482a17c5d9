"""Paints, which a shape is filled or drawn with: a colour, none, or a gradient."""

import math
import re
from itertools import pairwise
from typing import Any

from attrs import evolve, frozen

from funfair.models.animation.values.colors import NO_COLOR, RGBA, Rgba, alpha_of, mix_colors
from funfair.models.animation.values.gradients import (
    EXTENTS,
    SIDES,
    Gradient,
    LinearGradient,
    RadialGradient,
    Stop,
)
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import quoted
from funfair.models.text.values import ANGLE, BadValueError, Number, ValueKind, with_plain_marks

Paint = Rgba | Gradient
WrittenPaint = Paint | str
"""Code may also give a paint as a file does, such as `"gold"`; what is read holds a `Paint`."""

MAX_STOPS = 64

_GRADIENT = re.compile(r"(linear|radial)[-_ ]?gradient ?\((.*)\);?")
_ARGUMENT = re.compile(r"(?:[^,()]|\([^()]*\))+")
_STOP = re.compile(r"(.*?)((?: [-+\d.]+ ?(?:%|px)| 0){0,2})")
_ANGLE = re.compile(r"([-+\d.]+) ?(deg|°|turn|rad|)")
_DEGREES = {"turn": 360, "rad": math.degrees(1)}
_OFFSET = Number(0, 1, units=("%",))
_PLACE = Number(-100, 100, units=("%",))
_RADIAL_WORDS = ("circle", "ellipse", "at", *EXTENTS)
_LONGEST = 4000
_EXAMPLE = translatable(
    "write it like linear-gradient(90deg, gold, tomato) or radial-gradient(white, navy)"
)


def mix_paints(first: Paint, second: Paint, share: float) -> Paint:
    """Return the paint a share of the way to another. A colour counts as an even gradient."""
    if isinstance(first, Gradient):
        other = second if isinstance(second, Gradient) else evolve(first, stops=((0, second),))
        return first.mixed(other, share)
    if isinstance(second, Gradient):
        return evolve(second, stops=((0, first),)).mixed(second, share)
    return mix_colors(first, second, share)


def is_clear(paint: Paint) -> bool:
    """Return whether a paint is one colour that is wholly see-through."""
    return isinstance(paint, tuple) and alpha_of(paint) == 0


def reported(value: Any) -> Any:
    """Return a value as `funfair inspect` lists it: a gradient, or no colour, is its text."""
    return PAINT.format(value) if isinstance(value, Gradient) or value == NO_COLOR else value


@frozen
class PaintValue(ValueKind):
    """A colour, or a gradient as CSS writes it."""

    def parse(self, text: str) -> Paint:
        if "gradient" not in text.lower():
            return RGBA.parse(text)
        written = _GRADIENT.fullmatch(" ".join(with_plain_marks(text[:_LONGEST]).lower().split()))
        if written is None:
            message = tr("{text} is not a gradient: {example}")
            raise BadValueError(message.format(text=quoted(text), example=tr(_EXAMPLE)))
        kind, inside = written.groups()
        arguments = [argument.strip() for argument in _ARGUMENT.findall(inside)] or [""]
        return _linear(arguments) if kind == "linear" else _radial(arguments)

    def format(self, value: Paint) -> str:
        return str(value) if isinstance(value, Gradient) else RGBA.format(value)


def _linear(arguments: list[str]) -> LinearGradient:
    first, *rest = arguments
    if angle := _ANGLE.fullmatch(first):
        degrees = ANGLE.parse(angle[1]) * _DEGREES.get(angle[2], 1)
        return LinearGradient(angle=degrees, stops=_stops(rest))
    if not first.startswith("to "):
        return LinearGradient(stops=_stops(arguments))
    sides = tuple(first.split()[1:])
    axes = {_axis_of(side) for side in sides if side in SIDES}
    if len(axes) != len(sides):  # a word is no side, or two sides face each other
        raise BadValueError(
            tr("{} is no direction: write it like 'to top right'").format(quoted(first))
        )
    return LinearGradient(towards=sides, stops=_stops(rest))


def _radial(arguments: list[str]) -> RadialGradient:
    if not arguments[0].startswith(_RADIAL_WORDS):
        return RadialGradient(stops=_stops(arguments))
    form, _, place = f" {arguments[0]}".partition(" at ")
    words = form.split()
    if unknown := [word for word in words if word not in _RADIAL_WORDS]:
        raise BadValueError(
            tr("{unknown} is not one of {options}").format(
                unknown=quoted(unknown[0]), options=", ".join(_RADIAL_WORDS)
            )
        )
    extents = [word for word in words if word in EXTENTS]
    return RadialGradient(
        is_circle="circle" in words,
        extent=extents[0] if extents else EXTENTS[0],
        centre=_centre(place.split()),
        stops=_stops(arguments[1:]),
    )


def _axis_of(side: str) -> int:
    """Return 0 for a side that is at one end of x, and 1 for one at an end of y."""
    return 0 if side in ("left", "right") else 1


def _centre(words: list[str]) -> Point:
    """Read a place such as `30% 70%` or `top left`, as shares of a box."""
    shares = [0.5, 0.5]
    if len(words) > len(shares):
        raise BadValueError(tr("a gradient's centre is written like 'at 30% 70%' or 'at top left'"))
    for axis, word in enumerate(words):
        if word in SIDES:
            shares[_axis_of(word)] = 0.0 if word in ("left", "top") else 1.0
        elif word not in ("center", "centre"):
            shares[axis] = _PLACE.parse(word)
    return shares[0], shares[1]


def _stops(arguments: list[str]) -> tuple[Stop, ...]:
    if not 1 < len(arguments) <= MAX_STOPS:
        raise BadValueError(
            tr("a gradient needs from 2 to {limit} colours: {example}").format(
                limit=MAX_STOPS, example=tr(_EXAMPLE)
            )
        )
    colors: list[Rgba] = []
    given: dict[int, float] = {}  # the offsets that are written, by the index of their colour
    for argument in arguments:
        stop = _STOP.fullmatch(argument)
        assert stop is not None
        color, written = stop.groups()
        offsets = written.replace(" %", "%").split()
        if not offsets:
            colors.append(RGBA.parse(color))
        for offset in offsets:  # `red 10% 30%` is two stops
            given[len(colors)] = _OFFSET.parse(offset)
            colors.append(RGBA.parse(color))
    return tuple(zip(_all_offsets(given, len(colors)), colors, strict=True))


def _all_offsets(given: dict[int, float], count: int) -> list[float]:
    """Return an offset for every stop. Those that have none share out the gaps evenly."""
    known = {0: 0, count - 1: 1} | given
    offsets = [known[0]]
    for first, last in pairwise(sorted(known)):
        low = offsets[-1]
        high = max(low, known[last])  # no stop comes before the last
        steps = last - first
        offsets += [low + (high - low) * step / steps for step in range(1, steps)]
        offsets.append(high)
    return offsets


PAINT = PaintValue()
