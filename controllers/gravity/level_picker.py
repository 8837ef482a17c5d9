"""The level select of Gravity Ball."""

from collections.abc import Callable
from functools import partial

from funfair.controllers.play.level_flow import LevelFlow
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import CHAPTERS, LEVELS_PER_CHAPTER, shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.screens import award_of, level_title, medal_names, run_time
from funfair.views.i18n import tr
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE, Picker, Tile
from funfair.views.widgets.speed import marked


def level_picker(
    campaign: Campaign, levels: LevelFlow[GravityLevel], choose: Callable[[GravityLevel], object]
) -> Picker:
    """Return a group of tiles for each chapter and one for My Levels, open at what to play next."""
    tile_of, suggested = partial(_tile, campaign), campaign.suggested

    def tiles(chapter: int) -> list[Tile]:
        first = chapter * LEVELS_PER_CHAPTER
        numbered = enumerate(shipped_levels()[first : first + LEVELS_PER_CHAPTER], first)
        return [tile_of(level, partial(choose, level), n == suggested) for n, level in numbered]

    groups = {tr(name): partial(tiles, chapter) for chapter, name in enumerate(CHAPTERS)}
    groups[tr("My Levels")] = partial(levels.own_tiles, tile_of)
    first_group = list(groups)[suggested // LEVELS_PER_CHAPTER]
    return Picker(groups, first_group, LEVEL_PICTURE, LEVEL_COLUMNS)


def _tile(
    campaign: Campaign, level: GravityLevel, action: Callable[[], object], suggested: bool = False
) -> Tile:
    best, medal = campaign.best(level), campaign.medal(level)
    unwon = tr("Play next") if suggested else ""
    return Tile(
        title=level_title(level),
        caption=marked(run_time(best.score), best) if best else unwon,
        awards=[award_of(medal)] if best else [],
        spoken=medal_names().get(medal or "", ""),
        paint=partial(paint_thumbnail, level),
        action=action,
        suggested=suggested,
    )
