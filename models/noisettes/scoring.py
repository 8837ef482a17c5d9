"""Cache Noisettes' records: the score is the moves, and the board a puzzle's code."""

from attrs import frozen

from funfair.models.i18n.translation import translatable
from funfair.models.noisettes.attempt import MOST_STARS, Attempt, HelpTaken
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import recorded
from funfair.models.storage.records import (
    Details,
    Record,
    Scoring,
    SummaryLine,
    is_count,
    is_number,
)


@frozen(kw_only=True)
class PuzzleDetails(Details):
    """How a puzzle was solved. `help` is a `HelpTaken`."""

    stars: int = 1
    seconds: float = 0
    help: int = 0

    @property
    def was_shown(self) -> bool:
        """Whether the solution was shown, so that the moves are not the player's own."""
        return self.help == HelpTaken.SOLUTION


def record_of_win(attempt: Attempt, fewest: int) -> Record[PuzzleDetails]:
    """Return the record of an attempt that has been won."""
    stars = attempt.stars(fewest)
    seconds = round(attempt.seconds, 1)
    details = PuzzleDetails(stars=stars, seconds=seconds, help=int(attempt.help))
    replay = recorded(attempt.level, attempt.standing_moves())
    return Record(attempt.level.identity(), attempt.moves, details, replay.to_text())


def _figures(bests: dict[str, Record[PuzzleDetails]]) -> list[SummaryLine]:
    levels = {level.identity() for level in shipped_levels()}
    stars = [best.details.stars for board, best in bests.items() if board in levels]
    return [
        SummaryLine(translatable("Stars"), sum(stars), "star", MOST_STARS * len(levels)),
        SummaryLine(translatable("Three stars"), stars.count(MOST_STARS), "gold", len(levels)),
        SummaryLine(translatable("Levels solved"), len(stars), "silver", len(levels)),
        SummaryLine(translatable("Other puzzles"), len(bests) - len(stars), "bronze"),
    ]


SCORING = Scoring(
    game=NoisettesLevel.GAME,
    details=PuzzleDetails,
    rank=lambda it: (-it.details.stars, it.details.was_shown, it.score, it.details.seconds),
    figures=_figures,
    is_sound=lambda it: is_count(it.details.stars, MOST_STARS) and is_number(it.details.seconds),
)
