"""Adding a camera, and posing it."""

import pytest
from attrs import evolve
from patching import patched

from funfair.models.animation.editing import framing, new_effects
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.motions import Rotate, Scale
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.scene import Scene

HEADER = "speed: 10|size: 400, 300|"


def changed(text, change, *arguments):
    after = patched((HEADER + text).replace("|", "\n"), change, *arguments)
    assert not Script(after).warnings
    return after.replace("\n", "|").removeprefix(HEADER).strip("|")


@pytest.mark.parametrize(
    ("before", "frame", "after"),
    [
        ("frames: 9", 1, "frames: 9||Camera"),
        ("frames: 9|Circle", 1, "frames: 9|Camera||Circle"),
        ("Scene|Circle|Scene|Rect", 11, "Scene|Circle|Scene||Camera|Rect"),
        ("frames: 30|Scene|Circle", 11, "frames: 30|Camera||Scene|Circle"),
        ("Camera|zoom: 2|Scene", 1, "Camera|zoom: 2|Scene||Camera|x: 200|y: 150|zoom: 2"),
    ],
)
def test_a_camera_is_added_to_the_frames_scene_or_the_film(before, frame, after):
    assert changed(before, framing.add_camera, frame) == after


@pytest.mark.parametrize("angle", [0, 30, 200])
def test_a_corner_of_the_frame_follows_the_pointer(angle):
    camera = Camera(x=50, y=70, angle=angle, canvas=(400, 300))
    top_left, *_, bottom_right = framing.frame_corners(evolve(camera, zoom=2.5))
    assert framing.zoomed(camera, (0, 0), top_left) == evolve(camera, zoom=2.5)
    assert evolve(camera, zoom=2.5).view().map(bottom_right) == pytest.approx((400, 300))
    assert framing.zoomed(camera, (0, 0), bottom_right).zoom == 250  # past the centre


def test_zooming_out_in_the_middle_of_a_scale_leaves_every_zoom_above_nothing():
    def zoom_out(patch):
        pose(patch, 0, 6, evolve(patch.script.elements[0].shape_at(6), zoom=0.5))

    after = changed("frames: 20|Camera|Scale|start: 1|end: 11|factor: 9", zoom_out)
    assert after == "frames: 20|Camera|zoom: 0.01|Scale|start: 1|end: 11|factor: 4.5"


def test_a_camera_takes_four_effects_and_a_scene_none():
    words = {effect.word() for effect in EFFECTS if new_effects.can_have(Camera(), effect)}
    assert words == {"Move", "Jump", "Rotate", "Scale"}
    assert not any(new_effects.can_have(Scene(), effect) for effect in EFFECTS)
    text = "frames: 20|Camera|zoom: 2"
    assert changed(text, new_effects.add_effect, 0, Scale, 1).endswith("factor: 4")
    assert changed(text, new_effects.add_effect, 0, Rotate, 1).endswith("by: 15")
