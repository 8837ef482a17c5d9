"""Finds occluders that together hide all of a polygon."""

from attrs import define, field, frozen

from funfair.models.animation.vector.boxes import grown
from funfair.models.animation.vector.sight import polygons
from funfair.models.animation.vector.sight.clip_sides import ClipSides
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.occluders import Occluder, Occluders
from funfair.models.animation.vector.sight.polygons import ConvexPolygon
from funfair.models.geometry import Point

_ROUNDING = 1e-6


@define
class Cover:
    """What hides a polygon.

    Attributes:
        needs_clips: Whether the occluders hide only the part that the polygon's own clips show.
        shapes: The occluders' instances, and the shapes of each clip that matters.
    """

    needs_clips: bool
    occluders: set[Occluder] = field(factory=set)
    shapes: set[Instance] = field(factory=set)


@frozen
class CoverSearch:
    """Looks among the occluders for those that hide the instance `under` them at a time."""

    occluders: Occluders
    clips: ClipSides
    under: Instance
    time: float

    def cover_of(self, polygon: ConvexPolygon) -> Cover | None:
        """Return what hides all of a polygon on the canvas, or None if some of it may show."""
        cover = self._completed(Cover(needs_clips=False), polygon)
        if cover is None and self.under.clips:
            return self._completed(Cover(needs_clips=True), polygon)
        return cover

    def _completed(self, cover: Cover, polygon: ConvexPolygon) -> Cover | None:
        """Cut an occluder out of the polygon, and do the same to each piece that is left."""
        if polygons.is_empty(polygon):
            return cover
        # A piece goes with the occluders that have already been cut from it.
        pieces: list[tuple[ConvexPolygon, tuple[Occluder, ...]]] = [(polygon, ())]
        while pieces:
            piece, already_cut = pieces.pop()
            point: Point | None = polygons.middle(piece)
            if cover.needs_clips:
                point = self.clips.point_shown(self.under, piece, self.time, cover.shapes)
            if point is None:
                continue
            found = self._occluder_at(point, piece, already_cut, cover.shapes)
            if found is None:
                return None
            occluder, place = found
            cover.occluders.add(occluder)
            cover.shapes.add(occluder.instance)
            for rest in polygons.difference(piece, place):
                pieces.append((rest, (*already_cut, occluder)))
        return cover

    def _occluder_at(
        self,
        point: Point,
        piece: ConvexPolygon,
        skipped: tuple[Occluder, ...],
        near: set[Instance],
    ) -> tuple[Occluder, ConvexPolygon] | None:
        """Return an occluder over a point of a piece, with its place on the canvas."""
        x, y = point
        box = grown((x, y, x, y), _ROUNDING)
        for occluder, place in self.occluders.over(self.under, box, self.time):
            is_over = occluder not in skipped and polygons.contains(place, point)
            if is_over and self._is_unclipped(occluder.instance, piece, place, near):
                return occluder, place
        return None

    def _is_unclipped(
        self, above: Instance, piece: ConvexPolygon, place: ConvexPolygon, near: set[Instance]
    ) -> bool:
        """Return whether an occluder's clips spare all of it that lies over a piece."""
        if not above.clips:
            return True
        covered = polygons.intersection(piece, place)
        if polygons.is_empty(covered):
            return False
        shared = self.under.chain  # a clip that cuts both uncovers nothing
        return self.clips.show_whole(above, covered, self.time, near, ignored=shared)
