"""A scene costs the same to seek in and to draw, wherever it comes and whatever else is there."""

from itertools import cycle

import pytest
from circle_films import RADIUS, SIZE, circles
from measuring import assert_draws, paint, report, show, side_by_side

from funfair.app import load_animation_from_string
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.scene import AnimationScene
from funfair.views.stage.stage import Stage

SCENES = 100
SCENE_FRAMES = 100
CIRCLES = 200
ROUNDS = 60
HEADER = f"speed: 60\nsize: {SIZE[0]}, {SIZE[1]}\nGroup\nname: world\n"
# What each scene begins with, and what each of its circles adds.
KINDS = {
    "loose circles": ("", ""),
    "with a camera": (f"Camera\nScale\nstart: 1\nend: {SCENE_FRAMES}\nfactor: 1.2\n", ""),
    "in a group of the whole film": ("", "in: world\n"),
}
each_kind = pytest.mark.parametrize("kind", KINDS)


def film_of(scenes, kind):
    opening, membership = KINDS[kind]
    scene = f"Scene\nduration: {SCENE_FRAMES}\n{opening}"
    for circle in circles(CIRCLES):
        scene += f"Circle\n{membership}x: {circle.x:.1f}\ny: {circle.y:.1f}\nr: {RADIUS}\n"
        scene += f"Move\nstart: 1\nend: {SCENE_FRAMES}\ndx: 50\n"
    loaded = load_animation_from_string(HEADER + scene * scenes)
    assert not loaded.warnings
    return loaded.value


def player(qtbot, film, frames):
    """Return a function that shows the next of some frames on a stage of its own."""
    scene = AnimationScene(AnimationRenderer(film))
    stage = Stage("Benchmark")
    stage.show_scene(scene)
    show(qtbot, stage, SIZE)
    turns = cycle(frames)

    def show_next():
        stage.scene().show_frame(next(turns))
        paint()

    show_next()
    assert_draws(stage, show_next)
    return show_next


def frames_in(scene, frames):
    return [scene * SCENE_FRAMES + frame for frame in frames]


@each_kind
def test_seeking_in_the_last_scene(qtbot, kind):
    film = film_of(SCENES, kind)
    in_last = player(qtbot, film, frames_in(SCENES - 1, (10, 90)))
    in_first = player(qtbot, film, frames_in(0, (10, 90)))
    times = side_by_side(in_last, in_first, rounds=ROUNDS)
    report(f"Seek in the last of 100 scenes, against the first: {kind}", *times, at_most=1.2)


@each_kind
def test_a_frame_among_other_scenes(qtbot, kind):
    frames = range(1, SCENE_FRAMES + 1)
    among_others = player(qtbot, film_of(SCENES, kind), frames_in(SCENES // 2, frames))
    alone = player(qtbot, film_of(1, kind), frames)
    times = side_by_side(among_others, alone, rounds=ROUNDS)
    report(f"A frame of one of 100 scenes, against it alone: {kind}", *times, at_most=1.2)
