"""How Crab's score is earned and lost.

Eating a worm is the only way to earn points, and a worm is worth more the sooner it is eaten.
Being eaten is the only way to lose points. `CrabGame` keeps the total, as its `net_score`.
"""

from funfair.models.crab.rules import TICKS_PER_SECOND

MAX_SCORE = 20_000
"""The score of a game in which every worm is eaten at once."""
BASE_SHARE = 0.25
"""The share of its full points that a worm is worth however late it is eaten."""
HALF_BONUS_SECONDS = 100
"""The time into a level at which the speed bonus has fallen to half."""
PENALTY = 500
"""The points that being eaten costs, besides those earned on the level so far."""


def worm_points(level_ticks: int, worms_in_level: int, levels_in_game: int) -> int:
    """Return the points for eating a worm, so many ticks into a try at a level.

    The levels share `MAX_SCORE` evenly, as do a level's worms. A worm's share is a base, which is
    always paid, and a speed bonus, which shrinks with time.
    """
    full_points = MAX_SCORE / (levels_in_game * worms_in_level)
    lateness = level_ticks / (HALF_BONUS_SECONDS * TICKS_PER_SECOND)
    bonus_share = (1 - BASE_SHARE) / (1 + lateness * lateness)
    return int(full_points * (BASE_SHARE + bonus_share))


def net_score_after_being_eaten(net_score_at_start_of_try: int, carries_penalty: bool) -> int:
    """Return the net score once the points of the failed try, and the penalty, are taken off.

    With `carries_penalty` the result may be below 0, and the next worms pay the debt. Without it,
    as in version 1 of the rules, the debt is forgiven.
    """
    net_score = net_score_at_start_of_try - PENALTY
    if carries_penalty:
        return net_score
    return max(0, net_score)
