"""The ideas from which a level is made: what each puts in a room, and what it is called."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import frozen

from funfair.models.geometry import Point
from funfair.models.gravity.generator.rooms import SIDES, THICKNESS, BoxedT, Room, Side, opposite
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
_PILLAR_SIDE = 56
_BAND_DEPTH = 130
_NARROW_BAND_DEPTH = 90
_DOORMAT_DEPTH = 80
_DEVICE_INSET = 66
_ARRIVAL_MARGIN = 90
_RIDGE_WIDTH = 28
_RIDGE_DEPTH = 110
_PAIR_OFFSETS = ((-70, 0), (70, 0))
_BLOCK_SIDE = 44
_BLOCK_STRENGTH = 120
_TWIN_BLADE = 48
_MILL_BLADE = 80
_SCYTHE_WIDTH = 20
_SCYTHE_LENGTH = 170
_CROSS_LENGTH = 124
_BOOST = 600
_PAD_SPEED = 320

Furnishing = Callable[[Room, Room, SeededRandom], Sequence[Obstacle]]
"""Returns the obstacles for a room, given the next room too."""


@frozen
class Idea:
    """An idea, with a word for each half of a level's name.

    Attributes:
        furnishings: The idea's ways to fill a room. A level uses them in turn, so its rooms differ.
    """

    adjective: str
    noun: str
    hint: str
    furnishings: tuple[Furnishing, ...]


def _linings(room: Room, kind: type[BoxedT], **keys: Any) -> list[BoxedT]:
    return [room.lining(kind, side, **keys) for side in room.closed_sides]


def _diamond(room: Room, kind: type[BoxedT]) -> BoxedT:
    return room.box(kind, _PILLAR_SIDE, _PILLAR_SIDE, angle=45)


def _towards(side: Side, distance: float) -> Point:
    return side[0] * distance, side[1] * distance


def _band(room: Room, kind: type[BoxedT], depth: int, ahead: float = 0, **keys: Any) -> BoxedT:
    """Return a zone that lies from wall to wall, across the way out."""
    side = room.way_out.side
    size = room.length_of(side) - THICKNESS, depth
    return room.strip(kind, side, size, _towards(side, ahead), **keys)


def _doormat(room: Room, kind: type[BoxedT], **keys: Any) -> BoxedT:
    """Return a zone that lies just before the way out, and is as wide."""
    way = room.way_out
    offset = room.offset(way.side, (THICKNESS + _DOORMAT_DEPTH) / 2, way.middle)
    return room.strip(kind, way.side, (way.width, _DOORMAT_DEPTH), offset, **keys)


def _flanks(room: Room) -> tuple[Side, Side]:
    """Return the two sides that meet the one with the way out."""
    across, down = room.way_out.side
    return (down, across), (-down, -across)


def _aside(room: Room, chance: SeededRandom) -> Point:
    """Return a place by a closed side, off the way through."""
    return room.offset(chance.pick(room.closed_sides), _DEVICE_INSET)


def _link(room: Room) -> str:
    return f"room{room.grid.cells.index(room.cell) + 1}"


def _spin(chance: SeededRandom) -> int:
    return chance.pick((-1, 1)) * chance.pick((40, 50, 60, 70))


def _mud_bank(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_band(room, Sludge, _NARROW_BAND_DEPTH)]


def _muddy_doorway(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_doormat(room, Sludge), _diamond(room, Wall)]


def _boost_band(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_band(room, Booster, _NARROW_BAND_DEPTH, boost=_BOOST)]


def _boosted_doorway(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_doormat(room, Booster, boost=_BOOST)]


def _wind(side: Side, chance: SeededRandom) -> dict[str, Any]:
    """Return the keys of a wind that is weaker than gravity."""
    return {"blows": _WINDS[side], "force": chance.pick((250, 280, 310, 340))}


def _headwind(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_band(room, Wind, _BAND_DEPTH, **_wind(opposite(room.way_out.side), chance))]


def _crosswinds(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    depth = _NARROW_BAND_DEPTH
    return [
        _band(room, Wind, depth, ahead, **_wind(side, chance))
        for side, ahead in zip(_flanks(room), (-depth / 2, depth / 2), strict=True)
    ]


def _padded_walls(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_linings(room, BouncePad, speed=_PAD_SPEED), _diamond(room, Wall)]


def _bumpers(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [
        room.box(BouncePad, _BLOCK_SIDE, _BLOCK_SIDE, offset, angle=45, speed=_PAD_SPEED)
        for offset in _PAIR_OFFSETS
    ]


def _cracked_door(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [room.in_doorway(BreakableWall, strength=chance.pick((200, 230, 260)))]


def _rubble(room: Room, following: Room, chance: SeededRandom) -> list[Obstacle]:
    blocks = [
        room.box(BreakableWall, _BLOCK_SIDE, _BLOCK_SIDE, offset, strength=_BLOCK_STRENGTH)
        for offset in _PAIR_OFFSETS
    ]
    return [*_cracked_door(room, following, chance), *blocks]


def _lock(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    link = _link(room)
    return [room.in_doorway(Door, link=link), Switch(**room.at(_aside(room, chance)), link=link)]


def _lock_and_pillar(room: Room, following: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_lock(room, following, chance), _diamond(room, Wall)]


def _before_exit(room: Room) -> Point:
    return room.offset(room.way_out.side, _DEVICE_INSET, room.way_out.middle)


def _arrival(room: Room) -> Point:
    """Return a corner beside the way in: clear of the room's obstacles, and far from its exit."""
    side = room.way_in.side
    along = room.length_of(side) / 2 - _ARRIVAL_MARGIN
    exit_place = _before_exit(room) if room.exit else (0, 0)
    corners = [room.offset(side, _DEVICE_INSET, -along), room.offset(side, _DEVICE_INSET, along)]
    return max(corners, key=lambda corner: _manhattan_distance(corner, exit_place))


def _manhattan_distance(first: Point, second: Point) -> float:
    return abs(first[0] - second[0]) + abs(first[1] - second[1])


def _portal(room: Room, following: Room, chance: SeededRandom) -> list[Obstacle]:
    link = _link(room)
    return [
        room.in_doorway(Wall),
        Teleporter(**room.at(_before_exit(room)), link=link),
        Teleporter(**following.at(_arrival(following)), link=link),
    ]


def _portal_and_pillar(room: Room, following: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_portal(room, following, chance), _diamond(room, Wall)]


def _mill(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [Pinwheel(**room.at(), r=_MILL_BLADE, blades=chance.whole(3, 4), spin=_spin(chance))]


def _twin_mills(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    spin = _spin(chance)
    return [
        Pinwheel(**room.at(offset), r=_TWIN_BLADE, blades=3, spin=spin * sign)
        for offset, sign in zip(_PAIR_OFFSETS, (1, -1), strict=True)
    ]


def _thorny_walls(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_linings(room, Spike)]


def _thorny_ridge(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    side = chance.pick(room.closed_sides)
    offset = room.offset(side, _RIDGE_DEPTH / 2)
    return [room.strip(Spike, side, (_RIDGE_WIDTH, _RIDGE_DEPTH), offset)]


def _thorn_bush(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_diamond(room, Spike), room.lining(Spike, chance.pick(room.closed_sides))]


def _honey_and_bush(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [*_linings(room, StickyWall), _diamond(room, Spike)]


def _honey_and_thorns(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    """Put the honey where a ball that flies straight in will land, if a wall is there."""
    ahead = opposite(room.way_in.side)
    thorny, sticky = room.closed_sides
    if thorny == ahead:
        thorny, sticky = sticky, thorny
    return [room.lining(StickyWall, sticky), room.lining(Spike, thorny)]


def _scythe(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    angle = chance.pick((0, 45, 90, 135))
    return [room.box(Spike, _SCYTHE_LENGTH, _SCYTHE_WIDTH, spin=_spin(chance), angle=angle)]


def _crossed_scythes(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    spin = _spin(chance)
    return [
        room.box(Spike, _CROSS_LENGTH, _SCYTHE_WIDTH, spin=spin, angle=angle) for angle in (0, 90)
    ]


def _tracker(room: Room, offset: Point, chance: SeededRandom) -> Tracker:
    return Tracker(**room.at(offset), speed=chance.pick((40, 45, 50, 55)))


def _tracker_and_pillar(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [_diamond(room, Wall), _tracker(room, _aside(room, chance), chance)]


def _tracker_and_thorns(room: Room, _: Room, chance: SeededRandom) -> list[Obstacle]:
    return [room.lining(Spike, chance.pick(room.closed_sides)), _tracker(room, (0, 0), chance)]


GENTLE = (
    Idea("Muddy", "Mire", "Sludge slows you. Keep pulling.", (_mud_bank, _muddy_doorway)),
    Idea("Headlong", "Dash", "Boosters hasten you. Brake early.", (_boost_band, _boosted_doorway)),
    Idea("Windy", "Gale", "Lean into the wind.", (_headwind, _crosswinds)),
    Idea("Springy", "Hop", "Pads throw you, however gently you land.", (_padded_walls, _bumpers)),
    Idea("Crumbling", "Ruin", "Take a run at the cracked walls.", (_cracked_door, _rubble)),
    Idea("Locked", "Vault", "Each switch opens the door of its colour.", (_lock, _lock_and_pillar)),
    Idea("Twisting", "Portals", "Teleporters keep your speed.", (_portal, _portal_and_pillar)),
    Idea("Whirling", "Mill", "Slip between the blades.", (_mill, _twin_mills)),
)
"""The ideas that can't send the ball back to the start."""

DEADLY = (
    Idea(
        "Thorny", "Thicket", "Brake before the thorns.", (_thorny_walls, _thorny_ridge, _thorn_bush)
    ),
    Idea(
        "Sticky",
        "Hive",
        "Stop on the honey, and go round the thorns.",
        (_honey_and_bush, _honey_and_thorns),
    ),
    Idea("Reaping", "Scythes", "Follow each blade through.", (_scythe, _crossed_scythes)),
    Idea(
        "Haunted",
        "Hunt",
        "Trackers come through walls. Keep moving.",
        (_tracker_and_pillar, _tracker_and_thorns),
    ),
)
"""The ideas that can send the ball back to the start."""
