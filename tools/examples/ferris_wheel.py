"""A funfair at dusk. The app reads it at start-up, so every line counts.

The gondolas are all alike, so the loop needs only an eighth of a turn: each ends where the next
began.
"""

import math

from examples.sketch import CREAM, GOLD, INK, PLUM, RED, TEAL, WIDTH, Point, Sketch, mix

ABOUT = "A funfair at dusk: a Ferris wheel turns above tents, chasing lights and twinkling stars."
FRAMES, FPS = 20, 10

HUB = (400, 204)
RADIUS = 150
GONDOLAS = 8
GROUND = 424

NIGHT = "#40336B"
SKY_BANDS = ("#4E3A78", "#624283", "#7C4B89", "#9B558A", "#BD6486", "#DC7B7F", "#F29B78", "#FDBE7A")
STARS = ((46, 44), (196, 34), (226, 104), (58, 160), (584, 42), (664, 104), (752, 48), (742, 166))
PLATFORM_BULBS, STRING_BULBS = 8, 20
BULBS_IN_A_CHASE = 4


def draw() -> Sketch:
    """Return the whole scene."""
    sketch = Sketch(ABOUT, FRAMES, FPS, NIGHT)
    _sky(sketch)
    _land(sketch)
    _wheel(sketch)
    _gondolas(sketch)
    sketch.part("The big top")
    _tent(sketch, 122, 452, RED)
    sketch.part("The fortune teller's tent")
    _tent(sketch, 678, 452, TEAL)
    _visitors(sketch)
    _lights(sketch)
    return sketch


def _sky(sketch: Sketch) -> None:
    sketch.part("The sunset, in rings")
    for index, color in enumerate(SKY_BANDS):
        sketch.circle(HUB[0], 1100, 1050 - index * 42, color)
    sketch.part("The moon: a disc with a bite of sky taken out")
    sketch.circle(122, 58, 24, CREAM)
    sketch.circle(133, 51, 20, NIGHT)
    sketch.part("Stars, which twinkle in turn")
    for index, (x, y) in enumerate(STARS):
        dims_at = 2 + index * 7 % 15
        star = sketch.circle(x, y, 2 + index % 3 / 2, CREAM)
        star.recolor(dims_at, mix(NIGHT, CREAM, 0.35)).recolor(dims_at + 4, CREAM)


def _land(sketch: Sketch) -> None:
    sketch.part("Hills and the fairground")
    sketch.circle(90, 690, 360, "#7A4A80")
    sketch.circle(730, 720, 400, "#7A4A80")
    sketch.circle(400, 2400, 2000, "#54406F")
    sketch.circle(400, 1130, 700, "#6A4C7C")


def _on_wheel(gondola: int, frame: int, radius: float = RADIUS) -> Point:
    angle = math.tau * (gondola + (frame - 1) / FRAMES) / GONDOLAS
    return HUB[0] + radius * math.sin(angle), HUB[1] - radius * math.cos(angle)


def _wheel(sketch: Sketch) -> None:
    sketch.part("The wheel: its rim and two inner rings")
    sketch.circle(*HUB, RADIUS, "#6A4583", rim=(6, CREAM))
    sketch.circle(*HUB, RADIUS - 16, "#5A3E7D", rim=(2, GOLD))
    sketch.circle(*HUB, RADIUS / 2, "#7C4B89", rim=(3, GOLD))
    sketch.part("Spokes: a line can't turn, so each frame shows a set of its own")
    for frame in range(1, FRAMES + 1):
        for near in range(GONDOLAS // 2):
            far = near + GONDOLAS // 2
            spoke = sketch.line(_on_wheel(near, frame), _on_wheel(far, frame), 2.5, CREAM)
            if frame > 1:
                spoke.show(frame)
            if frame < FRAMES:
                spoke.hide(frame + 1)
    sketch.part("Legs, platform and hub")
    for side in (-1, 1):
        sketch.line(HUB, (HUB[0] + side * 92, GROUND + 4), 11, TEAL)
    sketch.rect(HUB[0] - 116, GROUND, (232, 16), RED, rim=(3, GOLD))
    sketch.circle(*HUB, 20, RED, rim=(5, CREAM))
    sketch.circle(*HUB, 8, GOLD)


def _gondolas(sketch: Sketch) -> None:
    for gondola in range(GONDOLAS):
        sketch.part(f"Gondola {gondola + 1}: a lit dome and a tub")
        x, y = _on_wheel(gondola, 1)
        dome = sketch.circle(x, y + 15, 17, GOLD, rim=(4, CREAM))
        tub = sketch.rect(x - 20, y + 17, (40, 19), RED)
        for frame in range(2, FRAMES + 1):
            x, y = _on_wheel(gondola, frame)
            dome.jump(frame, x, y + 15)
            tub.jump(frame, x - 20, y + 17)


def _tent(sketch: Sketch, x: float, foot: float, color: str) -> None:
    eaves, peak = foot - 62, foot - 126
    sketch.rect(x - 77, eaves, (154, foot - eaves), mix(CREAM, PLUM, 0.14))
    for left in (-55, 33):
        sketch.rect(x + left, eaves, (22, foot - eaves), mix(color, PLUM, 0.14))
    sketch.circle(x, foot - 26, 17, GOLD)
    sketch.rect(x - 17, foot - 26, (34, 26), GOLD)
    sketch.rect(x - 1, peak - 36, (2, 36), CREAM)
    flag = sketch.rect(x + 1, peak - 36, (20, 11), GOLD)
    flag.jump(FRAMES // 2 + 1, y=peak - 34)
    # The roof is a fan of thick lines; the scallops round off their ends.
    stripes = [(0, color), (-1, CREAM), (1, CREAM), (-2, color), (2, color)]
    for place, stripe in reversed(stripes):
        sketch.line((x + place * 2, peak + 8), (x + place * 34, eaves - 6), 26, stripe)
    for place, stripe in stripes:
        sketch.circle(x + place * 35, eaves - 5, 18, stripe)
    sketch.circle(x, peak + 6, 17, color)


def _visitors(sketch: Sketch) -> None:
    sketch.part("Two visitors and a balloon")
    sketch.line((262, 452), (272, 398), 1, CREAM)
    sketch.circle(273, 388, 11, GOLD).jump(FRAMES // 2 + 1, y=390)
    for x, height in ((232, 44), (254, 28)):
        sketch.circle(x, 462 - height, 7, INK)
        sketch.circle(x, 479 - height, 9, INK)
        sketch.rect(x - 9, 479 - height, (18, height), INK)


def _lights(sketch: Sketch) -> None:
    sketch.part("Chasing lights along the platform")
    for index in range(PLATFORM_BULBS):
        x = HUB[0] + (index - (PLATFORM_BULBS - 1) / 2) * 28
        _bulb(sketch, (x, GROUND + 8), index, GOLD)
    sketch.part("The foreground, edged with a string of chasing lights")
    top, radius = 466, 4000
    sketch.circle(HUB[0], top + radius, radius, INK, rim=(2, "#7A4A80"))
    for index in range(STRING_BULBS):
        x = (index + 0.5) * WIDTH / STRING_BULBS
        y = top + radius - math.sqrt(radius**2 - (x - HUB[0]) ** 2)
        _bulb(sketch, (x, y + 4), index, (RED, GOLD, TEAL)[index % 3])


def _bulb(sketch: Sketch, place: Point, index: int, color: str) -> None:
    """Add a bulb that flashes white just after the one before it."""
    turn = index % BULBS_IN_A_CHASE
    frames_lit = FRAMES // BULBS_IN_A_CHASE
    bulb = sketch.circle(*place, 5, CREAM if turn == 0 else color)
    if turn > 0:
        bulb.recolor(1 + turn * frames_lit, CREAM)
    if turn < BULBS_IN_A_CHASE - 1:
        bulb.recolor(1 + (turn + 1) * frames_lit, color)
