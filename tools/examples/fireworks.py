"""Fireworks over the big top."""

from itertools import pairwise

from examples.props import polar, star, tent
from examples.sketch import CREAM, GOLD, INK, LEAF, PLUM, RED, SKY, TEAL, Point, Sketch, mix

ABOUT = "The last night of the fair: fireworks burst over the big top, and a goodnight drops in."
FRAMES, FPS = 300, 30

CLIMB, BLOOM, GLOW = 22, 26, 54
"""In frames: a rocket's flight, its sparks' spreading, and their whole life."""
NIGHT = "#1C1933"
SHELLS = (
    (2, (220, 160), 110, GOLD),
    (24, (580, 140), 100, RED),
    (54, (390, 120), 90, SKY),
    (84, (130, 200), 85, LEAF),
    (104, (650, 190), 105, GOLD),
    (150, (170, 170), 115, RED),
    (158, (630, 170), 115, SKY),
    (168, (400, 148), 120, GOLD),
)
"""Each has its launch frame, the place and radius of its burst, and its colour."""


def draw() -> Sketch:
    """Return the whole scene."""
    sketch = Sketch(ABOUT, FRAMES, FPS, NIGHT)
    _sky(sketch)
    for number, shell in enumerate(SHELLS, 1):
        sketch.part(f"Firework {number}: a rocket, a flash, rays and two rings of sparks")
        _firework(sketch, *shell)
    _fair(sketch)
    sketch.part("The goodnight bounces in, then fades")
    words = sketch.words("Goodnight!", 400, -90, 64, CREAM)
    words.over("Move", 222, 258, "bounce", y=130).over("Fade", 282, FRAMES, opacity=0)
    return sketch


def _sky(sketch: Sketch) -> None:
    sketch.part("The fair's glow on the sky")
    for band in range(1, 7):
        radii = (860 - band * 80, 400 - band * 42)
        sketch.ellipse(400, 450, radii, mix(NIGHT, mix(PLUM, RED, 0.2), band / 6))
    sketch.part("The moon")
    sketch.circle(728, 56, 26, CREAM)
    sketch.circle(739, 49, 23, NIGHT)
    sketch.part("Twinkling stars")
    for n in range(22):
        twinkle = sketch.polygon(20 + n * 31, 18 + n * n * 53 % 270, star(4, 3 + n % 3, 1.2), CREAM)
        twinkle.there_and_back("Fade", range(1 + n * 7, FRAMES, 60)[:3], opacity=(0.2, 1))


def _firework(sketch: Sketch, launch: int, place: Point, radius: float, color: str) -> None:
    burst = launch + CLIMB
    rocket = sketch.ellipse(place[0], 460, (2, 12), GOLD)
    rocket.over("Move", launch, burst, "out", y=place[1]).hide(burst)
    flash = sketch.circle(*place, 10, color).styled(opacity=0.5).show(burst)
    flash.over("Scale", burst, burst + BLOOM, "out", factor=radius / 9)
    flash.over("Fade", burst, burst + BLOOM, "out", opacity=0)
    rays = sketch.polygon(*place, star(18, 10, 0.9), color).show(burst)
    rays.over("Scale", burst, burst + BLOOM, "out", factor=radius / 10)
    rays.over("Fade", burst, burst + BLOOM + 12, "in", opacity=0)
    for count, reach, length, tint in (
        (18, radius, 13, color),
        (9, radius * 0.58, 9, mix(color, CREAM, 0.5)),
    ):
        for n in range(count):
            angle = (n + 0.5) * 360 / count
            x, y = polar(reach, angle, place)
            spark = sketch.ellipse(*place, (length, 2.8), CREAM).styled(angle=angle).show(burst)
            spark.over("Move", burst, burst + BLOOM, "out", x=x, y=y)
            spark.over("Tint", burst, burst + BLOOM // 2, color=tint)
            spark.over("Move", burst + BLOOM, burst + GLOW, "in", y=y + 26)
            spark.over("Fade", burst + BLOOM, burst + GLOW, "in", opacity=0)


def _fair(sketch: Sketch) -> None:
    sketch.part("The field")
    sketch.ellipse(400, 510, (680, 92), mix(NIGHT, TEAL, 0.2))
    sketch.polygon(400, 462, ((-32, 0), (32, 0), (80, 38), (-80, 38)), GOLD).styled(opacity=0.3)
    sketch.part("Strings of lights")
    for side in (-1, 1):
        bulbs = [(400 + side * n * 27, 306 + n * 11.5 - n * n * 0.42) for n in range(16)]
        for start, end in pairwise(bulbs):
            sketch.line(start, end, 1.5, INK)
        for n, bulb in enumerate(bulbs[1:]):
            colors = (RED, GOLD) if n % 2 else (GOLD, RED)
            light = sketch.circle(*bulb, 3.5, colors[1])
            light.there_and_back("Tint", (1, 75, 150, 225, FRAMES), color=colors)
    sketch.part("The tents, lit from inside")
    pale = mix(CREAM, PLUM, 0.3)
    for x in (140, 660):
        tent(sketch, x, 462, 0.6, (mix(TEAL, PLUM, 0.35), pale, GOLD, RED))
    tent(sketch, 400, 462, 1.28, (mix(RED, PLUM, 0.25), pale, GOLD, TEAL))
