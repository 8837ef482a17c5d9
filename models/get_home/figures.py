"""Pip the duckling and its home, each measured from its own top left."""

from funfair.models.get_home.parts import DiscPart, FigurePart, LinePart, PolygonPart

HERO_SIZE = 64
HOME_SIZE = 78
STRIDE = 44
"""Pixels walked for each step of both feet."""

_YELLOW = "#FFD45C"
_SHADE = "#F2B134"
_ORANGE = "#F08A3C"
_FAR_ORANGE = "#D06E2A"
_INK = "#2E2A45"
_WHITE = "#FFFFFF"
_BLUSH = "#F79A7B"
_SCARF = "#E0525A"
_WALL = "#FFF3DC"
_END_WALL = "#EBD5B3"
_WOOD = "#8A5A3C"
_DOORWAY = "#4A3350"
_DOOR = "#3FA99B"
_EAVES = "#A8323F"
_CURTAIN = "#EE7A7A"
_LEAF = "#5FA85A"


def hero_parts(walked: float, dazed: bool = False) -> tuple[FigurePart, ...]:
    """Return the hero's shapes, back to front, when it has walked this far."""
    phase = walked / STRIDE % 1
    swing = 4 * abs(phase - 0.5) - 1  # a triangle wave: a sine differs between machines
    bob = 2 * swing * swing
    eye: tuple[FigurePart, ...]
    if dazed:
        eye = (
            LinePart(_INK, (43, 14 + bob), (49, 20 + bob), 1.1),
            LinePart(_INK, (49, 14 + bob), (43, 20 + bob), 1.1),
        )
    else:
        eye = (DiscPart(_INK, 46, 17 + bob, 3.2), DiscPart(_WHITE, 47, 15.9 + bob, 1.1))
    return (
        *_leg(_FAR_ORANGE, -swing, lifted=phase < 0.5),
        *_leg(_ORANGE, swing, lifted=phase >= 0.5),
        PolygonPart(_YELLOW, ((2, 26 + bob + swing), (22, 32 + bob), (12, 46 + bob)), 2),  # tail
        LinePart(_YELLOW, (22, 40 + bob), (34, 40 + bob), 14),  # body
        LinePart(_YELLOW, (38, 8 + bob), (34, 2 + bob), 2),  # two head feathers
        LinePart(_YELLOW, (40, 8 + bob), (41, 2 + bob), 2),
        PolygonPart(_ORANGE, ((52, 17.5 + bob), (61.5, 22 + bob), (52, 25 + bob)), 2.2),  # beak
        DiscPart(_YELLOW, 40, 19 + bob, 14),  # head
        LinePart(_SHADE, (17, 39 + bob - 2 * swing), (27, 42 + bob), 6),  # wing
        LinePart(_SCARF, (31, 31 + bob), (21, 27 + bob + 2 * swing), 2.4),
        LinePart(_SCARF, (31, 30.5 + bob), (45, 33.5 + bob), 3.2),
        DiscPart(_BLUSH, 43, 24.5 + bob, 3),
        *eye,
    )


def _leg(color: str, swing: float, lifted: bool) -> tuple[FigurePart, ...]:
    x = 28 + 8 * swing
    lift = 4 * (1 - swing * swing) if lifted else 0
    y = 61.5 - lift
    shin = LinePart(color, (28 + 2 * swing, 50), (x, y), 1.8)
    foot = LinePart(color, (x, y), (x + 7, y), 2.3)
    return shin, foot


HOME_BACK: tuple[FigurePart, ...] = (
    # The end wall, with the door's frame, the doorway and the mat.
    PolygonPart(_END_WALL, ((3, 22), (8, 8), (17, 3), (30, 22), (30, 76), (3, 76)), 2),
    LinePart(_WOOD, (17, 20), (17, 65), 11.5),
    PolygonPart(_WOOD, ((7.5, 60), (26.5, 60), (26.5, 76), (7.5, 76)), 2),
    LinePart(_DOORWAY, (17, 20), (17, 65), 9),
    PolygonPart(_DOORWAY, ((10, 60), (24, 60), (24, 76), (10, 76)), 2),
    LinePart("#E9B85C", (12, 74.5), (24, 74.5), 3),
    # The far side of the roof.
    LinePart(_EAVES, (2.5, 22), (7.5, 8), 2.4),
    LinePart(_EAVES, (7.5, 8), (17, 3), 2.4),
    # The lit room, and its curtains.
    PolygonPart("#FFC98A", ((34, 27), (73, 27), (73, 62), (34, 62))),
    DiscPart("#FFE6B8", 53.5, 44, 15),
    PolygonPart(_CURTAIN, ((35, 28), (47, 28), (43, 39), (35, 48))),
    PolygonPart(_CURTAIN, ((60, 28), (72, 28), (72, 48), (64, 39))),
    PolygonPart(_CURTAIN, ((35, 46), (39, 61), (35, 61))),
    PolygonPart(_CURTAIN, ((72, 46), (72, 61), (68, 61))),
)
"""The parts of home that the hero passes in front of, on its way in."""

HOME_FRONT: tuple[FigurePart, ...] = (
    # The long wall, in four pieces round the window.
    PolygonPart(_WALL, ((28, 22), (34, 22), (34, 76), (28, 76)), 2),
    PolygonPart(_WALL, ((73, 22), (75, 22), (75, 76), (73, 76)), 2),
    PolygonPart(_WALL, ((28, 22), (75, 22), (75, 27), (28, 27)), 2),
    PolygonPart(_WALL, ((28, 63), (75, 63), (75, 76), (28, 76)), 2),
    # The door's near post, and the window's frame.
    LinePart(_WOOD, (27, 23), (27, 76), 1.1),
    LinePart(_WOOD, (34.5, 28), (72.5, 28), 1.1),
    LinePart(_WOOD, (34.5, 28), (34.5, 62), 1.1),
    LinePart(_WOOD, (72.5, 28), (72.5, 62), 1.1),
    # The window box: leaves, flowers and the box.
    *(DiscPart(_LEAF, x, 63.5, 5) for x in (38, 44, 50, 57, 63, 69)),
    *(DiscPart(_SCARF, x, 62, 3) for x in (39, 53.5, 68)),
    *(DiscPart(_WHITE, x, 63, 2.8) for x in (46, 61)),
    PolygonPart(_WOOD, ((35, 66), (72, 66), (70, 71), (37, 71)), 2),
)
"""The wall that the hero goes behind. The hero is seen through its window."""

HOME_ROOF: tuple[FigurePart, ...] = (
    PolygonPart(_WOOD, ((57, 2), (62, 2), (62, 8), (57, 8)), 2),  # the chimney
    PolygonPart("#D2454F", ((22, 7), (69, 7), (76, 22), (29, 22)), 2),
    LinePart("#EE7A7A", (32, 11), (67, 11), 0.7),
    LinePart("#EE7A7A", (34, 16.5), (69.5, 16.5), 0.7),
    LinePart(_EAVES, (17, 3), (24, 8), 2.4),
    LinePart(_EAVES, (24, 8), (29, 22.5), 2.4),
    LinePart(_EAVES, (29, 22.5), (75.5, 22.5), 2.4),
)

HOME_DOOR: tuple[FigurePart, ...] = (
    LinePart(_DOOR, (17, 20), (17, 65), 9.5),
    PolygonPart(_DOOR, ((9.5, 60), (24.5, 60), (24.5, 76), (9.5, 76)), 2),
    LinePart("#2B8378", (14, 33), (14, 75), 0.5),
    LinePart("#2B8378", (20, 33), (20, 75), 0.5),
    DiscPart("#FFC98A", 17, 23, 5.5),
    DiscPart(_YELLOW, 22, 50, 2.9),
)
"""The door, when it is shut."""
