"""The rounds that can be practised: every one that a journey has reached."""

from funfair.models.get_home.formats import JOURNEY, GetHomeReplay

MOST_ROUNDS = 999
"""The last round that is offered, whatever streak a file of progress may claim."""

_SEED = 0  # always the same, so that a round's picture in the picker shows the walls to come


def practice_round(number: int, seed: int = _SEED) -> GetHomeReplay:
    """Return a round of a journey, by itself and with no score to carry on."""
    return GetHomeReplay(seed=seed, mode=JOURNEY, round=number)


def rounds_reached(best_streak: int, again: GetHomeReplay | None = None) -> list[GetHomeReplay]:
    """Return each round that has been won, and the one after.

    `again` is a round that has just been played, which keeps its own walls.
    """
    last = min(best_streak + 1, MOST_ROUNDS)
    rounds = [practice_round(number) for number in range(1, last + 1)]
    if again is not None and again.round <= last:
        rounds[again.round - 1] = practice_round(again.round, again.seed)
    return rounds
