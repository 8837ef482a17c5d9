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
class BeachLayout:
    """The left half of a beach. A mirror image doesn't repeat the items on the middle line.

    Attributes:
        names: The nouns from which the beach's name is picked.
        is_half_turned: Whether the right half is the left turned by 180°, and not its mirror image.
        reefs: The rocks that shape the route.
        cover_spots: Two sets of places for seaweed, pools or shells: one for each idea.
        burrows: Three places for worms, each a short dash from cover. `MIDDLE` is kept for another.
    """

    names: tuple[str, ...]
    is_half_turned: bool
    reefs: tuple[Reef, ...]
    cover_spots: tuple[tuple[Spot, ...], tuple[Spot, ...]]
    burrows: tuple[Spot, ...]


_HORIZONTAL_WALLS = (BAR, GATE)
_VERTICAL_WALLS = (upright(BAR), upright(GATE))
_STONES = (PAIR, BOULDER)
_ARCH = CRESCENT
_BOWL = mirrored(CRESCENT, down=-1)
_BRACKET = upright(CRESCENT)
_RISING = mirrored(SLANT, down=-1)

_RING = BeachLayout(
    ("Ring", "Atoll"),
    is_half_turned=False,
    reefs=(
        Reef((430, 435), (_BRACKET,)),
        Reef((600, 265), (_ARCH, GATE)),
        Reef((600, 605), (_BOWL, GATE)),
    ),
    cover_spots=(((250, 270),), ((250, 600),)),
    burrows=((400, 200), (400, 670), (290, 435)),
)
_SLALOM = BeachLayout(
    ("Slalom", "Groynes"),
    is_half_turned=True,
    reefs=(Reef((230, 620), _VERTICAL_WALLS), Reef((450, 250), _VERTICAL_WALLS)),
    cover_spots=(((440, 540),), ((230, 320),)),
    burrows=((350, 690), (340, 190), (130, 450)),
)
_AVENUE = BeachLayout(
    ("Avenue", "Lane"),
    is_half_turned=False,
    reefs=(Reef((350, 305), _HORIZONTAL_WALLS), Reef((350, 565), _HORIZONTAL_WALLS)),
    cover_spots=(((600, 270), (600, 600)), ((190, 435),)),
    burrows=((420, 180), (420, 690), (360, 435)),
)
_CROSSROADS = BeachLayout(
    ("Cross", "Star"),
    is_half_turned=False,
    reefs=(Reef((410, 290), (SLANT,)), Reef((410, 580), (_RISING,))),
    cover_spots=(((310, 435),), ((600, 220), (600, 650))),
    burrows=((450, 170), (450, 700), (160, 435)),
)
_COVES = BeachLayout(
    ("Coves", "Nooks"),
    is_half_turned=True,
    reefs=(Reef((240, 330), (_BOWL,)), Reef((440, 620), (_ARCH,))),
    cover_spots=(((460, 290),), ((220, 560),)),
    burrows=((240, 260), (440, 690), (390, 450)),
)
_TERRACES = BeachLayout(
    ("Terraces", "Steps"),
    is_half_turned=True,
    reefs=(Reef((220, 580), _HORIZONTAL_WALLS), Reef((450, 290), _HORIZONTAL_WALLS)),
    cover_spots=(((480, 580),), ((200, 300),)),
    burrows=((340, 700), (330, 440), (430, 170)),
)
_ISLANDS = BeachLayout(
    ("Isles", "Skerries"),
    is_half_turned=False,
    reefs=(
        Reef((220, 435), (POST, *_STONES)),
        Reef((600, 290), (PAIR, BAR)),
        Reef((600, 580), (PAIR, BAR)),
    ),
    cover_spots=(((370, 250),), ((370, 620),)),
    burrows=((220, 260), (220, 610), (390, 435)),
)

LAYOUTS = (_RING, _SLALOM, _AVENUE, _CROSSROADS, _COVES, _TERRACES, _ISLANDS)
