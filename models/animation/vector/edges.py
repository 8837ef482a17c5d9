"""Subpaths as a file holds them: still, or as keyframes that all have the same curves."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from attrs import frozen

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.outlines import Curve, Subpath
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.node import VectorNode

# Chromium and Skottie draw a small circle with flat sides, and the same curves as a path without.
_SMALL_RADIUS = 16


class Slot(NamedTuple):
    """What one subpath of a moving edge has in every keyframe."""

    curve_count: int
    is_closed: bool


@frozen
class StillEdge:
    """Subpaths that never change."""

    subpaths: tuple[Subpath, ...]


@frozen
class MovingEdge:
    """Subpaths whose points follow a channel, in the order that `coordinates_of` gives."""

    slots: tuple[Slot, ...]
    channel: Channel

    def subpaths_of(self, coordinates: Values) -> list[Subpath]:
        """Return the subpaths that some values of the channel stand for."""
        points = map(complex, coordinates[::2], coordinates[1::2])
        return [_subpath_from(points, slot) for slot in self.slots]


@frozen
class MovingPolygon:
    """A closed subpath of straight lines. Its channel has the x and the y of each corner."""

    channel: Channel

    def subpaths_of(self, coordinates: Values) -> list[Subpath]:
        """Return the subpath that some values of the channel stand for."""
        corners = list(zip(coordinates[::2], coordinates[1::2], strict=True))
        return [Subpath.through(corners, is_closed=True)]


Edge = StillEdge | MovingEdge | MovingPolygon


def written_primitive(node: VectorNode) -> Primitive:
    """Return a node's primitive, unless a file's own word for that would draw something else."""
    left, top, right, bottom = node.box
    is_flat = left >= right or top >= bottom
    is_small = max(right - left, bottom - top) / 2 * node.inner_zoom <= _SMALL_RADIUS
    if is_small and node.shape.PRIMITIVE in (Primitive.CIRCLE, Primitive.ELLIPSE):
        return Primitive.OUTLINE
    return Primitive.OUTLINE if is_flat or node.is_morphed else node.shape.PRIMITIVE


def coordinates_of(subpaths: Iterable[Subpath], slots: Sequence[Slot]) -> Values:
    """Return the x and y of every point of some subpaths, which are cut to fit their slots."""
    points = []
    for subpath, slot in zip(subpaths, slots, strict=True):
        points.append(subpath.start)
        for curve in _cut_into(subpath.curves, slot.curve_count):
            points += curve[1:]
        if slot.is_closed:
            points.pop()  # which is its start
    return tuple(coordinate for point in points for coordinate in (point.real, point.imag))


def _subpath_from(points: Iterator[complex], slot: Slot) -> Subpath:
    start = next(points)
    pen = start
    curves: list[Curve] = []
    for number in range(1, slot.curve_count + 1):
        first_control = next(points)
        second_control = next(points)
        end = start if slot.is_closed and number == slot.curve_count else next(points)
        curves.append((pen, first_control, second_control, end))
        pen = end
    return Subpath(tuple(curves), slot.is_closed)


def _cut_into(curves: Sequence[Curve], count: int) -> list[Curve]:
    """Return the same line in more curves. Both ends of a blend are cut alike, so it is kept."""
    pieces = list(curves)
    while len(pieces) < count:
        halved = min(count - len(pieces), len(pieces))
        pieces = [half for curve in pieces[:halved] for half in _halves(curve)] + pieces[halved:]
    return pieces


def _halves(curve: Curve) -> tuple[Curve, Curve]:
    """De Casteljau's steps, even for a straight line, which may be blended with a curve."""
    start, first_control, second_control, end = curve
    after_start = (start + first_control) / 2
    between = (first_control + second_control) / 2
    before_end = (second_control + end) / 2
    before_middle = (after_start + between) / 2
    after_middle = (between + before_end) / 2
    middle = (before_middle + after_middle) / 2
    return (start, after_start, before_middle, middle), (middle, after_middle, before_end, end)
