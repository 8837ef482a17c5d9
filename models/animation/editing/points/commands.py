"""Path data as commands that remember their text, so that an edit rewrites only what it changes."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, NamedTuple

from attrs import field, frozen

from funfair.models.animation.values.outlines import Curve, straight
from funfair.models.animation.values.path_data import NUMBERS_TAKEN, curves_of
from funfair.models.text.values import with_plain_marks

_LETTER = re.compile(r"([\s,]*)([a-zA-Z]?)")
_NUMBER = re.compile(r"([\s,]*)([-+]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)")
_FLAG = re.compile(r"([\s,]*)([01])")
_FLAG_PLACES = (3, 4)  # among an arc's numbers
_LONG_FORMS = {"H": "L", "V": "L", "S": "C", "T": "Q"}
_DECIMALS = 8  # any more are the noise of adding floats
_TOLERANCE = 1e-8


class ArcShape(NamedTuple):
    """The numbers of an arc that come before its end."""

    radius_x: float
    radius_y: float
    rotation: float
    is_large: float
    is_clockwise: float


class _Written(NamedTuple):
    """A command's text. `letter` is empty where the last command's letter is implied."""

    lead: str
    letter: str
    gaps: tuple[str, ...]
    numbers: tuple[str, ...]


@frozen
class Command:
    """One command of path data. Its places are absolute, each as `x + yj`.

    Attributes:
        letter: The letter that it is written with, as long as that can say it.
        controls: Two for a cubic curve and one for a quadratic, whether written or implied.
        written: Its text, if it was read from path data.
    """

    letter: str
    end: complex
    controls: tuple[complex, ...] = ()
    arc: ArcShape | None = None
    start: complex = 0j
    written: _Written | None = field(default=None, eq=False, repr=False)

    @cached_property
    def kind(self) -> str:
        """The capital of the command's long form: M, L, C, Q, A or Z."""
        capital = self.letter.upper()
        return _LONG_FORMS.get(capital, capital)

    @property
    def is_straight(self) -> bool:
        """Whether the command draws a straight line."""
        return self.kind in "LZ"

    @cached_property
    def curves(self) -> list[Curve]:
        """What the command draws, as cubic curves."""
        from svg.path import CubicBezier, QuadraticBezier  # most films have no path

        if self.kind == "C":
            first, second = self.controls
            return curves_of(CubicBezier(self.start, first, second, self.end))
        if self.kind == "Q":
            return curves_of(QuadraticBezier(self.start, self.controls[0], self.end))
        if self.kind == "A":
            return curves_of(self.measured_arc())
        return [straight(self.start, self.end)]

    def measured_arc(self) -> Any:
        """Return an arc as `svg.path` has it, with its centre and its angles."""
        from svg.path import Arc

        assert self.arc is not None
        radius_x, radius_y, rotation, is_large, is_clockwise = self.arc
        radii = complex(radius_x, radius_y)
        return Arc(self.start, radii, rotation, bool(is_large), bool(is_clockwise), self.end)

    def in_own_case(self, capital: str) -> str:
        """Return a letter that is relative if this command is."""
        return capital.lower() if self.letter.islower() else capital


def read_commands(data: str) -> list[Command]:
    """Return the commands of valid path data. Every subpath is given an `M`, written or not."""
    commands: list[Command] = []
    subpath_start = 0j
    for letter, written in _split(with_plain_marks(data)):
        previous = commands[-1] if commands else Command("M", 0j)
        if previous.kind == "Z" and letter not in "Mm":
            previous = Command("M", subpath_start, start=subpath_start)
            commands.append(previous)
        if letter in "Zz":
            commands.append(Command(letter, subpath_start, start=previous.end, written=written))
        else:
            commands.append(_read_command(letter, written, previous))
        if letter in "Mm":
            subpath_start = commands[-1].end
    return commands


def write_commands(commands: Iterable[Command]) -> str:
    """Return path data in which each letter, number and space that is still right is as it was."""
    pieces: list[str] = []
    previous = Command("Z", 0j)
    implied_letter = ""
    for command in commands:
        is_unwritten_move = command.kind == "M" and command.written is None
        if not (pieces and is_unwritten_move and _is_same(command.end, previous.end)):
            letter = _letter_for(command, previous)
            _write_command(pieces, command, letter, implied_letter)
            implied_letter = _implied_after(letter)
        previous = command
    return "".join(pieces).lstrip(" ,")


def rounded(place: complex, decimals: int) -> complex:
    """Return a place with both of its coordinates rounded."""
    return complex(round(place.real, decimals), round(place.imag, decimals))


def number_text(number: float) -> str:
    """Return a number in plain digits, without the noise of floats."""
    text = f"{number:.{_DECIMALS}f}".rstrip("0").rstrip(".")
    return "0" if text == "-0" else text


def _split(data: str) -> Iterator[tuple[str, _Written]]:
    """Yield each command's letter, written or implied, and its text."""
    position = 0
    letter = ""
    end = len(data.rstrip(" \t,"))
    while position < end and (opening := _LETTER.match(data, position)):
        lead, written_letter = opening.groups()
        letter = written_letter or _implied_after(letter)
        position = opening.end()
        gaps = []
        numbers = []
        for place in range(NUMBERS_TAKEN[letter.upper()]):
            pattern = _FLAG if letter in "Aa" and place in _FLAG_PLACES else _NUMBER
            match = pattern.match(data, position)
            assert match is not None  # the reader has checked the data
            gaps.append(match[1])
            numbers.append(match[2])
            position = match.end()
        yield letter, _Written(lead, written_letter, tuple(gaps), tuple(numbers))


def _implied_after(letter: str) -> str:
    """Return the letter of a command that follows this one with numbers alone."""
    return {"M": "L", "m": "l", "Z": "", "z": ""}.get(letter, letter)


def _read_command(letter: str, written: _Written, previous: Command) -> Command:
    start = previous.end
    origin = start if letter.islower() else 0j
    capital = letter.upper()
    numbers = [float(text) for text in written.numbers]
    arc = None
    if capital == "A":
        arc = ArcShape(*numbers[:-2])
        numbers = numbers[-2:]
    if capital == "H":
        places = [complex(origin.real + numbers[0], start.imag)]
    elif capital == "V":
        places = [complex(start.real, origin.imag + numbers[0])]
    else:
        pairs = zip(numbers[::2], numbers[1::2], strict=True)
        places = [origin + complex(x, y) for x, y in pairs]
    if capital in "ST":
        places.insert(0, _implied_control(_LONG_FORMS[capital], previous))
    return Command(letter, places[-1], tuple(places[:-1]), arc, start, written)


def _implied_control(kind: str, previous: Command) -> complex:
    """Return the control that S or T leaves out: the mirror image of the last, if there is one."""
    if previous.kind == kind:
        return 2 * previous.end - previous.controls[-1]
    return previous.end


def _letter_for(command: Command, previous: Command) -> str:
    """Return a command's own letter, or its long form if the short one can no longer say it."""
    capital = command.letter.upper()
    if capital == "H":
        fits = _is_same(command.end.imag, command.start.imag)
    elif capital == "V":
        fits = _is_same(command.end.real, command.start.real)
    elif capital in "ST":
        fits = _is_same(command.controls[0], _implied_control(command.kind, previous))
    else:
        fits = True
    return command.letter if fits else command.in_own_case(command.kind)


def _numbers_of(command: Command, letter: str) -> list[float]:
    capital = letter.upper()
    origin = command.start if letter.islower() else 0j
    places = [place - origin for place in (*command.controls, command.end)]
    if capital == "Z":
        return []
    if capital == "H":
        return [places[0].real]
    if capital == "V":
        return [places[0].imag]
    if capital in "ST":
        del places[0]
    coordinates = [number for place in places for number in (place.real, place.imag)]
    return [*(command.arc or ()), *coordinates]


def _write_command(pieces: list[str], command: Command, letter: str, implied_letter: str) -> None:
    """Add a command's text to the pieces of the path data."""
    numbers = _numbers_of(command, letter)
    written = command.written
    if written is None or len(written.numbers) != len(numbers):
        lead = " " if written is None else written.lead
        pieces.append(lead + letter)
        pieces.extend(f" {number_text(number)}" for number in numbers)
        return
    if written.letter or letter != implied_letter:
        pieces.append(written.lead + letter)
    elif written.lead:
        pieces.append(written.lead)
    for place, number in enumerate(numbers):
        old_text = written.numbers[place]
        text = old_text if _is_same(float(old_text), number) else number_text(number)
        follows_flag = command.kind == "A" and place - 1 in _FLAG_PLACES
        gap = written.gaps[place]
        if not (gap or follows_flag or _may_touch(pieces[-1], text)):
            gap = " "
        pieces.append(gap + text)


def _may_touch(before: str, number: str) -> bool:
    """Return whether a number can follow some text with no space, as in `1.5.5` or `1-2`."""
    if not (before[-1].isdigit() or before[-1] == ".") or number[0] in "+-":
        return True
    return number[0] == "." and "." in before


def _is_same(first: complex, second: complex) -> bool:
    return abs(first - second) <= _TOLERANCE
