"""A level's floor plan: a route through a grid of rooms, and the walls and doorways between."""

from itertools import pairwise
from typing import Any, TypeVar

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.gravity.obstacles.solids import Boxed, Wall
from funfair.models.level.generating import shuffled
from funfair.models.realtime.chance import SeededRandom

WIDTH, HEIGHT = 400, 300
THICKNESS = 28

Cell = tuple[int, int]
"""A column and a row; or a side of a room, as the step to the neighbour there."""
SIDES: tuple[Cell, ...] = ((1, 0), (0, 1), (-1, 0), (0, -1))

_JAMB = 40
# The walls that fill a corner without reaching the next room: inset, size, and if turned.
_SLOPE = ((15, 30, 30, False), (28, 78, 38, True), (50, 140, 30, True))

BoxedT = TypeVar("BoxedT", bound=Boxed)


@frozen(kw_only=True)
class Room:
    """One room of the route.

    Attributes:
        entry: The side by which the route comes in, if it does; likewise `exit`.
        doorway: The middle of the way out, from the room's own, and its width.
    """

    cell: Cell
    entry: Cell | None
    exit: Cell | None
    doorway: tuple[int, int]

    @property
    def closed_sides(self) -> list[Cell]:
        """The sides that have no doorway."""
        return [side for side in SIDES if side not in (self.entry, self.exit)]

    def at(self, across: float = 0, down: float = 0) -> dict[str, Any]:
        """Return `x` and `y` for a place that is measured from its middle."""
        x, y = self.middle
        return {"x": round(x + across), "y": round(y + down)}

    @property
    def middle(self) -> Point:
        """Its centre."""
        return (self.cell[0] + 0.5) * WIDTH, (self.cell[1] + 0.5) * HEIGHT

    def box(
        self, kind: type[BoxedT], width: int, height: int, offset: Point = (0, 0), **keys: Any
    ) -> BoxedT:
        """Return a rectangular obstacle with its centre some way from the room's."""
        corner = self.at(offset[0] - width / 2, offset[1] - height / 2)
        return kind(**corner, width=width, height=height, **keys)

    def along(
        self, kind: type[BoxedT], side: Cell, span: tuple[float, int], inset: int = 0, **keys: Any
    ) -> BoxedT:
        """Return a strip along a side, by its middle and its length, and some way into the room."""
        middle, length = span
        across, down = side[0] * (WIDTH / 2 - inset), side[1] * (HEIGHT / 2 - inset)
        if side[0]:
            return self.box(kind, THICKNESS, length, (across, middle), **keys)
        return self.box(kind, length, THICKNESS, (middle, down), **keys)

    def in_doorway(self, kind: type[BoxedT], **keys: Any) -> BoxedT:
        """Return an obstacle that fills the way out."""
        assert self.exit is not None
        return self.along(kind, self.exit, self.doorway, **keys)


def side_length(side: Cell) -> int:
    """Return the length of a room's side."""
    return HEIGHT if side[0] else WIDTH


def plan(chance: SeededRandom, grid: Cell, length: int, doorway: int) -> list[Room]:
    """Return the rooms of a route, in order. It takes in every row and every column."""
    cells = [(column, row) for column in range(grid[0]) for row in range(grid[1])]
    route: list[Cell] = []
    length = min(length, len(cells))
    while len(route) < length or not _spans(route, grid):
        route = [chance.pick(cells)]
        while len(route) < length and (free := _free_neighbours(route, cells)):
            route.append(shuffled(chance, free)[0])
    exits: list[Cell | None] = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(route)]
    entries = [None, *(side and (-side[0], -side[1]) for side in exits)]
    rooms = []
    for cell, entry, side in zip(route, entries, [*exits, None], strict=True):
        leeway = (side_length(side or SIDES[0]) - doorway) // 2 - _JAMB
        middle = chance.pick((-leeway, 0, leeway))
        rooms.append(Room(cell=cell, entry=entry, exit=side, doorway=(middle, doorway)))
    return rooms


def walls_of(rooms: list[Room], grid: Cell) -> list[Wall]:
    """Return the walls between rooms, the slopes in their corners, and solid rock elsewhere."""
    by_cell, walls = {room.cell: room for room in rooms}, []
    for column in range(grid[0]):
        for row in range(grid[1]):
            if (column, row) not in by_cell:
                solid = Room(cell=(column, row), entry=None, exit=None, doorway=(0, 0))
                walls.append(solid.box(Wall, WIDTH + THICKNESS, HEIGHT + THICKNESS))
    for room in rooms:
        for side in SIDES:
            half = (side_length(side) + THICKNESS) // 2
            neighbour = room.cell[0] + side[0], room.cell[1] + side[1]
            if side == room.exit:
                middle, width = room.doorway
                for start, end in ((-half, middle - width // 2), (middle + width // 2, half)):
                    walls.append(room.along(Wall, side, ((start + end) / 2, end - start)))
            elif side != room.entry and neighbour in by_cell and neighbour > room.cell:
                walls.append(room.along(Wall, side, (0, 2 * half)))
        walls += _slopes(room)
    return walls


def _spans(route: list[Cell], grid: Cell) -> bool:
    return all(len({cell[axis] for cell in route}) == grid[axis] for axis in (0, 1))


def _free_neighbours(route: list[Cell], cells: list[Cell]) -> list[Cell]:
    column, row = route[-1]
    beside = [(column + across, row + down) for across, down in SIDES]
    return [cell for cell in beside if cell in cells and cell not in route]


def _slopes(room: Room) -> list[Wall]:
    """Fill each corner between two closed sides, so that the ball is turned and not stopped."""
    return [
        room.box(
            Wall,
            length,
            thickness,
            (across * (WIDTH / 2 - inset), down * (HEIGHT / 2 - inset)),
            angle=is_slanted * (135 if across == down else 45),
        )
        for across in (-1, 1)
        for down in (-1, 1)
        if (across, 0) in room.closed_sides and (0, down) in room.closed_sides
        for inset, length, thickness, is_slanted in _SLOPE
    ]
