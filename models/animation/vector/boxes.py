"""Upright boxes: left, top, right and bottom."""

from collections.abc import Iterable

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Point


def grown(box: Bounds, rim: float) -> Bounds:
    """Return a box that is larger on every side."""
    left, top, right, bottom = box
    return left - rim, top - rim, right + rim, bottom + rim


def union(boxes: Iterable[Bounds]) -> Bounds:
    """Return the box round some boxes."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def box_round(points: Iterable[Point]) -> Bounds:
    """Return the box round some points."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def corners(box: Bounds) -> list[Point]:
    """Return a box's corners, clockwise from the top left."""
    left, top, right, bottom = box
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


def mapped(box: Bounds, placement: Affine) -> Bounds:
    """Return the box round what a placement makes of a box."""
    return box_round(placement.map(corner) for corner in corners(box))


def overlap(first: Bounds, second: Bounds) -> bool:
    """Return whether two boxes share more than an edge."""
    left, top, right, bottom = first
    other_left, other_top, other_right, other_bottom = second
    return left < other_right and other_left < right and top < other_bottom and other_top < bottom
