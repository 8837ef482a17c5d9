"""The manual's walking figure, made with the mouse alone."""

import math

import pytest
from studio_driver import SHIFT, Studio, opens_menus

from funfair.app import load_animation
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.text import Text
from funfair.views.shell.commands import Command

pytestmark = opens_menus
LAST, STEP = 180, 16
HIP, SHOULDER = (120, 270), (120, 215)


def turn_to(studio, joint, angle):
    way = math.radians(angle)
    studio.drag(
        studio.handle("turn"), (joint[0] + 80 * math.sin(way), joint[1] - 80 * math.cos(way))
    )


def make_limb(studio, joint, length, angle):
    studio.go_to(1)
    studio.draw("a line", joint, (joint[0], joint[1] + length))
    studio.drag(studio.handle("pivot"), joint)
    turn_to(studio, joint, angle)
    studio.go_to(STEP)
    turn_to(studio, joint, -angle)
    studio.button("Easing")
    studio.choose("inOut")
    studio.button("Easing")
    studio.choose("Repeat", "Back and Forth")


def test_a_figure_walks_across_scrolling_hills_under_a_title(app, tmp_path):
    app.window.commands[Command.NEW].trigger()
    studio = Studio(app)

    studio.draw("an ellipse", (0, 250), (300, 410))
    studio.button("Insert")
    studio.choose("Copy")
    studio.drag((150, 300), modifier=SHIFT)
    studio.menu((150, 300), "Group")
    studio.go_to(LAST)
    studio.drag((480, 300), (80, 300))
    studio.go_to(1)
    studio.draw("a rectangle", (0, 330), (640, 400))

    studio.draw("a circle", (95, 150), (145, 200))
    studio.draw("a rectangle", (100, 202), (140, 280))
    for joint, length in ((HIP, 70), (SHOULDER, 50)):
        for angle in (30, -30):
            make_limb(studio, joint, length, angle)
    studio.go_to(1)
    studio.drag((40, 120), (220, 360))
    studio.menu((120, 175), "Group")
    studio.go_to(LAST)
    studio.drag((120, 175), (560, 175))

    studio.go_to(1)
    studio.draw("a text", (200, 30), (440, 90))
    studio.menu((320, 60), "Entrance", "Fade In")
    app.will_save_to(tmp_path / "walk.txt")
    studio.button("Save")

    loaded = load_animation(tmp_path / "walk.txt")
    assert not loaded.warnings
    elements, tree = loaded.value.elements, loaded.value.tree
    hills, _, walker, title = (elements[index] for index in tree.roots)
    assert hills.value("x", LAST) - hills.value("x", 1) == pytest.approx(-400, abs=4)
    assert walker.value("x", LAST) - walker.value("x", 1) == pytest.approx(440, abs=4)
    limbs = [it for it in elements if isinstance(it.shape, Line) and it.parent == tree.roots[2]]
    swings = [it.value("angle", 1 + run * (STEP - 1)) for run in (10, 11) for it in limbs]
    assert swings == pytest.approx([30, -30] * 2 + [-30, 30] * 2, abs=3)
    assert isinstance(title.shape, Text)
    assert [title.value("opacity", frame) for frame in (1, 16, 31)] == [0, 0.5, 1]
