import operator
import re
from pathlib import Path

import pytest
from attrs import evolve
from PySide6.QtGui import QImage, QPainter

from funfair.app import load_animation, load_animation_from_string
from funfair.models.animation.effects.catalogue import INSTANT_EFFECTS, MOTIONS
from funfair.models.animation.effects.easing import EASINGS
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.rect import Rect
from funfair.views.animation.drawing.renderer import AnimationRenderer

LEVELS = Path(__file__).resolve().parents[2] / "levels"
FILMS = {
    path.name: path
    for folder in ("animation", "lessons", "story")
    for path in sorted((LEVELS / folder).glob("*.txt"))
}
SHIPPED = list(FILMS)
LOOPS = ["aquarium.txt", "balloons.txt", "fireworks.txt", "ferris-wheel.txt", "welcome.txt"]


def load(name):
    return load_animation(FILMS[name]).value


def lines_of(name):
    return FILMS[name].read_text(encoding="utf-8").splitlines()


def test_six_examples_and_the_reference_case_are_shipped():
    assert {"ferris-wheel.txt", "little-train.txt", "snowman.txt", "animation1.txt"} <= {*SHIPPED}
    assert {"aquarium.txt", "balloons.txt", "fireworks.txt"} <= {*SHIPPED}


def test_together_they_use_every_shape_effect_and_easing():
    elements = [element for name in SHIPPED for element in load(name).elements]
    effects = [effect for element in elements for effect in element.effects]

    assert {type(element.shape) for element in elements} == {*ELEMENTS}
    assert {type(effect) for effect in effects} == {*INSTANT_EFFECTS, *MOTIONS}
    assert {effect.easing for effect in effects if isinstance(effect, MOTIONS)} >= {*EASINGS}


def test_the_teaching_example_uses_only_classic_shapes_and_effects():
    for element in load("snowman.txt").elements:
        assert isinstance(element.shape, (Circle, Rect, Line))
        assert (element.shape.opacity, element.shape.angle) == (1, 0)
        assert all(isinstance(effect, INSTANT_EFFECTS) for effect in element.effects)


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_leads_back_into_its_first_picture(name, qapp):
    film = load(name)
    animation = evolve(film, frames=film.frames + 1)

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
    loaded = load_animation(FILMS[name])

    assert list(loaded.warnings) == []
    assert loaded.value.elements


@pytest.mark.parametrize("name", [name for name in SHIPPED if name != "animation1.txt"])
def test_an_example_begins_by_saying_what_it_shows(name):
    assert lines_of(name)[0].startswith("# ")


def test_each_is_short_enough_to_read():
    lengths = {name: len(lines_of(name)) for name in SHIPPED}
    films = [lines for name, lines in lengths.items() if not name[0].isdigit()]
    assert max(films) <= 900
    assert sum(lines < 300 for lines in films) > len(films) / 2
    assert lengths["snowman.txt"] < 250
    assert lengths["walk.txt"] < 120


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


@pytest.mark.parametrize(
    ("tutorial", "name"),
    [("film-tutorial.md", "walk.txt"), ("scenes-tutorial.md", "water-cycle.txt")],
)
def test_a_tutorial_types_out_its_shipped_film(tutorial, name):
    page = (LEVELS.parent / "docs" / tutorial).read_text(encoding="utf-8")
    typed = "\n".join(re.findall(r"```text\n(.*?)```", page, re.DOTALL))
    assert load_animation_from_string(typed, FILMS[name].parent) == load_animation(FILMS[name])


def test_a_lesson_shows_each_key_of_strokes_fills_clips_and_scenes():
    text = "\n".join(line for name in SHIPPED if name[0].isdigit() for line in lines_of(name))
    used = set(re.findall(r"^ *(\w+):", text, re.MULTILINE))
    assert used >= {"fillRule", "cap", "join", "dash", "arrow", "clip", "smooth", "innerR", "to"}
    assert used >= {"fadeIn", "delay", "fixed", "volume"}
    assert "start: next" in text


@pytest.mark.parametrize("name", ["19-a-spinner.txt", "20-play-and-pause.txt"])
def test_the_spinner_and_the_morph_take_under_30_lines(name):
    assert len(lines_of(name)) < 30
