import math
from pathlib import Path

import pytest

from funfair.app import load_animation

FOLDER = Path(__file__).resolve().parents[2] / "levels" / "animation"
SHIPPED = sorted(path.name for path in FOLDER.glob("*.txt"))


def load(name):
    return load_animation(FOLDER / name).value


def lines_of(name):
    return (FOLDER / name).read_text(encoding="utf-8").splitlines()


def test_three_examples_and_the_reference_case_are_shipped():
    assert {"ferris-wheel.txt", "little-train.txt", "snowman.txt", "animation1.txt"} <= {*SHIPPED}


@pytest.mark.parametrize("name", SHIPPED)
def test_it_loads_without_warnings(name):
    loaded = load_animation(FOLDER / name)

    assert list(loaded.warnings) == []
    assert loaded.value.elements


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "animation1.txt"])
def test_an_example_begins_by_saying_what_it_shows(name):
    assert lines_of(name)[0].startswith("# ")


def test_the_opening_example_is_quick_to_read_and_the_teaching_one_is_short():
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
