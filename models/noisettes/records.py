"""How Cache Noisettes' wins are stored, and summed up in the Progress view.

A record's score is the moves, and its board is a puzzle's code.
"""

from collections.abc import Iterable

from attrs import frozen

from funfair.models.i18n.translation import translatable
from funfair.models.level.measure import Measure
from funfair.models.noisettes.attempt import MOST_STARS, Attempt
from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.models.play.context import HelpTaken, marked_with_help
from funfair.models.play.own_wins import OwnWin
from funfair.models.storage.records import (
    Details,
    Record,
    RecordRules,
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


PuzzleRecord = Record[PuzzleDetails]


def record_of_win(attempt: Attempt, fewest: int, run: NoisettesReplay) -> PuzzleRecord:
    """Return the record of an attempt that has been won, with its replay."""
    stars = attempt.stars(fewest)
    seconds = round(attempt.seconds, 1)
    details = PuzzleDetails(stars=stars, seconds=seconds, help=int(attempt.help))
    return Record(attempt.level.identity(), attempt.moves, details, run.to_text())


def run_of(record: PuzzleRecord) -> NoisettesReplay | None:
    """Return a record's replay. Replays stored before they had `helped` take it from the record."""
    run = record.run(NoisettesReplay)
    return marked_with_help(run, record.details.help) if run else None


def own_wins(records: Iterable[PuzzleRecord]) -> list[OwnWin]:
    """Return the wins among some records that were by the player's own moves."""
    return [
        OwnWin(
            record=record,
            measure=Measure(ticks=record.score, moves=record.score, stars=record.details.stars),
            merit=(record.details.stars, -record.score),
            has_hints=record.details.help == HelpTaken.HINT,
        )
        for record in records
        if not record.details.was_shown
    ]


def _figures(bests: dict[str, PuzzleRecord]) -> list[SummaryLine]:
    shipped = {level.identity() for level in shipped_levels()}
    stars = [best.details.stars for board, best in bests.items() if board in shipped]
    solved = {board for board, best in bests.items() if not best.details.was_shown}
    return [
        SummaryLine(translatable("Stars"), sum(stars), "star", MOST_STARS * len(shipped)),
        SummaryLine(translatable("Three stars"), stars.count(MOST_STARS), "gold", len(shipped)),
        SummaryLine(translatable("Levels solved"), len(solved & shipped), "silver", len(shipped)),
        SummaryLine(translatable("Other puzzles"), len(solved - shipped), "bronze"),
    ]


def _rank(record: PuzzleRecord) -> tuple[int, bool, int, float]:
    """Sort by the most stars, then the player's own moves before shown ones, moves, and time."""
    return -record.details.stars, record.details.was_shown, record.score, record.details.seconds


def _tie_key(record: PuzzleRecord) -> tuple[int, int]:
    """Leave out the time, as a race does: no replay holds it."""
    return record.details.stars, record.score


def _is_sound(record: PuzzleRecord) -> bool:
    return is_count(record.details.stars, MOST_STARS) and is_number(record.details.seconds)


RECORD_RULES = RecordRules(
    game=NoisettesLevel.GAME,
    details=PuzzleDetails,
    rank=_rank,
    tie_key=_tie_key,
    figures=_figures,
    is_sound=_is_sound,
    counts=lambda record: not record.details.was_shown,
)
