"""The obstacles that act on a ball whose centre is inside them."""

import math
from functools import cached_property
from typing import ClassVar, Self

from attrs import evolve, frozen

from funfair.models.geometry import Point
from funfair.models.gravity.obstacles.solids import Boxed
from funfair.models.gravity.physics import events
from funfair.models.gravity.physics.obstacle import TICK, Body, WorldState
from funfair.models.gravity.physics.shapes import direction
from funfair.models.level.items import SIDE
from funfair.models.text.fields import key
from funfair.models.text.values import Number, OneOf

ACCELERATION = Number(0, 1_000_000, units=("px/s2", "px/s/s"))
DRAG = Number(0, 20, units=("/s",))
_BISECTION_STEPS = 16
_WIND_ANGLES = {"right": 0, "down": 90, "left": 180, "up": 270}
_MIRRORED_WINDS = ({"left": "right", "right": "left"}, {"up": "down", "down": "up"})


@frozen(kw_only=True)
class Zone(Boxed):
    """A rectangle that the ball flies through."""

    IS_ZONE: ClassVar[bool] = True

    height: float = key(SIDE, 120, "Its height")


@frozen(kw_only=True)
class Sludge(Zone):
    """Slows the ball, down to a stop. Gravity is stronger, so it can always leave."""

    friction: float = key(
        Number(0, 0.9, units=("%",)), 0.5, "A steady braking, as a share of gravity"
    )
    drag: float = key(DRAG, 1.5, "A braking that grows with speed, for each second")

    def affect(self, world: WorldState, body: Body, entering: bool) -> None:
        # Where patches overlap only one counts, or together they could outpull gravity.
        first_patch = next(zone for zone in world.zones if isinstance(zone.obstacle, Sludge))
        if first_patch is not body:
            return
        speed = math.sqrt(world.vx * world.vx + world.vy * world.vy)
        slower = speed - (self.friction * world.level.gravity + self.drag * speed) * TICK
        share = slower / speed if slower > 0 else 0.0
        world.vx = world.vx * share
        world.vy = world.vy * share
        if entering:
            world.events.append(events.Slowed(world.x, world.y))


@frozen(kw_only=True)
class Booster(Zone):
    """Speeds the ball up, the way that it is already going."""

    boost: float = key(ACCELERATION, 1200, "The acceleration, in px/s²")

    def affect(self, world: WorldState, body: Body, entering: bool) -> None:
        if speed := math.sqrt(world.vx * world.vx + world.vy * world.vy):
            gain = (speed + self.boost * TICK) / speed
            world.vx = world.vx * gain
            world.vy = world.vy * gain
        if entering:
            world.events.append(events.Boosted(world.x, world.y))


@frozen(kw_only=True)
class Wind(Zone):
    """Pushes the ball one way."""

    IS_STEADY: ClassVar[bool] = True

    blows: str = key(OneOf(tuple(_WIND_ANGLES)), "right", "Which way, before turning", "direction")
    force: float = key(ACCELERATION, 300, "The acceleration, in px/s²")

    @cached_property
    def heading(self) -> Point:
        """The direction in which the wind blows, as a unit vector."""
        return direction(self.angle + _WIND_ANGLES[self.blows])

    def mirrored(self, axis: int) -> Self:
        blows = _MIRRORED_WINDS[axis].get(self.blows, self.blows)
        return evolve(super().mirrored(axis), blows=blows)

    def affect(self, world: WorldState, body: Body, entering: bool) -> None:
        across, down = self.heading
        world.ax += across * self.force
        world.ay += down * self.force
        if entering:
            world.events.append(events.Blown(world.x, world.y))

    def crossed(self, world: WorldState, body: Body, origin: Point, entering: bool) -> None:
        """Correct the ball's energy for the part of the last tick that lay beyond the edge.

        Without this a ball that bobs on the wind's edge would gain energy with every bob.
        """
        (slab,) = body.at(0)
        dx = world.x - origin[0]
        dy = world.y - origin[1]
        # Bisect the last tick's path, to find the share of it at which the edge was crossed.
        early = 0.0
        late = 1.0
        for _ in range(_BISECTION_STEPS):
            middle = (early + late) / 2
            is_inside = slab.distance(origin[0] + dx * middle, origin[1] + dy * middle)[0] <= 0
            if is_inside == entering:
                late = middle
            else:
                early = middle
        across, down = self.heading
        work = self.force * (across * dx + down * dy) * (1 - late)
        if not entering:
            work = -work
        along = world.vx * across + world.vy * down
        change = math.copysign(math.sqrt(max(along * along + 2 * work, 0.0)), along) - along
        world.vx += change * across
        world.vy += change * down
