"""The obstacles that stop the ball."""

from typing import ClassVar, Self

from attrs import evolve, frozen

from funfair.models.gravity.physics import events
from funfair.models.gravity.physics.obstacle import (
    TICK,
    Body,
    Contact,
    Obstacle,
    Response,
    StickyGrip,
    WorldState,
)
from funfair.models.gravity.physics.shapes import CollisionShape, Slab, direction
from funfair.models.level.items import SIDE, BoxItem, RoundItem, tidy_angle
from funfair.models.text.fields import key
from funfair.models.text.values import ANGLE, Number

MAX_SPEED = 30_000
SPEED = Number(0, MAX_SPEED, units=("px/s",))
SPIN = Number(-720, 720, units=("deg/s", "°/s"))

_BLADE_HALF_WIDTH = 7
# Gravity along a sticky wall must not count as pulling away just because of rounding.
_LEAST_PULL = 1e-3


@frozen(kw_only=True)
class Boxed(BoxItem, Obstacle):
    """An obstacle that is one rectangle."""

    def shapes(self, ticks: float, ball_radius: float) -> tuple[CollisionShape, ...]:
        frame = self.frame()
        cos, sin = direction(self.angle + self.turning * ticks * TICK)
        return (Slab(frame.x, frame.y, self.width / 2, self.height / 2, cos, sin),)


@frozen(kw_only=True)
class Solid(Boxed):
    """A rectangle that the ball can't enter, and that may spin."""

    SOLID: ClassVar[bool] = True
    PERMANENT: ClassVar[bool] = True

    spin: float = key(SPIN, 0, "Degrees a second, clockwise; its motion passes to the ball")

    @property
    def turning(self) -> float:
        return self.spin

    def mirrored(self, axis: int) -> Self:
        return evolve(super().mirrored(axis), spin=0 - self.spin)


@frozen(kw_only=True)
class Wall(Solid):
    """Reflects the ball, which keeps its speed."""


@frozen(kw_only=True)
class Spike(Solid):
    """Sends the ball back to the start, and resets the level."""

    ALIASES: ClassVar[tuple[str, ...]] = ("Spikes",)
    DEADLY: ClassVar[bool] = True

    def struck(self, world: WorldState, contact: Contact) -> Response:
        world.die(events.Spiked)
        return Response.STOP


@frozen(kw_only=True)
class BouncePad(Solid):
    """Throws the ball off, however gently it lands."""

    speed: float = key(SPEED, 600, "The least speed at which the ball leaves it")

    def struck(self, world: WorldState, contact: Contact) -> Response:
        """Reflect the ball, and bring a slow one up to the pad's speed."""
        if contact.speed >= self.speed:
            return Response.BOUNCE
        world.vx += (contact.speed + self.speed) * contact.nx
        world.vy += (contact.speed + self.speed) * contact.ny
        world.events.append(events.Launched(world.x, world.y, self.speed, contact.nx, contact.ny))
        return Response.LAUNCHED


@frozen(kw_only=True)
class StickyWall(Solid):
    """Holds the ball until gravity pulls it away."""

    def struck(self, world: WorldState, contact: Contact) -> Response:
        slab = contact.shape
        assert isinstance(slab, Slab)
        normal = slab.local(slab.x + contact.nx, slab.y + contact.ny)
        world.grip = StickyGrip(contact.body, slab.local(world.x, world.y), normal)
        world.vx, world.vy = contact.body.velocity_at(world.x, world.y)
        world.events.append(events.Stuck(world.x, world.y))
        return Response.STOP

    def holds(self, world: WorldState, grip: StickyGrip) -> bool:
        """Carry the ball along, unless gravity pulls it off or a wall scrapes it off."""
        (slab,) = grip.body.at(world.phase)
        assert isinstance(slab, Slab)
        nx, ny = slab.turned(*grip.normal)
        if grip.body.spins:
            across, down = slab.turned(*grip.place)
            if not world.shove(slab.x + across - world.x, slab.y + down - world.y, grip.body):
                return False
            world.vx, world.vy = grip.body.velocity_at(world.x, world.y)
        return world.gravity[0] * nx + world.gravity[1] * ny <= _LEAST_PULL


@frozen(kw_only=True)
class BreakableWall(Solid):
    """Breaks if the ball hits it hard enough; otherwise it is a wall."""

    PERMANENT: ClassVar[bool] = False

    strength: float = key(SPEED, 400, "The impact speed above which it breaks")

    def shapes_in(self, world: WorldState, body: Body) -> tuple[CollisionShape, ...]:
        """Return nothing once the wall is broken."""
        return () if body.index in world.memory else body.at(world.phase)

    def struck(self, world: WorldState, contact: Contact) -> Response:
        """Break, or reflect the ball."""
        if contact.speed <= self.strength:
            return Response.BOUNCE
        world.memory[contact.body.index] = True
        world.events.append(events.Shattered(world.x, world.y))
        return Response.PASS


@frozen(kw_only=True)
class Pinwheel(RoundItem, Obstacle):
    """Spinning blades that bat the ball away."""

    SOLID: ClassVar[bool] = True
    PERMANENT: ClassVar[bool] = True

    r: float = key(SIDE, 90, "The length of a blade", "radius")
    blades: int = key(Number(1, 12, whole=True), 4, "How many blades it has")
    spin: float = key(SPIN, 60, "Degrees a second, clockwise")
    angle: float = key(ANGLE, 0, "Where its first blade points at the start")

    @property
    def turning(self) -> float:
        return self.spin

    def turned(self, degrees: float) -> Self:
        return evolve(self, angle=tidy_angle(self.angle + degrees))

    def mirrored(self, axis: int) -> Self:
        angle = 180 - self.angle if axis == 0 else 0 - self.angle
        return evolve(self, angle=tidy_angle(angle), spin=0 - self.spin)

    def shapes(self, ticks: float, ball_radius: float) -> tuple[CollisionShape, ...]:
        first_angle = self.angle + self.spin * ticks * TICK
        half = self.r / 2
        slabs = []
        for blade in range(self.blades):
            cos, sin = direction(first_angle + 360 * blade / self.blades)
            x = self.x + cos * half
            y = self.y + sin * half
            slabs.append(Slab(x, y, half, _BLADE_HALF_WIDTH, cos, sin))
        return tuple(slabs)
