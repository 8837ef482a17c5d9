"""The two cutscenes at the gate."""

from examples.props import arc, star
from examples.sketch import CREAM, GOLD, INK, PLUM, RED, Sketch, mix

from story import scenery
from story.cast import Soul, orb, orb_places
from story.chapters import DUSK, PEACH, ROSE
from story.scenery import FRAMES, NIGHT, SWAY, captions, page, sparks

ARCH, DOOR_RADIUS, SILL = (400, 250), 112, 450
# The sockets go up one pillar, over the arch and down the other.
SOCKETS = [
    *((264, 418 - 42 * n) for n in range(4)),
    *arc(136, 180, 360, 12, ARCH),
    *((536, 292 + 42 * n) for n in range(4)),
]
OPENS, OPEN = 105, 175
AMBER = "#F28C4B"
# The file cannot know which orbs a player lacks, so a few stand for them.
MISSING = (4, 10, 15, 20)
HEART = (*arc(8, 140, 340, 20, (-7, 0)), *arc(8, 200, 400, 20, (7, 0)), (0, 18))


def afterlife() -> Sketch:
    """The orbs light the gate, and the soul's family comes to meet it."""
    sketch = page("Gravity Ball: the gate opens.", PLUM, mix(DUSK, ROSE, 0.6), PEACH)
    sparks(sketch, 30, (15, 300), CREAM)
    sketch.part("Dawn pours out of the gate")
    dawn = sketch.rect(0, 0, scenery.SIZE, "#FFA070").styled(opacity=0)
    dawn.over("Fade", OPENS, OPEN + 60, opacity=0.7)
    beams = [p for n in range(12) for p in ((0, 0), *arc(620, n * 30 - 6, n * 30 + 6, 12))]
    rays = sketch.polygon(400, 300, beams, CREAM).styled(opacity=0)
    rays.over("Fade", OPENS, OPEN, opacity=0.2).over("Rotate", 1, FRAMES, angle=24)
    _doorway(sketch)
    family = [
        (Soul(sketch, (355, 300), -60, 0.95, "#FFE9EC"), (340, 314), -70),
        (Soul(sketch, (445, 290), -120, 1.05, "#E6F7EE"), (461, 310), -110),
    ]
    _doors(sketch, opening=True)
    _arch(sketch, mix(DUSK, ROSE, 0.5), mix(PEACH, CREAM, 0.6))
    sketch.part("The orbs fly to their places")
    for n, (start, socket) in enumerate(
        zip(orb_places((125, 335), 88, 0, 345), SOCKETS, strict=True)
    ):
        orb(sketch, start, 8).move(14 + 2 * n, 54 + 2 * n, socket)
    soul = Soul(sketch, (125, 335), -20, 0.9)
    soul.close_eyes(150, 155)
    soul.fly(180, 245, (330, 405), 10)
    soul.fly(245, 290, (400, 362), -50)
    soul.fly(290, FRAMES, (400, 350), -90)
    soul.close_eyes(315)
    for relative, place, heading in family:
        relative.fly(215, 290, place, heading)
        relative.close_eyes(322)
    sketch.part("A heart")
    heart = sketch.polygon(400, 270, HEART, RED, 1.4).styled(opacity=0)
    heart.over("Fade", 315, 340, opacity=1).over("Move", 315, FRAMES, "out", y=215)
    sparks(sketch, 20, (300, 490), GOLD, 160)
    lines = (
        "One by one, all 24 orbs found their place.",
        "The gate opened, warm as morning.",
        "“There you are. We kept the light on.”",
        "And the little soul was home.",
    )
    return captions(sketch, lines)


def not_yet() -> Sketch:
    """The gate waits, and a light leads the soul back for the missing orbs."""
    sketch = page("Gravity Ball: the gate waits for the missing orbs.", NIGHT, DUSK, ROSE)
    sparks(sketch, 36, (15, 320), CREAM)
    scenery.moon(sketch, 680, 135)
    _doorway(sketch)
    _doors(sketch, opening=False)
    _arch(sketch, mix(DUSK, ROSE, 0.35), mix(ROSE, CREAM, 0.4))
    sketch.part("The orbs found so far, and the places that wait")
    for n, socket in enumerate(SOCKETS):
        if n in MISSING:
            gap = sketch.circle(*socket, 9, INK, rim=(2, CREAM))
            gap.there_and_back("Scale", range(1, FRAMES, 35), factor=(1.3, 1))
        else:
            orb(sketch, socket, 8)
    sketch.part("A light slips out to lead the way")
    guide = orb(sketch, (400, 310), 9)
    guide.show(220)
    guide.move(220, 290, (290, 300))
    guide.move(300, 410, (84, 290))
    soul = Soul(sketch, (150, 360), -10)
    soul.fly(1, 90, (335, 378), 5)
    soul.fly(105, 150, (335, 392), -20)
    soul.close_eyes(140, 225)
    soul.fly(315, 415, (170, 335), -160)
    lines = (
        "The gate glimmered, but did not open yet.",
        "Some orbs were still out in the dark.",
        "“You have come so far, little one.”",
        "“Go and find them. We will wait for you.”",
    )
    return captions(sketch, lines)


def _doorway(sketch: Sketch) -> None:
    sketch.part("Clouds, and the light behind the gate")
    for place, size, drift in (((96, 200), 1.2, 26), ((700, 290), 1.1, -26)):
        scenery.cloud(sketch, place, size, mix(ROSE, PEACH, 0.3), (drift, 0))
    scenery.cloud_bank(sketch, 455, mix(ROSE, PEACH, 0.25), 10)
    foot = SILL - ARCH[1]
    outline = [(-DOOR_RADIUS, foot), *arc(DOOR_RADIUS, 180, 360, 6), (DOOR_RADIUS, foot)]
    sketch.polygon(*ARCH, outline, AMBER)
    for r, share in ((110, 0.3), (86, 0.6), (60, 0.9)):
        sketch.ellipse(400, 320, (r, r * 1.3), mix(AMBER, GOLD, share))


def _doors(sketch: Sketch, *, opening: bool) -> None:
    # Shapes cannot be clipped or squeezed, so each door is planks that fade from the middle out.
    sketch.part("The doors")
    planks, foot = 6, SILL - ARCH[1]
    for side in (-1, 1):
        for n in range(planks):
            top = arc(DOOR_RADIUS + 4, 270 + n * 15, 285 + n * 15, 5)
            outline = [*top, (top[-1][0], foot), (top[0][0], foot)]
            color = mix(PLUM, DUSK, 0.3 + n % 2 * 0.3)
            plank = sketch.polygon(*ARCH, [(x * side, y) for x, y in outline], color)
            plank.styled(border=1, borderColor=color)
            if opening:
                plank.over("Fade", OPENS + n * 10, OPENS + n * 10 + 20, opacity=0)
    seam = sketch.line((400, ARCH[1] - DOOR_RADIUS), (400, SILL), 3, GOLD)
    lock = sketch.polygon(400, 310, star(8, 32, 14), GOLD)
    if opening:
        for piece in (seam, lock):
            piece.over("Fade", OPENS - 5, OPENS + 15, opacity=0)
    else:
        lock.there_and_back("Scale", SWAY, factor=(1.2, 1))


def _arch(sketch: Sketch, stone: str, clouds: str) -> None:
    sketch.part("The arch, with a socket for each orb")
    foot, outer = SILL - ARCH[1], DOOR_RADIUS + 48
    outside = [(-outer, foot), *arc(outer, 180, 360, 6), (outer, foot)]
    inside = [(-DOOR_RADIUS, foot), *arc(DOOR_RADIUS, 180, 360, 6), (DOOR_RADIUS, foot)]
    arch = sketch.polygon(*ARCH, outside + inside[::-1], stone)
    arch.styled(border=4, borderColor=mix(stone, CREAM, 0.5))
    for socket in SOCKETS:
        sketch.circle(*socket, 9, mix(stone, PLUM, 0.5))
    scenery.cloud_bank(sketch, 484, clouds, 41)
