"""A starting position as a short code, such as `R11L-G22U-F21`."""

import re

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.board import FACINGS, SIDE, Cell, Position, Squirrel, color_name
from funfair.models.text.problems import ReadError, quoted

LETTERS = {"red": "R", "grey": "G", "brown": "B", "black": "K"}
COLORS_BY_LETTER = {letter: color for color, letter in LETTERS.items()}

_FLOWER_LETTER = "F"
_PIECE = re.compile(r"([A-Z])([0-9])([0-9])([A-Z]?)")
_DASH = re.compile("[-\u2010-\u2015\u2212]")  # mail and chat programs prettify hyphens


def code_of(position: Position) -> str:
    """Return the code of a position's pieces; one position has one code."""
    pieces = []
    for squirrel in position.squirrels:
        row, column = squirrel.head
        pieces.append(f"{LETTERS[squirrel.color]}{row}{column}{squirrel.facing}")
    if position.flower is not None:
        row, column = position.flower
        pieces.append(f"{_FLOWER_LETTER}{row}{column}")
    return "-".join(pieces)


def looks_like_code(text: str) -> bool:
    """Return whether a word seems meant as a code, right or wrong, rather than as a file's name."""
    begins_like_piece = re.match(r"\s*[A-Za-z][0-9]", text) is not None
    is_path_or_lines = re.search(r"[./\\\n]", text.strip()) is not None
    return begins_like_piece and not is_path_or_lines


def parse_code(code: str, legal: bool = True) -> Position:
    """Return the start that a code stands for, or raise a `ReadError` that names the piece.

    With `legal` False, pieces may overlap or stick out, as they may in the editor.
    """
    squirrels: list[Squirrel] = []
    flower: Cell | None = None
    written: dict[str, str] = {}  # each piece's part of the code, by its colour or `flower`
    parts = _DASH.split(code.upper()) if code.strip() else []
    for part in parts:
        piece = part.strip()
        letter, cell, facing = _parse_piece(piece)
        name = COLORS_BY_LETTER.get(letter, "flower")
        if name in written:
            if letter == _FLOWER_LETTER:
                raise ReadError(tr("{}: there is a flower already").format(quoted(piece)))
            refusal = tr("{}: there is a {} squirrel already")
            raise ReadError(refusal.format(quoted(piece), color_name(name)))
        written[name] = piece
        if letter == _FLOWER_LETTER:
            flower = cell
        else:
            squirrels.append(Squirrel(name, cell, facing))
    position = Position(tuple(squirrels), flower)
    if legal and (fault := position.fault()):
        if fault.piece is None:
            raise ReadError(fault.reason)
        raise ReadError(f"{quoted(written[fault.piece])}: {fault.reason}")
    return position


def _parse_piece(piece: str) -> tuple[str, Cell, str]:
    """Return the letter, the square and the facing in one piece's code. Raises `ReadError`."""

    def refuse(why: str) -> ReadError:
        return ReadError(tr("{}: {}").format(quoted(piece), why))

    match = _PIECE.fullmatch(piece)
    if not match:
        raise refuse(tr("a piece is a letter, a row, a column and a facing, such as R11L, or F21"))
    letter, row, column, facing = match.groups()
    if letter not in (*COLORS_BY_LETTER, _FLOWER_LETTER):
        raise refuse(
            tr("{} is no piece: they are R red, G grey, B brown, K black, F flower").format(letter)
        )
    if max(int(row), int(column)) >= SIDE:
        raise refuse(tr("rows and columns run from 0 to {}").format(SIDE - 1))
    if letter == _FLOWER_LETTER and facing:
        raise refuse(tr("the flower has no facing"))
    if letter != _FLOWER_LETTER and facing not in tuple(FACINGS):
        color = color_name(COLORS_BY_LETTER[letter])
        raise refuse(tr("the {} squirrel needs a facing: U, R, D or L").format(color))
    return letter, (int(row), int(column)), facing
