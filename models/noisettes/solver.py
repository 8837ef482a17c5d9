"""Shortest solutions, by breadth-first search over positions packed into whole numbers.

From its lowest bit, a state holds the covered squares, the full holes, and for each colour the
square of its head and whether it has its nut. A move is then one `&` to test and one `^` to make.
"""

from functools import cache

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
_ALL_FULL = sum(_FULL.values())
_HEAD_BITS = 4
_HEAD = (1 << _HEAD_BITS) - 1
_SHIFT = {
    color: len(CELLS) + len(HOLES) + index * (_HEAD_BITS + 1) for index, color in enumerate(COLORS)
}
_NUT = {color: 1 << (shift + _HEAD_BITS) for color, shift in _SHIFT.items()}

NUTS = sum(_NUT.values())
"""A state is won when it has none of these bits."""

_PROGRESS = NUTS | _ALL_FULL
_DIRECTIONS = {step: direction for direction, step in STEPS.items()}


def pack(position: Position) -> int:
    """Return a position as a state. Facings never change, so they are left to `slide_tables`."""
    flower = _squares((position.flower,)) if position.flower else 0
    holes = sum(_FULL[hole] for hole in position.filled)
    return flower | holes | sum(map(_bits, position.squirrels))


def slide_tables(position: Position) -> list[tuple[int, dict[int, tuple[Slide, ...]]]]:
    """Return a mask and a table for each squirrel: `table[state & mask]` gives its slides."""
    return [
        (
            _HEAD << _SHIFT[each.color] | _NUT[each.color] | _ALL_FULL,
            _table(each.color, each.facing),
        )
        for each in position.squirrels
    ]


def solve(position: Position) -> list[SquirrelMove] | None:
    """Return a shortest solution from any position: empty if it is won, None if it can't be."""
    if position.won:
        return []
    tables = slide_tables(position)
    outlook = _Outlook(position)
    start = pack(position)
    came_from = {start: start}
    queue = [start] if outlook[start & _PROGRESS] else []
    for state in queue:  # grows as it is read
        for mask, table in tables:
            for needed, flipped in table[state & mask]:
                if not state & needed and (following := state ^ flipped) not in came_from:
                    came_from[following] = state
                    if not flipped & NUTS:
                        queue.append(following)
                    elif not following & NUTS:
                        return _moves_to(following, came_from)
                    elif outlook[following & _PROGRESS]:
                        queue.append(following)
    return None


class _Outlook(dict[int, bool]):
    """Whether the nuts that are left could each have an empty hole, by the nuts and full holes.

    A nut in the wrong hole spoils a puzzle for good, and most positions come after such a slip.
    """

    def __init__(self, position: Position) -> None:
        flower = _squares((position.flower,)) if position.flower else 0
        self._in_reach = {
            _NUT[each.color]: _holes_in_reach(each.color, each.facing, each.head, flower)
            for each in position.squirrels
        }

    def __missing__(self, key: int) -> bool:
        fillings = {key & _ALL_FULL}
        for nut, holes in self._in_reach.items():
            if key & nut:
                fillings = {full | hole for full in fillings for hole in holes if not full & hole}
        self[key] = bool(fillings)
        return self[key]


class _SlideTable(dict[int, tuple[Slide, ...]]):
    """The slides of one squirrel, by its head, its nut and the full holes. Filled on demand."""

    def __init__(self, color: str, facing: str) -> None:
        self._color = color
        self._facing = facing

    def __missing__(self, key: int) -> tuple[Slide, ...]:
        nut = key & _NUT[self._color]
        slides = []
        for head, needed, flipped in _steps(self._color, self._facing, _head(key, self._color)):
            hole = _FULL.get(head, 0) & ~key
            slides.append((needed, flipped ^ nut ^ hole if nut and hole else flipped))
        self[key] = tuple(slides)
        return self[key]


_table = cache(_SlideTable)


@cache
def _steps(color: str, facing: str, head: Cell) -> list[tuple[Cell, int, int]]:
    """Return where a squirrel's head can go on an empty board, each with its `Slide`."""
    squirrel = Squirrel(color, head, facing)
    squares = _squares(squirrel.cells)
    return [
        (moved.head, _squares(moved.cells) & ~squares, _bits(squirrel) ^ _bits(moved))
        for moved in map(squirrel.stepped, STEPS)
        if all(cell in CELLS for cell in moved.cells)
    ]


def _holes_in_reach(color: str, facing: str, head: Cell, flower: int) -> list[int]:
    """Return the holes that a squirrel could get its head to, if the others were gone."""
    heads = [head]
    for at in heads:  # grows as it is read
        steps = _steps(color, facing, at)
        heads += [to for to, needed, _ in steps if not needed & flower and to not in heads]
    return [_FULL[at] for at in heads if at in _FULL]


def _squares(cells: tuple[Cell, ...]) -> int:
    return sum(1 << CELLS.index(cell) for cell in cells)


@cache
def _bits(squirrel: Squirrel) -> int:
    nut = _NUT[squirrel.color] if squirrel.has_nut else 0
    return _squares(squirrel.cells) | CELLS.index(squirrel.head) << _SHIFT[squirrel.color] | nut


def _head(state: int, color: str) -> Cell:
    return CELLS[state >> _SHIFT[color] & _HEAD]


def _moves_to(state: int, came_from: dict[int, int]) -> list[SquirrelMove]:
    moves = []
    while (before := came_from[state]) != state:
        moves.append(_move_between(before, state))
        state = before
    return moves[::-1]


def _move_between(before: int, after: int) -> SquirrelMove:
    color = next(each for each, shift in _SHIFT.items() if (before ^ after) >> shift & _HEAD)
    old = _head(before, color)
    new = _head(after, color)
    return SquirrelMove(color, _DIRECTIONS[new[0] - old[0], new[1] - old[1]])
