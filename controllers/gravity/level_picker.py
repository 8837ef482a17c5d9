"""The level select of Gravity Ball."""

from collections.abc import Callable
from functools import partial

from funfair.controllers.gravity.records import Records
from funfair.models.gravity.catalogue import (
    CHAPTERS,
    LEVELS_PER_CHAPTER,
    level_index,
    shipped_levels,
)
from funfair.models.gravity.level import GravityLevel
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.screens import award_of, medal_names, run_time
from funfair.views.i18n import tr
from funfair.views.widgets.picker import Tile
from funfair.views.widgets.speed import marked

Groups = dict[str, Callable[[], list[Tile]]]


def level_title(level: GravityLevel) -> str:
    """Return a level's name, with its number if it has one."""
    index = level_index(level)
    return level.name or tr("Untitled") if index is None else f"{index + 1}. {level.name}"


def level_tile(
    level: GravityLevel, records: Records, action: Callable[[], object], suggested: bool = False
) -> Tile:
    """Return a level's tile, with its best time and medal."""
    best = records.best(level)
    medal = level.medal_for(best.score) if best else None
    return Tile(
        title=level_title(level),
        caption=marked(run_time(best.score), best)
        if best
        else tr("Play next")
        if suggested
        else "",
        awards=[award_of(medal)] if best else [],
        spoken=medal_names().get(medal or "", ""),
        paint=partial(paint_thumbnail, level),
        action=action,
        suggested=suggested,
    )


def chapter_groups(
    records: Records, choose: Callable[[GravityLevel], object], suggested: int
) -> Groups:
    """Return a group of tiles for each chapter."""

    def tiles(chapter: int) -> list[Tile]:
        first = chapter * LEVELS_PER_CHAPTER
        levels = enumerate(shipped_levels()[first : first + LEVELS_PER_CHAPTER], first)
        return [
            level_tile(level, records, partial(choose, level), index == suggested)
            for index, level in levels
        ]

    return {tr(name): partial(tiles, chapter) for chapter, name in enumerate(CHAPTERS)}
