"""The numbers of the game. Lengths are in pixels, and speeds in pixels a second.

The points are in `score.py`.
"""

from attrs import frozen

from funfair.models.geometry import Box

TICKS_PER_SECOND = 60

WORLD = Box(0, 0, 1200, 800)
SAND = Box(0, 70, 1200, 800)
"""The area that the animals stay wholly inside. The rest of the world is sea."""

# The crab is the slimmer, so some gaps let it through and send the otter the long way round.
CRAB_RADIUS = 24
OTTER_RADIUS = 32
CATCH_DISTANCE = 52
"""The gap between centres at which the crab is caught: under the two radii, so a graze is safe."""
BITE_DISTANCE = 44
SIGHT = 720

CRAB_SPEED = 170
MAX_ENERGY = 100
TIRED_BELOW = 25
CRAWL_SHARE = 0.45
"""The share of its speed that the crab keeps with no energy at all."""
ENERGY_PER_PIXEL = 0.024
WORM_ENERGY = 15

WANDER_SPEED = 75
SEARCH_SPEED = 55
OTTER_ACCELERATION = 110
STARTLE_SECONDS = 0.5
"""How long a wandering otter stands and stares before it gives chase."""

SNIFF_DISTANCE = 85
"""Nearer than this, the otter finds a crab that is in seaweed or under water."""
POOL_PACE = 0.45
SWIMMING_PACE = 1.25
SHELTER_REACH = 28
SHELTER_SECONDS = 5

STIRRING_SECONDS = 1.5
"""How long the sand stirs before a worm comes up."""

LEVEL_SEED = 0
"""The seed of any level that is played by itself, so that the same play earns the same medal.

It is a replay's default, so proofs, new beaches and `funfair inspect --keys` have it too.
"""

LIVES = 3


@frozen
class Difficulty:
    """What a difficulty changes.

    Attributes:
        sight: How far the otter sees. Never above `SIGHT`, for which levels' starts are checked.
        otter_speed: Multiplies the level's `otterSpeed`.
        search_time: Multiplies the level's `searchTime`.
        energy_cost: Multiplies the energy that walking costs.
        worm_time: Multiplies the level's `wormTime`.
    """

    sight: float = SIGHT
    otter_speed: float = 1
    search_time: float = 1
    energy_cost: float = 1
    worm_time: float = 1


NORMAL = "normal"
DIFFICULTIES = {
    "easy": Difficulty(
        sight=540, otter_speed=0.92, search_time=0.7, energy_cost=0.7, worm_time=1.4
    ),
    NORMAL: Difficulty(),
    "hard": Difficulty(otter_speed=1.15, search_time=1.4, energy_cost=1.2, worm_time=0.8),
}


def ticks_in(seconds: float) -> int:
    """Return a time as a number of ticks, at least one."""
    return max(1, round(seconds * TICKS_PER_SECOND))


def crab_speed(energy: float) -> float:
    """Return the crab's speed: full until it is tired, then falling evenly to a crawl."""
    if energy >= TIRED_BELOW:
        return CRAB_SPEED
    return CRAB_SPEED * (CRAWL_SHARE + (1 - CRAWL_SHARE) * energy / TIRED_BELOW)
