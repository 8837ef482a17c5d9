"""Gravity Ball's records: the score is a time in ticks, and the board a level's identity."""

from collections.abc import Iterable

from attrs import frozen

from funfair.models.gravity.catalogue import editions, shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.i18n.translation import translatable
from funfair.models.level.medals import MEDALS
from funfair.models.storage.records import Details, Record, Scoring, SummaryLine

TOGETHER = "two-players/"
"""What comes before a level's identity in the board of a win by two players."""

_CAPTIONS = (
    translatable("Gold"),
    translatable("Silver or better"),
    translatable("Bronze or better"),
)


@frozen(kw_only=True)
class RunDetails(Details):
    """How a win went. The medal is the one of that day: a level's times may have changed since."""

    deaths: int = 0
    medal: str | None = None


def best_medal(medals: Iterable[str | None]) -> str | None:
    """Return the best of some medals, if there is any."""
    return min(filter(None, medals), key=MEDALS.index, default=None)


def _figures(bests: dict[str, Record[RunDetails]]) -> list[SummaryLine]:
    slowest_first = sorted(bests.values(), key=lambda record: -record.score)
    ticks = {each.board.removeprefix(TOGETHER): each.score for each in slowest_first}
    levels = shipped_levels()
    medals = []
    for level in levels:
        if won := [edition for edition in editions(level) if edition.identity() in ticks]:
            medals.append(best_medal(each.medal_for(ticks[each.identity()]) for each in won))
    return [SummaryLine(translatable("Orbs"), len(medals), "orb", len(levels))] + [
        SummaryLine(caption, sum(each in MEDALS[: rank + 1] for each in medals), medal, len(levels))
        for rank, (medal, caption) in enumerate(zip(MEDALS, _CAPTIONS, strict=True))
    ]


SCORING = Scoring(
    game=GravityLevel.GAME, details=RunDetails, rank=lambda record: record.score, figures=_figures
)
