"""A level's floor plan: a route through a grid of rooms, and the walls and doorways between."""

from itertools import pairwise, product
from typing import Any, NamedTuple, TypeVar

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.gravity.obstacles.solids import Boxed, Wall
from funfair.models.realtime.chance import SeededRandom

THICKNESS = 28

RoomCell = tuple[int, int]
"""A column and a row."""
Side = tuple[int, int]
"""A side of a room, as the step to the neighbour there."""
SIDES: tuple[Side, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))

_WIDTHS = (360, 400, 460)
_HEIGHTS = (300, 320, 360)
_LEAST_JAMB = 40
# How far short of a corner a lining stops, where the corner has a slope and where it has none.
_SLOPE_MARGIN = 116
_CORNER_MARGIN = 70
# From the start to the inner face of each wall of its nest, and to the nest's mouth.
_NEST_REACH = 32
_NEST_THICKNESS = 18

BoxedT = TypeVar("BoxedT", bound=Boxed)


class _SlopeWall(NamedTuple):
    """One of the walls that together fill a corner, without reaching into the next room."""

    inset: int
    length: int
    thickness: int
    is_slanted: bool


_SLOPE_WALLS = (
    _SlopeWall(inset=15, length=30, thickness=30, is_slanted=False),
    _SlopeWall(inset=28, length=78, thickness=38, is_slanted=True),
    _SlopeWall(inset=50, length=140, thickness=30, is_slanted=True),
)


def opposite(side: Side) -> Side:
    """Return the side that faces another."""
    return -side[0], -side[1]


def _is_vertical(side: Side) -> bool:
    """Return whether a side is the left or the right."""
    return side[0] != 0


@frozen
class RoomGrid:
    """The width of each column, and the height of each row."""

    widths: tuple[int, ...]
    heights: tuple[int, ...]

    @property
    def size(self) -> tuple[int, int]:
        """The world's width and height."""
        return sum(self.widths), sum(self.heights)

    @property
    def cells(self) -> list[RoomCell]:
        """Every cell, column by column."""
        return list(product(range(len(self.widths)), range(len(self.heights))))

    def size_of(self, cell: RoomCell) -> tuple[int, int]:
        """Return a cell's width and height."""
        return self.widths[cell[0]], self.heights[cell[1]]

    def middle_of(self, cell: RoomCell) -> Point:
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

    grid: RoomGrid
    cell: RoomCell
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
        return height if _is_vertical(side) else width

    def offset(self, side: Side, inset: float, along: float = 0) -> Point:
        """Return a place so far in from a side, and so far right of its middle or below it."""
        width, height = self.grid.size_of(self.cell)
        if _is_vertical(side):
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
        if _is_vertical(side):
            return self.box(kind, depth, length, offset, **keys)
        return self.box(kind, length, depth, offset, **keys)

    def along(
        self, kind: type[BoxedT], side: Side, span: tuple[int, int], inset: int = 0, **keys: Any
    ) -> BoxedT:
        """Return a strip as thick as a wall, from one place along a side to another."""
        start, end = span
        offset = self.offset(side, inset, (start + end) / 2)
        return self.strip(kind, side, (end - start, THICKNESS), offset, **keys)

    def lining(self, kind: type[BoxedT], side: Side, **keys: Any) -> BoxedT:
        """Return a strip on the face of a closed side, clear of the slopes in its corners."""
        if _is_vertical(side):
            start_margin = self._lining_margin((0, -1))
            end_margin = self._lining_margin((0, 1))
        else:
            start_margin = self._lining_margin((-1, 0))
            end_margin = self._lining_margin((1, 0))
        half = self.length_of(side) // 2
        span = start_margin - half, half - end_margin
        return self.along(kind, side, span, THICKNESS // 2, **keys)

    def _lining_margin(self, adjoining_side: Side) -> int:
        return _SLOPE_MARGIN if adjoining_side in self.closed_sides else _CORNER_MARGIN

    def in_doorway(self, kind: type[BoxedT], **keys: Any) -> BoxedT:
        """Return an obstacle that fills the way out."""
        middle = self.way_out.middle
        half = self.way_out.width // 2
        return self.along(kind, self.way_out.side, (middle - half, middle + half), **keys)


def plan(
    chance: SeededRandom, shape: RoomCell, length: int, doorways: tuple[int, ...]
) -> list[Room]:
    """Return the rooms of a route, in order. The route visits every row and every column.

    Args:
        chance: Where every choice comes from.
        shape: How many columns and rows there are.
        length: How many rooms there are: enough to reach each row and column, and at most all.
        doorways: The widths from which each doorway's is picked.
    """
    columns, rows = shape
    widths = tuple(chance.pick(_WIDTHS) for _ in range(columns))
    heights = tuple(chance.pick(_HEIGHTS) for _ in range(rows))
    grid = RoomGrid(widths, heights)
    route: list[RoomCell] = []
    while len(route) < length or not _spans(route, shape):
        route = _random_walk(chance, grid, length)
    rooms = []
    entry = None
    for cell, following in pairwise(route):
        side = (following[0] - cell[0], following[1] - cell[1])
        width = chance.pick(doorways)
        leeway = (Room(grid, cell).length_of(side) - width) // 2 - _LEAST_JAMB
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


def _random_walk(chance: SeededRandom, grid: RoomGrid, length: int) -> list[RoomCell]:
    """Return a walk that visits no cell twice. It is shorter than asked if it meets a dead end."""
    route = [chance.pick(grid.cells)]
    while len(route) < length:
        free = _free_neighbours(route, grid)
        if not free:
            break
        route.append(chance.pick(free))
    return route


def _spans(route: list[RoomCell], shape: RoomCell) -> bool:
    """Return whether a route visits every column and every row."""
    columns = {column for column, _ in route}
    rows = {row for _, row in route}
    return (len(columns), len(rows)) == shape


def _free_neighbours(route: list[RoomCell], grid: RoomGrid) -> list[RoomCell]:
    column, row = route[-1]
    beside = [(column + across, row + down) for across, down in SIDES]
    return [cell for cell in beside if cell in grid.cells and cell not in route]


def _border(width: int, height: int) -> list[Wall]:
    """Give the outer rooms the same half of a wall that the inner ones have."""
    half = THICKNESS // 2
    return [
        Wall(x=0, y=0, width=width, height=half),
        Wall(x=0, y=height - half, width=width, height=half),
        Wall(x=0, y=0, width=half, height=height),
        Wall(x=width - half, y=0, width=half, height=height),
    ]


def _nest(room: Room) -> list[Wall]:
    """Return a cup round the room's centre, with its back to the way out, so no one key can win.

    A ball that starts at rest never rises above its start. A key that pulls towards the way out
    or across it therefore keeps the ball in the cup, and one that pulls away keeps it from the
    doorway, which is in the middle of its side.
    """
    side = room.way_out.side
    across, down = side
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
    walls = []
    for across, down in product((-1, 1), (-1, 1)):
        if (across, 0) not in room.closed_sides or (0, down) not in room.closed_sides:
            continue
        slant = 135 if across == down else 45
        for wall in _SLOPE_WALLS:
            offset = across * (width / 2 - wall.inset), down * (height / 2 - wall.inset)
            angle = slant if wall.is_slanted else 0
            walls.append(room.box(Wall, wall.length, wall.thickness, offset, angle=angle))
    return walls
