"""A scene costs the same to seek in and to draw, wherever it comes and whatever else is there."""

from itertools import cycle

import pytest
from circle_films import RADIUS, SIZE, circles
from measuring import (
    assert_draws,
    bare_repaint,
    paint,
    processor_seconds,
    report,
    show,
    side_by_side,
)

from funfair.app import load_animation_from_string
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.scene import AnimationScene
from funfair.views.stage.stage import Stage

SCENES = 100
SCENE_FRAMES = 100
CIRCLES = 100
ROUNDS = 41
HEADER = f"speed: 60\nsize: {SIZE[0]}, {SIZE[1]}\nGroup\nname: world\n"
# What each scene begins with, and what each of its circles adds.
KINDS = {
    "loose circles": ("", ""),
    "with a camera": (f"Camera\nScale\nstart: 1\nend: {SCENE_FRAMES}\nfactor: 1.2\n", ""),
    "in a group of the whole film": ("", "in: world\n"),
}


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
    scene.set_playing(True)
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


@pytest.mark.parametrize("kind", KINDS)
def test_one_of_many_scenes(qtbot, kind):
    film = film_of(SCENES, kind)
    in_last = player(qtbot, film, frames_in(SCENES - 1, (10, 90)))
    in_first = player(qtbot, film, frames_in(0, (10, 90)))
    seeks = side_by_side(in_last, in_first, rounds=ROUNDS, measure=processor_seconds)
    frames = range(1, SCENE_FRAMES + 1)
    among_others = player(qtbot, film, frames_in(SCENES // 2, frames))
    alone = player(qtbot, film_of(1, kind), frames)
    plays = side_by_side(among_others, alone, rounds=ROUNDS, measure=processor_seconds)
    floors = side_by_side(among_others, bare_repaint(qtbot, SIZE), rounds=ROUNDS)
    report(f"Seek in the last of 100 scenes, against the first: {kind}", *seeks, at_most=1.2)
    report(f"A frame of one of 100 scenes, against it alone: {kind}", *plays, at_most=1.2)
    report(f"That frame, against a bare repaint: {kind}", *floors, at_most=7)
