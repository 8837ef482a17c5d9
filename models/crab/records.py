"""How Crab's results are stored, and summed up in the Progress view. For points, see `score.py`.

A record's board is a difficulty, and then a level's identity if that was played by itself.
"""

from attrs import field, frozen

from funfair.models.crab.coast import coast_levels
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.rules import DIFFICULTIES
from funfair.models.i18n.translation import translatable
from funfair.models.storage.records import RARE, Details, Record, RecordRules, SummaryLine, is_count

LONGEST_NAME = 20

_BOARDS = (
    ("easy", translatable("Easy"), "bronze"),
    ("normal", translatable("Normal"), "silver"),
    ("hard", translatable("Hard"), "gold"),
)


@frozen(kw_only=True)
class CrabDetails(Details):
    """A top ten entry has `won` and `name`; a level by itself has `ticks`, for its medal."""

    won: bool | None = field(default=None, metadata=RARE)
    name: str = field(default="", metadata=RARE)
    ticks: int | None = field(default=None, metadata=RARE)


CrabRecord = Record[CrabDetails]


def _figures(bests: dict[str, CrabRecord]) -> list[SummaryLine]:
    scores = {board: bests[board].score for board in DIFFICULTIES if board in bests}
    lines = [SummaryLine(name, scores.get(board), award) for board, name, award in _BOARDS]
    won = {board.partition("/")[2] for board in bests}
    beaches = coast_levels()
    beaches_won = [level for level in beaches if level.identity() in won]
    star = "star" if len(beaches_won) == len(beaches) else "star-empty"
    coast = SummaryLine(translatable("The coast"), len(beaches_won), star, len(beaches))
    return [
        SummaryLine(translatable("Best score"), max(scores.values(), default=None), "star"),
        *lines,
        coast,
    ]


def _is_sound(record: CrabRecord) -> bool:
    if record.board not in DIFFICULTIES:
        return is_count(record.details.ticks)
    return isinstance(record.details.name, str) and len(record.details.name) <= LONGEST_NAME


RECORD_RULES = RecordRules(
    game=CrabLevel.GAME, details=CrabDetails, figures=_figures, is_sound=_is_sound
)
