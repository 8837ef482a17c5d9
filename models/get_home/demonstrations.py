"""Get Home's rules, each as a tiny round."""

from functools import partial

from funfair.models.geometry import Box
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import TICKS_PER_SECOND, Layout, MovableWall, Quirk
from funfair.models.get_home.wall_kinds import WallKind
from funfair.models.i18n.translation import translatable
from funfair.models.rules.demonstration import Demonstration, script, view_at

_HERO_TOP = 318
_SPEED = 1.5
_WALL_WIDTH = 32
_MEADOW = view_at(0, 210, 420)
_NEAR_HOME = view_at(280, 210, 420)
_TICKS_TO_NEAR_HOME = 180

_round = partial(Demonstration[GetHome], ticks_per_second=TICKS_PER_SECOND, view=_MEADOW)


def _wall(left: int, *spans: tuple[int, int], group: int = 0, sign: int = 1) -> MovableWall:
    """Return a wall, given the top and bottom of each of its blocks."""
    blocks = tuple(Box(left, top, left + _WALL_WIDTH, bottom) for top, bottom in spans)
    return MovableWall(blocks, group, sign)


def _start(*walls: MovableWall, quirk: Quirk | None = None) -> partial[GetHome]:
    quirks = (quirk,) if quirk else ()
    return partial(GetHome, Layout(_HERO_TOP, _SPEED, walls, quirks, may_hurry=True))


_HIGH = (280, 372)  # a block that one step up takes out of the way
_LOW = (326, 418)  # and one that a step down does
_TALL = (232, 372)  # with room between its arrows for the sign of a quirk

GOAL = _round(
    heading=translatable("Get Pip home"),
    line=translatable("Pip walks by itself. You move the wall up or down, out of its way."),
    start=_start(_wall(470, _HIGH)),
    inputs=script("N*225 U N*270"),
    view=_NEAR_HOME,
    first_tick=_TICKS_TO_NEAR_HOME,
    telling_tick=238,
)
BUMP = _round(
    heading=translatable("Don't bump"),
    line=translatable("If any part of Pip touches a wall, the game is over."),
    start=_start(_wall(240, _HIGH)),
    inputs=script("N*200"),
    telling_tick=130,
)
HURRYING = _round(
    heading=translatable("Hurry"),
    line=translatable("In a journey, running earns points: triple while a wall is in the way."),
    start=_start(_wall(340, _HIGH)),
    inputs=script("N*40 H*38 U N*25 H*40 N*20"),
    telling_tick=66,
)
WALLS = {
    WallKind.SEVERAL: _round(
        heading=translatable("Several walls"),
        line=translatable("Choose a wall, then move it. The chosen one is brick, with arrows."),
        start=_start(_wall(200, _HIGH), _wall(330, _LOW, group=1)),
        inputs=script("N*40 U N*45 R N*40 D N*150"),
        telling_tick=96,
    ),
    WallKind.GAP: _round(
        heading=translatable("Wall with a gap"),
        line=translatable("Line the gap up with the path."),
        start=_start(_wall(230, (290, 372), (468, 550))),
        inputs=script("N*55 U N*170"),
        view=view_at(0, 240, 420),
        telling_tick=140,
    ),
    WallKind.CHAINED: _round(
        heading=translatable("Chained walls"),
        line=translatable("They move together."),
        start=_start(_wall(210, _HIGH), _wall(320, _HIGH)),
        inputs=script("N*55 U N*200"),
        telling_tick=68,
    ),
    WallKind.SEESAW: _round(
        heading=translatable("Seesaw walls"),
        line=translatable("When one goes up, the other goes down."),
        start=_start(_wall(210, _HIGH), _wall(320, _LOW, sign=-1)),
        inputs=script("N*55 U N*200"),
        telling_tick=68,
    ),
    WallKind.HEAVY: _round(
        heading=translatable("Iron-bound wall"),
        line=translatable("It takes two pushes to move one step."),
        start=_start(_wall(260, _TALL), quirk=Quirk.HEAVY),
        inputs=script("N*45 U N*40 U N*150"),
        telling_tick=55,
    ),
    WallKind.SPRINGY: _round(
        heading=translatable("Wall on a spring"),
        line=translatable("It goes back after two seconds, so don't move it too soon."),
        start=_start(_wall(320, _TALL), quirk=Quirk.SPRINGY),
        inputs=script("N*10 U N*146 U N*135"),
        view=view_at(0, 160, 420),
        telling_tick=60,
    ),
    WallKind.SUNKEN: _round(
        heading=translatable("Sunken wall"),
        line=translatable("It rises from its mounds as Pip comes near. Only then can it move."),
        start=_start(_wall(385, _HIGH), quirk=Quirk.SUNKEN),
        inputs=script("N*115 U N*130"),
        view=view_at(15, 210, 420),
        telling_tick=40,
    ),
}
DEMONSTRATIONS = (GOAL, BUMP, HURRYING, *WALLS.values())
