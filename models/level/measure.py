"""How well a run won its level, in its game's own terms."""

from collections.abc import Iterable
from typing import Any

from attrs import frozen


@frozen(kw_only=True)
class Measure:
    """The figures of one win. A figure that its game doesn't have is None.

    Attributes:
        ticks: How many steps the game took. Every game has these.
        seconds: The time, as the stopwatch shows it.
        moves: The moves, in a puzzle.
        score: The points.
        medal: One of `MEDALS`, if the time earns it.
        stars: The stars that a puzzle's moves earn.
        difficulty: How hard the game was set to be.
        seed: What chance started from, if that wasn't the level's usual seed.
    """

    ticks: int
    seconds: float | None = None
    moves: int | None = None
    score: int | None = None
    medal: str | None = None
    stars: int | None = None
    difficulty: str | None = None
    seed: int | None = None

    @property
    def figure(self) -> float:
        """What the game ranks wins by: the points, or the moves, or else the seconds."""
        if self.score is not None:
            return self.score
        if self.moves is not None:
            return self.moves
        return self.seconds or 0


def total_of(measures: Iterable[Measure]) -> Measure | None:
    """Return the sum of the times, moves, points and stars of some wins, if there are any."""
    totals: dict[str, Any] = {}
    for measure in measures:
        for name in ("ticks", "seconds", "moves", "score", "stars"):
            value = getattr(measure, name)
            if value is not None:
                totals[name] = round(totals.get(name, 0) + value, 2)
    return Measure(**totals) if totals else None
