"""A Gravity Ball level's tile in the picker."""

from collections.abc import Callable
from functools import partial

from funfair.models.gravity.campaign import Campaign
from funfair.models.gravity.level import GravityLevel
from funfair.models.i18n.translation import tr
from funfair.views.gravity.painting import paint_thumbnail
from funfair.views.gravity.screens import award_of, level_title, run_time
from funfair.views.widgets.medal_times import medal_names
from funfair.views.widgets.speed import marked
from funfair.views.widgets.tile import Tile


def level_tile(level: GravityLevel, campaign: Campaign, action: Callable[[], object]) -> Tile:
    """Return a level's tile, with its best time and its medal."""
    best = campaign.best_of_any_layout(level)
    medal = campaign.medal(level)
    caption = marked(run_time(best.score), best) if best else ""
    if best and campaign.best(level) is None:
        caption = tr("{}, old layout").format(caption)
    return Tile(
        title=level_title(level),
        caption=caption,
        awards=[award_of(medal)] if best else [],
        spoken=medal_names().get(medal or "", ""),
        paint=partial(paint_thumbnail, level),
        action=action,
    )
