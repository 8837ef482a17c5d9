"""What can happen on the beach."""

from attrs import frozen

from funfair.models.realtime.game import Event


@frozen
class WormUp(Event):
    """A worm came out of its burrow."""


@frozen
class WormEaten(Event):
    """The crab ate a worm."""

    points: int


@frozen
class Spotted(Event):
    """The otter, which is here, caught sight of the crab."""


@frozen
class LostInterest(Event):
    """The otter, which is here, gave up its search."""


@frozen
class CrabEaten(Event):
    """The otter caught the crab."""


@frozen
class LevelCompleted(Event):
    """The crab ate the level's last worm."""
