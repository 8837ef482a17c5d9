"""The area that an outline fills, whatever its shape, and whether a convex polygon meets it."""

import math
from collections.abc import Iterator
from itertools import pairwise

from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.boxes import box_round
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.box_tree import BoxTree
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.geometry import Point


class FillArea:
    """The inside of an outline, by a fill rule. An open subpath is filled as if it were closed."""

    def __init__(self, outline: Outline, is_even_odd: bool) -> None:
        self._is_even_odd = is_even_odd
        edges = [edge for line in outline.polylines for edge in pairwise([*line, line[0]])]
        self._edges = BoxTree([(box_round(edge), edge) for edge in edges])

    def contains(self, point: Point) -> bool:
        """Return whether a point is inside, from the edges that a ray to its right crosses."""
        x, y = point
        winding = 0
        for (start_x, start_y), (end_x, end_y) in self._edges.near((x, y, math.inf, y)):
            if (start_y <= y) != (end_y <= y):
                crossing = start_x + (end_x - start_x) * (y - start_y) / (end_y - start_y)
                if crossing > x:
                    winding += 1 if end_y > start_y else -1
        return winding % 2 == 1 if self._is_even_odd else winding != 0

    def point_in(self, polygon: ConvexPolygon) -> Point | None:
        """Return a point that the area shares with a polygon, if they do more than touch."""
        middle = polygons.middle(polygon)
        return middle if self.contains(middle) else next(self._points_of_edges_in(polygon), None)

    def holds(self, polygon: ConvexPolygon) -> bool:
        """Return True only if all of a polygon is inside."""
        if not self.contains(polygons.middle(polygon)):
            return False
        return next(self._points_of_edges_in(polygon), None) is None

    def _points_of_edges_in(self, polygon: ConvexPolygon) -> Iterator[Point]:
        interior = polygons.interior(polygon)
        for start, end in self._edges.near(box_round(interior)):
            point = polygons.point_of_line_in(interior, start, end)
            if point is not None:
                yield point
