"""Gravity Ball's levels in the picker: three chapters, and the player's times and medals."""

from collections.abc import Sequence
from functools import partial

from funfair.controllers.play.level_catalogue import Chapter, LevelCatalogue, Painting, TileAction
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import (
    CHAPTERS,
    LEVELS_PER_CHAPTER,
    level_index,
    shipped_levels,
    shipped_replay,
)
from funfair.models.gravity.formats import LEVEL_FORMAT
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.records import RECORD_RULES, TOGETHER, GravityRecord
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.translation import tr
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromCampaign, Origin
from funfair.models.play.own_wins import OwnWin
from funfair.views.gravity.level_tile import level_tile
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.screens import award_of, run_time
from funfair.views.players.bests import ShownResult
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.tile import Tile


class GravityCatalogue(LevelCatalogue[GravityLevel]):
    """The results are those of one player or of two, as the campaign is set."""

    replay_type = GravityReplay
    record_rules = RECORD_RULES
    level_format = LEVEL_FORMAT

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign

    def reload(self) -> None:
        self._campaign.reload()

    def picker_title(self) -> str:
        return tr("Two players") if self._campaign.together else super().picker_title()

    def chapters(self) -> list[Chapter[GravityLevel]]:
        titles = [tr(name) for name in CHAPTERS]
        return Chapter.split(titles, shipped_levels(), LEVELS_PER_CHAPTER)

    def origin_of(self, levels: Sequence[GravityLevel]) -> Origin | None:
        index = level_index(levels[0])
        return None if index is None else FromCampaign(shipped_levels(), index)

    def first_group(self, origin: Origin) -> str:
        return tr(CHAPTERS[self._campaign.suggested // LEVELS_PER_CHAPTER])

    def suggested_level(
        self, campaign: Sequence[GravityLevel], on_stage: GravityLevel
    ) -> GravityLevel:
        return campaign[self._campaign.suggested]

    def solution(self, level: GravityLevel) -> GravityReplay | None:
        index = level_index(level)
        return None if index is None else shipped_replay(index)

    def tile(self, level: GravityLevel, action: TileAction) -> Tile:
        return level_tile(level, self._campaign, action)

    def thumbnail(self, level: GravityLevel) -> Painting:
        return partial(paint_thumbnail, level)

    def best(self, level: GravityLevel) -> GravityRecord | None:
        return self._campaign.best(level)

    def own_wins(self, level: GravityLevel) -> list[OwnWin]:
        return self._campaign.own_wins(level)

    def board(self, context: PlayContext[GravityLevel]) -> str:
        prefix = TOGETHER if context.two_players else ""
        return prefix + context.level.identity()

    def board_title(self, context: PlayContext[GravityLevel]) -> str:
        return tr("Two players") if context.two_players else ""

    def shown_result(self, level: GravityLevel, wins: Sequence[GravityRecord]) -> ShownResult:
        ticks = wins[0].score
        medal = level.medal_for(ticks)
        spoken = medal_names().get(medal or "", "")
        return ShownResult(text=run_time(ticks), awards=[award_of(medal)], spoken=spoken)

    def best_run(self, level: GravityLevel) -> GravityReplay | None:
        best = self._campaign.best_of_any_layout(level)
        return best.run(GravityReplay) if best else None
