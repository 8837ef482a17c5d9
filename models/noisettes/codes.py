"""A starting position as a short code, such as `R11L-G22U-F21`."""

import re

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.board import FACINGS, SIDE, Cell, Position, Squirrel, color_name
from funfair.models.text.problems import ReadError, quoted

LETTERS = {"red": "R", "grey": "G", "brown": "B", "black": "K"}
COLORS_BY_LETTER = {letter: color for color, letter in LETTERS.items()}

_FLOWER = "F"
_PIECE = re.compile(r"([A-Z])([0-9])([0-9])([A-Z]?)")
_DASH = re.compile("[-\u2010-\u2015\u2212]")  # mail and chat programs prettify hyphens


def code_of(position: Position) -> str:
    """Return the code of a position's pieces; one position has one code."""
    pieces = [
        f"{LETTERS[each.color]}{each.head[0]}{each.head[1]}{each.facing}"
        for each in position.squirrels
    ]
    if position.flower is not None:
        pieces.append(f"{_FLOWER}{position.flower[0]}{position.flower[1]}")
    return "-".join(pieces)


def looks_like_code(text: str) -> bool:
    """Return whether a word seems meant as a code, right or wrong, rather than as a file's name."""
    return bool(re.match(r"\s*[A-Za-z][0-9]", text)) and not re.search(r"[./\\\n]", text.strip())


def parse_code(code: str, legal: bool = True) -> Position:
    """Return the start that a code stands for, or raise a `ReadError` that names the piece.

    With `legal` False, pieces may overlap or stick out, as they may in the editor.
    """
    squirrels: list[Squirrel] = []
    flower: Cell | None = None
    written: dict[str | None, str] = {}
    for piece in map(str.strip, _DASH.split(code.upper())) if code.strip() else ():
        letter, cell, facing = _split(piece)
        name = COLORS_BY_LETTER.get(letter, "flower")
        if name in written:
            if letter == _FLOWER:
                raise ReadError(tr("{}: there is a flower already").format(quoted(piece)))
            refusal = tr("{}: there is a {} squirrel already")
            raise ReadError(refusal.format(quoted(piece), color_name(name)))
        written[name] = piece
        if letter == _FLOWER:
            flower = cell
        else:
            squirrels.append(Squirrel(name, cell, facing))
    position = Position(tuple(squirrels), flower)
    if legal and (fault := position.fault()):
        culprit, why = fault
        raise ReadError(f"{quoted(written[culprit])}: {why}" if culprit else why)
    return position


def _split(piece: str) -> tuple[str, Cell, str]:
    def refuse(why: str) -> ReadError:
        return ReadError(tr("{}: {}").format(quoted(piece), why))

    match = _PIECE.fullmatch(piece)
    if not match:
        raise refuse(tr("a piece is a letter, a row, a column and a facing, such as R11L, or F21"))
    letter, row, column, facing = match.groups()
    if letter not in (*COLORS_BY_LETTER, _FLOWER):
        raise refuse(
            tr("{} is no piece: they are R red, G grey, B brown, K black, F flower").format(letter)
        )
    if max(int(row), int(column)) >= SIDE:
        raise refuse(tr("rows and columns run from 0 to {}").format(SIDE - 1))
    if letter == _FLOWER and facing:
        raise refuse(tr("the flower has no facing"))
    if letter != _FLOWER and facing not in tuple(FACINGS):
        color = color_name(COLORS_BY_LETTER[letter])
        raise refuse(tr("the {} squirrel needs a facing: U, R, D or L").format(color))
    return letter, (int(row), int(column)), facing
