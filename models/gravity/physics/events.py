"""What can happen to the ball."""

from attrs import frozen

from funfair.models.realtime.game import Event


@frozen
class Bounced(Event):
    """The ball hit a wall at this speed; the normal points out of the wall."""

    speed: float
    nx: float
    ny: float


@frozen
class Launched(Bounced):
    """A bounce pad threw the ball."""


@frozen
class Batted(Bounced):
    """Something that spins hit the ball."""


@frozen
class Stuck(Event):
    """A sticky wall caught the ball."""


@frozen
class Shattered(Event):
    """The ball broke a wall."""


@frozen
class Died(Event):
    """The ball is back at the start; the place is where it was lost."""


@frozen
class Spiked(Died):
    """The ball touched a spike."""


@frozen
class Caught(Died):
    """A tracker reached the ball."""


@frozen
class Crushed(Died):
    """A moving wall squeezed the ball against another."""


@frozen
class Slowed(Event):
    """The ball entered sludge."""


@frozen
class Boosted(Event):
    """The ball entered a booster."""


@frozen
class Blown(Event):
    """The ball entered wind."""


@frozen
class Switched(Event):
    """The ball pressed a switch."""


@frozen
class DoorWorked(Event):
    """A switch has opened or shut the door at this place."""


@frozen
class Teleported(Event):
    """The ball went from this place to another."""


@frozen
class OrbCollected(Event):
    """The ball reached the orb."""
