"""How well a run won its level, in its game's own terms."""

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
    """

    ticks: int
    seconds: float | None = None
    moves: int | None = None
    score: int | None = None
    medal: str | None = None
    stars: int | None = None
    difficulty: str | None = None
