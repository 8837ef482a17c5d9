"""Gravity Ball's levels in the picker: three chapters, and the player's times and medals."""

from collections.abc import Sequence
from datetime import date

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from funfair.controllers.play.level_catalogue import Chapter, LevelCatalogue, TileAction
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import (
    CHAPTERS,
    LEVELS_PER_CHAPTER,
    level_index,
    shipped_levels,
    shipped_replay,
)
from funfair.models.gravity.formats import LEVEL_FORMAT
from funfair.models.gravity.generator.generator import drafts
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import FromCampaign, Origin
from funfair.models.today.generated import day_of_generated
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.screens import award_of, level_title, run_time
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.speed import marked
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

    def day_of(self, level: GravityLevel, today: date) -> date | None:
        return day_of_generated(level, drafts, today)

    def solution(self, level: GravityLevel) -> GravityReplay | None:
        index = level_index(level)
        return None if index is None else shipped_replay(index)

    def tile(self, level: GravityLevel, action: TileAction) -> Tile:
        best = self._campaign.best_of_any_layout(level)
        medal = self._campaign.medal(level)
        caption = marked(run_time(best.score), best) if best else ""
        if best and not self.is_won(level):
            caption = tr("{}, old layout").format(caption)
        return Tile(
            title=level_title(level),
            caption=caption,
            awards=[award_of(medal)] if best else [],
            spoken=medal_names().get(medal or "", ""),
            paint=self.thumbnail(level),
            action=action,
        )

    def paint_thumbnail(self, level: GravityLevel, painter: QPainter, area: QRectF) -> None:
        paint_thumbnail(level, painter, area)

    def is_won(self, level: GravityLevel) -> bool:
        return self._campaign.best(level) is not None

    def best_run(self, level: GravityLevel) -> GravityReplay | None:
        return self._campaign.best_run(level)
