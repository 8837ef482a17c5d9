"""Works out the direction in which a tap or a drag should slide a squirrel."""

from funfair.models.noisettes.board import STEPS, Cell, Position, Squirrel, SquirrelMove


def way_onto(position: Position, squirrel: Squirrel, cell: Cell) -> str | None:
    """Return the one legal move that would put a squirrel on an empty square."""
    ways = [way for way in _free_ways(position, squirrel) if cell in squirrel.stepped(way).cells]
    return ways[0] if len(ways) == 1 else None


def way_towards(position: Position, squirrel: Squirrel, held: Cell, wanted: Cell) -> str | None:
    """Return the legal move that brings a squirrel's `held` square nearest to `wanted`."""
    best_way = None
    best_gain = 0
    for way in _free_ways(position, squirrel):
        down, across = STEPS[way]
        gain = down * (wanted[0] - held[0]) + across * (wanted[1] - held[1])
        if gain > best_gain:
            best_way = way
            best_gain = gain
    return best_way


def _free_ways(position: Position, squirrel: Squirrel) -> list[str]:
    return [way for way in STEPS if position.after(SquirrelMove(squirrel.color, way))]
