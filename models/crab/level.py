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
from funfair.models.i18n.file_words import with_label
from funfair.models.i18n.translation import tr
from funfair.models.level.items import SIDE, Item, RoundItem
from funfair.models.level.level import Fault
from funfair.models.level.medals import TimedLevel
from funfair.models.storage.shipped import shipped_files, shipped_text
from funfair.models.text.fields import Block, key
from funfair.models.text.values import PIXELS, Number, OneOf

FOLDER = "crab"
LOOKS = ("day", "sunset", "night")

_SECONDS = Number(0.5, 60, units=("s", "sec", "second", "seconds"))
_PERIOD = Number(4, 600, units=("s", "sec", "second", "seconds"))
_USUAL_TIDE_SECONDS = 20
_TIDE = Number(0, SAND.bottom - SAND.top, units=PIXELS)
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
class SecondOtter(Item):
    """Where another otter starts. It hunts by itself."""

    RADIUS: ClassVar[float] = OTTER_RADIUS
    UNIQUE: ClassVar[bool] = True


@frozen(kw_only=True)
class Burrow(Item):
    """The home of one worm."""


@frozen(kw_only=True)
class Rock(RoundItem):
    """A round rock, which blocks walking and sight."""


@frozen(kw_only=True)
class GroundPatch(RoundItem):
    """A round piece of ground that anyone can walk on."""

    r: float = key(SIDE, 65, "Its radius", "radius")

    def holds(self, place: Point) -> bool:
        """Return whether a place is in the patch."""
        return distance(place, (self.x, self.y)) <= self.r


@frozen(kw_only=True)
class Seaweed(GroundPatch):
    """Hides the crab, unless an otter comes close enough to smell it."""


@frozen(kw_only=True)
class Pool(GroundPatch):
    """An otter that is in it moves at under half its speed. The crab is not slowed."""


@frozen(kw_only=True)
class Shell(Item):
    """Under it the crab can't be seen or caught, for five seconds."""

    RADIUS: ClassVar[float] = 36


@frozen(kw_only=True)
class CrabLevel(TimedLevel):
    """A level of Crab."""

    GAME: ClassVar[str] = "crab"
    TITLE: ClassVar[str] = "Crab"
    ITEM_TYPES: ClassVar[tuple[type[Block], ...]] = (
        CrabStart,
        Otter,
        Burrow,
        Rock,
        Seaweed,
        Pool,
        Shell,
        SecondOtter,
    )
    LABELS: ClassVar[tuple[str, ...]] = (*TimedLevel.LABELS, "look")
    TICKS_PER_SECOND: ClassVar[int] = TICKS_PER_SECOND

    look: str = key(OneOf(LOOKS), "day", "The time of day")
    otter_speed: float = key(_SPEED, 190, "The otter's top speed in a chase; the crab's is 170")
    search_time: float = key(_SECONDS, 1.5, "Seconds for which the otter looks for a hidden crab")
    worm_time: float = key(_SECONDS, 6, "Seconds for which a worm stays up")
    worm_wait: float = key(_SECONDS, 8, "Seconds for which a worm stays down, on average")
    tide: float | None = key(_TIDE, None, "How far the sea comes up the sand at high tide")
    tide_time: float | None = key(_PERIOD, None, "Seconds between high tides; left out, 20")

    @property
    def size(self) -> tuple[int, int]:
        return int(WORLD.right), int(WORLD.bottom)

    @cached_property
    def rocks(self) -> tuple[Rock, ...]:
        """The level's rocks."""
        return tuple(item for item in self.items if isinstance(item, Rock))

    @cached_property
    def burrows(self) -> tuple[Burrow, ...]:
        """The level's burrows."""
        return tuple(item for item in self.items if isinstance(item, Burrow))

    @cached_property
    def seaweed(self) -> tuple[Seaweed, ...]:
        """The level's patches of seaweed."""
        return tuple(item for item in self.items if isinstance(item, Seaweed))

    @cached_property
    def pools(self) -> tuple[Pool, ...]:
        """The level's pools."""
        return tuple(item for item in self.items if isinstance(item, Pool))

    @cached_property
    def shells(self) -> tuple[Shell, ...]:
        """The level's shells."""
        return tuple(item for item in self.items if isinstance(item, Shell))

    @cached_property
    def otters(self) -> tuple[Otter | SecondOtter, ...]:
        """Where each otter starts."""
        for item in self.items:
            if isinstance(item, SecondOtter):
                return self.otter, item
        return (self.otter,)

    def waterline(self, ticks: float) -> float:
        """Return how far down the sea reaches. The tide starts out, and rests at each turn."""
        if not self.tide:
            return SAND.top
        period = (self.tide_time or _USUAL_TIDE_SECONDS) * TICKS_PER_SECOND
        cycles = ticks / period
        # A triangle wave from 0 to 1 and back, eased by the smoothstep curve.
        share = 1 - abs(2 * (cycles - int(cycles)) - 1)
        return SAND.top + self.tide * share * share * (3 - 2 * share)

    @property
    def start(self) -> CrabStart:
        """Where the crab starts; in the corner, in a level that doesn't say yet."""
        for item in self.items:
            if isinstance(item, CrabStart):
                return item
        return CrabStart()

    @property
    def has_otter(self) -> bool:
        """Whether the otter has been placed."""
        return any(isinstance(item, Otter) for item in self.items)

    @property
    def otter(self) -> Otter:
        """Where the otter starts; in the corner, in a level that doesn't say yet."""
        for item in self.items:
            if isinstance(item, Otter):
                return item
        return Otter()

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
        starts = self.indexes_of(CrabStart)
        # Faults that follow from a start that is itself wrong would only be noise.
        if not starts or starts[0] in blamed:
            return faults
        otters = [*self.indexes_of(Otter)[:1], *self.indexes_of(SecondOtter)[:1]]
        for otter in otters:
            if otter not in blamed:
                faults += self._unfair_start(starts[0], self.items[otter])
        faults += [fault for fault in self._unreachable() if fault.item not in blamed]
        return faults

    def _miscounted(self) -> Iterator[Fault]:
        for kind in (CrabStart, Otter, Burrow, SecondOtter):
            indexes = self.indexes_of(kind)
            name = with_label(kind.word())
            if not indexes and kind is not SecondOtter:
                yield Fault(tr("the level has no {}").format(name))
            if kind.UNIQUE:
                for index in indexes[1:]:
                    yield Fault(tr("the level has more than one {}").format(name), index)

    def _misplaced(self) -> Iterator[Fault]:
        # An animal needs room for its body; a rock or a burrow only for its centre.
        radii = {CrabStart: CRAB_RADIUS, Otter: OTTER_RADIUS, SecondOtter: OTTER_RADIUS, Burrow: 0}
        in_rocks = {kind: self._places_in_rocks(kind, radius) for kind, radius in radii.items()}
        for index, item in enumerate(self.items):
            x = item.x
            y = item.y
            radius = radii.get(type(item), 0)
            if not SAND.holds(Box(x - radius, y - radius, x + radius, y + radius)):
                yield Fault(tr("the {} is off the sand").format(with_label(item.word())), index)
            elif (x, y) in in_rocks.get(type(item), ()):
                yield Fault(tr("the {} is inside a rock").format(with_label(item.word())), index)

    def _places_in_rocks(self, kind: type[Item], radius: float) -> set[Point]:
        places = [(item.x, item.y) for item in self.items if isinstance(item, kind)]
        discs = [((rock.x, rock.y), rock.r + radius) for rock in self.rocks]
        return points_in_discs(places, discs)

    def _unfair_start(self, index: int, otter_start: Item) -> Iterator[Fault]:
        crab = (self.start.x, self.start.y)
        otter = (otter_start.x, otter_start.y)
        if can_see(otter, crab, self.rocks, SIGHT):
            yield Fault(tr("the Start is in the otter's sight"), index)
        elif distance(otter, crab) < CATCH_DISTANCE:
            yield Fault(tr("the Start is within the otter's reach"), index)

    def _unreachable(self) -> Iterator[Fault]:
        start = (self.start.x, self.start.y)
        goals = [(burrow.x, burrow.y) for burrow in self.burrows]
        cut_off = self.crab_ground.routes.cut_off(start, goals, BITE_DISTANCE)
        for index, goal in zip(self.indexes_of(Burrow), goals, strict=True):
            if goal in cut_off:
                yield Fault(tr("the worm in this Burrow can't be reached from the Start"), index)


@cache
def shipped_levels() -> tuple[CrabLevel, ...]:
    """Return the levels of the game, in order."""
    names = shipped_files(FOLDER, ".txt")
    return tuple(CrabLevel.read(shipped_text(FOLDER, name)).value for name in names)
