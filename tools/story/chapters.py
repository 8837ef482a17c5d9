"""The cutscenes that open the three chapters."""

from examples.props import star
from examples.sketch import BARK, CREAM, GOLD, INK, LEAF, PLUM, RED, SKY, TEAL, Sketch, mix

from story import scenery
from story.cast import Soul, arrow, orb, orb_places
from story.scenery import FRAMES, NIGHT, captions, page, sparks

DUSK, ROSE, PEACH, BRASS = "#5B4B8A", "#D98C9F", "#FFD9B0", "#C98F45"


def opening() -> Sketch:
    """The soul wakes, turns gravity and sees the orbs."""
    sketch = page("Gravity Ball: a lost soul wakes in The Fading Wood.", NIGHT, DUSK, ROSE)
    sparks(sketch, 30, (15, 250), CREAM)
    scenery.moon(sketch, 205, 100)
    _wood(sketch)
    sketch.part("The 24 spirit orbs")
    for n, place in enumerate(orb_places((400, 270), 140, -90, 255)):
        orb(sketch, place, 8).show(312 + 2 * n)
    pull = arrow(sketch, (400, 270), 90, SKY).over("Fade", 195, 210, opacity=1)
    for frame, angle, color in ((212, -90, GOLD), (250, 0, LEAF), (282, 180, RED)):
        pull.over("Rotate", frame, frame + 12, "inOut", angle=angle)
        pull.over("Tint", frame, frame + 12, color=color)
    pull.over("Fade", 298, 312, opacity=0)
    soul = Soul(sketch, (290, 424), 0, 1.15)
    soul.close_eyes(1, 45)
    soul.close_eyes(66, 71)
    soul.close_eyes(118, 172)
    for n, x in enumerate((296, 284, 297, 283, 290)):
        soul.fly(118 + n * 11, 129 + n * 11, (x, 424), 14 * (n % 2))
    soul.fly(220, 256, (290, 175), -90)
    soul.fly(256, 290, (540, 190), 0)
    soul.fly(290, 328, (400, 262), -190)
    soul.fly(330, FRAMES, (400, 272), -130)
    soul.close_eyes(376, 381)
    lines = (
        "A little soul woke in The Fading Wood.",
        "Try as it might, it could not move.",
        "But it could turn gravity itself!",
        "24 spirit orbs open the way to the afterlife.",
    )
    return captions(sketch, lines)


def _wood(sketch: Sketch) -> None:
    sketch.part("The wood, fading into the distance")
    far, near = mix(DUSK, ROSE, 0.4), mix(PLUM, TEAL, 0.3)
    for x, size in ((215, 0.62), (330, 0.42), (480, 0.38), (590, 0.6)):
        scenery.tree(sketch, (x, 440), size, mix(far, PLUM, 0.3), far)
    sketch.ellipse(170, 480, (340, 66), DUSK)
    sketch.ellipse(660, 480, (340, 72), mix(DUSK, TEAL, 0.2))
    for x, size in ((130, 0.95), (676, 1.0)):
        scenery.tree(sketch, (x, 450), size, PLUM, mix(DUSK, TEAL, 0.4))
    sketch.ellipse(400, 545, (640, 92), mix(PLUM, TEAL, 0.5))
    for x, size in ((30, 1.6), (780, 1.5)):
        scenery.tree(sketch, (x, 500), size, NIGHT, near)
    for x, y, r, color in ((110, 488, 17, RED), (142, 492, 10, GOLD), (640, 484, 15, SKY)):
        scenery.mushroom(sketch, x, y, r, color)
    sparks(sketch, 14, (330, 480), GOLD, 70)


def clockwork_deep() -> Sketch:
    """The soul sinks from the roots of the wood to the gears below."""
    about = "Gravity Ball: down into The Clockwork Deep."
    sketch = page(about, NIGHT, mix(PLUM, BARK, 0.3), "#D9854F")
    sketch.part("Far gears")
    for place, teeth, way in (((245, 190), 12, 1), ((560, 170), 10, -1), ((560, 420), 14, 1)):
        scenery.gear(sketch, place, teeth, mix(PLUM, BARK, 0.45), way)
    sketch.part("Lamps")
    for x, y in ((200, 110), (300, 76), (520, 92), (640, 130)):
        sketch.line((x, 0), (x, y), 2, BRASS)
        for r, opacity in ((28, 0.1), (18, 0.2), (9, 1)):
            sketch.circle(x, y, r, PEACH).styled(opacity=opacity)
    sketch.part("The roots of the wood")
    root = ((-22, 0), (-10, 46), (-15, 82), (2, 128), (-4, 84), (8, 48), (18, 0))
    for x, size in ((30, 1.4), (96, 1), (158, 0.7), (590, 0.6), (700, 1.1), (768, 1.5)):
        sketch.polygon(x, 0, root, mix(BARK, INK, 0.4), size)
    for x in (60, 740):
        sketch.ellipse(x, -14, (290, 56), mix(PLUM, TEAL, 0.35))
    sketch.part("Near gears")
    scenery.gear(sketch, (50, 330), 18, BRASS, 1)
    scenery.gear(sketch, (186, 452), 10, TEAL, -1)
    scenery.gear(sketch, (730, 440), 16, BRASS, -1)
    scenery.gear(sketch, (730, 269), 10, mix(RED, BARK, 0.4), 1)
    sparks(sketch, 18, (250, 500), GOLD, 130)
    sketch.part("The next orb")
    orb(sketch, (480, 440), 17).move(1, FRAMES, (470, 420))
    soul = Soul(sketch, (400, 110), 90, 1.1)
    soul.fly(1, 140, (350, 220), 110)
    soul.fly(140, 270, (460, 290), 45)
    soul.fly(270, 390, (372, 396), 100)
    for frame in (90, 230, 370):
        soul.close_eyes(frame, frame + 5)
    lines = (
        "Under the last roots, something ticked.",
        "Here, old wheels turn the nights and days.",
        "Down, little soul, into The Clockwork Deep.",
    )
    return captions(sketch, lines)


def last_sky() -> Sketch:
    """The soul rises from the gears through the clouds."""
    sketch = page("Gravity Ball: up into The Last Sky.", "#232456", "#6A67B0", "#FFC7AE")
    sparks(sketch, 44, (15, 300), CREAM, -40)
    scenery.moon(sketch, 150, 130)
    sketch.part("A far light")
    for r in (70, 48, 30):
        sketch.circle(610, 130, r, PEACH).styled(opacity=0.1)
    light = sketch.polygon(610, 130, star(4, 30, 7), CREAM)
    light.there_and_back("Scale", scenery.SWAY, factor=(1.4, 1))
    sketch.part("Clouds sink as the soul climbs")
    for place, size in (((110, 250), 1.3), ((690, 240), 1.1), ((290, 80), 0.7)):
        scenery.cloud(sketch, place, size, mix(ROSE, PEACH, 0.3), (16, 90))
    scenery.cloud_bank(sketch, 470, mix(ROSE, PEACH, 0.4), 10)
    scenery.gear(sketch, (110, 470), 12, BRASS, 1)
    scenery.gear(sketch, (700, 480), 10, BRASS, -1)
    scenery.cloud_bank(sketch, 515, mix(PEACH, CREAM, 0.5), 41)
    sketch.part("Orbs light the way")
    for place, r in (((512, 206), 10), ((560, 182), 7)):
        orb(sketch, place, r)
    soul = Soul(sketch, (330, 390), -80, 1.1)
    soul.fly(1, 140, (400, 330), -55)
    soul.fly(140, 270, (335, 265), -115)
    soul.fly(270, 400, (425, 215), -40)
    soul.close_eyes(80, 85)
    soul.close_eyes(180, 240)
    lines = (
        "The ticking faded. The dark grew thin.",
        "The soul remembered the feel of the wind,",
        "and fell upward, into The Last Sky.",
    )
    return captions(sketch, lines)
