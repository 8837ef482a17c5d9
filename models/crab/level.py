"""A beach: its rocks and burrows, where the animals start, and what can be wrong with it."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import ClassVar

from attrs import frozen

from funfair.models.crab.ground import Ground, distance
from funfair.models.crab.rules import (
    BITE_DISTANCE,
    CATCH_DISTANCE,
    CRAB_RADIUS,
    OTTER_RADIUS,
    SAND,
    SIGHT,
    TICKS_PER_SECOND,
    WORLD,
)
from funfair.models.crab.sight import can_see
from funfair.models.geometry import Box, Point, points_in_discs
from funfair.models.level.items import Item, RoundItem
from funfair.models.level.level import Fault
from funfair.models.level.medals import TimedLevel
from funfair.models.storage.shipped import shipped_files, shipped_text
from funfair.models.text.fields import Block, key
from funfair.models.text.values import Number, OneOf

FOLDER = "crab"
LOOKS = ("day", "sunset", "night")

_SECONDS = Number(0.5, 60, units=("s", "sec", "second", "seconds"))
_SPEED = Number(80, 600, units=("px/s",))


@frozen(kw_only=True)
class CrabStart(Item):
    """Where the crab starts."""

    WORD: ClassVar[str] = "Start"
    RADIUS: ClassVar[float] = CRAB_RADIUS
    IS_START: ClassVar[bool] = True
    UNIQUE: ClassVar[bool] = True


@frozen(kw_only=True)
class Otter(Item):
    """Where the otter starts."""

    RADIUS: ClassVar[float] = OTTER_RADIUS
    UNIQUE: ClassVar[bool] = True


@frozen(kw_only=True)
class Burrow(Item):
    """The home of one worm."""


@frozen(kw_only=True)
class Rock(RoundItem):
    """A round rock, which blocks walking and sight."""


@frozen(kw_only=True)
class CrabLevel(TimedLevel):
    """A level of Crab."""

    GAME: ClassVar[str] = "crab"
    TITLE: ClassVar[str] = "Crab"
    ITEM_TYPES: ClassVar[tuple[type[Block], ...]] = (CrabStart, Otter, Burrow, Rock)
    LABELS: ClassVar[tuple[str, ...]] = (*TimedLevel.LABELS, "look")
    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND

    look: str = key(OneOf(LOOKS), "day", "The time of day")
    otter_speed: float = key(_SPEED, 190, "The otter's top speed in a chase; the crab's is 170")
    search_time: float = key(_SECONDS, 1.5, "Seconds for which the otter looks for a hidden crab")
    worm_time: float = key(_SECONDS, 6, "Seconds for which a worm stays up")
    worm_wait: float = key(_SECONDS, 8, "Seconds for which a worm stays down, on average")

    @property
    def size(self) -> tuple[int, int]:
        return int(WORLD.right), int(WORLD.bottom)

    @cached_property
    def rocks(self) -> tuple[Rock, ...]:
        """Its rocks."""
        return tuple(item for item in self.items if isinstance(item, Rock))

    @cached_property
    def burrows(self) -> tuple[Burrow, ...]:
        """Its burrows."""
        return tuple(item for item in self.items if isinstance(item, Burrow))

    @property
    def start(self) -> CrabStart:
        """Where the crab starts; in the corner, in a level that doesn't say yet."""
        return next((item for item in self.items if isinstance(item, CrabStart)), CrabStart())

    @property
    def has_otter(self) -> bool:
        """Whether the otter has been placed."""
        return any(isinstance(item, Otter) for item in self.items)

    @property
    def otter(self) -> Otter:
        """Where the otter starts; in the corner, in a level that doesn't say yet."""
        return next((item for item in self.items if isinstance(item, Otter)), Otter())

    @cached_property
    def crab_ground(self) -> Ground:
        """Where the crab can go."""
        return Ground(self.rocks, CRAB_RADIUS)

    @cached_property
    def otter_ground(self) -> Ground:
        """Where the otter can go."""
        return Ground(self.rocks, OTTER_RADIUS)

    def faults(self) -> list[Fault]:
        faults = [*self._miscounted(), *self._misplaced()]
        blamed = {fault.item for fault in faults}
        # What follows from a start that is itself wrong would only be noise.
        starts = [index for index in self._indexes(CrabStart)[:1] if index not in blamed]
        otters = [index for index in self._indexes(Otter)[:1] if index not in blamed]
        if starts and otters:
            faults += self._unfair_start(starts[0])
        if starts:
            faults += (fault for fault in self._unreachable() if fault.item not in blamed)
        return faults

    def _indexes(self, kind: type[Item]) -> list[int]:
        return [index for index, item in enumerate(self.items) if isinstance(item, kind)]

    def _miscounted(self) -> Iterator[Fault]:
        for kind in (CrabStart, Otter, Burrow):
            indexes = self._indexes(kind)
            if not indexes:
                yield Fault(f"the level has no {kind.word()}")
            for index in indexes[1:] if kind.UNIQUE else ():
                yield Fault(f"the level has more than one {kind.word()}", index)

    def _misplaced(self) -> Iterator[Fault]:
        # An animal needs room for its body; a rock or a burrow only for its centre.
        rooms = {CrabStart: CRAB_RADIUS, Otter: OTTER_RADIUS, Burrow: 0}
        in_rocks = {kind: self._places_in_rocks(kind, room) for kind, room in rooms.items()}
        for index, item in enumerate(self.items):
            x, y, room = item.x, item.y, rooms.get(type(item), 0)
            if not SAND.holds(Box(x - room, y - room, x + room, y + room)):
                yield Fault(f"the {item.word()} is off the sand", index)
            elif (x, y) in in_rocks.get(type(item), ()):
                yield Fault(f"the {item.word()} is inside a rock", index)

    def _places_in_rocks(self, kind: type[Item], room: float) -> set[Point]:
        places = [(item.x, item.y) for item in self.items if isinstance(item, kind)]
        return points_in_discs(places, [((rock.x, rock.y), rock.r + room) for rock in self.rocks])

    def _unfair_start(self, index: int) -> Iterator[Fault]:
        crab, otter = (self.start.x, self.start.y), (self.otter.x, self.otter.y)
        if can_see(otter, crab, self.rocks, SIGHT):
            yield Fault("the Start is in the otter's sight", index)
        elif distance(otter, crab) < CATCH_DISTANCE:
            yield Fault("the Start is within the otter's reach", index)

    def _unreachable(self) -> Iterator[Fault]:
        start, goals = (self.start.x, self.start.y), [(each.x, each.y) for each in self.burrows]
        cut_off = self.crab_ground.routes.cut_off(start, goals, BITE_DISTANCE)
        for index, goal in zip(self._indexes(Burrow), goals, strict=True):
            if goal in cut_off:
                yield Fault("the worm in this Burrow can't be reached from the Start", index)


@cache
def shipped_levels() -> tuple[CrabLevel, ...]:
    """Return the levels of the game, in order."""
    names = shipped_files(FOLDER, ".txt")
    return tuple(CrabLevel.read(shipped_text(FOLDER, name)).value for name in names)
