"""What clips let through. A `ClipNode` has two sides, and each is seen only where the other is.

So a member is left out if it never meets the mask, and a letter of the mask if no member meets it.
"""

import math
from collections.abc import Container, Iterator
from functools import cache, lru_cache

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.boxes import box_round, corners, grown, overlap
from funfair.models.animation.vector.clips.clip_node import ClipNode
from funfair.models.animation.vector.moments import outline_at
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.box_tree import BoxTree
from funfair.models.animation.vector.sight.fill_area import FillArea
from funfair.models.animation.vector.sight.ink import ink_box
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.animation.vector.track_ranges import still_until
from funfair.models.geometry import Point

_EVERYWHERE = (-math.inf, -math.inf, math.inf, math.inf)
_AREAS_KEPT = 256


class ClipSides:
    """The clips of a film between two times.

    A method that takes `near` adds to it each shape on the other side that its answer rests on.
    """

    def __init__(self, start: float, end: float) -> None:
        self._start = start
        self._end = end
        # These caches last only as long as the export does.
        self._side = cache(self._new_side)
        self._ink_box = cache(ink_box)
        self._fixed_area = cache(self._new_fixed_area)
        self._morphed_area = lru_cache(maxsize=_AREAS_KEPT)(FillArea)

    def point_shown(
        self, instance: Instance, polygon: ConvexPolygon, time: float, near: set[Instance]
    ) -> Point | None:
        """Return a point of a polygon that an instance's clips may show; None if they show none."""
        point = polygons.middle(polygon)
        for link, side, is_mask in self._other_sides(instance):
            placement = link.placement(time)
            to_link = placement.inverse()
            if to_link is None:
                return None
            found = self._point_in(side, is_mask, polygons.placed(polygon, to_link), time, near)
            if found is None:
                return None
            point = placement.map(found)
        return point

    def show_whole(
        self,
        instance: Instance,
        polygon: ConvexPolygon,
        time: float,
        near: set[Instance],
        ignored: Container[Instance] = (),
    ) -> bool:
        """Return True only if an instance's clips, but for some, show all of a polygon."""
        for link, side, is_mask in self._other_sides(instance):
            if link in ignored:
                continue
            to_link = link.placement(time).inverse()
            if to_link is None:
                return False
            inner = polygons.placed(polygon, to_link)
            shapes = side.near(box_round(inner))
            if not any(self._holds(shape, is_mask, inner, time, near) for shape in shapes):
                return False
        return True

    def hide_throughout(
        self, instance: Instance, box: Bounds, start: float, end: float, near: set[Instance]
    ) -> bool:
        """Return True only if a clip shows none of an instance's box between two times."""
        for link, side, is_mask in self._other_sides(instance):
            swept = instance.swept(box, start, end, within=link)
            if swept is not None:
                shapes = list(side.near(swept))
                if not any(self._may_meet(shape, is_mask, swept, start, end) for shape in shapes):
                    near.update(shapes)
                    return True
        return False

    def _other_sides(
        self, instance: Instance
    ) -> Iterator[tuple[Instance, BoxTree[Instance], bool]]:
        """Yield each clip round an instance, its other side, and whether that is the mask."""
        for link in instance.clips:
            is_mask = not instance.chain[len(link.chain)].is_mask
            yield link, self._side(link.node, is_mask, link.delay), is_mask

    def _new_side(self, node: ClipNode, is_mask: bool, delay: int) -> BoxTree[Instance]:
        """Return the shapes of one side, by where they may go in the node's own coordinates."""
        entries = []
        for root in [node.mask] if is_mask else node.members:
            for shape in Instance(root, None, delay=delay).shapes():
                if not shape.is_in_mask:
                    swept = shape.swept(self._ink_box(shape.node), self._start, self._end)
                    entries.append((swept or _EVERYWHERE, shape))
        return BoxTree(entries)

    def _point_in(
        self,
        side: BoxTree[Instance],
        is_mask: bool,
        polygon: ConvexPolygon,
        time: float,
        near: set[Instance],
    ) -> Point | None:
        for shape in side.near(box_round(polygon)):
            near.add(shape)
            point = self._point_in_shape(shape, is_mask, polygon, time)
            if point is not None and shape.clips:
                point = self.point_shown(shape, polygon, time, near)
            if point is not None:
                return point
        return None

    def _point_in_shape(
        self, shape: Instance, is_mask: bool, polygon: ConvexPolygon, time: float
    ) -> Point | None:
        placement = shape.placement(time)
        to_shape = placement.inverse()
        if to_shape is None or not shape.is_painted(time):
            return None
        point = self._area(shape, is_mask, time).point_in(polygons.placed(polygon, to_shape))
        return None if point is None else placement.map(point)

    def _holds(
        self,
        shape: Instance,
        is_mask: bool,
        polygon: ConvexPolygon,
        time: float,
        near: set[Instance],
    ) -> bool:
        to_shape = shape.placement(time).inverse()
        if to_shape is None or not shape.is_painted(time):
            return False
        if not self._area(shape, is_mask, time).holds(polygons.placed(polygon, to_shape)):
            return False
        near.add(shape)
        return self.show_whole(shape, polygon, time, near)

    def _may_meet(
        self, shape: Instance, is_mask: bool, box: Bounds, start: float, end: float
    ) -> bool:
        """Return False only if a shape keeps out of a box between two times."""
        if not shape.may_be_painted(start, end):
            return False
        ink = self._ink_box(shape.node)
        swept = shape.swept(ink, start, end)
        if swept is not None and not overlap(swept, box):
            return False
        to_shape = shape.placement(start).inverse()
        drift = shape.drift(ink, start, end)
        if to_shape is None or drift == math.inf or _is_morphing(shape, start, end):
            return True
        within_reach = polygons.placed(corners(grown(box, drift)), to_shape)
        return self._area(shape, is_mask, start).point_in(within_reach) is not None

    def _area(self, shape: Instance, is_mask: bool, time: float) -> FillArea:
        node = shape.node
        if is_mask and node.is_morphed:
            return self._morphed_area(outline_at(node, time - shape.delay), node.fills_even_odd)
        return self._fixed_area(node, is_mask)

    def _new_fixed_area(self, node: VectorNode, is_mask: bool) -> FillArea:
        """A mask's shape counts by its inside, and a member by the box round its paint."""
        if is_mask:
            return FillArea(node.outline, node.fills_even_odd)
        return FillArea(Outline.polygon(corners(self._ink_box(node))), is_even_odd=False)


def _is_morphing(shape: Instance, start: float, end: float) -> bool:
    node = shape.node
    if not node.is_morphed:
        return False
    return still_until(node.track("morphed"), start - shape.delay) <= end - shape.delay
