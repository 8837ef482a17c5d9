"""Pieces, squares and moves in words, for labels and screen readers."""

from funfair.models.i18n.translation import tr
from funfair.models.noisettes.board import (
    COLORS,
    HOLES,
    Cell,
    Position,
    SquirrelMove,
    color_name,
)


def color_names() -> dict[str, str]:
    """Return each squirrel's colour in the user's language."""
    return {color: color_name(color) for color in COLORS}


def way_names() -> dict[str, str]:
    """Return each direction in the user's language."""
    return {"U": tr("up"), "R": tr("right"), "D": tr("down"), "L": tr("left")}


def describe_move(move: SquirrelMove) -> str:
    """Return a move as advice."""
    pattern = tr("Slide the {color} squirrel {way}.")
    return pattern.format(color=color_name(move.color), way=way_names()[move.direction])


def cell_name(cell: Cell) -> str:
    """Return where a square is. People count rows and columns from 1."""
    return tr("row {}, column {}").format(cell[0] + 1, cell[1] + 1)


def describe_cell(position: Position, cell: Cell) -> str:
    """Return what is on a square."""
    parts = [cell_name(cell)]
    if squirrel := position.squirrel_at(cell):
        names = tr("{} squirrel's head"), tr("{} squirrel's tail"), tr("{} squirrel's flower bed")
        name = names[squirrel.cells.index(cell)]
        parts.append(name.format(color_name(squirrel.color)))
        if cell == squirrel.head:
            parts.append(tr("with nut") if squirrel.has_nut else tr("without nut"))
    if cell == position.flower:
        parts.append(tr("flower"))
    elif cell in HOLES:
        parts.append(tr("full hole") if cell in position.filled else tr("empty hole"))
    if len(parts) == 1:
        parts.append(tr("empty"))
    return ", ".join(parts)
