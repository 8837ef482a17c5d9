"""Scenes, `start: next`, delays and cameras, as a file gives them. A bar is a line end."""

import pytest

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timing import set_frames
from funfair.models.animation.effects.instant import Hide
from funfair.models.animation.reading.reader import read_animation
from funfair.models.documents.background import Opacity
from funfair.models.text.problems import ReadError

GLIDE = "Move|start: 1|duration: 10|dx: 10"
TWO_SCENES = "Scene|duration: 2s|Scene|duration: 2s"


def text_of(lines):
    return f"speed: 10|size: 100, 60|{lines}".replace("|", "\n")


def film(lines):
    loaded = read_animation(text_of(lines))
    assert not loaded.warnings
    return loaded.value


def warnings(lines):
    return [(problem.line, problem.message) for problem in read_animation(text_of(lines)).warnings]


def times(animation, index=-1):
    return [(effect.first_frame, effect.last_frame) for effect in animation.elements[index].effects]


def frames_seen(animation, index=-1):
    frames = range(1, animation.frames + 1)
    return [frame for frame in frames if animation.state_at(frame)[index].visible]


def test_scenes_play_back_to_back():
    animation = film(f"Circle|Scene|duration: 2s|Rect|Scene|duration: 15|Star|{GLIDE}")
    assert animation.frames == 35
    assert frames_seen(animation, 0) == [*range(1, 36)]
    assert frames_seen(animation, 2) == [*range(1, 21)]
    assert frames_seen(animation, 4) == [*range(21, 36)]
    assert times(animation) == [(21, 31)]
    assert animation.roots_of(animation.shot_at(21)) == [0, 4]


def test_a_header_may_cut_the_scenes_short_or_outlast_them():
    longer = film(f"frames: 50|{TWO_SCENES}")
    assert [(shot.scene, shot.frames.start) for shot in longer.shots] == [
        (0, 1),
        (1, 21),
        (None, 41),
    ]
    assert film(f"frames: 25|{TWO_SCENES}").shots[-1].frames == range(21, 26)
    assert warnings(f"frames: 20|{TWO_SCENES}") == [
        (6, "Scene starts at frame 21, past the last frame (20)")
    ]


def test_a_scene_without_a_duration_rests_for_a_second_after_its_effects():
    animation = film(f"Scene|Group|name: g|delay: 4|Circle|in: g|{GLIDE}|Scene")
    assert [len(shot.frames) for shot in animation.shots] == [25, 10]


def test_a_scene_may_have_a_background_and_fade_in():
    animation = film("background: red|Scene|duration: 5|Scene|background: none|fadeIn: 4")
    assert animation.shots[0].background == (255, 0, 0)
    assert animation.background_opacity is Opacity.PARTIAL
    assert [animation.shots[1].share_shown(frame) for frame in (6, 8, 10, 11)] == [0, 0.5, 1, 1]


def test_next_is_when_the_effect_above_ends():
    first = "Fade|start: next|duration: 4|opacity: 0.5"
    twice = "Move|start: Next|duration: 3|dx: 1|repeat: 2"
    animation = film(f"{TWO_SCENES}|Circle|{first}|{twice}|Hide: next")
    assert times(animation) == [(21, 25), (25, 28), (31, 31)]


def test_a_delay_is_for_a_groups_members_and_adds_up():
    outer = f"Group|name: a|delay: 1s|{GLIDE}"
    animation = film(f"frames: 40|{outer}|Group|name: b|in: a|delay: -3|Circle|in: b|{GLIDE}")
    assert times(animation, 0) == [(1, 11)]
    assert times(animation) == [(8, 18)]


@pytest.mark.parametrize("source_is_in_a_scene", [False, True])
def test_a_copy_keeps_its_own_scenes_time(source_is_in_a_scene):
    source = f"Circle|name: dot|{GLIDE}"
    before = f"{TWO_SCENES}|{source}" if source_is_in_a_scene else f"{source}|{TWO_SCENES}"
    animation = film(f"{before}|Scene|duration: 2s|Copy|of: dot|delay: 2")
    assert animation.tree.span(len(animation.elements) - 1) == (43, 53)


def test_a_scene_may_add_to_a_group_that_lasts_the_whole_film():
    animation = film(f"Group|name: sky|{TWO_SCENES}|Circle|in: sky|Scene")
    assert frames_seen(animation, -2) == [*range(21, 41)]
    assert animation.tree.span(0) == (21, 41)


def test_a_scene_and_a_shape_may_have_one_name():
    animation = film("Scene|name: rain|Group|name: rain|Circle|in: rain")
    assert animation.elements[-1].parent == 1


def test_a_scenes_camera_takes_over_from_the_films():
    animation = film("Camera|zoom: 2|Scene|Scene|Camera|x: 10|Scale|start: 1|end: 3|factor: 5")
    assert [shot.camera for shot in animation.shots] == [0, 3]
    assert animation.elements[0].shape.view().map((60, 30)) == (70, 30)
    assert animation.elements[3].shape_at(12).view().map((11, 30)) == (53, 30)


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        (f"Scene|Circle|{GLIDE}|repeat: forever|Hide: next", 10, "would never start"),
        (f"Scene|Circle|{GLIDE}|Fade|start: next|end: 5|opacity: 0", 11, "ends before it starts"),
        (f"{TWO_SCENES}|Circle|Hide: 25", 8, "frame 25 of its scene, which has 20"),
        ("Scene|duration: 5|fadeIn: 6", 5, "longer than the scene"),
        ("Scene|name: a|Scene|name: A", 6, "used twice"),
        ("Scene|Group|name: g|Scene|Circle|in: g", 8, "in another scene"),
        ("Scene|Hide: 2", 4, "can't act on a Scene"),
        ("Scene|Camera|Hide: 2", 5, "takes Move, Jump, Rotate and Scale"),
        ("Scene|Camera|Scale|start: 1|end: 2|factorX: 2", 8, "one 'factor'"),
        ("Scene|Camera|Camera", 5, "already a Camera here, on line 4"),
        ("Scene|Camera|zoom: 0", 5, "bad value for 'zoom'"),
        ("Scene|opacity: 0.5", 4, "not a key of Scene"),
        ("Scene|Scene 2", 4, "write 'Scene', and under it 'name: 2'"),
        ("Scene|Circle||Scene the end|duration: 5", 6, "under it 'name: the end'"),
        ("Scene|Scene: intro", 4, "under it 'name: intro'"),
        ("Scene|Scene 2: intro", 4, "under it 'name: intro'"),
        ("Scene|Sound: bell.wav", 4, "under it 'file: bell.wav'"),
        ("Scene|frames: 30", 4, "did you mean 'duration'?"),
        ("Scene|color: red", 4, "did you mean 'background'?"),
        ("Scene|Camera|scale: 2", 5, "did you mean 'zoom'?"),
        ("Scene|Circle|background: red", 5, "just under the line 'Scene'"),
        ("Scene|speed: 5", 4, "belongs in the header"),
        (f"Scene|Camera|{GLIDE}|zoom: 2", 9, "to animate it, use Scale"),
        ("Scene|Camera|Jump|start: 3|x: 5|zoom: 2", 8, "to animate it, use Scale"),
        ("Scene|Camera|Zoom|start: 1|end: 5|factor: 2", 5, "did you mean 'Scale'?"),
    ],
)
def test_a_fault_has_one_warning_at_its_line(lines, line, words):
    ((warned_line, message),) = warnings(lines)
    assert warned_line == line
    assert words in message


def test_zoom_under_a_cameras_scale_is_its_factor():
    camera = film("Scene|Camera|zoom: 2|Scale|start: 1|end: 3|zoom: 400%").elements[1]
    assert [camera.shape_at(frame).zoom for frame in (1, 2, 3)] == [2, 3, 4]


@pytest.mark.parametrize(
    ("lines", "line", "words"),
    [
        ("volume: 50", 5, "half is 50%"),
        ("volume: 150%", 5, "more than 100%"),
        ("Fade|start: 1|end: 5|volume: 0", 8, "belongs to the Sound, from its start"),
    ],
)
def test_a_mistaken_volume_is_explained(lines, line, words):
    assert words in dict(warnings(f"Scene|Sound|{lines}"))[line]


@pytest.mark.parametrize("lines", ["Scene|" * 1001, "Scene|duration: 6000000|" * 2])
def test_too_many_or_too_long_scenes_are_refused(lines):
    with pytest.raises(ReadError, match="limit"):
        film(lines)


def test_a_patch_takes_the_films_frames_and_writes_the_scenes():
    patch = ScriptPatch(Script(text_of(f"{TWO_SCENES}|Circle|Show: 2|Hide: next|Rect|Hide: 2")))
    patch.add_effect(2, Hide, {"start": 30})
    set_frames(patch, 3, 0, 25, 25)
    changed, _ = patch.follow_up([])
    assert times(changed.script.animation, 2) == [(22, 22), (22, 22), (30, 30)]
    assert changed.script.lines[-1] == "Hide: 5"
