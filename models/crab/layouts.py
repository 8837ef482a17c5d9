"""The plans from which new beaches are laid out. Each is a route, with worms along it."""

from attrs import frozen

from funfair.models.crab.formations import (
    BAR,
    BOULDER,
    CRESCENT,
    GATE,
    PAIR,
    POST,
    SLANT,
    Formation,
    mirrored,
    upright,
)

Spot = tuple[int, int]

MIDDLE: Spot = (600, 435)
"""The middle of the sand."""


@frozen
class Reef:
    """A place for rocks, and the formations that suit it."""

    spot: Spot
    formations: tuple[Formation, ...]


@frozen
class Layout:
    """The left half of a beach. What is on the middle line has no twin in a mirror image.

    Attributes:
        names: What such a beach may be called.
        is_turned: Whether the right half is the left turned round, rather than its mirror image.
        reefs: The rocks that shape the route.
        havens: Two sets of places for seaweed, pools or shells: one for each idea.
        burrows: Three places for worms, each a short dash from cover. `MIDDLE` is kept for another.
    """

    names: tuple[str, ...]
    is_turned: bool
    reefs: tuple[Reef, ...]
    havens: tuple[tuple[Spot, ...], tuple[Spot, ...]]
    burrows: tuple[Spot, ...]


_LEVEL_WALLS = (BAR, GATE)
_UPRIGHT_WALLS = (upright(BAR), upright(GATE))
_STONES = (PAIR, BOULDER)
_ARCH = CRESCENT
_BOWL = mirrored(CRESCENT, down=-1)
_BRACKET = upright(CRESCENT)
_RISING = mirrored(SLANT, down=-1)

_RING = Layout(
    ("Ring", "Atoll"),
    is_turned=False,
    reefs=(
        Reef((430, 435), (_BRACKET,)),
        Reef((600, 265), (_ARCH, GATE)),
        Reef((600, 605), (_BOWL, GATE)),
    ),
    havens=(((250, 270),), ((250, 600),)),
    burrows=((400, 200), (400, 670), (290, 435)),
)
_SLALOM = Layout(
    ("Slalom", "Groynes"),
    is_turned=True,
    reefs=(Reef((230, 620), _UPRIGHT_WALLS), Reef((450, 250), _UPRIGHT_WALLS)),
    havens=(((440, 540),), ((230, 320),)),
    burrows=((350, 690), (340, 190), (130, 450)),
)
_AVENUE = Layout(
    ("Avenue", "Lane"),
    is_turned=False,
    reefs=(Reef((350, 305), _LEVEL_WALLS), Reef((350, 565), _LEVEL_WALLS)),
    havens=(((600, 270), (600, 600)), ((190, 435),)),
    burrows=((420, 180), (420, 690), (360, 435)),
)
_CROSSROADS = Layout(
    ("Cross", "Star"),
    is_turned=False,
    reefs=(Reef((410, 290), (SLANT,)), Reef((410, 580), (_RISING,))),
    havens=(((310, 435),), ((600, 220), (600, 650))),
    burrows=((450, 170), (450, 700), (160, 435)),
)
_COVES = Layout(
    ("Coves", "Nooks"),
    is_turned=True,
    reefs=(Reef((240, 330), (_BOWL,)), Reef((440, 620), (_ARCH,))),
    havens=(((460, 290),), ((220, 560),)),
    burrows=((240, 260), (440, 690), (390, 450)),
)
_TERRACES = Layout(
    ("Terraces", "Steps"),
    is_turned=True,
    reefs=(Reef((220, 580), _LEVEL_WALLS), Reef((450, 290), _LEVEL_WALLS)),
    havens=(((480, 580),), ((200, 300),)),
    burrows=((340, 700), (330, 440), (430, 170)),
)
_ISLANDS = Layout(
    ("Isles", "Skerries"),
    is_turned=False,
    reefs=(
        Reef((220, 435), (POST, *_STONES)),
        Reef((600, 290), (PAIR, BAR)),
        Reef((600, 580), (PAIR, BAR)),
    ),
    havens=(((370, 250),), ((370, 620),)),
    burrows=((220, 260), (220, 610), (390, 435)),
)

LAYOUTS = (_RING, _SLALOM, _AVENUE, _CROSSROADS, _COVES, _TERRACES, _ISLANDS)
