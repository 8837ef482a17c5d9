"""A little train on a summer morning."""

from examples.sketch import (
    BARK,
    CREAM,
    GOLD,
    INK,
    LEAF,
    RED,
    SKY,
    TEAL,
    WIDTH,
    Element,
    Sketch,
    mix,
)

ABOUT = "A summer morning: a little steam train puffs over a viaduct, between green hills."
FRAMES, FPS = 180, 20

PACE = 6
"""Pixels a frame."""
LAP = FRAMES * PACE
MARGIN = 120
"""How far off the canvas a piece of the train goes before it comes round again."""
RAIL = 290
ENGINE = 440
CHIMNEY = ENGINE + 81
FRAMES_A_PUFF = 6

STONE = "#EBC99A"
VALLEY = "#5FA877"


def draw() -> Sketch:
    """Return the whole scene."""
    sketch = Sketch(ABOUT, FRAMES, FPS, SKY)
    _sky(sketch)
    _viaduct(sketch)
    _meadow(sketch)
    _steam(sketch)
    _train(sketch)
    return sketch


def _sky(sketch: Sketch) -> None:
    sketch.part("The sky pales towards the horizon")
    for band in range(1, 6):
        sketch.circle(400, 1600, 1580 - band * 42, mix(SKY, CREAM, band * 0.13))
    sketch.part("The sun")
    sketch.circle(686, 84, 54, mix(SKY, CREAM, 0.6))
    sketch.circle(686, 84, 38, GOLD)
    sketch.part("Clouds")
    for x, y, size in ((130, 92, 1.0), (470, 62, 0.7)):
        for across, r in ((-46, 16), (-20, 29), (16, 23), (44, 16)):
            sketch.circle(x + across * size, y - (r - 16) * size, r * size, CREAM)
        sketch.rect(x - 46 * size, y, (90 * size, 16 * size), CREAM)
    sketch.part("Far hills")
    for x, y, r in ((330, 470, 270), (700, 500, 320)):
        sketch.circle(x, y, r, mix(SKY, LEAF, 0.45))
    for x, y, r in ((50, 500, 300), (540, 700, 460)):
        sketch.circle(x, y, r, mix(SKY, LEAF, 0.8))


def _viaduct(sketch: Sketch) -> None:
    sketch.part("The viaduct: a wall, with the valley painted into each arch")
    sketch.rect(0, RAIL, (WIDTH, 170), STONE)
    for x in range(50, WIDTH, 100):
        sketch.circle(x, RAIL + 66, 39, mix(STONE, BARK, 0.3))
        sketch.rect(x - 39, RAIL + 66, (78, 104), mix(STONE, BARK, 0.3))
        sketch.circle(x + 3, RAIL + 68, 34, VALLEY)
        sketch.rect(x - 31, RAIL + 68, (68, 102), VALLEY)
    sketch.rect(0, RAIL + 3, (WIDTH, 9), mix(STONE, BARK, 0.45))
    sketch.rect(0, RAIL, (WIDTH, 3), INK)


def _meadow(sketch: Sketch) -> None:
    sketch.part("The river and its banks")
    sketch.rect(0, 430, (WIDTH, 70), mix(SKY, TEAL, 0.2))
    for index, (x, y) in enumerate(((350, 446), (420, 462), (376, 484))):
        ripple = sketch.rect(x, y, (34, 3), CREAM)
        for beat, frame in enumerate(range(3 + index * 3, FRAMES, 10)):
            ripple.jump(frame, x if beat % 2 else x + 6)
    sketch.circle(20, 800, 440, LEAF)
    sketch.circle(800, 820, 450, LEAF)
    sketch.part("Trees")
    for x, y, r in ((46, 398, 30), (116, 410, 22), (744, 412, 32)):
        sketch.rect(x - 4, y - r, (8, r), BARK)
        sketch.circle(x, y - r * 1.7, r, mix(TEAL, INK, 0.15))
        sketch.circle(x - r * 0.2, y - r * 1.9, r * 0.68, TEAL)
    sketch.part("Sheep")
    for x, y in ((180, 448), (640, 454)):
        for across in (-9, 7):
            sketch.rect(x + across, y + 6, (3, 13), INK)
        for across, down in ((-9, 1), (0, -4), (0, 3), (9, 1)):
            sketch.circle(x + across, y + down, 10, CREAM)
        head = sketch.circle(x + 20, y - 3, 6.5, INK)
        head.jump(x % 50 + 10, y=y + 10).jump(x % 50 + 90, y=y - 3)
    sketch.part("Flowers")
    for x, y in ((34, 452), (84, 478), (112, 444), (240, 482), (572, 484), (712, 474), (768, 448)):
        sketch.circle(x, y, 4, GOLD, rim=(3, CREAM))


def _along_track(x: float, frame: int) -> float:
    """Return where something that began at x is in a frame."""
    return (x + (frame - 1) * PACE + MARGIN) % LAP - MARGIN


def _steam(sketch: Sketch) -> None:
    sketch.part("Steam: puffs of three sizes, which the chimney leaves behind")
    for stage, (r, height) in enumerate(((8, 90), (13, 108), (18, 122))):
        puff = sketch.circle(0, 0, r, CREAM)
        for frame in range(1, FRAMES + 1):
            age = (frame - 1) % FRAMES_A_PUFF
            behind = (stage * FRAMES_A_PUFF + age) * PACE * 0.8
            puff.jump(frame, _along_track(CHIMNEY - behind, frame), RAIL - height - age * 2.5)


def _ride(piece: Element, x: float) -> None:
    for frame in range(2, FRAMES + 1):
        piece.jump(frame, _along_track(x, frame))


def _train(sketch: Sketch) -> None:
    def box(x: float, height: float, size: tuple[float, float], color: str) -> None:
        _ride(sketch.rect(x, RAIL - height, size, color), x)

    def wheel(x: float, r: float) -> None:
        _ride(sketch.circle(x, RAIL - r - 2, r, GOLD, rim=(4, INK)), x)

    for name, x, color in (("gold", ENGINE - 192, GOLD), ("teal", ENGINE - 96, TEAL)):
        sketch.part(f"The {name} carriage")
        box(x, 18, (100, 5), INK)
        box(x, 58, (84, 42), color)
        box(x - 4, 64, (92, 7), INK)
        for across in (11, 47):
            box(x + across, 50, (26, 17), CREAM)
        wheel(x + 18, 7)
        wheel(x + 66, 7)
    sketch.part("The engine")
    box(CHIMNEY - 7, 78, (14, 30), INK)
    _ride(sketch.circle(ENGINE + 58, RAIL - 52, 9, GOLD), ENGINE + 58)
    _ride(sketch.circle(ENGINE + 90, RAIL - 34, 18, INK), ENGINE + 90)
    box(ENGINE, 52, (92, 37), RED)
    box(ENGINE, 72, (42, 24), RED)
    box(ENGINE - 5, 78, (52, 7), INK)
    box(ENGINE + 10, 64, (22, 18), CREAM)
    wheel(ENGINE + 22, 14)
    wheel(ENGINE + 60, 8)
    wheel(ENGINE + 86, 8)
