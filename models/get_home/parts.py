"""The simple shapes that the hero and its home are made of. What is drawn is what collides."""

from abc import ABC, abstractmethod

from attrs import frozen

from funfair.models.geometry import Box, Point, segment_distance_squared


@frozen
class FigurePart(ABC):
    """A shape of one colour."""

    color: str

    @abstractmethod
    def touches(self, box: Box) -> bool:
        """Return whether the shape's real outline, or its inside, meets a box."""


@frozen
class DiscPart(FigurePart):
    """A circle."""

    x: float
    y: float
    radius: float

    def touches(self, box: Box) -> bool:
        return box.distance_squared(self.x, self.y) <= self.radius * self.radius


@frozen
class LinePart(FigurePart):
    """A thick line with round ends."""

    start: Point
    end: Point
    radius: float

    def touches(self, box: Box) -> bool:
        return _is_near(box, self.start, self.end, self.radius)


@frozen
class PolygonPart(FigurePart):
    """A convex polygon, clockwise, with its corners rounded by a rim."""

    corners: tuple[Point, ...]
    radius: float = 1

    def touches(self, box: Box) -> bool:
        """Return whether the box is near an edge, or wholly inside."""
        edges = list(zip(self.corners, self.corners[1:] + self.corners[:1], strict=True))
        if any(_is_near(box, start, end, self.radius) for start, end in edges):
            return True
        # The box crosses no edge, so it is inside if one corner is on the inner side of them all.
        return all(
            (x2 - x1) * (box.top - y1) >= (y2 - y1) * (box.left - x1)
            for (x1, y1), (x2, y2) in edges
        )


def _is_near(box: Box, start: Point, end: Point, radius: float) -> bool:
    """Return whether a segment comes within `radius` of a box."""
    if box.is_cut_by(start, end):
        return True
    distances = [box.distance_squared(*start), box.distance_squared(*end)]
    distances += [segment_distance_squared(x, y, start, end) for x, y in box.corners]
    return min(distances) <= radius * radius
