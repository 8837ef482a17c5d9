"""The water cycle is short, and one edit retimes it."""

import pytest
from PySide6.QtCore import QSize

from funfair.app import load_animation_from_string
from funfair.models.animation.translating import translated
from funfair.models.i18n.catalogs import languages
from funfair.models.i18n.translation import use_language
from funfair.models.storage.shipped import shipped_path
from funfair.views.animation.frames import AnimationFrames

PATH = shipped_path("animation", "water-cycle.txt")
TEXT = PATH.read_text(encoding="utf-8")
LONGER_TEXT = TEXT.replace("name: condensation\nduration: 7s", "name: condensation\nduration: 10s")
ADDED_FRAMES = 90


def film(text):
    loaded = load_animation_from_string(text, PATH.parent)
    assert not loaded.warnings
    return loaded.value


def pictures(text, frames):
    source = AnimationFrames(film(text))
    images = []
    for frame in frames:
        source.seek(frame)
        images.append(source.image(QSize(200, 112)).copy())
    return images


@pytest.mark.parametrize("language", languages())
def test_it_takes_under_130_lines(qapp, language):
    use_language(language)
    assert len(translated(TEXT).splitlines()) < 130


def test_it_has_three_scenes_in_twenty_seconds():
    animation = film(TEXT)
    names = [scene.name for scene in animation.tree.scenes.values()]
    assert names == ["evaporation", "condensation", "precipitation"]
    assert animation.frames == 20 * animation.fps


def test_a_longer_middle_scene_only_puts_off_the_last_scenes_pictures(qapp):
    earlier = range(1, 391, 37)
    last_scene = range(391, 601, 11)
    put_off = [frame + ADDED_FRAMES for frame in last_scene]

    assert film(LONGER_TEXT).frames == film(TEXT).frames + ADDED_FRAMES
    assert pictures(LONGER_TEXT, [*earlier, *put_off]) == pictures(TEXT, [*earlier, *last_scene])


def test_a_longer_middle_scene_puts_off_the_sound_as_much():
    (cue,) = film(TEXT).cues()
    (later_cue,) = film(LONGER_TEXT).cues()

    assert cue.frames == range(406, 586)  # all six seconds, from half a second into the rain
    assert later_cue.frames == range(406 + ADDED_FRAMES, 586 + ADDED_FRAMES)
