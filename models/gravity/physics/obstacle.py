"""What the physics asks of an obstacle. A new kind is one subclass, and one drawing."""

import math
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from attrs import define, field, frozen

from funfair.models.geometry import Box, Point
from funfair.models.gravity.physics.shapes import Shape
from funfair.models.level.items import Item
from funfair.models.level.level import Fault

if TYPE_CHECKING:
    from funfair.models.gravity.level import GravityLevel
    from funfair.models.gravity.world import World

TICKS_PER_SECOND = 120
TICK = 1 / TICKS_PER_SECOND

_MOST_POSES_KEPT = 4096


class Response(Enum):
    """What becomes of the ball's flight when it meets an obstacle."""

    BOUNCE = auto()
    """It is reflected, as by a plain wall."""
    LAUNCHED = auto()
    """It flies on, with the velocity that the obstacle gave it."""
    PASS = auto()
    """It flies on through."""
    STOP = auto()
    """The obstacle has taken over, and this tick's flight ends."""


@define
class Contact:
    """The ball meeting an obstacle.

    Attributes:
        time: The share of the path that came before it.
        nx: The surface's outward normal, across.
        ny: The same, down.
        speed: How fast the ball is closing on the surface.
        surface_speed: How fast the surface itself moves along its normal.
    """

    body: "Body"
    shape: Shape
    time: float
    nx: float
    ny: float
    speed: float = 0.0
    surface_speed: float = 0.0


@frozen(kw_only=True)
class Obstacle(Item):
    """An item of a Gravity Ball level.

    Obstacles never change. What has happened to one is kept in `World.memory`, so that a level
    resets, and a search copies a world, without knowing any kind.
    """

    SOLID: ClassVar[bool] = False
    """Whether it stops the ball, so that the ball may not start in it."""
    PERMANENT: ClassVar[bool] = False
    """Whether it bars its place for good, unless it spins."""
    DEADLY: ClassVar[bool] = False
    """Whether careful play keeps its distance."""
    IS_ZONE: ClassVar[bool] = False
    """Whether it acts on a ball whose centre is inside, through `affect`."""
    ROAMS: ClassVar[bool] = False
    """Whether it may be anywhere, and is moved each tick by `advance`."""

    @property
    def turning(self) -> float:
        """How fast it spins, in degrees a second."""
        return 0

    @property
    def bars_at_first(self) -> bool:
        """Whether it is in the ball's way as the level begins."""
        return self.SOLID

    @property
    def opens(self) -> str | None:
        """For the prover's map: the link that touching it turns on."""
        return None

    @property
    def opened_by(self) -> str | None:
        """For the prover's map: the link without which it is in the way."""
        return None

    def leads_to(self, level: "GravityLevel") -> Point | None:
        """For the prover's map: where touching it puts the ball."""
        return None

    def shapes(self, ticks: float, ball_radius: float) -> tuple[Shape, ...]:
        """Return what the ball can meet, so many ticks after the level began."""
        return ()

    def shapes_in(self, world: "World", body: "Body") -> tuple[Shape, ...]:
        """Return what the ball can meet just now: nothing, for an open door."""
        return body.at(world.phase)

    def struck(self, world: "World", contact: Contact) -> Response:
        """Act on the ball, which has just met it."""
        return Response.PASS

    def affect(self, world: "World", body: "Body", entering: bool) -> None:
        """Act for a tick on a ball that is inside a zone."""

    def crossed(self, world: "World", body: "Body", origin: Point, entering: bool) -> None:
        """Settle up with a ball that went over a zone's edge on its way from `origin`."""

    def advance(self, world: "World", body: "Body") -> None:
        """Move for a tick, if it roams."""

    def holds(self, world: "World", grip: "Grip") -> bool:
        """Return whether it keeps hold of the ball for another tick."""
        return False

    def faults(self, level: "GravityLevel", index: int) -> list[Fault]:
        """Return what is wrong with it in this level."""
        return []


@define(eq=False)
class Body:
    """An obstacle in a course, with its shapes worked out."""

    obstacle: Obstacle
    index: int
    ball_radius: float
    spins: bool = field(init=False)
    _poses: dict[float, tuple[Shape, ...]] = field(init=False)

    def __attrs_post_init__(self) -> None:
        self.spins = bool(self.obstacle.turning)
        self._poses = {0: self.obstacle.shapes(0, self.ball_radius)}

    def at(self, ticks: float) -> tuple[Shape, ...]:
        """Return its shapes so many ticks after the level began."""
        if not self.spins:
            return self._poses[0]
        pose = self._poses.get(ticks)
        if pose is None:
            if len(self._poses) > _MOST_POSES_KEPT:
                self._poses = {}
            pose = self._poses[ticks] = self.obstacle.shapes(ticks, self.ball_radius)
        return pose

    def reach(self) -> float:
        """Return how far from its centre any part of it ever is."""
        frame = self.obstacle.frame()
        return math.sqrt(frame.width * frame.width + frame.height * frame.height) / 2

    def areas(self) -> list[Box]:
        """Return boxes that hold every place it takes."""
        if not self.spins:
            return [shape.bounds() for shape in self.at(0)]
        frame, reach = self.obstacle.frame(), self.reach()
        return [Box(frame.x - reach, frame.y - reach, frame.x + reach, frame.y + reach)]

    def velocity_at(self, x: float, y: float) -> Point:
        """Return how fast a point of it is moving."""
        frame, rate = self.obstacle.frame(), self.obstacle.turning * math.pi / 180
        return (frame.y - y) * rate, (x - frame.x) * rate


@frozen
class Grip:
    """An obstacle's hold on the ball: where it is held, and the normal, in the slab's own axes."""

    body: Body
    place: Point
    normal: Point
