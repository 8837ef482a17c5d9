"""Levels that are played against the clock, and their medals."""

import math
from collections.abc import Iterable
from typing import ClassVar, Self

from attrs import evolve, frozen

from funfair.models.level.items import Item
from funfair.models.level.level import Level
from funfair.models.level.measure import Measure
from funfair.models.realtime.stopwatch import hundredths
from funfair.models.text.fields import key
from funfair.models.text.values import TEXT, Number

MEDALS = ("gold", "silver", "bronze")
SECONDS = Number(0, 100_000, units=("s", "sec", "seconds"))

# Gold, silver and bronze, as multiples of a typical time.
_FACTORS = (1.3, 1.9, 3.0)


def medal_times(seconds: float) -> tuple[float, ...]:
    """Return gold, silver and bronze for a typical time, rounded up to half seconds."""
    return tuple(math.ceil(seconds * factor * 2) / 2 for factor in _FACTORS)


def best_medal(medals: Iterable[str | None]) -> str | None:
    """Return the best of some medals, if there is any."""
    won = set(medals)
    return next((medal for medal in MEDALS if medal in won), None)


def with_best_medal(best: Measure, wins: Iterable[Measure]) -> Measure:
    """Return a best win's figures, with the best medal of any win of its level.

    In Crab the highest score may not be the quickest win, and a medal goes by the time.
    """
    return evolve(best, medal=best_medal(win.medal for win in wins))


@frozen(kw_only=True)
class TimedLevel(Level):
    """A level of a real-time game: items laid out in a world, and times to beat."""

    TICKS_PER_SECOND: ClassVar[int]
    LABELS: ClassVar[tuple[str, ...]] = (*Level.LABELS, "hint", *MEDALS)

    hint: str = key(TEXT, "", "A line that is shown before the level starts")
    gold: float | None = key(SECONDS, None, "The time for a gold medal, in seconds", rare=True)
    silver: float | None = key(SECONDS, None, "The time for silver", rare=True)
    bronze: float | None = key(SECONDS, None, "The time for bronze", rare=True)
    items: tuple[Item, ...] = ()

    @property
    def size(self) -> tuple[int, int]:
        """The world's width and height."""
        raise NotImplementedError

    def medal_for(self, ticks: float) -> str | None:
        """Return the best medal, if any, that a time earns as the stopwatch shows it."""
        seconds = hundredths(ticks, self.TICKS_PER_SECOND) / 100
        for medal in MEDALS:
            time_to_beat = getattr(self, medal)
            if time_to_beat and seconds <= time_to_beat:
                return medal
        return None

    def measure_of(self, ticks: int) -> Measure:
        """Return the time and the medal of a win that took so long."""
        seconds = hundredths(ticks, self.TICKS_PER_SECOND) / 100
        return Measure(ticks=ticks, seconds=seconds, medal=self.medal_for(ticks))

    def with_medals(self, times: tuple[float, ...]) -> Self:
        """Return the level with these times for gold, silver and bronze."""
        gold, silver, bronze = times
        return evolve(self, gold=gold, silver=silver, bronze=bronze)
