"""Points evenly spaced over the beach.

A set of points is a bitset: one integer, with a bit for each point, row after row. A whole wave of
a breadth-first search is then a few shifts, whatever the number of rocks.
"""

from collections.abc import Iterator, Sequence
from math import ceil, floor, sqrt

from funfair.models.crab.rules import WORLD
from funfair.models.geometry import Box, Point, clamp
from funfair.models.level.items import RoundItem


class Lattice:
    """The points of one spacing.

    Attributes:
        neighbours: The offsets from a point's index to those of the eight points round it.
        everywhere: The set of all points.
    """

    def __init__(self, spacing: int) -> None:
        self._spacing = spacing
        # The spare column keeps a shift from wrapping round.
        stride = int(WORLD.right) // spacing + 2
        self._stride = stride
        self._rows = int(WORLD.bottom) // spacing + 1
        self.neighbours = (1, -1, stride, -stride, stride + 1, stride - 1, 1 - stride, -1 - stride)
        full_row = (1 << (stride - 1)) - 1
        self.everywhere = sum(full_row << (row * stride) for row in range(self._rows))

    def index(self, place: Point) -> int:
        """Return the index of the point that is nearest to a place."""
        x = clamp(place[0], 0, WORLD.right)
        y = clamp(place[1], 0, WORLD.bottom)
        return round(y / self._spacing) * self._stride + round(x / self._spacing)

    def place(self, index: int) -> Point:
        """Return where a point is."""
        row, column = divmod(index, self._stride)
        return column * self._spacing, row * self._spacing

    def free(self, rocks: Sequence[RoundItem], clearance: float, bounds: Box) -> int:
        """Return the points within bounds that keep a distance from every rock."""
        spacing = self._spacing
        blocked = [0] * self._rows
        for rock in rocks:
            for row, bits in self._disc(rock.x, rock.y, rock.r + clearance):
                blocked[row] |= bits
        first_column = ceil(bounds.left / spacing)
        last_column = floor(bounds.right / spacing)
        columns = (2 << last_column) - (1 << first_column)  # the bits from first to last
        rows = range(ceil(bounds.top / spacing), floor(bounds.bottom / spacing) + 1)
        return sum((columns & ~blocked[row]) << (row * self._stride) for row in rows)

    def spread(self, points: int, free: int, diagonally: bool) -> int:
        """Return the points and their free neighbours. A diagonal step is two straight ones."""
        wider = (points | (points << 1) | (points >> 1)) & free
        source = wider if diagonally else points
        return (wider | (source << self._stride) | (source >> self._stride)) & free

    def region(self, index: int, free: int) -> int:
        """Return all the free points that are connected to a point: a flood fill."""
        region = 1 << index
        while True:
            wider = self.spread(region, free, diagonally=True)
            if wider == region:
                return region
            region = wider

    def come_near(self, points: int, goals: Sequence[Point], within: float) -> list[bool]:
        """Return, for each goal, whether any of the points is within a distance of it."""
        row_mask = (1 << self._stride) - 1
        rows = [(points >> (row * self._stride)) & row_mask for row in range(self._rows)]
        answers = []
        for x, y in goals:
            answers.append(any(rows[row] & bits for row, bits in self._disc(x, y, within)))
        return answers

    def _disc(self, x: float, y: float, radius: float) -> Iterator[tuple[int, int]]:
        """Yield each row that a disc covers, with the bits of its points."""
        spacing = self._spacing
        stride = self._stride
        top = ceil((y - radius) / spacing)
        bottom = floor((y + radius) / spacing)
        for row in range(max(0, top), min(self._rows, bottom + 1)):
            down = row * spacing - y
            half = sqrt(abs(radius * radius - down * down))
            first = ceil((x - half) / spacing)
            last = floor((x + half) / spacing)
            if first < 0:
                first = 0
            if last > stride:
                last = stride
            if first <= last:
                yield row, (2 << last) - (1 << first)  # the bits from first to last
