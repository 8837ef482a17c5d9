"""Occluders: the solid shapes and pictures that hide what is under them."""

import math
from bisect import insort_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from attrs import frozen

from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.animated_paint import opacities_of
from funfair.models.animation.vector.boxes import box_round, corners, overlap
from funfair.models.animation.vector.image_node import ImageNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.blanking import is_solid
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.geometry import Point, clamp

# The canvas is a grid, and each cell keeps its largest occluders, so that a crowd costs no more.
_CELLS_A_SIDE = 8
_OCCLUDERS_A_CELL = 32
_PLACES_KEPT = 4096
_MOST_CURVES = 32
# Corners that agree to this many decimals are one.
_CORNER_DECIMALS = 6
# A picture is tested for see-through pixels at a size with this diagonal.
_TESTED_DIAGONAL = 256


@frozen(eq=False)
class Occluder:
    """An instance with a convex inside, which hides what is under it whenever it is solid.

    Attributes:
        inside: A polygon that the instance fills, measured from its anchor.
        area: The area of that polygon.
        swept: A box on the canvas that the polygon never leaves.
    """

    instance: Instance
    inside: ConvexPolygon
    area: float
    swept: Bounds


class Occluders:
    """The occluders of a film between two times. Add them from the top down."""

    def __init__(self, canvas: Bounds, start: float, end: float) -> None:
        self._canvas = canvas
        self._start = start
        self._end = end
        self._cells: defaultdict[tuple[int, int], list[Occluder]] = defaultdict(list)
        self._not_in_grid: list[Instance] = []
        # These caches last only as long as the export does.
        self._on_canvas = lru_cache(maxsize=_PLACES_KEPT)(_on_canvas)
        self._convex_inside = cache(_convex_inside)
        self._is_solid_picture = cache(_is_solid_picture)

    def add(self, instance: Instance) -> None:
        """Take an instance that is exported. If it can hide nothing, it is ignored."""
        # It is put in the grid later, since there may be nothing left under it to look for.
        self._not_in_grid.append(instance)

    def over(
        self, under: Instance, box: Bounds, time: float
    ) -> Iterator[tuple[Occluder, ConvexPolygon]]:
        """Yield the occluders near a box that hide an instance, each with its place then."""
        for instance in self._not_in_grid:
            self._put_in_grid(instance)
        self._not_in_grid.clear()
        near = dict.fromkeys(occluder for cell in self._cells_under(box) for occluder in cell)
        for occluder in near:
            if not overlap(occluder.swept, box):
                continue
            polygon, bounds = self._on_canvas(occluder, time)
            is_near = overlap(bounds, box) and not polygons.is_empty(polygon)
            if is_near and self._is_solid(occluder.instance, under, time):
                yield occluder, polygon

    def _put_in_grid(self, instance: Instance) -> None:
        inside = self._convex_inside(instance.node)
        if not inside:
            return
        swept = instance.swept(box_round(inside), self._start, self._end) or self._canvas
        occluder = Occluder(instance, inside, polygons.area(inside), swept)
        for cell in self._cells_under(swept):
            if len(cell) < _OCCLUDERS_A_CELL or occluder.area >= cell[-1].area:
                insort_left(cell, occluder, key=lambda other: -other.area)
                del cell[_OCCLUDERS_A_CELL:]

    def _is_solid(self, above: Instance, under: Instance, time: float) -> bool:
        """Return whether nothing of one instance shows through another."""
        # A group fades as one picture, so within it the occluder hides as much as ever.
        unshared = (link for link in above.chain if link not in under.chain)
        if any(link.own_opacity(time) < 1 for link in unshared):
            return False
        if isinstance(above.node, ImageNode):
            return self._is_solid_picture(above.node)
        fill = above.node.track("color").at(time - above.delay)
        return min(opacities_of(fill)) == 1

    def _cells_under(self, box: Bounds) -> list[list[Occluder]]:
        _, _, width, height = self._canvas
        left, top, right, bottom = box
        columns = range(_cell_of(left / width), _cell_of(right / width) + 1)
        rows = range(_cell_of(top / height), _cell_of(bottom / height) + 1)
        return [self._cells[column, row] for column in columns for row in rows]


def _cell_of(share: float) -> int:
    return int(clamp(share * _CELLS_A_SIDE, 0, _CELLS_A_SIDE - 1))


def _on_canvas(occluder: Occluder, time: float) -> tuple[ConvexPolygon, Bounds]:
    """Return an occluder's polygon on the canvas, and the box round that."""
    polygon = polygons.placed(occluder.inside, occluder.instance.placement(time))
    return polygon, box_round(polygon)


def _convex_inside(node: VectorNode) -> ConvexPolygon:
    """Return a polygon within all that a node fills; an empty one unless that is convex."""
    points = corners(node.box) if isinstance(node, ImageNode) else _points_on_convex_edge(node)
    rounded = [(round(x, _CORNER_DECIMALS), round(y, _CORNER_DECIMALS)) for x, y in points]
    inside = polygons.clockwise(list(dict.fromkeys(rounded)))
    return [] if polygons.is_empty(inside) else inside


def _points_on_convex_edge(node: VectorNode) -> list[Point]:
    """Return points along a filled shape's outline; none unless that is simple and convex."""
    if not isinstance(node.shape, FilledShape) or len(node.outline.subpaths) != 1:
        return []
    curves = node.outline.subpaths[0].curves
    if len(curves) > _MOST_CURVES or node.is_morphed:
        return []
    if not node.shape.PRIMITIVE.is_convex:
        # A curve lies within its controls, so it is convex if they are.
        controls = [(point.real, point.imag) for curve in curves for point in curve]
        if not polygons.is_convex(polygons.clockwise(controls)):
            return []
    points = []
    for start, first_control, second_control, end in curves:
        if (first_control, second_control) == (start, end):
            points += [start, end]
        else:
            half_way = (start + 3 * first_control + 3 * second_control + end) / 8
            points += [start, half_way, end]
    return [(point.real, point.imag) for point in points]


def _is_solid_picture(node: ImageNode) -> bool:
    _, _, width, height = node.box
    bitmap = node.artwork.bitmap(node.shape, _TESTED_DIAGONAL / math.hypot(width, height))
    return bitmap is not None and is_solid(bitmap)
