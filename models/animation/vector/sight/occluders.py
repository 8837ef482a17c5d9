"""Solid shapes and pictures, which hide what is under them."""

import math
from bisect import insort_left
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache

from attrs import frozen

from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.animated_paint import opacities_of
from funfair.models.animation.vector.boxes import box_round, corners, overlap
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.blanking import is_solid
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.geometry import clamp

# The canvas is a grid, and each cell keeps its largest occluders, so that a crowd costs no more.
_CELLS_A_SIDE = 8
_OCCLUDERS_A_CELL = 32
_PLACES_KEPT = 4096
_MOST_CURVES = 32
_TRIED_PICTURE_SIDE = 256


@frozen(eq=False)
class Occluder:
    """An instance with a convex inside.

    Attributes:
        inside: What it fills, measured from its anchor.
        swept: A box on the canvas that it never leaves.
    """

    instance: Instance
    inside: ConvexPolygon
    area: float
    swept: Box


class Occluders:
    """The occluders of a film between two times. Add them from the top down."""

    def __init__(self, canvas: Box, start: float, end: float) -> None:
        self._canvas = canvas
        self._start = start
        self._end = end
        self._cells: defaultdict[tuple[int, int], list[Occluder]] = defaultdict(list)
        self._unfiled: list[Instance] = []
        self._place_of = lru_cache(maxsize=_PLACES_KEPT)(_place_of)
        self._inside_of = cache(_convex_inside)
        self._is_solid_picture = cache(_is_solid_picture)

    def add(self, instance: Instance) -> None:
        """Take an instance that is exported. One that can hide nothing is ignored."""
        self._unfiled.append(instance)  # there may be nothing left under it to look for

    def over(
        self, under: Instance, box: Box, time: float
    ) -> Iterator[tuple[Occluder, ConvexPolygon]]:
        """Yield those that are solid to an instance near a box, each with its place."""
        for instance in self._unfiled:
            self._file(instance)
        self._unfiled.clear()
        near = dict.fromkeys(occluder for cell in self._cells_under(box) for occluder in cell)
        for occluder in near:
            if not overlap(occluder.swept, box):
                continue
            polygon, bounds = self._place_of(occluder, time)
            is_near = overlap(bounds, box) and not polygons.is_empty(polygon)
            if is_near and self._is_solid(occluder.instance, under, time):
                yield occluder, polygon

    def _file(self, instance: Instance) -> None:
        inside = self._inside_of(instance.node)
        if not inside:
            return
        swept = instance.swept(box_round(inside), self._start, self._end) or self._canvas
        occluder = Occluder(instance, inside, polygons.area(inside), swept)
        for cell in self._cells_under(swept):
            if len(cell) < _OCCLUDERS_A_CELL or occluder.area >= cell[-1].area:
                insort_left(cell, occluder, key=lambda other: -other.area)
                del cell[_OCCLUDERS_A_CELL:]

    def _is_solid(self, occluder: Instance, under: Instance, time: float) -> bool:
        # A group fades as one picture, so within it the occluder hides as much as ever.
        own_links = (link for link in occluder.chain if link not in under.chain)
        if any(link.own_opacity(time) < 1 for link in own_links):
            return False
        if isinstance(occluder.node.element.shape, Image):
            return self._is_solid_picture(occluder.node)
        return min(opacities_of(occluder.node.track("color").at(time - occluder.delay))) == 1

    def _cells_under(self, box: Box) -> list[list[Occluder]]:
        _, _, width, height = self._canvas
        columns = range(_cell_of(box[0] / width), _cell_of(box[2] / width) + 1)
        rows = range(_cell_of(box[1] / height), _cell_of(box[3] / height) + 1)
        return [self._cells[column, row] for column in columns for row in rows]


def _cell_of(share: float) -> int:
    return int(clamp(share * _CELLS_A_SIDE, 0, _CELLS_A_SIDE - 1))


def _place_of(occluder: Occluder, time: float) -> tuple[ConvexPolygon, Box]:
    polygon = polygons.placed(occluder.inside, occluder.instance.placement(time))
    return polygon, box_round(polygon)


def _convex_inside(node: VectorNode) -> ConvexPolygon:
    """Return a polygon within all that a node fills; an empty one unless that is convex."""
    shape = node.element.shape
    if isinstance(shape, Image):
        points = corners(node.box)
    elif isinstance(shape, FilledShape) and len(node.outline.subpaths) == 1:
        curves = node.outline.subpaths[0].curves
        if len(curves) > _MOST_CURVES:
            return []
        # A curve lies within its controls, so it is convex if they are.
        controls = [(point.real, point.imag) for curve in curves for point in curve]
        is_convex = shape.PRIMITIVE.is_convex
        if not (is_convex or polygons.is_convex(polygons.placed(controls, Affine()))):
            return []
        on_edge = []
        for start, first, second, end in curves:
            is_straight = (first, second) == (start, end)
            half_way = (start + 3 * first + 3 * second + end) / 8
            on_edge += [start, end] if is_straight else [start, half_way, end]
        points = [(point.real, point.imag) for point in on_edge]
    else:
        return []
    distinct = dict.fromkeys((round(x, 6), round(y, 6)) for x, y in points)
    inside = polygons.placed(distinct, Affine())
    return [] if polygons.is_empty(inside) else inside


def _is_solid_picture(node: VectorNode) -> bool:
    shape = node.element.shape
    assert isinstance(shape, Image)
    _, _, width, height = node.box
    bitmap = node.artwork.bitmap(shape, _TRIED_PICTURE_SIDE / math.hypot(width, height))
    return bitmap is not None and is_solid(bitmap)
