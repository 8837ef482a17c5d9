"""A Gravity Ball level."""

from collections import defaultdict
from functools import cached_property
from itertools import pairwise
from typing import Any, ClassVar

from attrs import frozen

from funfair.models.gravity.obstacles.devices import Door, Orb, Start, Switch, Teleporter, Tracker
from funfair.models.gravity.obstacles.solids import (
    MAX_SPEED,
    BouncePad,
    BreakableWall,
    Pinwheel,
    Spike,
    StickyWall,
    Wall,
)
from funfair.models.gravity.obstacles.zones import ACCELERATION, DRAG, Booster, Sludge, Wind
from funfair.models.gravity.physics.collision_grid import CollisionGrid
from funfair.models.gravity.physics.lazy_grid import LazyGrid
from funfair.models.gravity.physics.obstacle import TICKS_PER_SECOND, Obstacle, ObstacleT
from funfair.models.gravity.physics.shapes import GRAZE
from funfair.models.i18n.file_words import with_label
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Fault
from funfair.models.level.medals import TimedLevel
from funfair.models.text.fields import Block, key
from funfair.models.text.values import Number, OneOf, SizeValue

OBSTACLES: tuple[type[Obstacle], ...] = (
    Start,
    Orb,
    Wall,
    Spike,
    Sludge,
    Booster,
    Wind,
    BouncePad,
    StickyWall,
    BreakableWall,
    Switch,
    Door,
    Teleporter,
    Pinwheel,
    Tracker,
)

LOOKS = ("twilight", "wood", "clockwork", "sky")

_EDGE_THICKNESS = 40
# Each teleporter is compared with every solid near it: in a crowd, that grows as a square.
_MOST_COMPARISONS_PER_ITEM = 200
_TOP_SPEED = Number(0, MAX_SPEED, units=("px/s",), above_low=True)


@frozen(kw_only=True)
class GravityLevel(TimedLevel):
    """A world whose edge is a wall, a start, an orb, and obstacles."""

    GAME: ClassVar[str] = "gravity"
    TITLE: ClassVar[str] = "Gravity Ball"
    ITEM_TYPES: ClassVar[tuple[type[Block], ...]] = OBSTACLES
    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND
    LABELS: ClassVar[tuple[str, ...]] = (*TimedLevel.LABELS, "look")

    look: str = key(OneOf(LOOKS), LOOKS[0], "The world that it is set in")
    size: tuple[int, int] = key(SizeValue(), (800, 600), "The world's width and height")
    gravity: float = key(ACCELERATION, 400, "The pull of a held arrow, in px/s²")
    max_speed: float = key(_TOP_SPEED, 2000, "The ball's top speed, in px/s")
    drag: float | None = key(DRAG, None, "A braking everywhere that grows with speed, each second")
    items: tuple[Obstacle, ...] = ()

    @cached_property
    def start(self) -> Start:
        """Where the ball begins. Of several, the first counts."""
        for item in self.items:
            if isinstance(item, Start):
                return item
        return Start()

    @cached_property
    def orb(self) -> Orb:
        """The goal. Of several, any wins."""
        for item in self.items:
            if isinstance(item, Orb):
                return item
        return Orb()

    @property
    def grid(self) -> CollisionGrid:
        """The level's collision grid. The level doesn't keep the grid alive: a `World` does."""
        return self._lazy_grid.get(self._build_grid)

    @cached_property
    def _lazy_grid(self) -> LazyGrid:
        return LazyGrid()

    def _build_grid(self) -> CollisionGrid:
        return CollisionGrid(self.items, _edges(*self.size), self.size, self.start.r)

    @cached_property
    def _links(self) -> dict[tuple[type, str], list[Any]]:
        links = defaultdict(list)
        for item in self.items:
            if item.LINKS_TO:
                links[type(item), item.link_name].append(item)
        return dict(links)

    @cached_property
    def partners(self) -> dict[Teleporter, Teleporter]:
        """Where each teleporter leads. Of two that are alike in every key, the first decides."""
        partners: dict[Teleporter, Teleporter] = {}
        for (kind, _), ring in self._links.items():
            if kind is Teleporter and len(ring) > 1:
                for teleporter, following in pairwise([*ring, ring[0]]):
                    partners.setdefault(teleporter, following)
        return partners

    def linked(self, kind: type[ObstacleT], link: str) -> list[ObstacleT]:
        """Return the obstacles of a kind that have a link, in file order."""
        return self._links.get((kind, link), [])

    def obstruction(self, x: float, y: float) -> str | None:
        """Say why the ball can't be at a place as the level begins, if it can't."""
        clearance = self.start.r - GRAZE
        if min(x, y, self.size[0] - x, self.size[1] - y) < clearance:
            return tr("outside the world, or in its edge")
        for body in self.grid.barriers_near(x, y):
            if any(shape.distance(x, y)[0] < clearance for shape in body.at(0)):
                return tr("inside a {}").format(with_label(body.obstacle.word()))
        return None

    def faults(self) -> list[Fault]:
        faults = [*self._start_faults(), *self._orb_faults()]
        if crowding := self._crowding():
            return [*faults, crowding]
        for index, item in enumerate(self.items):
            faults += item.faults(self, index)
        return faults

    def _start_faults(self) -> list[Fault]:
        indexes = self.indexes_of(Start)
        faults = []
        if indexes and (obstruction := self.obstruction(self.start.x, self.start.y)):
            faults.append(Fault(tr("the ball starts {}").format(obstruction), indexes[0]))
        return faults + self._count_faults(Start)

    def _orb_faults(self) -> list[Fault]:
        indexes = self.indexes_of(Orb)
        width, height = self.size
        is_inside = 0 <= self.orb.x <= width and 0 <= self.orb.y <= height
        faults = []
        if indexes and not is_inside:
            faults.append(Fault(tr("the orb is outside the world"), indexes[0], fatal=False))
        return faults + self._count_faults(Orb)

    def _count_faults(self, kind: type[Obstacle]) -> list[Fault]:
        """Return the faults of a level that hasn't exactly one obstacle of a kind."""
        indexes = self.indexes_of(kind)
        name = with_label(kind.word())
        if not indexes:
            return [Fault(tr("the level has no {}").format(name))]
        message = tr("there is a {} already").format(name)
        return [Fault(message, index, fatal=False) for index in indexes[1:]]

    def _crowding(self) -> Fault | None:
        """Return a fault if checking where the teleporters stand would take too long."""
        comparisons = 0
        for index, item in enumerate(self.items):
            if isinstance(item, Teleporter):
                comparisons += len(self.grid.barriers_near(item.x, item.y))
                if comparisons > _MOST_COMPARISONS_PER_ITEM * len(self.items):
                    return Fault(tr("too many teleporters and walls are crowded together"), index)
        return None


def _edges(width: int, height: int) -> list[Wall]:
    """Return the walls just outside the world: top, bottom, left and right."""
    thickness = _EDGE_THICKNESS
    outer_width = width + 2 * thickness
    outer_height = height + 2 * thickness
    return [
        Wall(x=-thickness, y=-thickness, width=outer_width, height=thickness),
        Wall(x=-thickness, y=height, width=outer_width, height=thickness),
        Wall(x=-thickness, y=-thickness, width=thickness, height=outer_height),
        Wall(x=width, y=-thickness, width=thickness, height=outer_height),
    ]
