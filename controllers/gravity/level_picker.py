"""The level select of Gravity Ball."""

from collections.abc import Callable
from functools import partial

from attrs import evolve

from funfair.controllers.library.setup import LibrarySetup, LibraryWays
from funfair.controllers.services.services import Services
from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.catalogue import CHAPTERS, LEVELS_PER_CHAPTER, shipped_levels
from funfair.models.gravity.formats import LEVEL_FORMAT
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay
from funfair.models.i18n.translation import tr
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.screens import award_of, level_title, run_time
from funfair.views.stage.panel_page import PanelPage
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.picker import LEVEL_COLUMNS, LEVEL_PICTURE, Picker
from funfair.views.widgets.speed import marked
from funfair.views.widgets.tile import Tile


def chapter_groups(
    campaign: Campaign, choose: Callable[[GravityLevel], object], playing: int | None = None
) -> dict[str, Callable[[], list[Tile]]]:
    """Return a group of tiles for each chapter."""

    def tiles(chapter: int) -> list[Tile]:
        first = chapter * LEVELS_PER_CHAPTER
        numbered = enumerate(shipped_levels()[first : first + LEVELS_PER_CHAPTER], first)
        return [
            evolve(
                level_tile(campaign, level, partial(choose, level), n == campaign.suggested),
                is_playing=n == playing,
            )
            for n, level in numbered
        ]

    return {tr(name): partial(tiles, chapter) for chapter, name in enumerate(CHAPTERS)}


def suggested_group(campaign: Campaign, playing: int | None = None) -> str:
    """Return the name of the chapter of the level being played, or else of the one to play next."""
    return tr(CHAPTERS[(campaign.suggested if playing is None else playing) // LEVELS_PER_CHAPTER])


def level_tile(
    campaign: Campaign, level: GravityLevel, action: Callable[[], object], suggested: bool = False
) -> Tile:
    """Return a level's tile, with its best time and its medal."""
    won = campaign.edition_won(level)
    medal = campaign.medal(level)
    caption = tr("Play next") if suggested else ""
    if best := won and campaign.best(won):
        pattern = "{}" if won is level else tr("{}, old layout")
        caption = pattern.format(marked(run_time(best.score), best))
    return Tile(
        title=level_title(level),
        caption=caption,
        awards=[award_of(medal)] if best else [],
        spoken=medal_names().get(medal or "", ""),
        paint=partial(paint_thumbnail, level),
        action=action,
        suggested=suggested,
    )


def replays_picker(
    campaign: Campaign,
    own_levels: Callable[[], list[GravityLevel]],
    watch: Callable[[GravityLevel], object],
) -> Picker:
    """Return a picker of the chapters and My Levels, in which a tile shows a run."""

    def own_tiles() -> list[Tile]:
        return [level_tile(campaign, level, partial(watch, level)) for level in own_levels()]

    groups = {**chapter_groups(campaign, watch), tr("My Levels"): own_tiles}
    return Picker(groups, suggested_group(campaign), LEVEL_PICTURE, LEVEL_COLUMNS)


def library_setup(
    services: Services, page: PanelPage, campaign: Campaign, ways: LibraryWays
) -> LibrarySetup:
    """Return Gravity Ball's part in the library."""
    return LibrarySetup(
        services=services,
        page=page,
        ways=ways,
        replays=GravityReplay,
        level_format=LEVEL_FORMAT,
        make_title=tr("Make a level"),
        tile_of=partial(level_tile, campaign),
        paint=lambda level: partial(paint_thumbnail, level),
        is_won=lambda level: campaign.best(level) is not None,
        best_run=campaign.best_run,
    )
