"""What an import asks of upright boxes, besides what `vector/boxes.py` has."""

from collections.abc import Iterable

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.boxes import union
from funfair.models.geometry import Point


def middle_of(box: Bounds) -> Point:
    """Return a box's centre."""
    left, top, right, bottom = box
    return (left + right) / 2, (top + bottom) / 2


def size_of(box: Bounds) -> Point:
    """Return a box's width and height."""
    left, top, right, bottom = box
    return right - left, bottom - top


def union_of_any(boxes: Iterable[Bounds | None]) -> Bounds | None:
    """Return the box round the boxes that there are, or None if there are none."""
    given = [box for box in boxes if box is not None]
    return union(given) if given else None


def common_part(first: Bounds, second: Bounds) -> Bounds | None:
    """Return the box that two boxes share, or None if they share no area."""
    lefts, tops, rights, bottoms = zip(first, second, strict=True)
    if max(lefts) < min(rights) and max(tops) < min(bottoms):
        return max(lefts), max(tops), min(rights), min(bottoms)
    return None


def holds(outer: Bounds, inner: Bounds) -> bool:
    """Return whether one box is wholly within another."""
    return union([outer, inner]) == outer
