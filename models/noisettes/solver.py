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

_FULL_HOLE_BIT = {hole: 1 << (len(CELLS) + index) for index, hole in enumerate(HOLES)}
_FULL_HOLES = sum(_FULL_HOLE_BIT.values())
_HEAD_BITS = 4
_HEAD_MASK = (1 << _HEAD_BITS) - 1
_HEAD_SHIFT = {
    color: len(CELLS) + len(HOLES) + index * (_HEAD_BITS + 1) for index, color in enumerate(COLORS)
}
_NUT_BIT = {color: 1 << (shift + _HEAD_BITS) for color, shift in _HEAD_SHIFT.items()}

NUTS = sum(_NUT_BIT.values())
"""A state is won when it has none of these bits."""

_NUTS_AND_HOLES = NUTS | _FULL_HOLES
_DIRECTIONS = {step: direction for direction, step in STEPS.items()}


def pack(position: Position) -> int:
    """Return a position as a state. Facings never change, so they are left to `slide_tables`."""
    flower = _square_bits((position.flower,)) if position.flower else 0
    holes = sum(_FULL_HOLE_BIT[hole] for hole in position.filled)
    squirrels = sum(_squirrel_bits(squirrel) for squirrel in position.squirrels)
    return flower | holes | squirrels


def slide_tables(position: Position) -> list[tuple[int, dict[int, tuple[Slide, ...]]]]:
    """Return a mask and a table for each squirrel: `table[state & mask]` gives its slides."""
    tables: list[tuple[int, dict[int, tuple[Slide, ...]]]] = []
    for squirrel in position.squirrels:
        color = squirrel.color
        mask = (_HEAD_MASK << _HEAD_SHIFT[color]) | _NUT_BIT[color] | _FULL_HOLES
        tables.append((mask, _cached_slide_table(color, squirrel.facing)))
    return tables


def solve(position: Position) -> list[SquirrelMove] | None:
    """Return a shortest solution from any position: empty if it is won, None if it can't be."""
    if position.won:
        return []
    tables = slide_tables(position)
    may_be_winnable = _MayBeWinnable(position)
    start = pack(position)
    came_from = {start: start}
    queue = [start] if may_be_winnable[start & _NUTS_AND_HOLES] else []
    for state in queue:  # grows as it is read
        for mask, table in tables:
            for needed, flipped in table[state & mask]:
                if state & needed:  # something is in the way
                    continue
                following = state ^ flipped
                if following in came_from:
                    continue
                came_from[following] = state
                if not flipped & NUTS:  # no nut has dropped
                    queue.append(following)
                elif not following & NUTS:  # the last nut has dropped
                    return _moves_to(following, came_from)
                elif may_be_winnable[following & _NUTS_AND_HOLES]:
                    queue.append(following)
    return None


class _MayBeWinnable(dict[int, bool]):
    """A table, filled on demand, of whether each nut that is left can still reach an empty hole.

    The key is a state's nuts and full holes. This prunes the search: a nut in the wrong hole
    spoils a puzzle for good, and most positions come after such a mistake.
    """

    def __init__(self, position: Position) -> None:
        flower = _square_bits((position.flower,)) if position.flower else 0
        self._in_reach = {
            _NUT_BIT[squirrel.color]: _holes_in_reach(squirrel, flower)
            for squirrel in position.squirrels
        }

    def __missing__(self, key: int) -> bool:
        # Give each nut in turn a hole, in every possible way. A filling is a set of full holes.
        fillings = {key & _FULL_HOLES}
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
        nut = key & _NUT_BIT[self._color]
        slides = []
        head = _head_in(key, self._color)
        for new_head, needed, flipped in _steps(self._color, self._facing, head):
            empty_hole = _FULL_HOLE_BIT.get(new_head, 0) & ~key
            if nut and empty_hole:  # the nut drops, and fills the hole
                slides.append((needed, flipped ^ nut ^ empty_hole))
            else:
                slides.append((needed, flipped))
        self[key] = tuple(slides)
        return self[key]


_cached_slide_table = cache(_SlideTable)


@cache
def _steps(color: str, facing: str, head: Cell) -> list[tuple[Cell, int, int]]:
    """Return where a squirrel's head can go on an empty board, each with its `Slide`."""
    squirrel = Squirrel(color, head, facing)
    squares = _square_bits(squirrel.cells)
    steps = []
    for direction in STEPS:
        moved = squirrel.stepped(direction)
        if all(cell in CELLS for cell in moved.cells):
            needed = _square_bits(moved.cells) & ~squares
            flipped = _squirrel_bits(squirrel) ^ _squirrel_bits(moved)
            steps.append((moved.head, needed, flipped))
    return steps


def _holes_in_reach(squirrel: Squirrel, flower: int) -> list[int]:
    """Return the holes that a squirrel could get its head to, if the others were gone."""
    heads = [squirrel.head]
    for cell in heads:  # grows as it is read
        for new_head, needed, _ in _steps(squirrel.color, squirrel.facing, cell):
            if not needed & flower and new_head not in heads:
                heads.append(new_head)
    return [_FULL_HOLE_BIT[cell] for cell in heads if cell in _FULL_HOLE_BIT]


def _square_bits(cells: tuple[Cell, ...]) -> int:
    return sum(1 << CELLS.index(cell) for cell in cells)


@cache
def _squirrel_bits(squirrel: Squirrel) -> int:
    nut = _NUT_BIT[squirrel.color] if squirrel.has_nut else 0
    head = CELLS.index(squirrel.head) << _HEAD_SHIFT[squirrel.color]
    return _square_bits(squirrel.cells) | head | nut


def _head_in(state: int, color: str) -> Cell:
    return CELLS[(state >> _HEAD_SHIFT[color]) & _HEAD_MASK]


def _moves_to(state: int, came_from: dict[int, int]) -> list[SquirrelMove]:
    moves = []
    while came_from[state] != state:  # the start comes from itself
        before = came_from[state]
        moves.append(_move_between(before, state))
        state = before
    return moves[::-1]


def _move_between(before: int, after: int) -> SquirrelMove:
    color = next(color for color in COLORS if _head_in(before, color) != _head_in(after, color))
    old = _head_in(before, color)
    new = _head_in(after, color)
    return SquirrelMove(color, _DIRECTIONS[new[0] - old[0], new[1] - old[1]])
