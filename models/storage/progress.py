"""What a game says about its results: a summary to show, and what a sound result looks like."""

from collections.abc import Callable, Iterable, Sequence

from attrs import frozen

from funfair.models.storage.store import Result

LARGEST_NUMBER = 10**12


@frozen
class SummaryLine:
    """One line of a summary.

    Attributes:
        caption: What it counts, in English; the view translates it.
        value: The number, or None if there is none yet.
        award: Its picture in `resources/awards`.
        out_of: The most that it can be, if it has a limit.
        slower: Whether it owes something to a game played at a slower speed.
    """

    caption: str
    value: int | None
    award: str
    out_of: int | None = None
    slower: bool = False


@frozen
class GameProgress:
    """A game's `PROGRESS`, in `models/NAME/progress.py`.

    Attributes:
        figures: Sums up results, with the same captions for any results. The first is the headline.
        is_sound: Whether a result has the details that the game relies on.
    """

    figures: Callable[[Sequence[Result]], Sequence[SummaryLine]]
    is_sound: Callable[[Result], bool] = lambda _: True

    def summary(self, results: Sequence[Result]) -> list[SummaryLine]:
        """Return the figures, marking each that the full-speed results alone would not give."""
        at_full_speed = self.figures([each for each in results if not is_slower(each)])
        return [
            SummaryLine(
                it.caption, it.value, it.award, it.out_of, (it.value or 0) > (full.value or 0)
            )
            for it, full in zip(self.figures(results), at_full_speed, strict=True)
        ]


def is_slower(result: Result) -> bool:
    """Return whether a game was played below full speed."""
    return bool(result.details.get("speed", 1) < 1)


def best_score(results: Iterable[Result], board: str) -> int | None:
    """Return the highest score on a board, if it has any."""
    return max((int(each.score) for each in results if each.board == board), default=None)


def is_number(value: object, most: float = LARGEST_NUMBER) -> bool:
    """Return whether a JSON value is a number from 0 to a limit; `true` and NaN are not."""
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= most


def is_count(value: object, most: int = LARGEST_NUMBER) -> bool:
    """Return whether a JSON value is a whole number from 0 to a limit."""
    return isinstance(value, int) and is_number(value, most)
