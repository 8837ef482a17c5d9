"""Convex polygons, whose corners run clockwise on the screen."""

from collections.abc import Iterable, Iterator, Sequence

from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Point

ConvexPolygon = Sequence[Point]

# In square pixels. Less is what rounding leaves where two edges coincide.
_LEAST_AREA = 1e-6
_INTERIOR_SHARE = 1 - 1e-6


def clockwise(corners: Sequence[Point]) -> ConvexPolygon:
    """Return the polygon of some corners that run either way round."""
    return corners if area(corners) >= 0 else corners[::-1]


def placed(corners: Iterable[Point], placement: Affine) -> ConvexPolygon:
    """Return the polygon that a placement, which may mirror, makes of some corners."""
    return clockwise([placement.map(corner) for corner in corners])


def area(polygon: ConvexPolygon) -> float:
    """Return a polygon's area, which is below 0 if its corners run the other way."""
    return sum(_side(polygon[0], start, end) for start, end in _edges(polygon)) / 2


def is_empty(polygon: ConvexPolygon) -> bool:
    """Return whether a polygon has no area to speak of."""
    return not area(polygon) > _LEAST_AREA  # unlike `<=`, this catches NaN


def middle(polygon: ConvexPolygon) -> Point:
    """Return a point inside a polygon."""
    xs, ys = zip(*polygon, strict=True)
    return sum(xs) / len(xs), sum(ys) / len(ys)


def interior(polygon: ConvexPolygon) -> ConvexPolygon:
    """Return a polygon shrunk just enough to part it from whatever only touches it."""
    shrinking = Affine.placing((0, 0), 0, (_INTERIOR_SHARE, _INTERIOR_SHARE), middle(polygon))
    return [shrinking.map(corner) for corner in polygon]


def point_of_line_in(polygon: ConvexPolygon, start: Point, end: Point) -> Point | None:
    """Return a point between two others that is in a polygon, if any is (Cyrus and Beck's way)."""
    # The shares of the line at which it enters the polygon, and leaves it.
    entry = 0.0
    leaving = 1.0
    for corner, next_corner in _edges(polygon):
        start_side = _side(corner, next_corner, start)
        end_side = _side(corner, next_corner, end)
        if start_side < 0 and end_side < 0:
            return None
        if start_side < 0:
            entry = max(entry, start_side / (start_side - end_side))
        elif end_side < 0:
            leaving = min(leaving, start_side / (start_side - end_side))
    if entry > leaving:
        return None
    return _between(start, end, (entry + leaving) / 2)


def contains(polygon: ConvexPolygon, point: Point) -> bool:
    """Return whether a point is inside a polygon, or on its edge."""
    return all(_side(start, end, point) >= 0 for start, end in _edges(polygon))


def is_convex(points: Sequence[Point]) -> bool:
    """Return whether some corners, which run clockwise, go once round a convex shape."""
    return all(
        _side(start, end, point) >= -_LEAST_AREA
        for start, end in _edges(points)
        for point in points
    )


def intersection(polygon: ConvexPolygon, other: ConvexPolygon) -> ConvexPolygon:
    """Return the part that two polygons share."""
    for start, end in _edges(other):
        polygon = _right_of(polygon, start, end)
    return polygon


def difference(polygon: ConvexPolygon, other: ConvexPolygon) -> list[ConvexPolygon]:
    """Return the pieces of a polygon that lie outside another."""
    pieces = []
    for start, end in _edges(other):
        if start != end:
            pieces.append(_right_of(polygon, end, start))
            polygon = _right_of(polygon, start, end)
    return [piece for piece in pieces if not is_empty(piece)]


def _edges(polygon: ConvexPolygon) -> Iterator[tuple[Point, Point]]:
    return zip(polygon, [*polygon[1:], *polygon[:1]], strict=True)


def _side(start: Point, end: Point, point: Point) -> float:
    """Return above 0 for a point to the right of a line, and below 0 for one to its left."""
    run_x = end[0] - start[0]
    run_y = end[1] - start[1]
    return run_x * (point[1] - start[1]) - run_y * (point[0] - start[0])


def _between(start: Point, end: Point, share: float) -> Point:
    start_x, start_y = start
    end_x, end_y = end
    return start_x + (end_x - start_x) * share, start_y + (end_y - start_y) * share


def _right_of(polygon: ConvexPolygon, start: Point, end: Point) -> ConvexPolygon:
    """Return the part of a polygon to the right of a line (Sutherland and Hodgman's clipping)."""
    sides = [_side(start, end, point) for point in polygon]
    if min(sides, default=0) >= 0:
        return polygon
    kept = []
    for index, point in enumerate(polygon):
        before = polygon[index - 1]
        if sides[index - 1] * sides[index] < 0:
            share = sides[index - 1] / (sides[index - 1] - sides[index])
            kept.append(_between(before, point, share))
        if sides[index] >= 0:
            kept.append(point)
    return kept
