"""Plane geometry that gives the same bits on every machine: only `+ - * /` and `sqrt`."""

from collections.abc import Sequence

from attrs import frozen

Point = tuple[float, float]


def clamp(value: float, low: float, high: float) -> float:
    """Return the value, or the nearer end of a range if it lies outside."""
    if value < low:
        return low
    if value > high:
        return high
    return value


def nearest_on_segment(x: float, y: float, start: Point, end: Point) -> Point:
    """Return the point of a segment that is nearest to a place."""
    across = end[0] - start[0]
    down = end[1] - start[1]
    length_squared = across * across + down * down
    dot_product = (x - start[0]) * across + (y - start[1]) * down
    share = clamp(dot_product / length_squared, 0, 1) if length_squared else 0
    return start[0] + across * share, start[1] + down * share


def segment_distance_squared(x: float, y: float, start: Point, end: Point) -> float:
    """Return the squared distance from a place to a segment."""
    near_x, near_y = nearest_on_segment(x, y, start, end)
    return (x - near_x) * (x - near_x) + (y - near_y) * (y - near_y)


@frozen
class Box:
    """An upright rectangle."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def corners(self) -> tuple[Point, ...]:
        """The four corners, clockwise from the top left."""
        return (
            (self.left, self.top),
            (self.right, self.top),
            (self.right, self.bottom),
            (self.left, self.bottom),
        )

    def moved(self, across: float, down: float) -> "Box":
        """Return the box shifted by an offset."""
        return Box(self.left + across, self.top + down, self.right + across, self.bottom + down)

    def meets(self, other: "Box") -> bool:
        """Return whether two boxes overlap or touch."""
        return (
            self.left <= other.right
            and other.left <= self.right
            and self.top <= other.bottom
            and other.top <= self.bottom
        )

    def holds(self, other: "Box") -> bool:
        """Return whether another box lies wholly in this one."""
        return (
            self.left <= other.left
            and other.right <= self.right
            and self.top <= other.top
            and other.bottom <= self.bottom
        )

    def distance_squared(self, x: float, y: float) -> float:
        """Return the squared distance to a place; 0 inside."""
        across = x - clamp(x, self.left, self.right)
        down = y - clamp(y, self.top, self.bottom)
        return across * across + down * down

    def is_cut_by(self, start: Point, end: Point) -> bool:
        """Return whether a segment enters or touches the box."""
        # Clip the segment to the box, an axis at a time. 0 is the segment's start, and 1 its end.
        enters = 0.0
        leaves = 1.0
        for axis, (low, high) in enumerate(((self.left, self.right), (self.top, self.bottom))):
            extent = end[axis] - start[axis]
            if extent:
                at_low = (low - start[axis]) / extent
                at_high = (high - start[axis]) / extent
                enters = max(enters, min(at_low, at_high))
                leaves = min(leaves, max(at_low, at_high))
            elif not low <= start[axis] <= high:
                return False
        return enters <= leaves


def points_in_discs(points: Sequence[Point], discs: Sequence[tuple[Point, float]]) -> set[Point]:
    """Return the points that lie inside any disc, without trying every pair.

    The points are halved again and again, and each half keeps only the discs that reach its box.
    """
    if not (points and discs):
        return set()
    xs, ys = zip(*points, strict=True)
    box = Box(min(xs), min(ys), max(xs), max(ys))
    near = [
        (centre, radius)
        for centre, radius in discs
        if box.distance_squared(*centre) < radius * radius
    ]
    for (x, y), radius in near:
        # A disc that holds the box's farthest corner holds every point.
        across = max(x - box.left, box.right - x)
        down = max(y - box.top, box.bottom - y)
        if across * across + down * down < radius * radius:
            return set(points)
    is_tall = box.bottom - box.top > box.right - box.left
    axis = 1 if is_tall else 0
    ordered = sorted(points, key=lambda point: point[axis])
    half = len(points) // 2
    return points_in_discs(ordered[:half], near) | points_in_discs(ordered[half:], near)
