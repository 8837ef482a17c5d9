"""How Gravity Ball's wins are stored, and summed up in the Progress view.

A record's score is a time in ticks, and its board is a level's identity.
"""

from collections.abc import Mapping

from attrs import frozen

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.migration import OLD_LAYOUT, with_old_layout_wins
from funfair.models.i18n.translation import translatable
from funfair.models.level.medals import MEDALS, best_medal
from funfair.models.storage.records import Details, Record, RecordRules, SummaryLine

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


GravityRecord = Record[RunDetails]


def medals_won(
    level: GravityLevel, bests: Mapping[str, GravityRecord], prefix: str
) -> list[str | None]:
    """Return the medal, or None, of each best win of a level on the boards with some prefix."""
    identity = level.identity()
    medals = []
    if best := bests.get(prefix + identity):
        medals.append(level.medal_for(best.score))
    if old_best := bests.get(prefix + OLD_LAYOUT + identity):
        medals.append(old_best.details.medal)
    return medals


def _figures(bests: dict[str, GravityRecord]) -> list[SummaryLine]:
    bests = with_old_layout_wins(bests)
    levels = shipped_levels()
    medal_of_each_orb = []
    for level in levels:
        medals = medals_won(level, bests, "") + medals_won(level, bests, TOGETHER)
        if medals:
            medal_of_each_orb.append(best_medal(medals))

    lines = [SummaryLine(translatable("Orbs"), len(medal_of_each_orb), "orb", len(levels))]
    this_or_better = 0
    for medal, caption in zip(MEDALS, _CAPTIONS, strict=True):
        this_or_better += medal_of_each_orb.count(medal)
        lines.append(SummaryLine(caption, this_or_better, medal, len(levels)))
    return lines


RECORD_RULES = RecordRules(
    game=GravityLevel.GAME, details=RunDetails, rank=lambda record: record.score, figures=_figures
)
