"""Which way a tap or a drag means a squirrel to slide."""

from funfair.models.noisettes.board import STEPS, Cell, Position, Squirrel, SquirrelMove


def way_onto(position: Position, squirrel: Squirrel, cell: Cell) -> str | None:
    """Return the one legal move that would put a squirrel on an empty square."""
    ways = [way for way in _free_ways(position, squirrel) if cell in squirrel.stepped(way).cells]
    return ways[0] if len(ways) == 1 else None


def way_towards(position: Position, squirrel: Squirrel, held: Cell, wanted: Cell) -> str | None:
    """Return the legal move that brings the square by which it is held nearest to another."""
    gains = {
        way: STEPS[way][0] * (wanted[0] - held[0]) + STEPS[way][1] * (wanted[1] - held[1])
        for way in _free_ways(position, squirrel)
    }
    return max((way for way in gains if gains[way] > 0), key=gains.__getitem__, default=None)


def _free_ways(position: Position, squirrel: Squirrel) -> list[str]:
    return [way for way in STEPS if position.after(SquirrelMove(squirrel.color, way))]
