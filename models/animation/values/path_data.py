"""Reads SVG path data into an outline."""

import cmath
import math
import re
from functools import lru_cache
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.values.outlines import Curve, Outline, Subpath, arc, straight
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import quoted
from funfair.models.text.values import MAX_COORDINATE, BadValueError, ValueKind, with_plain_marks

MAX_PATH_CHARACTERS = 100_000

_COMMAND = re.compile(r"([mzlhvcsqta])([^mzlhvcsqta]*)", re.IGNORECASE)
_NUMBER = r"[\s,]*+(?>[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
_FLAG = r"[\s,]*[01]"
_NUMBERS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
_EXAMPLE = "M 0 0 L 40 0 Q 40 30 0 30 Z"


@frozen
class PathData(ValueKind):
    """SVG path data. It is kept as it is written, once it is known to have an outline."""

    is_guessable: ClassVar[bool] = False

    def parse(self, text: str) -> str:
        outline_of(text)
        return text


@lru_cache(maxsize=256)
def outline_of(data: str) -> Outline:
    """Return the outline that path data describes. Raises `BadValueError`."""
    from svg.path import Close, Move, parse_path  # most films have no path

    data = with_plain_marks(data)
    _check(data)
    subpaths: list[Subpath] = []
    curves: list[Curve] = []
    try:
        for segment in (*parse_path(data), Move(0j)):
            if not isinstance(segment, Move):
                curves += _curves_of(segment)
            if curves and isinstance(segment, Move | Close):
                subpaths.append(Subpath(tuple(curves), isinstance(segment, Close)))
                curves = []
    except (ValueError, ArithmeticError):
        raise BadValueError(
            tr("it can't be drawn; look for a stray comma, or a radius below 0")
        ) from None
    points = [point for subpath in subpaths for curve in subpath.curves for point in curve]
    if not points:
        raise BadValueError(tr("it draws nothing; write it like {}").format(_EXAMPLE))
    if not all(abs(it.real) <= MAX_COORDINATE >= abs(it.imag) for it in points):
        raise BadValueError(tr("it reaches beyond ±{:,}").format(MAX_COORDINATE))
    return Outline(tuple(subpaths))


def _check(data: str) -> None:
    """Name the faulty command. The parser stops without a word at the first that it can't read."""
    if len(data) > MAX_PATH_CHARACTERS:
        raise BadValueError(
            tr("it has more than the limit of {:,} characters").format(MAX_PATH_CHARACTERS)
        )
    if not data.startswith(("M", "m")):
        raise BadValueError(tr("path data begins with M, as in {}").format(_EXAMPLE))
    for command in _COMMAND.finditer(data):
        letter = command[1].upper()
        count = _NUMBERS.get(command[1].upper(), 0)
        one_set = _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2 if letter == "A" else _NUMBER * count
        is_whole = re.fullmatch(rf"(?:{one_set})++[\s,]*", command[2], re.ASCII)
        if not (is_whole and command[1].isascii()):
            several = tr("{} numbers at a time").format(count)
            needs = {0: tr("no number"), 1: tr("numbers")}.get(count, several)
            written = quoted(command[0].strip())
            raise BadValueError(
                tr("in {written}, {letter} takes {needs}").format(
                    written=written, letter=letter, needs=needs
                )
            )


def _curves_of(segment: Any) -> list[Curve]:
    from svg.path import Arc, CubicBezier, QuadraticBezier

    start = segment.start
    end = segment.end
    if isinstance(segment, CubicBezier):
        return [(start, segment.control1, segment.control2, end)]
    if isinstance(segment, QuadraticBezier):
        return [(start, (start + 2 * segment.control) / 3, (end + 2 * segment.control) / 3, end)]
    if isinstance(segment, Arc) and start != end and segment.radius.real and segment.radius.imag:
        radii = segment.radius * segment.radius_scale
        turn = math.radians(segment.rotation)
        upright = arc(0j, (radii.real, radii.imag), segment.theta, segment.delta)
        centre = segment.center
        turned = cmath.rect(1, turn)
        return [
            (centre + a * turned, centre + b * turned, centre + c * turned, centre + d * turned)
            for a, b, c, d in upright
        ]
    return [straight(start, end)]
