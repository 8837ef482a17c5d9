"""A new sound lengthens its scene, or the film, so that it is heard to its end."""

import pytest
from patching import patched

from funfair.models.animation.editing.timing import make_room_for_sound


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("duration: 3s", "duration: 11s"),
        ("frames: 110", "frames: 110"),
        ("Scene|duration: 3s|Scene|duration: 1s", "Scene|duration: 11s|Scene|duration: 1s"),
        ("frames: 30|Scene|duration: 30", "frames: 110|Scene|duration: 110"),
        ("frames: 30|Scene|duration: 200", "frames: 110|Scene|duration: 200"),
        ("frames: 30|Scene|duration: 50", "frames: 110|Scene|duration: 110"),
        ("frames: 30|Scene|duration: 5", "frames: 110|Scene|duration: 5"),
        ("Scene|Rect|Hide|start: 9", "Scene|Rect|Hide|start: 9"),
    ],
)
def test_room_is_made_for_ten_seconds_from_the_second_second(before, after):
    text = f"speed: 10|{before}".replace("|", "\n")
    assert patched(text, make_room_for_sound, 11, 10) == f"speed: 10|{after}".replace("|", "\n")
