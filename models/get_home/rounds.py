"""Generates rounds from a seed.

Replays depend on every random number drawn here: a change is a new rules version.
"""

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
FIRST_CHOICE_ROUND = 2
"""The first round with more than one wall to choose from."""
FIRST_GAP_ROUND = 3
FIRST_LINK_ROUND = 5
FIRST_SEESAW_ROUND = 8
"""The first round in which two linked walls move opposite ways."""
FEWEST_WALLS_ON_RETRY = 2
"""A wall is dropped if no fair round turns up in many tries, but only down to this number."""

_WALL_WIDTH = 32
_EDGE = 24
_HOME_CLEARANCE = 16
_LAST_WALL_LEFT = int(HOME_LEFT) - _HOME_CLEARANCE - _WALL_WIDTH
_WALL_HEIGHTS = (110, 200)
_POST_HEIGHTS = (70, 130)
_GAP_SLACK = (10, 22)
_MIN_OVERLAP = 30
_CLASSIC_SECONDS = (5.6, 7.4)
_JOURNEY_SPEEDS = (92, 205)  # px/s: the first round's, and what later ones come ever nearer to
_HALF_WAY_ROUNDS = 16  # after this many rounds, the speed is half way between those two
# The first round with one wall, with two, and so on.
_WALLS_FROM_ROUND = (1, FIRST_CHOICE_ROUND, 4, 7, 11)
_FIRST_WALL_LEFTS = (420, 340, 290, 260, 240)  # in a round with one wall, with two, and so on
_JITTER = 10
_GAP_PROBABILITY = 1 / 4
_SEESAW_PROBABILITY = 1 / 2
_MAX_GAP_STEPS = 2  # how far a gap may start from the hero's lane
_SEEDS_A_JOURNEY = 1000
_TRIES_BEFORE_FEWER_WALLS = 400


def classic_round(seed: int) -> Layout:
    """Return a round with one wall, somewhere in the right half and in the hero's way."""
    chance = SeededRandom(seed)
    hero_top = _hero_top(chance)
    shortest, longest = _CLASSIC_SECONDS
    seconds = shortest + (longest - shortest) * chance.share()
    left = chance.whole(int(CANVAS.right) // 2, _LAST_WALL_LEFT)
    wall = _solid_wall(chance, left, hero_top)
    speed = (HOME_LEFT - HERO_START) / (seconds * TICKS_PER_SECOND)
    return Layout(hero_top, speed, (wall,))


def journey_round(seed: int, number: int) -> Layout:
    """Return a round of a journey, counted from 1, that quick enough hands can always win."""
    chance = journey_chance(seed, number)
    wall_count = len([first_round for first_round in _WALLS_FROM_ROUND if number >= first_round])
    while True:
        for _ in range(_TRIES_BEFORE_FEWER_WALLS):
            layout = random_layout(chance, number, wall_count, journey_speed(number))
            if _is_fair(layout):
                return layout
        wall_count = max(wall_count - 1, FEWEST_WALLS_ON_RETRY)


def journey_chance(seed: int, number: int) -> SeededRandom:
    """Return the random numbers for one round of a journey."""
    return SeededRandom(seed * _SEEDS_A_JOURNEY + number)


def journey_speed(number: int) -> float:
    """Return how fast the hero walks in a round of a journey, in pixels a tick."""
    slowest, fastest = _JOURNEY_SPEEDS
    progress = (number - 1) / (number - 1 + _HALF_WAY_ROUNDS)
    return (slowest + (fastest - slowest) * progress) / TICKS_PER_SECOND


def random_layout(chance: SeededRandom, number: int, wall_count: int, speed: float) -> Layout:
    """Return a round of a journey with so many walls, which may or may not be fair."""
    hero_top = _hero_top(chance)
    return Layout(hero_top, speed, _journey_walls(chance, number, wall_count, hero_top))


def _is_fair(layout: Layout) -> bool:
    """Return whether each group, taken from the left, can be cleared before the hero gets there."""
    presses = 0
    for group in range(layout.groups):
        steps = layout.steps_to_clear(group) if layout.fits(group, 0) else None
        if not steps:
            return False
        if group > 0:
            presses += 1  # to choose the group
        presses += abs(steps)
        last_press_tick = REACTION_TICKS + (presses - 1) * TICKS_PER_SECOND // PRESSES_PER_SECOND
        hero_right = HERO_START + HERO_SIZE + layout.speed * (last_press_tick + 1)
        if hero_right >= layout.blocks(group, 0)[0].left:
            return False
    return True


def _hero_top(chance: SeededRandom) -> int:
    return chance.whole(_EDGE, int(CANVAS.bottom) - HERO_SIZE - _EDGE)


def _journey_walls(
    chance: SeededRandom, number: int, wall_count: int, hero_top: int
) -> tuple[MovableWall, ...]:
    first_left = _FIRST_WALL_LEFTS[wall_count - 1]
    spacing = (_LAST_WALL_LEFT - _JITTER - first_left) // max(wall_count - 1, 1)
    # Each new idea is certain to appear from its round on; the other walls are left to chance.
    linked_index = chance.whole(1, wall_count - 1) if number >= FIRST_LINK_ROUND else None
    gapped_index = chance.whole(0, wall_count - 1) if number >= FIRST_GAP_ROUND else None
    walls: list[MovableWall] = []
    group = 0
    for index in range(wall_count):
        left = first_left + index * spacing + chance.whole(-_JITTER, _JITTER)
        if index == gapped_index or _has_extra_gap(chance, number):
            wall = _gapped_wall(chance, left, hero_top)
        else:
            wall = _solid_wall(chance, left, hero_top)
        is_linked = index == linked_index  # to the wall on its left
        if index > 0 and not is_linked:
            group += 1
        sign = -1 if is_linked and _is_seesaw(chance, number) else 1
        walls.append(evolve(wall, group=group, sign=sign))
    return tuple(walls)


def _has_extra_gap(chance: SeededRandom, number: int) -> bool:
    """Decide whether a wall has a gap, beyond the one wall of a round that must have one."""
    return number > FIRST_LINK_ROUND and chance.share() < _GAP_PROBABILITY


def _is_seesaw(chance: SeededRandom, number: int) -> bool:
    """Decide whether a round's two linked walls move opposite ways."""
    if number == FIRST_SEESAW_ROUND:
        return True
    return number > FIRST_SEESAW_ROUND and chance.share() < _SEESAW_PROBABILITY


def _solid_wall(chance: SeededRandom, left: int, hero_top: int) -> MovableWall:
    height = chance.whole(*_WALL_HEIGHTS)
    highest = max(hero_top + _MIN_OVERLAP - height, 0)
    lowest = min(hero_top + HERO_SIZE - _MIN_OVERLAP, int(CANVAS.bottom) - height)
    top = chance.whole(highest, lowest)
    return MovableWall((Box(left, top, left + _WALL_WIDTH, top + height),))


def _gapped_wall(chance: SeededRandom, left: int, hero_top: int) -> MovableWall:
    """Line a gap up with the hero, then push the wall some steps out of place."""
    steps = chance.pick((-1, 1)) * chance.whole(1, _MAX_GAP_STEPS)
    gap_top = hero_top - chance.whole(*_GAP_SLACK) + steps * WALL_STEP
    gap_bottom = hero_top + HERO_SIZE + chance.whole(*_GAP_SLACK) + steps * WALL_STEP
    # The post that stands in the lane is long enough for the gap to be the quickest way.
    long_post = chance.whole(*_POST_HEIGHTS) + abs(steps) * WALL_STEP
    short_post = chance.whole(*_POST_HEIGHTS)
    above = long_post if steps > 0 else short_post
    below = short_post if steps > 0 else long_post
    right = left + _WALL_WIDTH
    return MovableWall(
        (
            Box(left, gap_top - above, right, gap_top),
            Box(left, gap_bottom, right, gap_bottom + below),
        )
    )
