"""The interface between the physics and an obstacle. A new kind is a subclass and a drawing."""

import math
from abc import abstractmethod
from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, ClassVar, Protocol, TypeVar

from attrs import define, field, frozen

from funfair.models.geometry import Box, Point
from funfair.models.gravity.physics.events import Died
from funfair.models.gravity.physics.poses import PoseCache, Poses
from funfair.models.gravity.physics.shapes import CollisionShape
from funfair.models.level.items import Frame, Item
from funfair.models.level.level import Fault
from funfair.models.level.work import WorkMeter
from funfair.models.realtime.game import Event, Game

TICKS_PER_SECOND = 120
TICK = 1 / TICKS_PER_SECOND

_BOX_MARGIN = 8  # a pinwheel's blades are wide, so those of a tiny one stand out of its frame

ObstacleT = TypeVar("ObstacleT", bound="Obstacle")


class Surroundings(Protocol):
    """The part of a level that its obstacles may read. `GravityLevel` implements it."""

    @property
    def gravity(self) -> float:
        """The pull of a held arrow."""

    @property
    def partners(self) -> Mapping[Any, Any]:
        """Where each teleporter leads."""

    def linked(self, kind: type[ObstacleT], link: str) -> list[ObstacleT]:
        """Return the obstacles of a kind that have a link, in file order."""

    def obstruction(self, x: float, y: float) -> str | None:
        """Say why the ball can't be at a place as the level begins, if it can't."""


class Response(Enum):
    """What becomes of the ball's flight when it meets an obstacle."""

    BOUNCE = auto()
    """The ball is reflected, as by a plain wall."""
    LAUNCHED = auto()
    """The ball flies on, with the velocity that the obstacle gave it."""
    PASS = auto()
    """The ball flies on through."""
    STOP = auto()
    """The obstacle has taken over, and this tick's flight ends."""


@define
class Contact:
    """The ball meeting an obstacle.

    Attributes:
        time: The share of the path that came before the contact.
        nx: The surface's outward normal, across.
        ny: The same, down.
        speed: How fast the ball is closing on the surface.
        surface_speed: How fast the surface itself moves along its normal.
    """

    body: "Body"
    shape: CollisionShape
    time: float
    nx: float
    ny: float
    speed: float = 0.0
    surface_speed: float = 0.0


@frozen(kw_only=True)
class Obstacle(Item):
    """An item of a Gravity Ball level.

    Obstacles never change. What has happened to one is kept in `WorldState.memory`, so that a level
    resets, and a search copies a world, without knowing any kind.
    """

    SOLID: ClassVar[bool] = False
    """Whether the obstacle stops the ball, so that the ball may not start in it."""
    PERMANENT: ClassVar[bool] = False
    """Whether the obstacle is always solid: it never opens or breaks."""
    DEADLY: ClassVar[bool] = False
    """Whether the obstacle kills the ball, so that careful play keeps away from it."""
    IS_ZONE: ClassVar[bool] = False
    """Whether the obstacle acts on a ball whose centre is inside, through `affect`."""
    IS_STEADY: ClassVar[bool] = False
    """Whether all that the zone does to a ball inside is to add a constant to its acceleration."""
    ROAMS: ClassVar[bool] = False
    """Whether the obstacle may be anywhere, and is moved each tick by `advance`."""

    @property
    def turning(self) -> float:
        """How fast the obstacle spins, in degrees a second."""
        return 0

    @property
    def roaming_speed(self) -> float:
        """For the prover: the fastest that `advance` moves the obstacle, in pixels a second."""
        return math.inf

    @property
    def bars_at_first(self) -> bool:
        """Whether the obstacle is in the ball's way as the level begins."""
        return self.SOLID

    @property
    def opens(self) -> str | None:
        """For the prover's map: the link that touching the obstacle turns on."""
        return None

    @property
    def opened_by(self) -> str | None:
        """For the prover's map: the link without which the obstacle is in the way."""
        return None

    def leads_to(self, level: Surroundings) -> Point | None:
        """For the prover's map: where touching the obstacle puts the ball."""
        return None

    def shapes(self, ticks: float, ball_radius: float) -> tuple[CollisionShape, ...]:
        """Return what the ball can meet, so many ticks after the level began."""
        return ()

    def shapes_in(self, world: "WorldState", body: "Body") -> tuple[CollisionShape, ...]:
        """Return what the ball can meet just now: nothing, for an open door."""
        return body.at(world.phase)

    def struck(self, world: "WorldState", contact: Contact) -> Response:
        """Act on the ball, which has just met the obstacle."""
        return Response.BOUNCE if self.SOLID else Response.PASS

    def affect(self, world: "WorldState", body: "Body", entering: bool) -> None:
        """Act for a tick on a ball that is inside a zone."""

    def crossed(self, world: "WorldState", body: "Body", origin: Point, entering: bool) -> None:
        """Act on a ball that went over a zone's edge on its way from `origin`."""

    def advance(self, world: "WorldState", body: "Body") -> None:
        """Move for a tick, if the obstacle roams."""

    def holds(self, world: "WorldState", grip: "StickyGrip") -> bool:
        """Return whether the obstacle keeps hold of the ball for another tick."""
        return False

    def faults(self, level: Surroundings, index: int) -> list[Fault]:
        """Return what is wrong with the obstacle in this level."""
        return []


@define(eq=False)
class Body:
    """An obstacle in a level, with its shapes worked out.

    Attributes:
        first_shapes: The shapes as the level begins.
        lasting_shapes: The shapes if they are the same in every world, and otherwise none.
        left: With `top`, `right` and `bottom`, a box outside which the ball's centre is clear.
    """

    obstacle: Obstacle
    index: int
    ball_radius: float
    _pose_cache: PoseCache
    spins: bool = field(init=False)
    first_shapes: tuple[CollisionShape, ...] = field(init=False)
    lasting_shapes: tuple[CollisionShape, ...] = field(init=False)
    left: float = field(init=False, default=-math.inf)
    top: float = field(init=False, default=-math.inf)
    right: float = field(init=False, default=math.inf)
    bottom: float = field(init=False, default=math.inf)
    _frame: Frame = field(init=False)
    _poses: Poses = field(init=False)

    def __attrs_post_init__(self) -> None:
        self.spins = bool(self.obstacle.turning)
        self._frame = self.obstacle.frame()
        self.first_shapes = self.obstacle.shapes(0, self.ball_radius)
        if self.spins:
            self._poses = self._pose_cache.new_table()
        self.lasting_shapes = self.at(0) if self.obstacle.PERMANENT and not self.spins else ()
        if areas := self.areas():
            margin = self.ball_radius + _BOX_MARGIN
            self.left = min(area.left for area in areas) - margin
            self.top = min(area.top for area in areas) - margin
            self.right = max(area.right for area in areas) + margin
            self.bottom = max(area.bottom for area in areas) + margin

    def at(self, ticks: float) -> tuple[CollisionShape, ...]:
        """Return the body's shapes so many ticks after the level began."""
        if not self.spins:
            return self.first_shapes
        pose = self._poses.get(ticks)
        if pose is None:
            pose = self.obstacle.shapes(ticks, self.ball_radius)
            self._pose_cache.keep(self._poses, ticks, pose)
        return pose

    def reach(self) -> float:
        """Return how far from its centre any part of the body ever is."""
        frame = self._frame
        return math.sqrt(frame.width * frame.width + frame.height * frame.height) / 2

    def areas(self) -> list[Box]:
        """Return boxes that hold every place that the body takes."""
        if not self.spins:
            return [shape.bounds() for shape in self.at(0)]
        frame = self._frame
        reach = self.reach()
        return [Box(frame.x - reach, frame.y - reach, frame.x + reach, frame.y + reach)]

    def velocity_at(self, x: float, y: float) -> Point:
        """Return how fast a point of the body is moving."""
        frame = self._frame
        rate = self.obstacle.turning * math.pi / 180
        return (frame.y - y) * rate, (x - frame.x) * rate


@frozen
class StickyGrip:
    """An obstacle's hold on the ball: where it is held, and the normal, in the slab's own axes."""

    body: Body
    place: Point
    normal: Point


class WorldState(Game):
    """What obstacles may read and change: the ball, and all that has happened to the level.

    Attributes:
        phase: Ticks since the level last began, by which things spin and switches run out.
        memory: The state of obstacles, by their index or their link. Values are immutable.
        gravity: The pull in the last tick.
        ax: That pull with any wind, across; `ay` is the same, down.
        zones: The zones that hold the ball.
        grip: The hold that a sticky wall has on the ball, if any.
        meter: Counts the work of each tick, if that is limited.
    """

    level: Surroundings
    radius: float
    x: float
    y: float
    vx: float
    vy: float
    ax: float
    ay: float
    gravity: Point
    phase: int
    last_in_teleporter: int
    memory: dict[int | str, Any]
    zones: tuple[Body, ...]
    grip: StickyGrip | None
    events: list[Event]
    meter: WorkMeter | None

    @abstractmethod
    def set_velocity(self, vx: float, vy: float) -> None:
        """Give the ball a velocity, no faster than the level allows."""

    @abstractmethod
    def appear_at(self, x: float, y: float) -> None:
        """Put the ball somewhere else, without its passing between."""

    @abstractmethod
    def die(self, cause: type[Died]) -> None:
        """Put the ball back at the start, at rest, and reset the level. The clock runs on."""

    @abstractmethod
    def shove(self, dx: float, dy: float, *pushers: Body) -> bool:
        """Move the ball, sliding along solids in its way; return whether the way was clear."""
