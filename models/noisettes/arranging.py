"""Setting pieces out in the editor. A piece is a squirrel's colour, or the flower."""

from attrs import evolve

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.board import CELLS, FACINGS, HOLES, Cell, Position, Squirrel

FLOWER = "flower"


def piece_at(position: Position, cell: Cell, preferred: str) -> str | None:
    """Return the piece on a square; of several that overlap, the preferred one."""
    pieces = [squirrel.color for squirrel in position.squirrels if cell in squirrel.cells]
    if cell == position.flower:
        pieces.append(FLOWER)
    if preferred in pieces:
        return preferred
    return pieces[0] if pieces else None


def place_of(position: Position, piece: str) -> Cell | None:
    """Return the square of a squirrel's head or of the flower, if the piece is on the board."""
    if piece == FLOWER:
        return position.flower
    squirrel = position.squirrel(piece)
    return None if squirrel is None else squirrel.head


def without(position: Position, piece: str) -> Position:
    """Take a piece off the board."""
    others = tuple(squirrel for squirrel in position.squirrels if squirrel.color != piece)
    return Position(others, None if piece == FLOWER else position.flower)


def placed(position: Position, piece: str, cell: Cell) -> Position:
    """Put a piece on a square, from wherever it was, facing a way that fits if one does."""
    rest = without(position, piece)
    if piece == FLOWER:
        return evolve(rest, flower=cell)
    before = position.squirrel(piece)
    facings = [before.facing, *FACINGS] if before else list(FACINGS)  # the old facing comes first
    for facing in facings:
        squirrel = Squirrel(piece, cell, facing)
        if _fits(rest, squirrel):
            return _with_squirrel(rest, squirrel)
    return _with_squirrel(rest, Squirrel(piece, cell, facings[0]))


def shifted(position: Position, piece: str, down: int, across: int) -> Position:
    """Move a piece, over others if need be, as long as its head stays on the board."""
    squirrel = position.squirrel(piece)
    place = place_of(position, piece)
    if place is None:
        return position
    row, column = place
    cell = (row + down, column + across)
    if cell not in CELLS:
        return position
    if squirrel is None:
        return evolve(position, flower=cell)
    return _with_squirrel(without(position, piece), evolve(squirrel, head=cell))


def turned(position: Position, piece: str) -> Position:
    """Give a squirrel a clockwise quarter turn about its head."""
    squirrel = position.squirrel(piece)
    if squirrel is None:
        return position
    facing = FACINGS[(FACINGS.index(squirrel.facing) + 1) % len(FACINGS)]
    return _with_squirrel(without(position, piece), evolve(squirrel, facing=facing))


def why_impossible(position: Position) -> str:
    """Given a legal start that has no solution, return the plainest reason for that."""
    free_holes = len(HOLES) if position.flower is None else len(HOLES) - 1
    if len(position.squirrels) > free_holes:
        return tr("there are more nuts than free holes")
    if next(position.legal_moves(), None) is None:
        return tr("no squirrel can move")
    return tr("no order of moves gets every nut to a hole")


def _with_squirrel(position: Position, squirrel: Squirrel) -> Position:
    return evolve(position, squirrels=(*position.squirrels, squirrel))


def _fits(position: Position, squirrel: Squirrel) -> bool:
    return all(
        cell in CELLS and cell != position.flower and not position.squirrel_at(cell)
        for cell in squirrel.cells
    )
