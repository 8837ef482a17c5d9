"""The ideas from which a level is made: what each puts in a room, and what it is called."""

from collections.abc import Callable, Sequence

from attrs import frozen

from funfair.models.gravity.generator.rooms import (
    HEIGHT,
    SIDES,
    THICKNESS,
    WIDTH,
    BoxedT,
    Cell,
    Room,
    side_length,
)
from funfair.models.gravity.obstacles.devices import Door, Switch, Teleporter, Tracker
from funfair.models.gravity.obstacles.solids import (
    BouncePad,
    BreakableWall,
    Pinwheel,
    Spike,
    StickyWall,
    Wall,
)
from funfair.models.gravity.obstacles.zones import Booster, Sludge, Wind
from funfair.models.gravity.physics.obstacle import Obstacle
from funfair.models.realtime.chance import SeededRandom

_WINDS = dict(zip(SIDES, ("right", "down", "left", "up"), strict=True))
_LINING_INSET, _LINING_MARGIN = 14, 170


@frozen
class Idea:
    """An idea, with a word for each half of a level's name.

    Attributes:
        furnish: Returns its obstacles for a room, given the next room too.
    """

    adjective: str
    noun: str
    hint: str
    furnish: Callable[[Room, Room, SeededRandom], Sequence[Obstacle]]


def _lining(room: Room, kind: type[BoxedT], **keys: float) -> list[BoxedT]:
    return [
        room.along(kind, side, (0, side_length(side) - _LINING_MARGIN), _LINING_INSET, **keys)
        for side in room.closed_sides
    ]


def _corner(room: Room, side: Cell | None, away_from: Cell | None) -> dict[str, float]:
    """Return a place in a corner on one side of a room, and if it can, not on another."""
    (across, down), (other_across, other_down) = side or SIDES[0], away_from or SIDES[0]
    return room.at((across or -other_across or 1) * 130, (down or -other_down or 1) * 80)


def _band(room: Room) -> tuple[int, int]:
    """Return the size of a zone that lies right across the way out."""
    is_across = bool(room.exit and room.exit[0])
    return (150, HEIGHT - THICKNESS) if is_across else (WIDTH - THICKNESS, 120)


def _behind(room: Room) -> dict[str, float]:
    """Return a place towards a closed side, off the way through."""
    across, down = room.closed_sides[0]
    return room.at(across * 120, down * 75)


def _link(room: Room) -> str:
    return "abcdefghi"[room.cell[0] * 3 + room.cell[1]]


def _mire(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [room.box(Sludge, *_band(room))]


def _boost(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [room.box(Booster, *_band(room))]


def _gale(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    side = chance.pick([side for side in SIDES if side != room.exit])
    return [room.box(Wind, *_band(room), blows=_WINDS[side], force=chance.whole(25, 34) * 10)]


def _pads(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_lining(room, BouncePad, speed=380), room.box(Wall, 56, 56, angle=45)]


def _cracks(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [room.in_doorway(BreakableWall, strength=chance.whole(20, 26) * 10)]


def _locks(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    link = _link(room)
    return [room.in_doorway(Door, link=link), Switch(**_behind(room), link=link)]


def _portals(room: Room, following: Room, chance: SeededRandom) -> list[Obstacle]:
    link = _link(room)
    ends = _corner(room, room.exit, room.entry), _corner(following, following.entry, following.exit)
    return [room.in_doorway(Wall), *(Teleporter(**end, link=link) for end in ends)]


def _thorns(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_lining(room, Spike)]


def _honey(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_lining(room, StickyWall), room.box(Spike, 60, 60, angle=45)]


def _mill(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    spin, blades = chance.pick((-1, 1)) * chance.whole(5, 8) * 10, chance.whole(3, 4)
    return [Pinwheel(**room.at(), r=80, blades=blades, spin=spin)]


def _scythe(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    spin = chance.pick((-1, 1)) * chance.whole(4, 7) * 10
    return [room.box(Spike, 170, 20, spin=spin, angle=chance.whole(0, 5) * 30)]


def _hunter(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    speed = chance.whole(8, 11) * 5
    return [
        room.box(Wall, 64, 64, angle=45),
        Tracker(**_corner(room, room.exit, room.entry), speed=speed),
    ]


GENTLE = (
    Idea("Muddy", "Mire", "Sludge slows you. Keep pulling.", _mire),
    Idea("Headlong", "Dash", "Boosters hasten you. Brake early.", _boost),
    Idea("Windy", "Gale", "Lean into the wind.", _gale),
    Idea("Springy", "Hop", "Pads throw you, however gently you land.", _pads),
    Idea("Crumbling", "Ruin", "Take a run at the cracked walls.", _cracks),
    Idea("Locked", "Vault", "Each switch opens the door of its colour.", _locks),
    Idea("Twisting", "Portals", "Teleporters keep your speed.", _portals),
    Idea("Whirling", "Mill", "Slip between the blades.", _mill),
)
DEADLY = (
    Idea("Thorny", "Thicket", "Brake before the thorns.", _thorns),
    Idea("Sticky", "Hive", "Stop on the honey, and go round the thorns.", _honey),
    Idea("Reaping", "Scythes", "Follow each blade through.", _scythe),
    Idea("Haunted", "Hunt", "The hunters come through walls. Keep moving.", _hunter),
)
