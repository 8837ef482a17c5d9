"""Deals rounds from a seed. Replays depend on every draw here: a change is a new rules version."""

from attrs import evolve

from funfair.models.geometry import Box
from funfair.models.get_home.figures import HERO_SIZE
from funfair.models.get_home.layout import (
    CANVAS,
    HERO_START,
    HOME_LEFT,
    TICKS_PER_SECOND,
    WALL_STEP,
    Layout,
    MovableWall,
)
from funfair.models.realtime.chance import SeededRandom

PRESSES_PER_SECOND = 5
REACTION_TICKS = 24
FIRST_GAP_ROUND = 3
FIRST_LINK_ROUND = 5
FIRST_SEESAW_ROUND = 8

_WALL_WIDTH = 32
_EDGE = 24
_HOME_CLEARANCE = 16
_LAST_WALL_LEFT = int(HOME_LEFT) - _HOME_CLEARANCE - _WALL_WIDTH
_WALL_HEIGHTS = (110, 200)
_POST_HEIGHTS = (70, 130)
_GAP_SLACK = (10, 22)
_LEAST_OVERLAP = 30
_CLASSIC_SECONDS = (5.6, 7.4)
_JOURNEY_SPEEDS = (92, 205)  # px/s: the first round's, and what later ones come ever nearer to
_HALF_WAY_ROUNDS = 16
_WALLS_FROM_ROUND = (1, 2, 4, 7, 11)
_FIRST_WALL_LEFTS = (420, 340, 290, 260, 240)
_JITTER = 10
_MOST_STEPS = 3
_TRIES_BEFORE_EASING = 400


def classic_round(seed: int) -> Layout:
    """Return a round with one wall, somewhere in the right half and in the hero's way."""
    chance = SeededRandom(seed)
    hero_top = _hero_top(chance)
    shortest, longest = _CLASSIC_SECONDS
    seconds = shortest + (longest - shortest) * chance.share()
    left = chance.whole(int(CANVAS.right) // 2, _LAST_WALL_LEFT)
    wall = _solid_wall(chance, left, hero_top)
    return Layout(hero_top, (HOME_LEFT - HERO_START) / (seconds * TICKS_PER_SECOND), (wall,))


def journey_round(seed: int, number: int) -> Layout:
    """Return a round of a journey, counted from 1, that quick enough hands can always win."""
    chance = SeededRandom(seed * 1000 + number)
    count = sum(number >= first for first in _WALLS_FROM_ROUND)
    while True:
        for _ in range(_TRIES_BEFORE_EASING):
            layout = some_walls(chance, number, count, journey_speed(number))
            if _is_fair(layout):
                return layout
        count = max(count - 1, 2)


def journey_speed(number: int) -> float:
    """Return how fast the hero walks in a round of a journey, in pixels a tick."""
    slowest, fastest = _JOURNEY_SPEEDS
    progress = (number - 1) / (number - 1 + _HALF_WAY_ROUNDS)
    return (slowest + (fastest - slowest) * progress) / TICKS_PER_SECOND


def some_walls(chance: SeededRandom, number: int, count: int, speed: float) -> Layout:
    """Return a round of a journey with so many walls, which may or may not be fair."""
    hero_top = _hero_top(chance)
    return Layout(hero_top, speed, _journey_walls(chance, number, count, hero_top))


def _is_fair(layout: Layout) -> bool:
    """Return whether each group, taken from the left, can be cleared before the hero gets there."""
    presses = 0
    for group in range(layout.groups):
        steps = layout.way_out(group) if layout.fits(group, 0) else None
        if not steps:
            return False
        presses += abs(steps) + (group > 0)
        done = REACTION_TICKS + (presses - 1) * TICKS_PER_SECOND // PRESSES_PER_SECOND
        if HERO_START + HERO_SIZE + layout.speed * (done + 1) >= layout.blocks(group, 0)[0].left:
            return False
    return True


def _hero_top(chance: SeededRandom) -> int:
    return chance.whole(_EDGE, int(CANVAS.bottom) - HERO_SIZE - _EDGE)


def _journey_walls(
    chance: SeededRandom, number: int, count: int, hero_top: int
) -> tuple[MovableWall, ...]:
    first = _FIRST_WALL_LEFTS[count - 1]
    spacing = (_LAST_WALL_LEFT - _JITTER - first) // max(count - 1, 1)
    # Each new idea is certain to appear from its round on; the other walls are left to chance.
    linked = chance.whole(1, count - 1) if number >= FIRST_LINK_ROUND else None
    gapped = chance.whole(0, count - 1) if number >= FIRST_GAP_ROUND else None
    walls: list[MovableWall] = []
    for index in range(count):
        left = first + index * spacing + chance.whole(-_JITTER, _JITTER)
        has_gap = index == gapped or (number > FIRST_LINK_ROUND and chance.share() < 1 / 4)
        wall = (_gapped_wall if has_gap else _solid_wall)(chance, left, hero_top)
        group = walls[-1].group + (index != linked) if walls else 0
        opposed = index == linked and (
            number == FIRST_SEESAW_ROUND or (number > FIRST_SEESAW_ROUND and chance.share() < 1 / 2)
        )
        walls.append(evolve(wall, group=group, sign=-1 if opposed else 1))
    return tuple(walls)


def _solid_wall(chance: SeededRandom, left: int, hero_top: int) -> MovableWall:
    height = chance.whole(*_WALL_HEIGHTS)
    highest = max(hero_top + _LEAST_OVERLAP - height, 0)
    lowest = min(hero_top + HERO_SIZE - _LEAST_OVERLAP, int(CANVAS.bottom) - height)
    top = chance.whole(highest, lowest)
    return MovableWall((Box(left, top, left + _WALL_WIDTH, top + height),))


def _gapped_wall(chance: SeededRandom, left: int, hero_top: int) -> MovableWall:
    """Line a gap up with the hero, then push the wall some steps out of place."""
    steps = chance.pick((-1, 1)) * chance.whole(1, _MOST_STEPS - 1)
    gap_top = hero_top - chance.whole(*_GAP_SLACK) + steps * WALL_STEP
    gap_bottom = hero_top + HERO_SIZE + chance.whole(*_GAP_SLACK) + steps * WALL_STEP
    # The post that stands in the lane is long enough for the gap to be the quickest way.
    long = chance.whole(*_POST_HEIGHTS) + abs(steps) * WALL_STEP
    short = chance.whole(*_POST_HEIGHTS)
    above, below = (long, short) if steps > 0 else (short, long)
    right = left + _WALL_WIDTH
    return MovableWall(
        (
            Box(left, gap_top - above, right, gap_top),
            Box(left, gap_bottom, right, gap_bottom + below),
        )
    )
