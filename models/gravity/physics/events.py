"""What can happen to the ball."""

from attrs import frozen

from funfair.models.realtime.game import Event


@frozen
class Bounced(Event):
    """It hit a wall at this speed; the normal points out of the wall."""

    speed: float
    nx: float
    ny: float


@frozen
class Launched(Bounced):
    """A bounce pad threw it."""


@frozen
class Batted(Bounced):
    """Something that spins hit it."""


@frozen
class Stuck(Event):
    """A sticky wall caught it."""


@frozen
class Shattered(Event):
    """It broke a wall."""


@frozen
class Died(Event):
    """It is back at the start; the place is where it was lost."""


@frozen
class Spiked(Died):
    """It touched a spike."""


@frozen
class Caught(Died):
    """A tracker reached it."""


@frozen
class Crushed(Died):
    """A moving wall squeezed it against another."""


@frozen
class Slowed(Event):
    """It entered sludge."""


@frozen
class Boosted(Event):
    """It entered a booster."""


@frozen
class Blown(Event):
    """It entered wind."""


@frozen
class Switched(Event):
    """It pressed a switch."""


@frozen
class DoorWorked(Event):
    """A switch has opened or shut the door at this place."""


@frozen
class Teleported(Event):
    """It went from this place to another."""


@frozen
class OrbCollected(Event):
    """It reached the orb."""
