"""Whether a beach is so simple that one held key might win it."""

from collections.abc import Iterator

from funfair.models.crab.controls import HEADINGS
from funfair.models.crab.ground import distance
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.rules import BITE_DISTANCE, CRAB_RADIUS
from funfair.models.geometry import Point

_STRIDE = 8
_MOST_STRIDES = 300  # more than the length and the breadth of the sand together
# A real crab takes shorter steps, so it may slide round a rock a little differently.
_REACH = BITE_DISTANCE + CRAB_RADIUS


def sweeping_keys(level: CrabLevel) -> list[str]:
    """Return the directions that, held from the start, pass every burrow.

    No other held key can win, whatever the otters and the worms do.
    """
    burrows = [(burrow.x, burrow.y) for burrow in level.burrows]
    controls = []
    for control, heading in HEADINGS.items():
        trail = list(_trail(level, heading))
        if all(_passes(trail, burrow) for burrow in burrows):
            controls.append(control)
    return controls


def _passes(trail: list[Point], burrow: Point) -> bool:
    return any(distance(place, burrow) <= _REACH for place in trail)


def _trail(level: CrabLevel, heading: Point) -> Iterator[Point]:
    """Yield the places that a crab passes while one direction is held, until it is stopped."""
    place: Point = level.start.x, level.start.y
    for _ in range(_MOST_STRIDES):
        yield place
        last = place
        place = level.crab_ground.push(place, heading, _STRIDE)
        if place == last:
            return
