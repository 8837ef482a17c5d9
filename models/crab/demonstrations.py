"""Crab's creatures, features and rules, each as a corner of a beach."""

from functools import partial

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import (
    Burrow,
    CrabLevel,
    CrabStart,
    Otter,
    Pool,
    Rock,
    Seaweed,
    SecondOtter,
    Shell,
)
from funfair.models.crab.rules import MAX_ENERGY, TICKS_PER_SECOND
from funfair.models.i18n.translation import translatable
from funfair.models.level.items import Item
from funfair.models.rules.demonstration import Demonstration, script, view_at

_SAND = view_at(0, 160, 540)
_SHORE = view_at(0, 0, 540)
_FAR_OTTER = Otter(x=1160, y=760)  # too far away to see the crab
_FAR_BURROW = Burrow(x=1000, y=700)  # keeps the level from being won
_SHORTEST_WAIT = 0.5

_scene = partial(Demonstration[CrabGame], ticks_per_second=TICKS_PER_SECOND, view=_SAND)


def _game(level: CrabLevel, seed: int, energy: float) -> CrabGame:
    game = CrabGame([level], seed=seed)
    game.energy = energy
    game.lives = 0  # so that a crab that is eaten stays in the picture
    return game


def _start(
    *items: Item,
    seed: int = 0,
    energy: float = MAX_ENERGY,
    worm_time: float = 6,
    tide: float | None = None,
    look: str = "day",
) -> partial[CrabGame]:
    """Return what starts a beach, whose worms and tide are quick. The seed steers its otters."""
    level = CrabLevel(
        items=items,
        worm_wait=_SHORTEST_WAIT,
        worm_time=worm_time,
        tide=tide,
        tide_time=7,
        look=look,
    )
    return partial(_game, level, seed, energy)


WORMS = _scene(
    heading=translatable("Eat every worm"),
    line=translatable("Walk up to each one. The sooner you do, the more it scores."),
    start=_start(
        CrabStart(x=70, y=420), Burrow(x=260, y=420), Burrow(x=420, y=280), _FAR_OTTER, seed=63
    ),
    inputs=script("N*150 R*72 UR*72 N*80"),
    first_tick=125,
    telling_tick=185,
)
BURROWS = _scene(
    heading=translatable("Burrows"),
    line=translatable("The sand trembles before a worm pops up. One that you miss comes back."),
    start=_start(CrabStart(x=170, y=350), Burrow(x=330, y=350), _FAR_OTTER, worm_time=2),
    inputs=script("N*250"),
    view=view_at(90, 230, 330),
    telling_tick=150,
)
SIGHT = _scene(
    heading=translatable("Bright and dark sand"),
    line=translatable("The otter sees the bright sand. On the dark sand you are hidden."),
    start=_start(CrabStart(x=150, y=340), Rock(x=260, y=340, r=60), Otter(x=460, y=290), seed=7),
    inputs=script("N*220"),
    telling_tick=40,
)
CHASE = _scene(
    heading=translatable("The otter"),
    line=translatable("If he sees you, he gives chase. Being caught costs a life."),
    start=_start(CrabStart(x=170, y=290), Rock(x=270, y=270, r=50), Otter(x=480, y=280), seed=5),
    inputs=script("N*30 D*50 N*170"),
    telling_tick=130,
)
ROCKS = _scene(
    heading=translatable("Rocks"),
    line=translatable("Put one between you and the otter, and he soon loses interest."),
    start=_start(CrabStart(x=150, y=460), Rock(x=230, y=310, r=65), Otter(x=490, y=340)),
    inputs=script("N*25 UL*15 U*50 N*170"),
    telling_tick=110,
)
ENERGY = _scene(
    heading=translatable("Energy"),
    line=translatable("Walking spends it, and when it is low you crawl. Worms restore it."),
    start=_start(
        CrabStart(x=50, y=350), Burrow(x=290, y=350), _FAR_BURROW, _FAR_OTTER, energy=17, seed=78
    ),
    inputs=script("N*125 R*175 N*30"),
    first_tick=110,
    telling_tick=185,
)
SEAWEED = _scene(
    heading=translatable("Seaweed"),
    line=translatable("It hides you, unless an otter comes close enough to smell you."),
    start=_start(CrabStart(x=270, y=350), Seaweed(x=120, y=350), Otter(x=490, y=330), seed=4),
    inputs=script("N*25 L*53 N*180"),
    telling_tick=110,
)
POOLS = _scene(
    heading=translatable("Pools"),
    line=translatable("They slow an otter down, but not you."),
    start=_start(CrabStart(x=380, y=350), Pool(x=270, y=350, r=105), Otter(x=500, y=350)),
    inputs=script("N*30 L*112 N*80"),
    telling_tick=150,
)
SHELLS = _scene(
    heading=translatable("Shells"),
    line=translatable("Under one you are safe, for five seconds."),
    start=_start(CrabStart(x=260, y=350), Shell(x=140, y=350), Otter(x=450, y=330), seed=1),
    inputs=script("N*30 L*42 N*200"),
    telling_tick=130,
)
TIDE = _scene(
    heading=translatable("The tide"),
    line=translatable("It hides you and keeps worms down, but otters swim fast in it."),
    start=_start(
        CrabStart(x=110, y=130), Burrow(x=250, y=190), Otter(x=500, y=300), tide=190, seed=9
    ),
    inputs=script("N*290"),
    view=_SHORE,
    telling_tick=150,
)
TWO_OTTERS = _scene(
    heading=translatable("Two otters"),
    line=translatable("Each hunts by itself. Sand is dark only where neither can see it."),
    start=_start(
        CrabStart(x=130, y=340),
        Rock(x=235, y=340, r=70),
        Otter(x=420, y=260),
        SecondOtter(x=480, y=450),
        seed=11,
    ),
    inputs=script("N*180"),
    telling_tick=20,
)
NIGHT = _scene(
    heading=translatable("Night"),
    line=translatable("Darkness doesn't hide you: otters see just as far."),
    start=_start(
        CrabStart(x=170, y=290), Rock(x=270, y=270, r=50), Otter(x=480, y=280), look="night", seed=5
    ),
    inputs=script("N*30 D*50 N*40 L*35"),
    telling_tick=110,
)
DEMONSTRATIONS = (
    WORMS,
    BURROWS,
    SIGHT,
    CHASE,
    ROCKS,
    ENERGY,
    SEAWEED,
    POOLS,
    SHELLS,
    TIDE,
    TWO_OTTERS,
    NIGHT,
)
