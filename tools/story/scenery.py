"""The story's page: its skies, trees, gears, clouds and captions."""

import random
from collections.abc import Sequence

from examples.balloons import CLOUD
from examples.props import arc, polar, star
from examples.sketch import CREAM, INK, Point, Sketch, mix

SIZE, FPS, FRAMES = (800, 600), 30, 420
NIGHT = "#1F1B38"
SWAY = (1, 105, 210, 315, FRAMES)
SKY_BANDS = 14
CAPTION_FADE = 8


def page(about: str, top: str, middle: str, horizon: str) -> Sketch:
    """Start a cutscene with a sky that warms towards the horizon."""
    sketch = Sketch(about, FRAMES, FPS, top, SIZE)
    sketch.part("The sky")
    for band in range(1, SKY_BANDS + 1):
        share = 2 * band / SKY_BANDS
        color = mix(top, middle, share) if share < 1 else mix(middle, horizon, share - 1)
        sketch.ellipse(400, 500, (960 - band * 46, 520 - band * 29), color)
    return sketch


def sparks(sketch: Sketch, count: int, heights: Point, color: str, rise: float = 0) -> None:
    """Scatter stars that twinkle, or, with a rise, fireflies."""
    sketch.part("Specks of light")
    chance = random.Random(count)
    for n in range(count):
        x, y = 800 * (n + chance.random()) / count, chance.uniform(*heights)
        spark = sketch.polygon(x, y, star(4, 5, 1.7), color, chance.uniform(0.5, 1.4))
        turns = range(1 + n % 7 * 6, FRAMES, 55 + n % 4 * 9)
        spark.there_and_back("Fade", turns, opacity=(0.2, 1))
        if rise:
            spark.over("Move", 1, FRAMES, x=x + chance.uniform(-30, 30), y=y - rise)


def moon(sketch: Sketch, x: float, y: float) -> None:
    """Add a crescent moon in its halo."""
    sketch.part("The moon")
    for r in (72, 54):
        sketch.circle(x, y, r, CREAM).styled(opacity="0.06")
    crescent = arc(36, 60, 300, 10) + arc(31.2, 90, 270, 10, (18, 0))[::-1]
    sketch.polygon(x, y, crescent, CREAM).styled(angle=-20)


def tree(sketch: Sketch, foot: Point, size: float, trunk: str, leaves: str) -> None:
    """Add a forked tree with a round crown."""
    x, y = foot
    for across, up, r in ((-44, 170, 46), (46, 178, 48), (0, 218, 56)):
        sketch.circle(x + across * size, y - up * size, r * size, leaves)
    sketch.circle(x - 10 * size, y - 232 * size, 30 * size, mix(leaves, CREAM, 0.07))
    left = ((-24, 0), (-11, -22), (-8, -112), (-42, -164), (-5, -132), (0, -204))
    right = ((6, -140), (42, -178), (9, -120), (11, -22), (24, 0))
    sketch.polygon(x, y, left + right, trunk, size)


def mushroom(sketch: Sketch, x: float, y: float, r: float, color: str) -> None:
    """Add a glowing toadstool by its foot."""
    sketch.circle(x, y - r * 1.3, r * 1.9, color).styled(opacity=0.1)
    sketch.line((x, y), (x, y - r), r / 2, CREAM)
    sketch.polygon(x, y - r, arc(r, 180, 360, 15), color)
    sketch.circle(x - r / 3, y - r * 1.5, r / 5, CREAM)


def gear(sketch: Sketch, place: Point, teeth: int, color: str, way: int) -> None:
    """Add a turning gear. All teeth are one size and pass at one rate."""
    r, pitch = teeth * 6.5, 360 / teeth
    tooth = ((-8, 0), (8, 0.16), (8, 0.42), (-8, 0.58))
    rim = [polar(r + out, (n + along) * pitch) for n in range(teeth) for out, along in tooth]
    wheel = sketch.polygon(*place, rim, color)
    sketch.circle(*place, r * 0.68, mix(color, NIGHT, 0.55))
    spokes = sketch.polygon(*place, star(6, r * 0.86, r * 0.24), color)
    for piece in (wheel, spokes):
        piece.over("Rotate", 1, FRAMES, angle=way * 7 * pitch)
    sketch.circle(*place, r * 0.12, mix(color, CREAM, 0.35))


def cloud(sketch: Sketch, place: Point, size: float, color: str, drift: Point) -> None:
    """Add a drifting cloud."""
    x, y = place
    sketch.polygon(x, y, CLOUD, color, size).over("Move", 1, FRAMES, x=x + drift[0], y=y + drift[1])


def cloud_bank(sketch: Sketch, y: float, color: str, shift: int) -> None:
    """Add a row of billows from edge to edge."""
    for n in range(9):
        sketch.ellipse(n * 105 - shift, y + (n * 7 + shift) % 3 * 11, (78, 52), color)


def captions(sketch: Sketch, lines: Sequence[str]) -> Sketch:
    """Finish a cutscene with its lines, one after another; the last one stays."""
    sketch.part("The words")
    sketch.ellipse(400, 640, (900, 138), mix(NIGHT, INK, 0.4))
    span = FRAMES // len(lines)
    for n, line in enumerate(lines):
        words, start = sketch.words(line, 400, 538, 25, CREAM), n * span
        if n:
            words.styled(opacity=0).over("Fade", start, start + CAPTION_FADE, opacity=1)
        if n < len(lines) - 1:
            words.over("Fade", start + span - CAPTION_FADE, start + span, opacity=0)
    return sketch
