"""Setting pieces out in the editor. A piece is a squirrel's colour, or the flower."""

from attrs import evolve

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.board import CELLS, FACINGS, HOLES, Cell, Position, Squirrel

FLOWER = "flower"


def piece_at(position: Position, cell: Cell, preferred: str) -> str | None:
    """Return the piece on a square; of several that overlap, the preferred one."""
    pieces = [each.color for each in position.squirrels if cell in each.cells]
    pieces += [FLOWER] if cell == position.flower else []
    return preferred if preferred in pieces else next(iter(pieces), None)


def without(position: Position, piece: str) -> Position:
    """Take a piece off the board."""
    others = tuple(each for each in position.squirrels if each.color != piece)
    return Position(others, None if piece == FLOWER else position.flower)


def placed(position: Position, piece: str, cell: Cell) -> Position:
    """Put a piece on a square, from wherever it was, facing a way that fits if one does."""
    rest = without(position, piece)
    if piece == FLOWER:
        return evolve(rest, flower=cell)
    before = position.squirrel(piece)
    options = [Squirrel(piece, cell, way) for way in (before.facing if before else "") + FACINGS]
    return _with(rest, next((each for each in options if _fits(rest, each)), options[0]))


def shifted(position: Position, piece: str, down: int, across: int) -> Position:
    """Move a piece, over others if need be, as long as its head stays on the board."""
    squirrel = position.squirrel(piece)
    start = squirrel.head if squirrel else position.flower if piece == FLOWER else None
    if start is None or (cell := (start[0] + down, start[1] + across)) not in CELLS:
        return position
    if squirrel is None:
        return evolve(position, flower=cell)
    return _with(without(position, piece), evolve(squirrel, head=cell))


def turned(position: Position, piece: str) -> Position:
    """Give a squirrel a clockwise quarter turn about its head."""
    squirrel = position.squirrel(piece)
    if squirrel is None:
        return position
    facing = FACINGS[(FACINGS.index(squirrel.facing) + 1) % len(FACINGS)]
    return _with(without(position, piece), evolve(squirrel, facing=facing))


def why_impossible(position: Position) -> str:
    """Return the plainest reason why a legal start that has no solution has none."""
    if len(position.squirrels) > len(HOLES) - (position.flower is not None):
        return tr("there are more nuts than free holes")
    if next(position.legal_moves(), None) is None:
        return tr("no squirrel can move")
    return tr("no order of moves gets every nut to a hole")


def _with(position: Position, squirrel: Squirrel) -> Position:
    return evolve(position, squirrels=(*position.squirrels, squirrel))


def _fits(position: Position, squirrel: Squirrel) -> bool:
    return all(
        cell in CELLS and cell != position.flower and not position.squirrel_at(cell)
        for cell in squirrel.cells
    )
