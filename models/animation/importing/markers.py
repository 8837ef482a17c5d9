"""Where a path's markers go, and which way they face."""

import cmath
import math
from typing import NamedTuple

from funfair.models.animation.importing.contour_checks import directions_of
from funfair.models.animation.importing.contours import Contour
from funfair.models.animation.importing.forms import Form
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.transforms import degrees_of
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.path_data import curves_of

USUAL_SIDE = 3
_HALF_TURN = 180


class Vertex(NamedTuple):
    """A point between segments, and the path's direction there, in degrees."""

    point: complex
    heading: float


def vertices_of(form: Form) -> list[Vertex]:
    """Return every vertex of a form, in order. There are at least two."""
    return [vertex for contour in form.contours for vertex in _vertices_of(contour)]


def placement(marker: Node, vertex: Vertex, stroke_width: float, is_start: bool) -> Affine:
    """Return the transform that sets a marker's reference point on a vertex."""
    orient = marker.get("orient", "0").strip()
    angle = vertex.heading if orient.startswith("auto") else degrees_of(orient)
    if orient == "auto-start-reverse" and is_start:
        angle += _HALF_TURN
    factor = 1 if marker.get("markerUnits") == "userSpaceOnUse" else stroke_width
    return Affine.placing((vertex.point.real, vertex.point.imag), angle, (factor, factor))


def _vertices_of(contour: Contour) -> list[Vertex]:
    leaving: list[complex | None] = []
    arriving: list[complex | None] = []
    for segment in contour.segments:
        directions = [pair for pair in map(directions_of, curves_of(segment)) if pair]
        last_known = arriving[-1] if arriving else None  # for a segment of no length
        leaving.append(directions[0][0] if directions else last_known)
        arriving.append(directions[-1][1] if directions else last_known)
    arriving.insert(0, arriving[-1] if contour.is_closed else None)
    leaving.append(leaving[0] if contour.is_closed else None)
    points = [contour.segments[0].start, *(segment.end for segment in contour.segments)]
    return [
        Vertex(point, _half_way(inward, outward))
        for point, inward, outward in zip(points, arriving, leaving, strict=True)
    ]


def _half_way(inward: complex | None, outward: complex | None) -> float:
    first = inward or outward or 1
    second = outward or first
    return math.degrees(cmath.phase(first) + cmath.phase(second / first) / 2)
