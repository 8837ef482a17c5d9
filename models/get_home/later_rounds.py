"""The journey under version 2 of the rules: Pip can be hurried, and later walls have quirks.

Replays depend on every random number drawn here: a change is a new rules version.
"""

from functools import lru_cache

from attrs import evolve

from funfair.models.get_home.bot import steady_win
from funfair.models.get_home.layout import Layout, Quirk
from funfair.models.get_home.rounds import (
    FEWEST_WALLS_ON_RETRY,
    journey_chance,
    journey_round,
    journey_speed,
    random_layout,
)
from funfair.models.realtime.chance import SeededRandom

FIRST_ROUNDS = {Quirk.HEAVY: 12, Quirk.SPRINGY: 15, Quirk.SUNKEN: 18}
"""The round in which each quirk first appears."""
SEASONS = ("summer", "autumn", "winter", "night")

_ROUNDS_A_SEASON = 3
_FIRST_MIXED_ROUND = 21
_WALL_COUNT = 4
_TRIES_BEFORE_FEWER_WALLS = 300


@lru_cache(maxsize=8)  # a round is dealt again for each ghost, preview and kept game
def hurried_round(seed: int, number: int) -> Layout:
    """Return a round of a journey, counted from 1, which the bot has shown can be won."""
    rounds_with_quirks = number - min(FIRST_ROUNDS.values())
    if rounds_with_quirks < 0:
        return evolve(journey_round(seed, number), may_hurry=True)
    chance = journey_chance(seed, number)
    wall_count = _WALL_COUNT
    season = SEASONS[(rounds_with_quirks // _ROUNDS_A_SEASON + 1) % len(SEASONS)]
    while True:
        for _ in range(_TRIES_BEFORE_FEWER_WALLS):
            layout = random_layout(chance, number, wall_count, journey_speed(number))
            layout = evolve(layout, quirks=_quirks(chance, number, layout), season=season)
            if _can_be_cleared(layout) and steady_win(layout):
                return evolve(layout, may_hurry=True)
        wall_count = max(wall_count - 1, FEWEST_WALLS_ON_RETRY)


def _quirks(chance: SeededRandom, number: int, layout: Layout) -> tuple[Quirk | None, ...]:
    """Return each group's quirk.

    At first one group has the newest quirk. Once all are known, one or two groups have any.
    """
    known = [quirk for quirk, first_round in FIRST_ROUNDS.items() if number >= first_round]
    is_mixed = number >= _FIRST_MIXED_ROUND
    dealt = [chance.pick(known), chance.pick(known)] if is_mixed else [known[-1]]
    quirks: list[Quirk | None] = [None] * layout.groups
    last_group = layout.groups - 1
    for quirk in dealt:
        # The nearest wall would rise at once, so it is sunken only if it is the only one.
        first_group = min(1, last_group) if quirk is Quirk.SUNKEN else 0
        quirks[chance.whole(first_group, last_group)] = quirk
    return tuple(quirks)


def _can_be_cleared(layout: Layout) -> bool:
    """Return whether each group starts on the canvas and in the way, and can be moved clear."""
    return all(
        layout.fits(group, 0) and layout.steps_to_clear(group) for group in range(layout.groups)
    )
