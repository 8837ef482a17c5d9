"""Gravity Ball's rules and obstacles, each as a tiny level."""

from functools import partial

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch, Teleporter, Tracker
from funfair.models.gravity.obstacles.solids import (
    BouncePad,
    BreakableWall,
    Pinwheel,
    Spike,
    StickyWall,
    Wall,
)
from funfair.models.gravity.obstacles.zones import Booster, Sludge, Wind
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND, Obstacle
from funfair.models.gravity.world import World
from funfair.models.i18n.translation import translatable
from funfair.models.rules.demonstration import Demonstration, script, view_at

_MIDDLE = view_at(205, 170, 390)  # of the level, where the arrow of gravity is drawn
_UNSEEN_ORB = Orb(x=50, y=50)
_ON_THE_LEFT = Start(x=245, y=300)

_run = partial(Demonstration[World], ticks_per_second=TICKS_PER_SECOND, view=_MIDDLE)


def _start(*items: Obstacle, orb: Orb = _UNSEEN_ORB) -> partial[World]:
    return partial(World, GravityLevel(items=(*items, orb)))


BRAKING = _run(
    heading=translatable("Drift and brake"),
    line=translatable("Let go, and the soul drifts on. Hold the other way to stop."),
    start=_start(_ON_THE_LEFT),
    inputs=script("N*50 R*48 N*170 L*48 N*90"),
    telling_tick=300,
)
BY_OBSTACLE: dict[type[Obstacle], Demonstration[World]] = {
    Start: _run(
        heading=translatable("Turn gravity"),
        line=translatable("Hold a direction, and the soul falls that way. Two make a diagonal."),
        start=_start(Start(x=270, y=230)),
        inputs=script("N*40 R*95 L*95 D*72 U*72 UL*80 DR*80 N*30"),
        telling_tick=115,
    ),
    Orb: _run(
        heading=translatable("The orb"),
        line=translatable("Touch it to win the level."),
        start=_start(_ON_THE_LEFT, orb=Orb(x=520, y=300)),
        inputs=script("N*50 R*135 N*140"),
        telling_tick=160,
    ),
    Wall: _run(
        heading=translatable("Wall"),
        line=translatable("The soul bounces off, and keeps its speed."),
        start=_start(Start(x=260, y=220), Wall(x=250, y=370, width=300, height=40)),
        inputs=script("N*50 DR*75 N*220"),
        telling_tick=195,
    ),
    Spike: _run(
        heading=translatable("Spikes"),
        line=translatable("They send you back to the start."),
        start=_start(_ON_THE_LEFT, Spike(x=490, y=220, width=40, height=160)),
        inputs=script("N*50 R*129 N*130"),
        telling_tick=168,
    ),
    Sludge: _run(
        heading=translatable("Sludge"),
        line=translatable("It slows you to a stop. Gravity can always pull you out."),
        start=_start(_ON_THE_LEFT, Sludge(x=370, y=230, width=150, height=140)),
        inputs=script("N*40 R*75 N*190 R*160"),
        telling_tick=230,
    ),
    Booster: _run(
        heading=translatable("Booster"),
        line=translatable("It speeds you up, whichever way you are going."),
        start=_start(_ON_THE_LEFT, Booster(x=360, y=240, width=100, height=120)),
        inputs=script("N*40 R*25 N*230"),
        telling_tick=245,
    ),
    Wind: _run(
        heading=translatable("Wind"),
        line=translatable("It pushes you the way that it blows."),
        start=_start(Start(x=245, y=350), Wind(x=340, y=190, width=140, height=220, blows="up")),
        inputs=script("N*40 R*42 N*250"),
        telling_tick=240,
    ),
    BouncePad: _run(
        heading=translatable("Bounce pad"),
        line=translatable("It throws you off, however gently you land."),
        start=_start(Start(x=400, y=240), BouncePad(x=330, y=380, width=140, height=30)),
        inputs=script("N*30 D*32 N*180"),
        telling_tick=196,
    ),
    StickyWall: _run(
        heading=translatable("Sticky wall"),
        line=translatable("It holds you until gravity pulls you away."),
        start=_start(_ON_THE_LEFT, StickyWall(x=490, y=220, width=40, height=160)),
        inputs=script("N*40 R*80 N*190 L*70 N*70"),
        telling_tick=200,
    ),
    BreakableWall: _run(
        heading=translatable("Cracked wall"),
        line=translatable("Too slow, and you bounce. Take a run at it, and it breaks."),
        start=_start(Start(x=400, y=300), BreakableWall(x=490, y=220, width=36, height=160)),
        inputs=script("N*30 R*45 N*195 R*240"),
        telling_tick=432,
    ),
    Switch: _run(
        heading=translatable("Switch"),
        line=translatable("Touch it to work every door that has the same sign."),
        start=_start(_ON_THE_LEFT, Switch(x=380, y=300), Door(x=490, y=220, width=30, height=160)),
        inputs=script("N*50 R*36 N*340"),
        telling_tick=130,
    ),
    Door: _run(
        heading=translatable("Door"),
        line=translatable("Shut, it is a wall. Some stay open only for a few seconds."),
        start=_start(
            Start(x=360, y=300),
            Switch(x=270, y=300, seconds=2),
            Door(x=450, y=220, width=30, height=160),
        ),
        inputs=script("N*30 R*42 N*150 R*110 N*150 L*60 N*70"),
        telling_tick=330,
    ),
    Teleporter: _run(
        heading=translatable("Teleporter"),
        line=translatable("You come out of its partner, at the same speed."),
        start=_start(Start(x=245, y=350), Teleporter(x=480, y=350), Teleporter(x=320, y=235)),
        inputs=script("N*40 R*50 N*320"),
        telling_tick=240,
    ),
    Pinwheel: _run(
        heading=translatable("Pinwheel"),
        line=translatable("Its blades bat you away. Time your way past."),
        start=_start(Start(x=245, y=350), Pinwheel(x=440, y=300)),
        inputs=script("N*40 R*40 N*260"),
        telling_tick=190,
    ),
    Tracker: _run(
        heading=translatable("Tracker"),
        line=translatable("It follows you, even through walls, and sends you back to the start."),
        start=_start(
            Start(x=300, y=390), Wall(x=400, y=190, width=30, height=140), Tracker(x=530, y=250)
        ),
        inputs=script("N*30 U*60 D*60 N*290"),
        telling_tick=220,
    ),
}
"""A demonstration of each of `OBSTACLES`. That of the start shows how to steer."""

_STEERING, *_OTHERS = BY_OBSTACLE.values()
DEMONSTRATIONS = (_STEERING, BRAKING, *_OTHERS)
