"""The journey under version 2 of the rules: Pip can be hurried, and later walls have quirks.

Replays depend on every draw here: a change is a new rules version.
"""

from functools import lru_cache

from attrs import evolve

from funfair.models.get_home.bot import steady_win
from funfair.models.get_home.layout import Layout, Quirk
from funfair.models.get_home.rounds import journey_round, journey_speed, some_walls
from funfair.models.realtime.chance import SeededRandom

FIRST_ROUNDS = {Quirk.HEAVY: 12, Quirk.SPRINGY: 15, Quirk.SUNKEN: 18}
SEASONS = ("summer", "autumn", "winter", "night")

_ROUNDS_A_SEASON = 3
_FIRST_MIXED_ROUND = 21
_WALLS = 4
_TRIES_BEFORE_EASING = 300


@lru_cache(maxsize=8)  # a round is dealt again for each ghost, preview and kept game
def hurried_round(seed: int, number: int) -> Layout:
    """Return a round of a journey, counted from 1. A steady player has won it."""
    since = number - min(FIRST_ROUNDS.values())
    if since < 0:
        return evolve(journey_round(seed, number), may_hurry=True)
    chance = SeededRandom(seed * 1000 + number)
    count = _WALLS
    season = SEASONS[(since // _ROUNDS_A_SEASON + 1) % len(SEASONS)]
    while True:
        for _ in range(_TRIES_BEFORE_EASING):
            layout = some_walls(chance, number, count, journey_speed(number))
            layout = evolve(layout, quirks=_quirks(chance, number, layout), season=season)
            if _has_ways_out(layout) and steady_win(layout):
                return evolve(layout, may_hurry=True)
        count = max(count - 1, 2)


def _quirks(chance: SeededRandom, number: int, layout: Layout) -> tuple[Quirk | None, ...]:
    """One group has the newest quirk. Once all are known, one or two groups have any."""
    known = [quirk for quirk, first in FIRST_ROUNDS.items() if number >= first]
    dealt = known[-1:] if number < _FIRST_MIXED_ROUND else [chance.pick(known), chance.pick(known)]
    quirks: list[Quirk | None] = [None] * layout.groups
    for quirk in dealt:
        first = int(quirk is Quirk.SUNKEN)  # the nearest wall would rise at once
        quirks[chance.whole(min(first, layout.groups - 1), layout.groups - 1)] = quirk
    return tuple(quirks)


def _has_ways_out(layout: Layout) -> bool:
    return all(layout.fits(group, 0) and layout.way_out(group) for group in range(layout.groups))
