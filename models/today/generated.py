"""Recognises a day's generated level when it comes back in a friend's file or replay."""

from collections.abc import Callable, Iterator
from datetime import date, timedelta
from itertools import islice

from funfair.models.level.level import Level
from funfair.models.level.medals import TimedLevel
from funfair.models.today.challenge import Challenge

Drafts = Callable[[int, str], Iterator[TimedLevel]]
"""Yields the levels that a generator tries for a seed and a grade. They all have one hint."""

DAYS_BACK = 7
MOST_DRAFTS = 30  # in a year of days, no level came later than the fourth draft


def day_of_generated(level: Level, drafts: Drafts, today: date) -> date | None:
    """Return the day whose challenge a level is, from tomorrow back to a week ago.

    A day's level is the first of its drafts that a search can win. That search takes seconds, and
    a draft a millisecond, so the level is only looked for among the drafts.
    """
    assert isinstance(level, TimedLevel)
    for days_ago in range(-1, DAYS_BACK + 1):
        challenge = Challenge(level.GAME, today - timedelta(days=days_ago))
        if _is_among(level, drafts(challenge.seed, challenge.grade)):
            return challenge.day
    return None


def _is_among(level: TimedLevel, drafts: Iterator[TimedLevel]) -> bool:
    for draft in islice(drafts, MOST_DRAFTS):
        if draft.hint != level.hint:
            return False
        if draft.name == level.name and draft.identity() == level.identity():
            return True
    return False
