"""The words for each kind of wall, and what a screen reader is told about the walls."""

from funfair.models.get_home.demonstrations import WALLS
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.game import (
    GetHome,
    WallChosen,
    WallMoved,
    WallRose,
    WallSprang,
    WallStrained,
    WallStuck,
)
from funfair.models.get_home.wall_kinds import WallKind, kinds_in, kinds_of_group
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.realtime.game import Event


def kind_name(kind: WallKind) -> str:
    """Return what a kind of wall is called."""
    return tr(WALLS[kind].heading)


def round_in_words(start: GetHomeReplay, game: GetHome) -> str:
    """Say which round this is, which kinds of wall it has, and where the chosen wall stands."""
    name = start.subject() if start.mode == JOURNEY else tr("Classic")
    kinds = ", ".join(kind_name(kind) for kind in kinds_in(game.layout))
    return "\n".join(words for words in (name, kinds, _chosen_wall(game)) if words)


def event_in_words(event: Event, game: GetHome) -> str:
    """Say briefly what has happened to a wall. An ending is left to its card."""
    if isinstance(event, WallChosen):
        return _chosen_wall(game)
    if isinstance(event, WallMoved):
        return _way_to_clear(game)
    sayings: dict[type[Event], str] = {
        WallStuck: tr("It won't move"),
        WallStrained: tr("Push again"),
        WallSprang: tr("A wall has sprung back"),
        WallRose: tr("A wall has risen"),
    }
    return sayings.get(type(event), "")


def _chosen_wall(game: GetHome) -> str:
    place = tr("Wall {} of {}").format(game.chosen + 1, game.layout.groups)
    kinds = [kind_name(kind) for kind in kinds_of_group(game.layout, game.chosen)]
    return ", ".join(words for words in (place, *kinds, _way_to_clear(game)) if words)


def _way_to_clear(game: GetHome) -> str:
    """Say how far the chosen wall is from clearing the path, unless that can't be seen yet."""
    group = game.chosen
    steps = game.layout.steps_to_clear(group, game.steps[group])
    if steps is None or game.is_sunken(group):
        return ""
    if steps < 0:
        return tr_n("{} step up to clear", "{} steps up to clear", -steps).format(-steps)
    if steps > 0:
        return tr_n("{} step down to clear", "{} steps down to clear", steps).format(steps)
    return tr("Out of the way")
