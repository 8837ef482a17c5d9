"""Lines of sight, and lines that a body can walk."""

from collections.abc import Iterable

from funfair.models.geometry import Point, segment_distance_squared
from funfair.models.level.items import RoundItem


def can_see(from_point: Point, to_point: Point, rocks: Iterable[RoundItem], reach: float) -> bool:
    """Return whether a point is in sight. A line of just `reach`, or that grazes a rock, counts."""
    across = to_point[0] - from_point[0]
    down = to_point[1] - from_point[1]
    return across * across + down * down <= reach * reach and is_clear(from_point, to_point, rocks)


def is_clear(start: Point, end: Point, rocks: Iterable[RoundItem], margin: float = 0) -> bool:
    """Return whether a segment keeps a margin from every rock."""
    left, top = start
    right, bottom = end
    if left > right:
        left, right = right, left
    if top > bottom:
        top, bottom = bottom, top
    for rock in rocks:
        x = rock.x
        r = rock.r + margin
        if (
            left - r < x < right + r  # the box round the segment rules out most rocks cheaply
            and top - r < rock.y < bottom + r
            and segment_distance_squared(x, rock.y, start, end) < r * r
        ):
            return False
    return True
