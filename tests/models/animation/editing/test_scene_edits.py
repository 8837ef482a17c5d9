"""Adding, renaming, moving, copying, deleting and lengthening whole scenes."""

import pytest
from patching import patched

from funfair.models.animation.editing.lengths import dragged_length, set_length
from funfair.models.animation.editing.scenes import finding
from funfair.models.animation.editing.scenes.adding import add_scene
from funfair.models.animation.editing.scenes.copying import (
    duplicate_scenes,
    paste_scenes,
    text_of_scenes,
)
from funfair.models.animation.editing.scenes.deleting import delete_scenes
from funfair.models.animation.editing.scenes.likeness import likeness_of
from funfair.models.animation.editing.scenes.naming import rename_scene
from funfair.models.animation.editing.scenes.ordering import move_scene
from funfair.models.animation.editing.script import Script
from funfair.models.text.values import BadValueError

FILM = """\
speed: 10

Circle // the sun
r: 5

// --- Morning ---

Scene
name: one
duration: 2s // short

Group
name: man
Circle
name: head
in: man
  Move
    start: 0.5s
    duration: 1s
    x: 50
// the end of one

// about two
Scene
name: two
duration: 30

Copy
of: man

Scene
name: three
duration: 1s
"""
ONE, TWO, THREE = 1, 4, 6


def lines(text):
    return text.replace("|", "\n")


def changed(text, make, *arguments):
    script = Script(patched(text, make, *arguments))
    assert script.warnings == ()
    return script


def scenes(script):
    return [(scene.name, len(scene.frames)) for scene in script.tree.scenes.values()]


def test_a_new_scene_comes_after_the_present_one_and_the_next_ones_comment_stays_with_it():
    script = changed(FILM, add_scene, ONE)
    assert scenes(script) == [("one", 20), ("Scene 4", 30), ("two", 30), ("three", 10)]
    assert "of one\n\nScene\nname: Scene 4\nduration: 3s\n\n// about two\nScene" in script.text


@pytest.mark.parametrize(
    ("header", "length"),
    [("duration: 6s", "6s"), ("frames: 60", "60"), ("frames: 60|2", "60")],
)
def test_a_film_without_scenes_becomes_the_first_and_gets_longer(header, length):
    text = lines(
        f"speed: 10|{header}|// a ball|Circle|name: a|Move|start: 2|end: 9|x: 9|Copy|of: a"
    )
    script = changed(text, add_scene, None)
    assert scenes(script) == [("Scene 1", 60), ("Scene 2", 30)]
    assert script.animation.frames == 90
    assert f"duration: {length}\n\n// a ball\nCircle" in script.text
    before = Script(text)
    assert script.animation.size == before.animation.size
    assert script.elements[1].shape_at(5) == before.elements[0].shape_at(5)


def test_an_empty_film_gets_one_scene_of_its_length():
    script = changed(lines("duration: 6s|speed: 10|"), add_scene, None)
    assert script.text == lines("speed: 10||Scene|name: Scene 1|duration: 6s|")


@pytest.mark.parametrize(
    ("header", "frames", "film_frames"),
    [(60, 35, 75), (60, 5, 45), (100, 35, 100), (70, 35, 75), (40, 35, 55), (40, 15, 40)],
)
def test_the_headers_length_keeps_up_and_cuts_off_no_more(header, frames, film_frames):
    script = Script(patched(f"frames: {header}\n{FILM}", set_length, ONE, frames))
    assert script.animation.frames == film_frames


def test_a_length_is_one_line_in_its_own_unit():
    assert patched(FILM, set_length, ONE, 35) == FILM.replace("2s // short", "3.5s // short")
    assert patched(FILM, set_length, TWO, 35) == FILM.replace("duration: 30", "duration: 35")
    assert patched(FILM, set_length, TWO, 30) == FILM


def test_a_length_of_one_frame_is_not_rounded_to_no_seconds():
    assert "duration: 0.1s // short" in changed(FILM, set_length, ONE, 1).text


def test_a_fade_shrinks_with_its_scene():
    script = changed(lines("speed: 10|Scene|duration: 20|fadeIn: 10"), set_length, 0, 4)
    assert script.tree.scenes[0].fade_in == 4


def test_a_dragged_length_is_in_tenths_of_a_second_and_never_nothing():
    assert dragged_length(31, 0, 30) == 31
    assert dragged_length(31, 1, 30) == 60
    assert dragged_length(31, -9, 30) == 3
    assert dragged_length(3, -9, 1) == 1


def test_a_scene_may_have_a_shapes_name_but_not_another_scenes():
    assert patched(FILM, rename_scene, ONE, " man ") == FILM.replace("name: one", "name: man")
    assert patched(FILM, rename_scene, ONE, "") == FILM.replace("name: one\n", "")
    for name in ("TWO", "a // b"):
        with pytest.raises(BadValueError):
            patched(FILM, rename_scene, ONE, name)


@pytest.mark.parametrize("text", [FILM, FILM.rstrip()])
@pytest.mark.parametrize(("row", "steps"), [(0, 1), (0, 2), (1, 1), (1, -1), (2, -2)])
def test_a_scene_moves_with_its_comments_and_back(text, row, steps):
    scene = (ONE, TWO, THREE)[row]
    script = changed(text, move_scene, scene, steps)
    order = scenes(Script(text))
    order.insert(row + steps, order.pop(row))
    assert scenes(script) == order
    assert "// --- Morning ---\n\nScene\nname: one" in script.text
    assert "x: 50\n// the end of one" in script.text
    assert "// about two\nScene\nname: two" in script.text
    moved = list(script.tree.scenes)[row + steps]
    assert patched(script.text, move_scene, moved, -steps) == text


def test_a_scene_moves_no_further_than_the_ends():
    assert patched(FILM, move_scene, ONE, -1) == patched(FILM, move_scene, THREE, 5) == FILM


def test_a_duplicate_has_its_own_names_and_others_keep_to_the_original():
    script = changed(f"frames: 60\n{FILM}", duplicate_scenes, [ONE])
    assert scenes(script)[:3] == [("one", 20), ("one2", 20), ("two", 30)]
    assert script.animation.frames == 80
    assert script.elements[script.index_named("head2")].parent == script.index_named("man2")
    assert "of: man\n" in script.text
    assert script.text.count("// --- Morning ---") == 2


def test_deleting_keeps_what_another_scene_copies():
    script = changed(FILM, delete_scenes, [ONE])
    assert scenes(script) == [("two", 30), ("three", 10)]
    assert "Morning" not in script.text
    man = script.elements[script.index_named("man")]
    assert man.shape.template and man.scene is None
    assert script.elements[script.index_named("head")].effects[0].first_frame == 6


def test_deleting_takes_out_the_scenes_lines_and_no_other():
    gone = "// about two\nScene\nname: two\nduration: 30\n\nCopy\nof: man\n\n"
    assert patched(f"frames: 60\n{FILM}", delete_scenes, [TWO]) == "frames: 30\n" + FILM.replace(
        gone, ""
    )


def test_a_film_that_loses_all_its_scenes_keeps_a_length():
    script = changed(FILM, delete_scenes, [ONE, TWO, THREE])
    assert script.text == lines("speed: 10|duration: 6s||Circle // the sun|r: 5|")


def test_a_pasted_scene_brings_only_what_the_film_lacks():
    text = text_of_scenes(Script(FILM), [TWO])
    script = changed(FILM, paste_scenes, text, TWO)
    assert [name for name, _ in scenes(script)] == ["one", "two", "two2", "three"]
    assert len(script.elements) == len(Script(FILM).elements) + 2


@pytest.mark.parametrize(
    ("film", "lengths"),
    [
        ("frames: 9|speed: 10", [30]),
        ("frames: 9|speed: 10|Rect|name: man", [9, 30]),
        ("speed: 10|Scene|duration: 9|Rect|name: man", [9, 30]),
    ],
)
def test_a_scene_is_pasted_in_another_film_with_what_it_needs(film, lengths):
    script = changed(lines(film), paste_scenes, text_of_scenes(Script(FILM), [TWO]), None)
    assert [frames for _, frames in scenes(script)] == lengths
    assert script.animation.frames == sum(lengths)
    source = script.elements[script.elements[-1].source]
    assert source.shape.word() == "Group" and source.shape.template


def test_a_text_without_scenes_is_not_pasted_as_scenes():
    assert patched(FILM, paste_scenes, "Circle", None) == FILM
    assert patched(FILM, paste_scenes, "Circle\nscene: 4", None) == FILM


def test_a_scene_is_found_again_after_an_edit():
    nameless = FILM.replace("name: one\n", "").replace("name: two\n", "")

    def row_after(text, make, *arguments):
        tree = Script(patched(text, make, *arguments)).tree
        scene = finding.found_again(TWO, Script(text).tree, tree)
        return None if scene is None else list(tree.scenes).index(scene)

    for text in (FILM, nameless):
        assert row_after(text, move_scene, TWO, -1) == 0
        assert row_after(text, rename_scene, TWO, "other") == 1
        assert row_after(text, add_scene, ONE) == 2
        assert row_after(text, delete_scenes, [TWO]) is None


def test_the_frames_that_stand_for_a_scene():
    film = Script(lines("frames: 25|speed: 10|Scene|duration: 20|Scene|duration: 9|fadeIn: 3"))
    assert finding.played_frames(film.animation, 1) == range(21, 26)


@pytest.mark.parametrize(
    ("old", "new", "changes"),
    [
        ("about two", "about it", [False, False, False]),
        ("x: 50", "x: 60", [True, True, False]),
        ("r: 5", "r: 6", [True, True, True]),
        ("name: three", "background: red", [False, False, True]),
        ("name: three", "Camera\nzoom: 2\nScene", [False, False, True]),
    ],
)
def test_a_likeness_changes_only_with_what_its_scene_shows(old, new, changes):
    before = Script("size: 99, 99\n" + FILM)
    after = Script(before.text.replace(old, new))
    differs = [
        likeness_of(before, scene) != likeness_of(after, scene) for scene in (ONE, TWO, THREE)
    ]
    assert differs == changes
