"""Lines of sight, and lines that a body can walk."""

from collections.abc import Iterable
from typing import Protocol

from funfair.models.geometry import Point, segment_distance_squared


class RoundObstacle(Protocol):
    """Something round, such as a rock."""

    @property
    def x(self) -> float:
        """Its centre, from the left."""

    @property
    def y(self) -> float:
        """Its centre, from the top."""

    @property
    def r(self) -> float:
        """Its radius."""


def can_see(
    from_point: Point, to_point: Point, rocks: Iterable[RoundObstacle], reach: float
) -> bool:
    """Return whether a point is in sight. It is at exactly `reach`, and past a grazed rock."""
    across, down = to_point[0] - from_point[0], to_point[1] - from_point[1]
    return across * across + down * down <= reach * reach and is_clear(from_point, to_point, rocks)


def is_clear(start: Point, end: Point, rocks: Iterable[RoundObstacle], margin: float = 0) -> bool:
    """Return whether a segment keeps a margin from every rock."""
    left, right = (start[0], end[0]) if start[0] < end[0] else (end[0], start[0])
    top, bottom = (start[1], end[1]) if start[1] < end[1] else (end[1], start[1])
    for rock in rocks:
        x, r = rock.x, rock.r + margin
        if (
            left - r < x < right + r  # the box round the segment rules out most rocks cheaply
            and top - r < rock.y < bottom + r
            and segment_distance_squared(x, rock.y, start, end) < r * r
        ):
            return False
    return True
