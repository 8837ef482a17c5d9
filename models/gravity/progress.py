"""Gravity Ball's part of the Progress view."""

from collections.abc import Sequence

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.level.medals import MEDALS
from funfair.models.storage.progress import GameProgress, SummaryLine
from funfair.models.storage.store import Result

TOGETHER = "two-players/"
"""What comes before a level's identity in the board of a win by two players."""

_CAPTIONS = ("Gold", "Silver or better", "Bronze or better")


def _figures(results: Sequence[Result]) -> list[SummaryLine]:
    slowest_first = sorted(results, key=lambda result: -result.score)
    ticks = {each.board.removeprefix(TOGETHER): each.score for each in slowest_first}
    levels = {level.identity(): level for level in shipped_levels()}
    medals = [level.medal_for(ticks[name]) for name, level in levels.items() if name in ticks]
    return [SummaryLine("Orbs", len(medals), "orb", len(levels))] + [
        SummaryLine(caption, sum(each in MEDALS[: rank + 1] for each in medals), medal, len(levels))
        for rank, (medal, caption) in enumerate(zip(MEDALS, _CAPTIONS, strict=True))
    ]


PROGRESS = GameProgress(_figures)
