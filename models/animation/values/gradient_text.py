"""Reads a gradient: as CSS writes it, or with a geometry of its own."""

import math
import re
from collections.abc import Callable
from itertools import pairwise

from funfair.models.animation.values.colors import RGBA, Rgba
from funfair.models.animation.values.gradients import (
    EXTENTS,
    FIGURES,
    SIDES,
    Gradient,
    LinearGradient,
    RadialGradient,
    Stop,
)
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import quoted
from funfair.models.text.values import ANGLE, BadValueError, Number, too_low, with_plain_marks

MAX_STOPS = 64

_GRADIENT = re.compile(r"(linear|radial)[-_ ]?gradient ?\((.*)\);?")
_ARGUMENT = re.compile(r"(?:[^,()]|\([^()]*\))+")
_STOP = re.compile(r"(.*?)((?: [-+\d.]+ ?(?:%|px)| 0){0,2})")
_ANGLE = re.compile(r"([-+\d.]+) ?(deg|°|turn|rad|)")
_DEGREES = {"turn": 360, "rad": math.degrees(1)}
_OFFSET = Number(0, 1, units=("%",))
_PLACE = Number(-100, 100, units=("%",))
_SHARE = Number(units=("%",))
_RADIAL_WORDS = ("circle", "ellipse", "at", "turned", "from", *EXTENTS)
_CLAUSE_WORD = re.compile(r"\b(at|turned|from)\b")
_NUMBER_START = re.compile(r"[-+\d.]")
_RADIUS = re.compile(r"[-+\d.]+(%|px)")
_LINE = re.compile(r"from (.+?) to (.+)")
_LINE_EXAMPLE = "from 0% 20% to 100% 80%"
_ELLIPSE_EXAMPLE = "50% 30% at 30% 70% turned 20deg from 25% 60%"
_LONGEST = 4000
_EXAMPLE = translatable(
    "write it like linear-gradient(90deg, gold, tomato) or radial-gradient(white, navy)"
)


def read_gradient(text: str) -> Gradient:
    """Return the gradient that some text stands for, or raise `BadValueError`."""
    written = _GRADIENT.fullmatch(" ".join(with_plain_marks(text[:_LONGEST]).lower().split()))
    if written is None:
        message = tr("{text} is not a gradient: {example}")
        raise BadValueError(message.format(text=quoted(text), example=tr(_EXAMPLE)))
    kind, inside = written.groups()
    arguments = [argument.strip() for argument in _ARGUMENT.findall(inside)] or [""]
    return _linear(arguments) if kind == "linear" else _radial(arguments)


def _linear(arguments: list[str]) -> LinearGradient:
    first, *rest = arguments
    if angle := _ANGLE.fullmatch(first):
        return LinearGradient(angle=_degrees(angle), stops=_stops(rest))
    if first.startswith("from") or (_NUMBER_START.match(first) and " to " in first):
        return _linear_between_places(first, rest)
    if not first.startswith("to "):
        return LinearGradient(stops=_stops(arguments))
    sides = tuple(first.split()[1:])
    axes = {_axis_of(side) for side in sides if side in SIDES}
    if len(axes) != len(sides):  # a word is no side, or two sides face each other
        raise BadValueError(
            tr("{} is no direction: write it like 'to top right'").format(quoted(first))
        )
    return LinearGradient(towards=sides, stops=_stops(rest))


def _linear_between_places(line: str, stops: list[str]) -> LinearGradient:
    """Read a gradient whose line is like `from 0% 20% to 100% 80%`."""
    places = _LINE.fullmatch(line.replace(" %", "%"))
    if places is None:
        raise _bad_layout(line, _LINE_EXAMPLE)
    start = _place(places[1], _percentage)
    end = _place(places[2], _percentage)
    if start == end:
        raise BadValueError(tr("a gradient can't begin and end at the same place"))
    return LinearGradient(start=start, end=end, stops=_stops(stops))


def _radial(arguments: list[str]) -> RadialGradient:
    layout = arguments[0].replace(" %", "%")
    has_layout = layout.startswith(_RADIAL_WORDS) or _RADIUS.match(layout) or " at " in layout
    if not has_layout:
        return RadialGradient(stops=_stops(arguments))
    size, *rest = _CLAUSE_WORD.split(layout)
    clauses = dict(zip(rest[::2], rest[1::2], strict=True))
    is_repeated = 2 * len(clauses) < len(rest)
    is_unfinished = any(not value.strip() for word, value in clauses.items() if word != "at")
    if is_repeated or is_unfinished:
        raise _bad_layout(layout, _ELLIPSE_EXAMPLE)
    words = size.split()
    radii = _radii(words)
    extents = [word for word in words if word in EXTENTS]
    return RadialGradient(
        is_circle="circle" in words,
        extent=extents[0] if extents else EXTENTS[0],
        centre=_place(clauses.get("at", ""), _percentage if radii else _css_share),
        radii=radii,
        angle=_turn(clauses["turned"].strip()) if "turned" in clauses else 0,
        focus=_place(clauses["from"], _percentage) if "from" in clauses else None,
        stops=_stops(arguments[1:]),
    )


def _radii(words: list[str]) -> Point | None:
    """Read the radii among the words that give an ellipse's size; None if it has an extent."""
    numbers = [word for word in words if _NUMBER_START.match(word)]
    if unknown := [word for word in words if word not in numbers and word not in _RADIAL_WORDS]:
        raise BadValueError(
            tr("{unknown} is not one of {options}").format(
                unknown=quoted(unknown[0]), options=", ".join(_RADIAL_WORDS)
            )
        )
    if not numbers:
        return None
    if len(numbers) != 2 or set(words) - {*numbers, "ellipse"}:
        raise _bad_layout(" ".join(words), _ELLIPSE_EXAMPLE)
    for number in numbers:
        if _percentage(number) <= 0:
            raise too_low(number, 0, must_be_above=True)
    return _percentage(numbers[0]), _percentage(numbers[1])


def _turn(text: str) -> float:
    """Read the angle after `turned`, in degrees."""
    angle = _ANGLE.fullmatch(text)
    return _rounded(_degrees(angle) if angle else ANGLE.parse(text))


def _degrees(angle: re.Match[str]) -> float:
    return ANGLE.parse(angle[1]) * _DEGREES.get(angle[2], 1)


def _bad_layout(text: str, example: str) -> BadValueError:
    message = tr("{text} does not place a gradient: write it like '{example}'")
    return BadValueError(message.format(text=quoted(text), example=example))


def _axis_of(side: str) -> int:
    """Return 0 for a side that is at one end of x, and 1 for one at an end of y."""
    return 0 if side in ("left", "right") else 1


def _place(text: str, read_share: Callable[[str], float]) -> Point:
    """Read a place such as `30% 70%` or `top left`, as shares of a box."""
    words = text.split()
    shares = [0.5, 0.5]
    if len(words) > len(shares):
        message = tr("{} is no place in a gradient: write it like '30% 70%' or 'top left'")
        raise BadValueError(message.format(quoted(text.strip())))
    for axis, word in enumerate(words):
        if word in SIDES:
            shares[_axis_of(word)] = 0.0 if word in ("left", "top") else 1.0
        elif word not in ("center", "centre"):
            shares[axis] = read_share(word)
    return shares[0], shares[1]


def _percentage(word: str) -> float:
    """Read a share of the box. It needs its `%`, lest a number of pixels be taken for one."""
    share = _SHARE.parse(word)
    if share != 0 and not word.endswith("%"):
        message = tr("{} needs a '%': a gradient is measured in shares of its shape")
        raise BadValueError(message.format(quoted(word)))
    return _rounded(share)


def _css_share(word: str) -> float:
    """Read a share of the box, such as `30%` or `0.3`."""
    return _percentage(word) if word.endswith("%") else _PLACE.parse(word)


def _rounded(value: float) -> float:
    """Return a number as it is written back: 12.34 over 100 is not quite 0.1234."""
    return float(f"{value:.{FIGURES}g}")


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
            given[len(colors)] = _rounded(_OFFSET.parse(offset))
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
