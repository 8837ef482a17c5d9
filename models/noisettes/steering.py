"""Works out the direction in which a tap or a drag should slide a squirrel."""

from funfair.models.noisettes.board import STEPS, Cell, Position, Squirrel, SquirrelMove


def direction_onto(position: Position, squirrel: Squirrel, cell: Cell) -> str | None:
    """Return the one legal move that would put a squirrel on an empty square."""
    directions = [
        direction
        for direction in _free_directions(position, squirrel)
        if cell in squirrel.stepped(direction).cells
    ]
    return directions[0] if len(directions) == 1 else None


def direction_towards(
    position: Position, squirrel: Squirrel, held: Cell, wanted: Cell
) -> str | None:
    """Return the legal move that brings a squirrel's `held` square nearest to `wanted`."""
    best_direction = None
    best_gain = 0
    for direction in _free_directions(position, squirrel):
        down, across = STEPS[direction]
        gain = down * (wanted[0] - held[0]) + across * (wanted[1] - held[1])
        if gain > best_gain:
            best_direction = direction
            best_gain = gain
    return best_direction


def _free_directions(position: Position, squirrel: Squirrel) -> list[str]:
    return [
        direction for direction in STEPS if position.after(SquirrelMove(squirrel.color, direction))
    ]
