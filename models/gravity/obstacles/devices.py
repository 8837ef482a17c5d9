"""The start and the orb, and the obstacles that do something when the ball comes by."""

import math
from typing import ClassVar, Self

from attrs import evolve, frozen

from funfair.models.geometry import Point, clamp
from funfair.models.gravity.obstacles.solids import MAX_SPEED, SPEED, Solid
from funfair.models.gravity.physics import costs, events
from funfair.models.gravity.physics.obstacle import (
    TICK,
    TICKS_PER_SECOND,
    Body,
    Contact,
    Obstacle,
    Response,
    Surroundings,
    WorldState,
)
from funfair.models.gravity.physics.shapes import GRAZE, CollisionShape, Disc, direction
from funfair.models.i18n.translation import tr
from funfair.models.level.items import DECIMALS, LINK, SIDE, RoundItem
from funfair.models.level.level import Fault
from funfair.models.level.medals import SECONDS
from funfair.models.realtime.game import Status
from funfair.models.text.fields import key
from funfair.models.text.problems import quoted
from funfair.models.text.values import PIXELS, Number, OneOf

_DOOR_STATE = OneOf(("shut", "open"), synonyms=(("closed", "shut"), ("opened", "open")))
_VELOCITY = Number(-MAX_SPEED, MAX_SPEED, units=("px/s",))


@frozen(kw_only=True)
class Start(RoundItem, Obstacle):
    """Where the ball begins."""

    UNIQUE: ClassVar[bool] = True
    IS_START: ClassVar[bool] = True

    r: float = key(Number(1, 1000, units=PIXELS), 15, "The ball's radius", "radius")
    vx: float = key(_VELOCITY, 0, "Its first speed to the right")
    vy: float = key(_VELOCITY, 0, "Its first speed downwards")

    def turned(self, degrees: float) -> Self:
        cos, sin = direction(degrees)
        vx = round(self.vx * cos - self.vy * sin, DECIMALS)
        vy = round(self.vx * sin + self.vy * cos, DECIMALS)
        return evolve(
            self, vx=clamp(vx, -MAX_SPEED, MAX_SPEED), vy=clamp(vy, -MAX_SPEED, MAX_SPEED)
        )

    def mirrored(self, axis: int) -> Self:
        # `0 - speed` never gives -0.0, as `-speed` can.
        if axis == 0:
            return evolve(self, vx=0 - self.vx)
        return evolve(self, vy=0 - self.vy)


@frozen(kw_only=True)
class Orb(Obstacle):
    """Touching it wins the level."""

    UNIQUE: ClassVar[bool] = True
    RADIUS: ClassVar[float] = 20

    def shapes(self, ticks: float, ball_radius: float) -> tuple[CollisionShape, ...]:
        return (Disc(self.x, self.y, self.RADIUS),)

    def struck(self, world: WorldState, contact: Contact) -> Response:
        world.status = Status.WON
        world.events.append(events.OrbCollected(self.x, self.y))
        return Response.STOP


@frozen(kw_only=True)
class Switch(Obstacle):
    """Works every door that has the same link."""

    RADIUS: ClassVar[float] = 18
    LINKS_TO: ClassVar[tuple[str, ...]] = ("Door",)

    link: str = key(LINK, "a", "A name that it shares with its doors")
    seconds: float = key(SECONDS, 0, "How long it stays on; 0 is for good")

    @property
    def opens(self) -> str | None:
        return self.link

    def shapes(self, ticks: float, ball_radius: float) -> tuple[CollisionShape, ...]:
        return (Disc(self.x, self.y, self.RADIUS),)

    def struck(self, world: WorldState, contact: Contact) -> Response:
        """Switch the link on, or keep it on for longer."""
        if not ticks_left(world, self.link):
            world.events.append(events.Switched(self.x, self.y))
            doors = world.level.linked(Door, self.link)
            if world.meter is not None:
                world.meter.spend(len(doors) * costs.DOOR_WORKED)
            for door in doors:
                frame = door.frame()
                world.events.append(events.DoorWorked(frame.x, frame.y))
        ticks = self.seconds * TICKS_PER_SECOND if self.seconds else math.inf
        world.memory[self.link] = world.phase + max(ticks, ticks_left(world, self.link))
        return Response.PASS

    def faults(self, level: Surroundings, index: int) -> list[Fault]:
        if level.linked(Door, self.link):
            return []
        message = tr("this switch has no door with the link {}").format(quoted(self.link))
        return [Fault(message, index, fatal=False)]


def ticks_left(world: WorldState, link: str) -> float:
    """Return how much longer a link is on: 0 if it is off, infinity if it stays on."""
    return float(max(world.memory.get(link, 0) - world.phase, 0))


@frozen(kw_only=True)
class Door(Solid):
    """A wall that a switch opens, or shuts. It never shuts on the ball."""

    PERMANENT: ClassVar[bool] = False
    LINKS_TO: ClassVar[tuple[str, ...]] = ("Switch",)

    link: str = key(LINK, "a", "A name that it shares with its switches")
    starts: str = key(_DOOR_STATE, "shut", "How it is while its switch is off")

    @property
    def bars_at_first(self) -> bool:
        return self.starts == "shut"

    @property
    def opened_by(self) -> str | None:
        return self.link if self.bars_at_first else None

    def shapes_in(self, world: WorldState, body: Body) -> tuple[CollisionShape, ...]:
        """Return nothing while the door is open, or the ball is in the doorway."""
        is_switched_on = ticks_left(world, self.link) > 0
        is_open = is_switched_on if self.starts == "shut" else not is_switched_on
        if is_open:
            return ()
        # A spinning door has turned into the ball since the last tick, without shutting on it.
        shapes_before = body.at(max(world.phase - 1, 0))
        gap_before, _, _ = shapes_before[0].distance(world.x, world.y)
        shapes = body.at(world.phase)
        gap_now, _, _ = shapes[0].distance(world.x, world.y)
        gap = max(gap_before, gap_now)
        return () if gap < world.radius - 2 * GRAZE else shapes

    def faults(self, level: Surroundings, index: int) -> list[Fault]:
        if level.linked(Switch, self.link):
            return []
        message = tr("this door has no switch with the link {}").format(quoted(self.link))
        return [Fault(message, index, fatal=False)]


@frozen(kw_only=True)
class Teleporter(Obstacle):
    """Sends the ball to the other one with the same link, at the same velocity."""

    RADIUS: ClassVar[float] = 28
    LINKS_TO: ClassVar[tuple[str, ...]] = ("Teleporter",)

    link: str = key(LINK, "a", "A name that it shares with its partner")

    def shapes(self, ticks: float, ball_radius: float) -> tuple[CollisionShape, ...]:
        """Return a disc that the ball meets when its centre crosses the rim."""
        return (Disc(self.x, self.y, self.RADIUS - ball_radius),)

    def partner(self, level: Surroundings) -> "Teleporter | None":
        """Return the next teleporter with the same link; for the last, the first."""
        return level.partners.get(self)

    def leads_to(self, level: Surroundings) -> Point | None:
        partner = self.partner(level)
        return (partner.x, partner.y) if partner else None

    def struck(self, world: WorldState, contact: Contact) -> Response:
        """Send the ball on, unless it has yet to get clear since it last came through."""
        partner = self.partner(world.level)
        # Waiting until it is out of every teleporter is what ends a loop of them.
        has_just_come = world.last_in_teleporter >= world.tick - 1
        if has_just_come:
            world.last_in_teleporter = world.tick
            return Response.PASS
        if partner is None:
            return Response.PASS
        world.last_in_teleporter = world.tick
        world.events.append(events.Teleported(self.x, self.y))
        world.appear_at(partner.x, partner.y)
        return Response.STOP

    def faults(self, level: Surroundings, index: int) -> list[Fault]:
        """Refuse a teleporter that puts the ball in a wall, and warn of one that leads nowhere."""
        if self.partner(level) is None:
            message = tr("this teleporter has no partner with the link {}").format(
                quoted(self.link)
            )
            return [Fault(message, index, fatal=False)]
        if obstruction := level.obstruction(self.x, self.y):
            message = tr("a ball coming out of this teleporter would be {}").format(obstruction)
            return [Fault(message, index)]
        return []


@frozen(kw_only=True)
class Tracker(RoundItem, Obstacle):
    """Follows the ball, through walls. Its touch is a spike's."""

    ROAMS: ClassVar[bool] = True
    DEADLY: ClassVar[bool] = True

    r: float = key(SIDE, 18, "Its radius", "radius")
    speed: float = key(SPEED, 70, "How fast it follows, in px/s")

    @property
    def roaming_speed(self) -> float:
        return self.speed

    def place(self, world: WorldState, body: Body) -> Point:
        """Return where the tracker is now."""
        place: Point = world.memory.get(body.index, (self.x, self.y))
        return place

    def shapes_in(self, world: WorldState, body: Body) -> tuple[CollisionShape, ...]:
        return (Disc(*self.place(world, body), self.r),)

    def advance(self, world: WorldState, body: Body) -> None:
        x, y = self.place(world, body)
        across = world.x - x
        down = world.y - y
        if gap := math.sqrt(across * across + down * down):
            share = min(self.speed * TICK / gap, 1.0)
            world.memory[body.index] = x + across * share, y + down * share

    def struck(self, world: WorldState, contact: Contact) -> Response:
        world.die(events.Caught)
        return Response.STOP
