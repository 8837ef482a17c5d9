"""Occluders: the solid shapes and pictures that hide what is under them."""

import math
from bisect import bisect_left, bisect_right, insort_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from attrs import frozen

from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.animated_paint import opacities_of
from funfair.models.animation.vector.boxes import box_round, corners, overlap
from funfair.models.animation.vector.image_node import ImageNode
from funfair.models.animation.vector.moments import outline_at
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.blanking import is_solid
from funfair.models.animation.vector.sight.fill_area import FillArea
from funfair.models.animation.vector.sight.ink import ink_box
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

_Cell = tuple[int | None, int, int]
"""The number of a shot, or None for the whole film; a column; and a row."""


@frozen(eq=False)
class Occluder:
    """An instance with a convex inside, which hides what is under it whenever it is solid.

    Attributes:
        area: The area that it fills at first, in its own pixels.
        swept: A box on the canvas that the instance never leaves.
    """

    instance: Instance
    area: float
    swept: Bounds


class Occluders:
    """The occluders of a film between two times. Add them from the top down.

    Each shot has a grid for those that are in it alone, so that they crowd out no other shot's.
    """

    def __init__(self, canvas: Bounds, start: float, end: float, cuts: Sequence[int]) -> None:
        """`cuts` has the first frame of each shot."""
        self._cuts = cuts
        self._canvas = canvas
        self._start = start
        self._end = end
        self._cells: defaultdict[_Cell, list[Occluder]] = defaultdict(list)
        self._shots_with_grids: set[int | None] = set()
        self._not_in_grid: list[Instance] = []
        # These caches last only as long as the export does.
        self._on_canvas = lru_cache(maxsize=_PLACES_KEPT)(self._place_of)
        self._own_inside = cache(_own_inside)
        self._is_solid_picture = cache(_is_solid_picture)

    def add(self, instance: Instance) -> None:
        """Take an instance that is exported. If it can hide nothing, it is ignored."""
        # It is put in the grid later, since there may be nothing left under it to look for.
        self._not_in_grid.append(instance)

    def over(
        self, under: Instance, box: Bounds, time: float
    ) -> Iterator[tuple[Occluder, ConvexPolygon]]:
        """Yield the occluders near a box that hide an instance, each with its place then.

        An occluder's clips may leave less of it than that.
        """
        for instance in self._not_in_grid:
            self._put_in_grid(instance)
        self._not_in_grid.clear()
        shot = bisect_right(self._cuts, time)
        cells = self._cells_under(box, None)
        if shot in self._shots_with_grids:
            cells += self._cells_under(box, shot)
        near = dict.fromkeys(occluder for cell in cells for occluder in cell)
        for occluder in near:
            if not overlap(occluder.swept, box):
                continue
            polygon, bounds = self._on_canvas(occluder.instance, time)
            is_near = overlap(bounds, box) and not polygons.is_empty(polygon)
            if is_near and self._is_solid(occluder.instance, under, time):
                yield occluder, polygon

    def _put_in_grid(self, instance: Instance) -> None:
        area = self._area_of(instance)
        start, end = instance.while_open(self._start, self._end)
        if not area or start >= end:
            return
        first_shot = bisect_right(self._cuts, start)
        shot = first_shot if first_shot == bisect_left(self._cuts, end) else None
        self._shots_with_grids.add(shot)
        swept = instance.swept(ink_box(instance.node), start, end) or self._canvas
        occluder = Occluder(instance, area, swept)
        for cell in self._cells_under(swept, shot):
            if len(cell) < _OCCLUDERS_A_CELL or occluder.area >= cell[-1].area:
                insort_left(cell, occluder, key=lambda other: -other.area)
                del cell[_OCCLUDERS_A_CELL:]

    def _area_of(self, instance: Instance) -> float:
        """Return the area by which an instance is ranked; 0 if it is never convex."""
        if instance.node.is_morphed and isinstance(instance.node.shape, FilledShape):
            return polygons.area(corners(ink_box(instance.node)))
        return polygons.area(self._own_inside(instance.node))

    def _place_of(self, instance: Instance, time: float) -> tuple[ConvexPolygon, Bounds]:
        """Return an instance's convex inside on the canvas, and the box round that."""
        node = instance.node
        if node.is_morphed:
            inside = _convex_inside(node, outline_at(node, time - instance.delay))
        else:
            inside = self._own_inside(node)
        polygon = polygons.placed(inside, instance.placement(time))
        return polygon, box_round(polygon or [(0, 0)])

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

    def _cells_under(self, box: Bounds, shot: int | None) -> list[list[Occluder]]:
        _, _, width, height = self._canvas
        left, top, right, bottom = box
        columns = range(_cell_of(left / width), _cell_of(right / width) + 1)
        rows = range(_cell_of(top / height), _cell_of(bottom / height) + 1)
        return [self._cells[shot, column, row] for column in columns for row in rows]


def _cell_of(share: float) -> int:
    return int(clamp(share * _CELLS_A_SIDE, 0, _CELLS_A_SIDE - 1))


def _own_inside(node: VectorNode) -> ConvexPolygon:
    return _convex_inside(node, node.outline)


def _convex_inside(node: VectorNode, outline: Outline) -> ConvexPolygon:
    """Return a polygon within all that a node fills; an empty one unless that is convex."""
    if isinstance(node, ImageNode):
        points = corners(node.box)
    else:
        points = _points_on_convex_edge(node, outline)
    rounded = [(round(x, _CORNER_DECIMALS), round(y, _CORNER_DECIMALS)) for x, y in points]
    inside = polygons.clockwise(list(dict.fromkeys(rounded)))
    if polygons.is_empty(inside):
        return []
    # An outline that goes twice round has nothing inside it, by the even-odd rule.
    if node.fills_even_odd:
        area = FillArea(outline, is_even_odd=True)
        return inside if area.contains(polygons.middle(inside)) else []
    return inside


def _points_on_convex_edge(node: VectorNode, outline: Outline) -> list[Point]:
    """Return points along a filled shape's outline; none unless that is simple and convex."""
    if not isinstance(node.shape, FilledShape) or len(outline.subpaths) != 1:
        return []
    curves = outline.subpaths[0].curves
    if len(curves) > _MOST_CURVES:
        return []
    if node.is_morphed or not node.shape.PRIMITIVE.is_convex:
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
