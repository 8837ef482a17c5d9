"""A level's floor plan: a route through a grid of rooms, and the walls and doorways between."""

from itertools import pairwise, product
from typing import Any, TypeVar

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.gravity.obstacles.solids import Boxed, Wall
from funfair.models.realtime.chance import SeededRandom

THICKNESS = 28

Cell = tuple[int, int]
"""A column and a row."""
Side = tuple[int, int]
"""A side of a room, as the step to the neighbour there."""
SIDES: tuple[Side, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))

_WIDTHS = (360, 400, 460)
_HEIGHTS = (300, 320, 360)
_JAMB = 40
# The walls that fill a corner without reaching the next room: inset, length, thickness, if slanted.
_SLOPE = ((15, 30, 30, False), (28, 78, 38, True), (50, 140, 30, True))
# How far short of a corner a lining stops, where the corner has a slope and where it has none.
_SLOPE_MARGIN = 116
_CORNER_MARGIN = 70
# From the start to the inner face of each wall of its nest, and to the nest's mouth.
_NEST_REACH = 32
_NEST_THICKNESS = 18

BoxedT = TypeVar("BoxedT", bound=Boxed)


def opposite(side: Side) -> Side:
    """Return the side that faces another."""
    return -side[0], -side[1]


@frozen
class Grid:
    """The width of each column, and the height of each row."""

    widths: tuple[int, ...]
    heights: tuple[int, ...]

    @property
    def size(self) -> tuple[int, int]:
        """The world's width and height."""
        return sum(self.widths), sum(self.heights)

    @property
    def cells(self) -> list[Cell]:
        """Every cell, column by column."""
        return list(product(range(len(self.widths)), range(len(self.heights))))

    def size_of(self, cell: Cell) -> tuple[int, int]:
        """Return a cell's width and height."""
        return self.widths[cell[0]], self.heights[cell[1]]

    def middle_of(self, cell: Cell) -> Point:
        """Return a cell's centre."""
        column, row = cell
        width, height = self.size_of(cell)
        return sum(self.widths[:column]) + width / 2, sum(self.heights[:row]) + height / 2


@frozen
class Doorway:
    """A gap in a room's side. Its `middle` is measured from the middle of that side."""

    side: Side
    middle: int
    width: int


@frozen
class Room:
    """One cell of the grid, with the doorways by which the route comes in and goes out.

    Every offset is in pixels from the room's centre.
    """

    grid: Grid
    cell: Cell
    entry: Doorway | None = None
    exit: Doorway | None = None

    @property
    def way_out(self) -> Doorway:
        """The exit of a room that is known to have one."""
        assert self.exit is not None
        return self.exit

    @property
    def way_in(self) -> Doorway:
        """The entry of a room that is known to have one."""
        assert self.entry is not None
        return self.entry

    @property
    def closed_sides(self) -> list[Side]:
        """The sides that have no doorway."""
        open_sides = [doorway.side for doorway in (self.entry, self.exit) if doorway]
        return [side for side in SIDES if side not in open_sides]

    def length_of(self, side: Side) -> int:
        """Return the length of a side."""
        width, height = self.grid.size_of(self.cell)
        return height if side[0] else width

    def offset(self, side: Side, inset: float, along: float = 0) -> Point:
        """Return a place so far in from a side, and so far right of its middle or below it."""
        width, height = self.grid.size_of(self.cell)
        if side[0]:
            return side[0] * (width / 2 - inset), along
        return along, side[1] * (height / 2 - inset)

    def at(self, offset: Point = (0, 0)) -> dict[str, Any]:
        """Return an obstacle's `x` and `y`."""
        x, y = self.grid.middle_of(self.cell)
        return {"x": round(x + offset[0]), "y": round(y + offset[1])}

    def box(
        self, kind: type[BoxedT], width: int, height: int, offset: Point = (0, 0), **keys: Any
    ) -> BoxedT:
        """Return a rectangular obstacle with its centre at an offset."""
        corner = self.at((offset[0] - width / 2, offset[1] - height / 2))
        return kind(**corner, width=width, height=height, **keys)

    def strip(
        self, kind: type[BoxedT], side: Side, size: tuple[int, int], offset: Point, **keys: Any
    ) -> BoxedT:
        """Return a rectangle by its length, which is parallel to a side, and its depth."""
        length, depth = size
        width, height = (depth, length) if side[0] else (length, depth)
        return self.box(kind, width, height, offset, **keys)

    def along(
        self, kind: type[BoxedT], side: Side, span: tuple[int, int], inset: int = 0, **keys: Any
    ) -> BoxedT:
        """Return a strip as thick as a wall, from one place along a side to another."""
        start, end = span
        offset = self.offset(side, inset, (start + end) / 2)
        return self.strip(kind, side, (end - start, THICKNESS), offset, **keys)

    def lining(self, kind: type[BoxedT], side: Side, **keys: Any) -> BoxedT:
        """Return a strip on the face of a closed side, clear of the slopes in its corners."""
        ends = ((0, -1), (0, 1)) if side[0] else ((-1, 0), (1, 0))
        before, after = (
            self.length_of(side) // 2
            - (_SLOPE_MARGIN if end in self.closed_sides else _CORNER_MARGIN)
            for end in ends
        )
        return self.along(kind, side, (-before, after), THICKNESS // 2, **keys)

    def in_doorway(self, kind: type[BoxedT], **keys: Any) -> BoxedT:
        """Return an obstacle that fills the way out."""
        middle = self.way_out.middle
        half = self.way_out.width // 2
        return self.along(kind, self.way_out.side, (middle - half, middle + half), **keys)


def plan(chance: SeededRandom, shape: Cell, length: int, doorways: tuple[int, ...]) -> list[Room]:
    """Return the rooms of a route, in order. It takes in every row and every column.

    Args:
        chance: Where every choice comes from.
        shape: How many columns and rows there are.
        length: How many rooms there are: enough to reach each row and column, and at most all.
        doorways: The widths from which each doorway's is picked.
    """
    widths = tuple(chance.pick(_WIDTHS) for _ in range(shape[0]))
    grid = Grid(widths, tuple(chance.pick(_HEIGHTS) for _ in range(shape[1])))
    route: list[Cell] = []
    while len(route) < length or not _spans(route, shape):
        route = [chance.pick(grid.cells)]
        while len(route) < length and (free := _free_neighbours(route, grid)):
            route.append(chance.pick(free))
    rooms = []
    entry = None
    for cell, following in pairwise(route):
        side = (following[0] - cell[0], following[1] - cell[1])
        width = chance.pick(doorways)
        leeway = (Room(grid, cell).length_of(side) - width) // 2 - _JAMB
        middle = chance.pick((-leeway, 0, leeway)) if entry else 0  # `_nest` counts on this
        rooms.append(Room(grid, cell, entry, Doorway(side, middle, width)))
        entry = Doorway(opposite(side), middle, width)
    return [*rooms, Room(grid, route[-1], entry)]


def walls_of(rooms: list[Room]) -> list[Wall]:
    """Return the walls of the rooms, the slopes in their corners, the start's nest, and rock."""
    grid = rooms[0].grid
    used = [room.cell for room in rooms]
    walls = _border(*grid.size) + _nest(rooms[0])
    for cell in grid.cells:
        if cell not in used:
            width, height = grid.size_of(cell)
            walls.append(Room(grid, cell).box(Wall, width + THICKNESS, height + THICKNESS))
    for room in rooms:
        for side in room.closed_sides:
            neighbour = room.cell[0] + side[0], room.cell[1] + side[1]
            if neighbour in used and neighbour > room.cell:
                half = (room.length_of(side) + THICKNESS) // 2
                walls.append(room.along(Wall, side, (-half, half)))
        walls += _jambs(room) + _slopes(room)
    return walls


def _spans(route: list[Cell], shape: Cell) -> bool:
    return all(len({cell[axis] for cell in route}) == shape[axis] for axis in (0, 1))


def _free_neighbours(route: list[Cell], grid: Grid) -> list[Cell]:
    column, row = route[-1]
    beside = [(column + across, row + down) for across, down in SIDES]
    return [cell for cell in beside if cell in grid.cells and cell not in route]


def _border(width: int, height: int) -> list[Wall]:
    """Give the outer rooms the same half of a wall that the inner ones have."""
    half = THICKNESS // 2
    return [
        *(Wall(x=0, y=y, width=width, height=half) for y in (0, height - half)),
        *(Wall(x=x, y=0, width=half, height=height) for x in (0, width - half)),
    ]


def _nest(room: Room) -> list[Wall]:
    """Return a cup round the room's centre, with its back to the way out, so no one key can win.

    A ball that starts at rest never rises above its start. A key that pulls towards the way out
    or across it therefore keeps the ball in the cup, and one that pulls away keeps it from the
    doorway, which is in the middle of its side.
    """
    side = room.way_out.side
    across, down = room.way_out.side
    middle = _NEST_REACH + _NEST_THICKNESS / 2
    length = 2 * _NEST_REACH + _NEST_THICKNESS
    back_size = length + _NEST_THICKNESS, _NEST_THICKNESS
    walls = [room.strip(Wall, side, back_size, (across * middle, down * middle))]
    forward = _NEST_THICKNESS / 2
    for aside in (-middle, middle):
        offset = across * forward + down * aside, down * forward + across * aside
        walls.append(room.strip(Wall, side, (_NEST_THICKNESS, length), offset))
    return walls


def _jambs(room: Room) -> list[Wall]:
    """Return the wall on each side of the way out."""
    if room.exit is None:
        return []
    side = room.exit.side
    middle = room.exit.middle
    gap = room.exit.width // 2
    half = (room.length_of(side) + THICKNESS) // 2
    return [room.along(Wall, side, span) for span in ((-half, middle - gap), (middle + gap, half))]


def _slopes(room: Room) -> list[Wall]:
    """Fill each corner between two closed sides, so that the ball is turned and not stopped."""
    width, height = room.grid.size_of(room.cell)
    return [
        room.box(
            Wall,
            length,
            thickness,
            (across * (width / 2 - inset), down * (height / 2 - inset)),
            angle=is_slanted * (135 if across == down else 45),
        )
        for across in (-1, 1)
        for down in (-1, 1)
        if (across, 0) in room.closed_sides and (0, down) in room.closed_sides
        for inset, length, thickness, is_slanted in _SLOPE
    ]
