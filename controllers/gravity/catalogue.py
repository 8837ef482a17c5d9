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
from funfair.models.gravity.records import GravityRecord
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import FromCampaign, Origin
from funfair.models.play.own_wins import OwnWin
from funfair.views.gravity.level_tile import level_tile
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.widgets.tile import Tile


class GravityCatalogue(LevelCatalogue[GravityLevel]):
    """The results are those of one player or of two, as the campaign is set."""

    replay_type = GravityReplay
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

    def best_run(self, level: GravityLevel) -> GravityReplay | None:
        best = self._campaign.best_of_any_layout(level)
        return best.run(GravityReplay) if best else None
