"""The board, the pieces, and what a move does. A move returns a new position."""

from collections.abc import Iterator
from typing import NamedTuple

from attrs import evolve, field, frozen

from funfair.models.i18n.translation import tr

Cell = tuple[int, int]
"""A row and a column, from 0 at the top left."""

SIDE = 4
CELLS: tuple[Cell, ...] = tuple((row, column) for row in range(SIDE) for column in range(SIDE))
HOLES: tuple[Cell, ...] = ((0, 2), (1, 0), (2, 1), (3, 3))
FACINGS = "URDL"
STEPS: dict[str, Cell] = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}
WAYS = {"U": "up", "R": "right", "D": "down", "L": "left"}
# The squares of each squirrel when it faces up, measured from its head: the head, the tail, and
# for two of them a flower bed.
SHAPES: dict[str, tuple[Cell, ...]] = {
    "red": ((0, 0), (1, 0)),
    "grey": ((0, 0), (1, 0)),
    "brown": ((0, 0), (1, 0), (0, 1)),
    "black": ((0, 0), (1, 0), (1, 1)),
}
COLORS = tuple(SHAPES)


@frozen
class Squirrel:
    """A squirrel: where its head is, the way it faces (`U`, `R`, `D` or `L`), and its nut."""

    color: str
    head: Cell
    facing: str
    has_nut: bool = True

    @property
    def cells(self) -> tuple[Cell, ...]:
        """The squares that the squirrel covers: head, tail, and any flower bed."""
        offsets = SHAPES[self.color]
        for _ in range(FACINGS.index(self.facing)):
            offsets = tuple((column, -row) for row, column in offsets)  # a clockwise quarter turn
        return tuple((self.head[0] + row, self.head[1] + column) for row, column in offsets)

    def stepped(self, direction: str) -> "Squirrel":
        """Return the squirrel one square further, whatever is there."""
        down, across = STEPS[direction]
        return evolve(self, head=(self.head[0] + down, self.head[1] + across))


@frozen
class SquirrelMove:
    """A move of one squirrel by one square."""

    color: str
    direction: str

    def __str__(self) -> str:
        return f"{self.color} {WAYS[self.direction]}"


class PositionFault(NamedTuple):
    """The reason why a position can't be a start.

    Attributes:
        piece: The piece to blame, if there is one: a squirrel's colour, or `flower`.
    """

    piece: str | None
    reason: str


def _in_color_order(squirrels: tuple[Squirrel, ...]) -> tuple[Squirrel, ...]:
    return tuple(sorted(squirrels, key=lambda squirrel: COLORS.index(squirrel.color)))


@frozen
class Position:
    """The squirrels, the flower if there is one, and the holes that hold a nut."""

    squirrels: tuple[Squirrel, ...] = field(default=(), converter=_in_color_order)
    flower: Cell | None = None
    filled: frozenset[Cell] = frozenset()

    @property
    def won(self) -> bool:
        """Whether every nut is in a hole."""
        return not any(squirrel.has_nut for squirrel in self.squirrels)

    def squirrel(self, color: str | None) -> Squirrel | None:
        """Return the squirrel of a colour, if it is on the board."""
        for squirrel in self.squirrels:
            if squirrel.color == color:
                return squirrel
        return None

    def squirrel_at(self, cell: Cell) -> Squirrel | None:
        """Return the squirrel that covers a square, if one does."""
        for squirrel in self.squirrels:
            if cell in squirrel.cells:
                return squirrel
        return None

    def after(self, move: SquirrelMove) -> "Position | None":
        """Return the position that a move leads to, or None if the move is illegal."""
        squirrel = self.squirrel(move.color)
        if squirrel is None or self.cells_in_the_way(move):
            return None
        moved = squirrel.stepped(move.direction)
        filled = self.filled
        others = tuple(other for other in self.squirrels if other is not squirrel)
        if moved.has_nut and moved.head in HOLES and moved.head not in filled:
            moved = evolve(moved, has_nut=False)
            filled = filled | {moved.head}
        return Position((*others, moved), self.flower, filled)

    def cells_in_the_way(self, move: SquirrelMove) -> list[Cell]:
        """Return the squares that a move needs but can't have: taken, or off the board."""
        taken = {self.flower}
        needed: tuple[Cell, ...] = ()
        for squirrel in self.squirrels:
            if squirrel.color == move.color:
                needed = squirrel.stepped(move.direction).cells
            else:
                taken.update(squirrel.cells)
        return [cell for cell in needed if cell not in CELLS or cell in taken]

    def legal_moves(self) -> Iterator[SquirrelMove]:
        """Yield every move that can be made."""
        for squirrel in self.squirrels:
            for direction in STEPS:
                move = SquirrelMove(squirrel.color, direction)
                if self.after(move) is not None:
                    yield move

    def fault(self) -> PositionFault | None:
        """Return the reason why this position can't be a start, if there is one."""
        if self.flower is not None and self.flower not in HOLES:
            reason = tr("the flower must stand on a hole, and {} has none")
            return PositionFault("flower", reason.format(_place(self.flower)))
        names_by_cell = {self.flower: tr("the flower")}
        for squirrel in self.squirrels:
            name = tr("the {} squirrel").format(color_name(squirrel.color))
            for cell in squirrel.cells:
                if cell not in CELLS:
                    reason = tr("{} is not wholly on the board").format(name)
                    return PositionFault(squirrel.color, reason)
                if cell in names_by_cell:
                    reason = tr("{} overlaps {} at {}").format(
                        name, names_by_cell[cell], _place(cell)
                    )
                    return PositionFault(squirrel.color, reason)
                names_by_cell[cell] = name
            if squirrel.head in HOLES:
                reason = tr("{} starts with its head on a hole").format(name)
                return PositionFault(squirrel.color, reason)
        if not self.squirrels:
            return PositionFault(None, tr("there is no squirrel"))
        return None


def color_name(color: str) -> str:
    """Return a squirrel's colour in the user's language."""
    return {"red": tr("red"), "grey": tr("grey"), "brown": tr("brown"), "black": tr("black")}[color]


def _place(cell: Cell) -> str:
    return f"({cell[0]}, {cell[1]})"
