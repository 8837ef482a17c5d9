import math
import operator
from pathlib import Path

import pytest
from PySide6.QtGui import QImage, QPainter

from funfair.app import load_animation
from funfair.models.animation.easing import EASINGS
from funfair.models.animation.effects import INSTANT_EFFECTS
from funfair.models.animation.motions import MOTIONS
from funfair.models.animation.shapes import SHAPES, Circle, Line, Rect
from funfair.views.animation.renderer import AnimationRenderer

FOLDER = Path(__file__).resolve().parents[2] / "levels" / "animation"
SHIPPED = sorted(path.name for path in FOLDER.glob("*.txt"))


def load(name):
    return load_animation(FOLDER / name).value


def lines_of(name):
    return (FOLDER / name).read_text(encoding="utf-8").splitlines()


def test_six_examples_and_the_reference_case_are_shipped():
    assert {"ferris-wheel.txt", "little-train.txt", "snowman.txt", "animation1.txt"} <= {*SHIPPED}
    assert {"aquarium.txt", "balloons.txt", "fireworks.txt"} <= {*SHIPPED}


def test_together_they_use_every_shape_effect_and_easing():
    elements = [element for name in SHIPPED for element in load(name).elements]
    effects = [effect for element in elements for effect in element.effects]

    assert {type(element.shape) for element in elements} == {*SHAPES}
    assert {type(effect) for effect in effects} == {*INSTANT_EFFECTS, *MOTIONS}
    assert {effect.easing for effect in effects if isinstance(effect, MOTIONS)} == {*EASINGS}


def test_the_teaching_example_uses_only_classic_shapes_and_effects():
    for element in load("snowman.txt").elements:
        assert isinstance(element.shape, (Circle, Rect, Line))
        assert (element.shape.opacity, element.shape.angle) == (1, 0)
        assert all(isinstance(effect, INSTANT_EFFECTS) for effect in element.effects)


@pytest.mark.parametrize("name", ["aquarium.txt", "balloons.txt", "fireworks.txt"])
def test_a_richer_example_ends_on_the_picture_that_it_began_with(name, qapp):
    animation = load(name)

    def picture(frame):
        canvas = QImage(*animation.size, QImage.Format.Format_RGB32)
        renderer = AnimationRenderer(animation)
        renderer.seek(frame)
        with QPainter(canvas) as painter:
            renderer.paint(painter)
        return bytes(canvas.constBits())

    def changed_share(frame):
        return sum(map(operator.ne, first, picture(frame))) / len(first)

    first = picture(1)
    assert changed_share(animation.frames) < 0.001 < changed_share(animation.frames // 3)


@pytest.mark.parametrize("name", SHIPPED)
def test_it_loads_without_warnings(name):
    loaded = load_animation(FOLDER / name)

    assert list(loaded.warnings) == []
    assert loaded.value.elements


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "animation1.txt"])
def test_an_example_begins_by_saying_what_it_shows(name):
    assert lines_of(name)[0].startswith("# ")


def test_the_opening_example_is_quick_to_read_and_the_teaching_one_is_short():
    assert len(lines_of("balloons.txt")) <= 900
    assert len(lines_of("ferris-wheel.txt")) <= 2500
    assert len(lines_of("snowman.txt")) < 250


def test_the_ferris_wheel_loops_without_a_jolt():
    animation = load("ferris-wheel.txt")
    riders = [element for element in animation.elements if "x" in element.tracks]

    def places(frame):
        return [element.state_at(frame).shape.anchor for element in riders]

    step = math.dist(places(1)[0], places(2)[0])
    assert step > 0
    for place in places(animation.frames):
        nearest = min(math.dist(place, start) for start in places(1))
        assert nearest == pytest.approx(step, abs=0.3)


def test_the_reference_case_has_its_length_and_shapes():
    animation = load("animation1.txt")
    circle, rect = animation.report(1)["elements"]

    assert (animation.frames, animation.fps) == (1000, 10)
    assert (circle["shape"], circle["r"], circle["color"]) == ("circle", 10, (255, 0, 0))
    assert (rect["shape"], rect["length"], rect["width"], rect["border"]) == ("rect", 100, 50, 5)


@pytest.mark.parametrize(
    ("frame", "circle_shown", "rect_shown", "rect_place"),
    [
        (1, False, False, (25, 25)),
        (9, False, False, (25, 25)),
        (10, True, False, (25, 25)),
        (14, True, False, (25, 25)),
        (15, True, True, (25, 25)),
        (49, True, True, (25, 25)),
        (50, True, True, (30, 30)),
        (119, True, True, (30, 30)),
        (120, False, True, (30, 30)),
        (1000, False, True, (30, 30)),
    ],
)
def test_the_reference_case_frame_by_frame(frame, circle_shown, rect_shown, rect_place):
    circle, rect = load("animation1.txt").state_at(frame)

    assert (circle.visible, circle.shape.anchor) == (circle_shown, (50, 50))
    assert (rect.visible, rect.shape.anchor) == (rect_shown, rect_place)
