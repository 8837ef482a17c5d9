"""What makes a daily win count: for the calendar's star, and for the streak."""

from datetime import date, timedelta
from typing import Any

from attrs import evolve

from funfair.models.play.context import HelpTaken, PlayContext
from funfair.models.play.origins import FromDaily


def counts_as_daily_win(context: PlayContext[Any]) -> bool:
    """Return whether a win earns its day's star.

    The level must be a day's challenge, however the player reached it. A race doesn't count, and
    nor does a solution that the app showed.
    """
    if not isinstance(context.origin, FromDaily):
        return False
    if context.is_race:
        return False
    return context.help_taken is not HelpTaken.SOLUTION


def counts_for_streak(origin: FromDaily, won_on: date) -> bool:
    """Return whether a daily win also adds to the streak: it was played on its own day.

    A challenge that is begun at 23:59 and won at 00:00 was played on both days.
    """
    return origin.begun_on <= origin.day <= won_on


def at_first_move(origin: FromDaily, today: date) -> FromDaily:
    """Return a challenge's origin as a run's first move is made.

    A challenge is begun when it is chosen. If it has since waited on the stage for longer than
    overnight, it is begun only now.
    """
    if today - origin.begun_on > timedelta(days=1):
        return evolve(origin, begun_on=today)
    return origin
