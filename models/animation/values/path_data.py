"""Reads SVG path data into an outline."""

import cmath
import math
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.animation.values.outlines import Curve, Outline, Subpath, arc, straight
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import quoted
from funfair.models.text.values import (
    COORDINATE,
    MAX_COORDINATE,
    BadValueError,
    ValueKind,
    with_plain_marks,
)

MAX_PATH_CHARACTERS = 100_000

_COMMAND = re.compile(r"([mzlhvcsqta])([^mzlhvcsqta]*)", re.IGNORECASE)
_NUMBER = r"[\s,]*+(?>[-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)"
_FLAG = r"[\s,]*[01]"
_ARC_ARGUMENTS = _NUMBER * 3 + _FLAG * 2 + _NUMBER * 2
NUMBERS_TAKEN = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}
# The parser's kinds of segment. It has made a line of H and V, and a full curve of S and T.
_LETTERS = {"Line": "L", "CubicBezier": "C", "QuadraticBezier": "Q", "Arc": "A", "Close": "Z"}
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
    commands: list[tuple[str, int]] = []
    try:
        for segment in (*parse_path(data), Move(0j)):  # the extra move ends the last subpath
            if not isinstance(segment, Move):
                drawn = curves_of(segment)
                curves += drawn
                commands.append((_LETTERS[type(segment).__name__], len(drawn)))
            if curves and isinstance(segment, Move | Close):
                subpaths.append(Subpath(tuple(curves), isinstance(segment, Close), tuple(commands)))
                curves = []
                commands = []
    except (ValueError, ArithmeticError):
        raise BadValueError(
            tr("it can't be drawn; look for a stray comma, or a radius below 0")
        ) from None
    points = [point for subpath in subpaths for curve in subpath.curves for point in curve]
    if not points:
        raise BadValueError(tr("it draws nothing; write it like {}").format(_EXAMPLE))
    if not all(_is_in_range(point) for point in points):
        raise BadValueError(tr("it reaches beyond ±{:,}").format(MAX_COORDINATE))
    return Outline(tuple(subpaths))


def path_data_of(subpaths: Iterable[Subpath], decimals: int, only_curves: bool = False) -> str:
    """Return subpaths as path data, spaced as a person would write it.

    It has lines and cubic curves, or `only_curves`.
    """

    def command(letter: str, *points: complex) -> str:
        values = [value for point in points for value in (point.real, point.imag)]
        return " ".join([letter, *(COORDINATE.format(round(value, decimals)) for value in values)])

    commands = []
    for subpath in subpaths:
        commands.append(command("M", subpath.start))
        for start, first, second, end in subpath.curves:
            if (first, second) == (start, end) and not only_curves:
                commands.append(command("L", end))
            else:
                commands.append(command("C", first, second, end))
        if subpath.is_closed:
            if commands[-1] == command("L", subpath.start):  # Z draws that line
                commands.pop()
            commands.append("Z")
    return " ".join(commands)


def readable_start(data: str) -> tuple[str, bool]:
    """Return path data up to its first fault, as a browser draws it, and whether that is all."""
    data = data.strip()
    if not data.startswith(("M", "m")):
        return "", data in ("", "none")
    commands: list[str] = []
    for command in _COMMAND.finditer(data):
        letter, arguments = command.groups()
        if not letter.isascii():
            return "".join(commands), False
        count = NUMBERS_TAKEN[letter.upper()]
        one_set = _ARC_ARGUMENTS if letter in "Aa" else _NUMBER * count
        whole_sets = re.match(rf"(?:{one_set})*+", arguments, re.ASCII)
        assert whole_sets is not None
        has_enough = bool(whole_sets[0]) or count == 0
        if has_enough:
            commands.append(letter + whole_sets[0].lstrip(", \t\r\n"))
        if not has_enough or arguments[whole_sets.end() :].strip(", \t\r\n"):
            return "".join(commands), False
    return "".join(commands), True


def _is_in_range(point: complex) -> bool:
    return abs(point.real) <= MAX_COORDINATE and abs(point.imag) <= MAX_COORDINATE


def _check(data: str) -> None:
    """Name the faulty command. The parser stops without a word at the first that it can't read."""
    if len(data) > MAX_PATH_CHARACTERS:
        raise BadValueError(
            tr("it has more than the limit of {:,} characters").format(MAX_PATH_CHARACTERS)
        )
    if not data.startswith(("M", "m")):
        raise BadValueError(tr("path data begins with M, as in {}").format(_EXAMPLE))
    for command in _COMMAND.finditer(data):
        written_letter, arguments = command.groups()
        letter = written_letter.upper()
        count = NUMBERS_TAKEN.get(letter, 0)
        one_set = _ARC_ARGUMENTS if letter == "A" else _NUMBER * count
        has_whole_sets = re.fullmatch(rf"(?:{one_set})++[\s,]*", arguments, re.ASCII)
        if not (has_whole_sets and written_letter.isascii()):
            message = tr("in {written}, {letter} takes {needs}")
            written = quoted(command[0].strip())
            raise BadValueError(message.format(written=written, letter=letter, needs=_needs(count)))


def _needs(count: int) -> str:
    """Say how many numbers a command takes."""
    if count == 0:
        return tr("no number")
    if count == 1:
        return tr("numbers")
    return tr("{} numbers at a time").format(count)


def curves_of(segment: Any) -> list[Curve]:
    """Return one of the parser's segments as cubic curves."""
    from svg.path import Arc, CubicBezier, QuadraticBezier

    start = segment.start
    end = segment.end
    if isinstance(segment, CubicBezier):
        return [(start, segment.control1, segment.control2, end)]
    if isinstance(segment, QuadraticBezier):
        return [(start, (start + 2 * segment.control) / 3, (end + 2 * segment.control) / 3, end)]
    if isinstance(segment, Arc) and start != end and segment.radius.real and segment.radius.imag:
        radii = segment.radius * segment.radius_scale
        upright = arc(0j, (radii.real, radii.imag), segment.theta, segment.delta)
        centre = segment.center
        turn = cmath.rect(1, math.radians(segment.rotation))  # multiplying by this turns a point
        return [
            (centre + a * turn, centre + b * turn, centre + c * turn, centre + d * turn)
            for a, b, c, d in upright
        ]
    return [straight(start, end)]
