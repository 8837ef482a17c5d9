"""A quiet aquarium."""

import math

from examples.props import arc, polar
from examples.sketch import CREAM, GOLD, INK, LEAF, PLUM, RED, SKY, TEAL, WIDTH, Sketch, mix

ABOUT = "A quiet aquarium: fish glide through swaying weed, and a jellyfish bobs among bubbles."
FRAMES, FPS = 480, 30
SWELL = (1, 120, 240, 360, FRAMES)

MARGIN = 100
"""How far off the canvas a fish goes before it comes round again."""
SAND = "#F2D9A6"
PINK = mix(RED, CREAM, 0.5)
FINS = (
    (-26, 0),
    (-54, -20),
    (-47, 0),
    (-54, 20),
    (-26, 0),
    (-6, 30),
    (10, 0),
    (10, -20),
    (-14, -33),
)


def draw() -> Sketch:
    """Return the whole scene."""
    sketch = Sketch(ABOUT, FRAMES, FPS, mix(SKY, TEAL, 0.2))
    _water(sketch)
    sketch.part("A shoal, far away")
    for x, y in ((560, 90), (604, 70), (612, 112), (652, 92), (690, 120), (700, 72)):
        _fish(sketch, x, y, -0.36, (CREAM, SKY))
    _weed(sketch)
    _jellyfish(sketch, 130, 130)
    for name, x, y, size, colors in (
        ("gold", 360, 220, 1.35, (GOLD, RED)),
        ("red", 620, 320, -1.0, (RED, CREAM)),
        ("blue", 220, 350, 0.75, (SKY, PLUM)),
    ):
        sketch.part(f"The {name} fish swims off one side, and jumps round to the other")
        _fish(sketch, x, y, size, colors)
    _floor(sketch)
    return sketch


def _water(sketch: Sketch) -> None:
    sketch.part("The water darkens with depth")
    for band in range(1, 9):
        color = mix(mix(SKY, TEAL, 0.2), mix(TEAL, INK, 0.45), band / 8)
        sketch.ellipse(400, 600, (1300, 610 - band * 48), color)
    sketch.part("Shafts of light")
    for n, x in enumerate((190, 380, 560)):
        shaft = sketch.polygon(x, 0, ((0, 0), (50, 0), (170, 480), (50, 480)), CREAM)
        dim, bright = (0.05, 0.15) if n % 2 else (0.15, 0.05)
        shaft.styled(opacity=bright).there_and_back("Fade", SWELL, opacity=(dim, bright))


def _weed(sketch: Sketch) -> None:
    sketch.part("Weed. It turns about its middle, so half of each frond is buried")
    for n, x in enumerate((36, 70, 104, 290, 316, 660, 700, 734, 770)):
        height = 130 + n * 67 % 120
        spine = [
            (8 * math.sin(k * 0.7 + n), -height * k / 20, 11 * (1 - (k / 20) ** 3))
            for k in range(21)
        ]
        left = [(a - half, b) for a, b, half in spine]
        right = [(a + half, b) for a, b, half in spine[::-1]]
        frond = sketch.polygon(x, 480, [(0, height), *left, *right], mix(LEAF, TEAL, n % 3 / 3))
        frond.styled(angle=-5).there_and_back("Rotate", SWELL, angle=(4 + n % 4, -5))


def _fish(sketch: Sketch, x: float, y: float, size: float, colors: tuple[str, str]) -> None:
    """Add a fish that swims right, or left if its size is negative."""
    body, fins = colors
    big, lap = abs(size), math.copysign(WIDTH + 2 * MARGIN, size)
    edge = WIDTH + MARGIN if size > 0 else -MARGIN
    turn = round(FRAMES * (edge - x) / lap)
    pieces = (
        (0, sketch.polygon(x, y, [(a * size, b * big) for a, b in FINS], fins)),
        (0, sketch.ellipse(x, y, (36 * big, 22 * big), body)),
        (-4, sketch.ellipse(x - 4 * size, y, (5 * big, 21 * big), fins)),
        (19, sketch.circle(x + 19 * size, y - 5 * big, 4.5 * big, INK, rim=(2.5 * big, CREAM))),
    )
    for ahead, piece in pieces:
        piece.over("Move", 1, turn, x=edge + ahead * size).jump(turn, edge - lap + ahead * size)
        piece.over("Move", turn, FRAMES, x=x + ahead * size)


def _jellyfish(sketch: Sketch, x: float, y: float) -> None:
    sketch.part("The jellyfish")
    pieces = [
        (26, sketch.ellipse(x + across, y + 26, (3, 42 - abs(across) / 2), mix(PINK, CREAM, 0.5)))
        for across in (-24, -12, 0, 12, 24)
    ]
    pieces.append((0, sketch.polygon(x, y, [*arc(40, 180, 360, 10), (34, 7), (-34, 7)], PINK)))
    pieces += [(-12, sketch.circle(x + across, y - 12, 3.5, INK)) for across in (-12, 12)]
    for down, piece in pieces:
        piece.there_and_back("Move", SWELL, y=(y + down - 44, y + down))


def _floor(sketch: Sketch) -> None:
    sketch.part("Bubbles gather speed and grow as they rise")
    for n in range(16):
        start = 1 + n * 21
        bubble = sketch.circle((470, 180, 590)[n % 3] + n % 4 * 6, 480, 3 + n % 3, SKY, (1, CREAM))
        bubble.styled(opacity=0.6).over("Move", start, start + 160, "in", y=-20)
        bubble.over("Scale", start, start + 160, factor=2)
    sketch.part("Sand, pebbles and a starfish")
    sketch.ellipse(620, 510, (380, 70), mix(SAND, TEAL, 0.25))
    sketch.ellipse(220, 520, (460, 76), SAND)
    for x, y, r in ((84, 456, 30), (124, 462, 17), (690, 454, 36), (642, 464, 19), (250, 478, 9)):
        sketch.ellipse(x, y, (r, r * 0.6), mix(PLUM, SKY, 0.75 - r / 70))
    arms = [polar(9 if n % 2 else 22, n * 36 - 80) for n in range(10)]
    sketch.polygon(420, 470, arms, RED).styled(border=4, borderColor=RED)
