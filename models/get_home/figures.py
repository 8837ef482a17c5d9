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


HOME_PARTS: tuple[FigurePart, ...] = (
    # The wall, the chimney and the roof.
    PolygonPart("#FFF3DC", ((3, 18), (75, 18), (75, 76), (3, 76)), 2),
    PolygonPart("#8A5A3C", ((59, 1), (66, 1), (66, 12), (59, 12))),
    PolygonPart("#D2454F", ((2, 23), (16, 7), (62, 7), (76, 23)), 2),
    LinePart("#EE7A7A", (17, 9), (61, 9), 1.6),
    LinePart("#A8323F", (2.5, 24), (75.5, 24), 2.4),
    # The round window.
    DiscPart("#FFF3DC", 39, 14, 5.5),
    DiscPart("#8ECAE6", 39, 14, 3.6),
    # The door's frame, and the doorway.
    DiscPart("#8A5A3C", 39, 53, 23),
    PolygonPart("#8A5A3C", ((18, 53), (60, 53), (60, 76), (18, 76)), 2),
    DiscPart("#4A3350", 39, 53, 19.5),
    PolygonPart("#4A3350", ((21.5, 53), (56.5, 53), (56.5, 76), (21.5, 76)), 2),
    # The lamp and the mat.
    LinePart("#8A5A3C", (39, 34), (39, 41), 0.8),
    DiscPart("#FFC24B", 39, 44, 4),
    LinePart("#E9B85C", (24, 74), (54, 74), 3.5),
    # Two bushes, each with a flower.
    DiscPart("#5FA85A", 8, 70, 7),
    DiscPart("#5FA85A", 70, 70, 7),
    DiscPart("#E0525A", 7, 67, 3),
    DiscPart("#FFFFFF", 71, 68, 3),
)
