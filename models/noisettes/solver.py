"""Shortest solutions, by breadth-first search over positions packed into whole numbers.

From its lowest bit, a state holds the covered squares, the full holes, and for each colour the
square of its head and whether it has its nut. A move is then one `&` to test and one `^` to make.
"""

from functools import cache

from attrs import evolve

from funfair.models.noisettes.board import (
    CELLS,
    COLORS,
    HOLES,
    STEPS,
    Cell,
    Position,
    Squirrel,
    SquirrelMove,
)

Slide = tuple[int, int]
"""The squares that a move needs free, and the bits of the state that it flips."""

_FULL = {hole: 1 << (len(CELLS) + index) for index, hole in enumerate(HOLES)}
_HEAD_BITS = 4
_HEAD = (1 << _HEAD_BITS) - 1
_SHIFT = {
    color: len(CELLS) + len(HOLES) + index * (_HEAD_BITS + 1) for index, color in enumerate(COLORS)
}
_NUT = {color: 1 << (shift + _HEAD_BITS) for color, shift in _SHIFT.items()}

NUTS = sum(_NUT.values())
"""A state is won when it has none of these bits."""


def pack(position: Position) -> int:
    """Return a position as a state. Facings never change, so they are left to `slide_tables`."""
    flower = _squares((position.flower,)) if position.flower else 0
    holes = sum(_FULL[hole] for hole in position.filled)
    return flower | holes | sum(map(_bits, position.squirrels))


def slide_tables(position: Position) -> list[tuple[int, dict[int, tuple[Slide, ...]]]]:
    """Return a mask and a table for each squirrel: `table[state & mask]` gives its slides."""
    return [
        (
            _HEAD << _SHIFT[each.color] | _NUT[each.color] | sum(_FULL.values()),
            _table(each.color, each.facing),
        )
        for each in position.squirrels
    ]


def solve(position: Position) -> list[SquirrelMove] | None:
    """Return a shortest solution from any position: empty if it is won, None if it can't be."""
    if position.won:
        return []
    nuts = sum(each.has_nut for each in position.squirrels)
    if nuts > len({*HOLES} - position.filled - {position.flower}):
        return None
    tables = slide_tables(position)
    start = pack(position)
    came_from = {start: start}
    queue = [start]
    for state in queue:  # grows as it is read
        for mask, table in tables:
            for needed, flipped in table[state & mask]:
                if not state & needed and (following := state ^ flipped) not in came_from:
                    came_from[following] = state
                    if not following & NUTS:
                        return _moves_to(following, came_from)
                    queue.append(following)
    return None


class _SlideTable(dict[int, tuple[Slide, ...]]):
    """The slides of one squirrel, by its head, its nut and the full holes. Filled on demand."""

    def __init__(self, color: str, facing: str) -> None:
        self._color, self._facing = color, facing

    def __missing__(self, key: int) -> tuple[Slide, ...]:
        has_nut = bool(key & _NUT[self._color])
        squirrel = Squirrel(self._color, _head(key, self._color), self._facing, has_nut)
        slides = []
        for moved in map(squirrel.stepped, STEPS):
            if all(cell in CELLS for cell in moved.cells):
                hole = _FULL.get(moved.head, 0) & ~key if has_nut else 0
                arrived = evolve(moved, has_nut=False) if hole else moved
                needed = _squares(moved.cells) & ~_squares(squirrel.cells)
                slides.append((needed, _bits(squirrel) ^ _bits(arrived) ^ hole))
        self[key] = tuple(slides)
        return self[key]


_table = cache(_SlideTable)


def _squares(cells: tuple[Cell, ...]) -> int:
    return sum(1 << CELLS.index(cell) for cell in cells)


@cache
def _bits(squirrel: Squirrel) -> int:
    nut = _NUT[squirrel.color] if squirrel.has_nut else 0
    return _squares(squirrel.cells) | CELLS.index(squirrel.head) << _SHIFT[squirrel.color] | nut


def _head(state: int, color: str) -> Cell:
    return CELLS[state >> _SHIFT[color] & _HEAD]


def _moves_to(state: int, came_from: dict[int, int]) -> list[SquirrelMove]:
    directions = {step: direction for direction, step in STEPS.items()}
    moves = []
    while (before := came_from[state]) != state:
        color = next(each for each in COLORS if _head(before, each) != _head(state, each))
        old, new = _head(before, color), _head(state, color)
        moves.append(SquirrelMove(color, directions[new[0] - old[0], new[1] - old[1]]))
        state = before
    return moves[::-1]
