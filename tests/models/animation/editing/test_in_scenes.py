"""The studio's edits in a film with scenes, delays or a camera. A bar is a line end."""

import math
import random

import pytest
from attrs import evolve
from patching import patched, retime

from funfair.models.animation.arriving.additions import Addition
from funfair.models.animation.editing import arranging, new_effects, pasting, ungrouping
from funfair.models.animation.editing.entrances import removal
from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import Entrance
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.selection import ElementSelection
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.effects.motions import Move
from funfair.models.animation.shapes.star import Star
from funfair.models.text.problems import ReadError

HEADER = "speed: 10\nsize: 200, 100\n"
BEFORE = f"{HEADER}\nScene\nduration: 23\n\nScene\nduration: 200\n"
AFTER = "\nScene\nduration: 9\n\nEllipse\n"
BODY = """
Circle
name: ball
x: 50
y: 50
  Move
    start: 30
    end: 40
    x: 90
  Fade
    start: next
    duration: 5
    opacity: 0

Group
name: pair

Text
in: pair
text: hello

Line
in: pair
endX: 50
  Hide
    start: 20
"""


def film(lines):
    return HEADER + lines.replace("|", "\n")


def changed(lines, make, *arguments):
    script = Script(patched(film(lines), make, *arguments))
    assert not script.warnings
    return script


def with_addition(lines, addition, frame):
    after, _ = addition.patch(Script(film(lines)), None, frame).follow_up([])
    return after.script


def words_by_scene(script):
    """Return the word or name of each element, in a list for the film and one for each scene."""
    elements = [element for element in script.elements if element.shape.word() != "Scene"]
    words = {scene: [] for scene in (None, *script.tree.scenes)}
    for element in elements:
        words[element.scene].append(element.shape.name or element.shape.word())
    return list(words.values())


def random_edit(chance):
    """Return an edit that is told how many elements and frames come before the body's."""
    place = chance.randrange(4)
    moment = chance.choice([1, 2, 15, 35, 50, 70])
    entrance = chance.choice(list(Entrance))
    effect_type = chance.choice(EFFECTS)

    def drag(patch, index, frame):
        shape = patch.script.elements[index].shape_at(frame)
        pose(patch, index, frame, evolve(shape, angle=shape.angle + 30), True)

    def add_effect(patch, index, frame):
        if new_effects.can_have(patch.script.elements[index].shape, effect_type):
            new_effects.add_effect(patch, index, effect_type, frame)

    def drag_effect(patch, index, frame):
        if patch.script.elements[index].effects:
            retime(patch, index, 0, frame, frame + 4)

    edit = chance.choice(
        [
            drag,
            add_effect,
            drag_effect,
            lambda patch, index, frame: add_entrance(patch, [index], entrance, frame),
            lambda patch, index, frame: add_entrance(patch, [index], entrance, frame),
            lambda patch, index, frame: removal.clear_entrances(patch, [index], frame),
            lambda patch, index, frame: pasting.duplicate(patch, [index]),
            lambda patch, index, frame: pasting.paste(patch, "Rect\nHide: 3", frame),
            lambda patch, index, frame: arranging.add_shape(patch, Star(), None, frame=frame),
            lambda patch, index, frame: arranging.reorder(patch, [index], math.inf),
            lambda patch, index, frame: arranging.group(patch, [index], (0, 0)),
        ]
    )
    return lambda patch, elements, frames: edit(patch, place + elements, moment + frames)


@pytest.mark.parametrize("seed", range(60))
def test_an_edit_in_a_scene_writes_what_it_would_in_a_film_of_its_own(seed):
    chance = random.Random(seed)
    plain_header = f"frames: 200\n{HEADER}"
    alone = plain_header + BODY
    in_scene = BEFORE + BODY + AFTER
    for _ in range(4):
        edit = random_edit(chance)
        alone = patched(alone, edit, 0, 0)
        in_scene = patched(in_scene, edit, 2, 23)
        assert in_scene == BEFORE + alone.removeprefix(plain_header) + AFTER


def test_an_effect_that_needs_more_time_lengthens_its_scene_and_the_header():
    lines = "frames: 30|Scene|duration: 20|Circle|Show: 19|Scene|duration: 10"
    script = changed(lines, new_effects.add_effect, 1, Move, 20)
    assert [len(shot.frames) for shot in script.animation.shots] == [30, 10]


def test_an_effect_for_the_whole_film_lengthens_the_last_scene():
    script = changed("Circle|Show: 19|Scene|duration: 20", new_effects.add_effect, 0, Move, 20)
    assert script.animation.frames == 30


def test_a_new_effect_waits_for_its_scene_and_its_groups_delay():
    lines = "Scene|duration: 9|Scene|duration: 40|Group|name: g|delay: 5|Circle|in: g"
    (effect,) = changed(lines, new_effects.add_effect, 3, Move, 2).elements[3].effects
    assert (effect.start, effect.first_frame, effect.last_frame) == (1, 15, 25)


def test_a_camera_is_posed_from_its_scenes_start_and_never_outside_it():
    def turn(patch, frame):
        pose(patch, 2, frame, evolve(patch.script.elements[2].shape, angle=30), True)

    lines = "Scene|duration: 9|Scene|duration: 9|Camera|Scene"
    (effect,) = changed(lines, turn, 15).elements[2].effects
    assert (effect.first_frame, effect.last_frame) == (10, 15)
    assert not changed(lines, turn, 22).elements[2].effects


GUESTS = "Group|name: sky|Circle|in: sky|Rect|Scene|duration: 9|Line|in: sky|Scene|Text"


def test_a_groups_members_stay_in_their_scenes():
    assert words_by_scene(changed(GUESTS, arranging.reorder, [0], math.inf)) == [
        ["Rect", "sky", "Circle"],
        ["Line"],
        ["Text"],
    ]
    assert words_by_scene(changed(GUESTS, pasting.duplicate, [0])) == [
        ["sky", "Circle", "sky2", "Circle", "Rect"],
        ["Line", "Line"],
        ["Text"],
    ]
    ungrouped = changed(GUESTS, ungrouping.ungroup, 0, lambda _: (0, 0, 0, 0))
    assert words_by_scene(ungrouped) == [["Circle", "Rect"], ["Line"], ["Text"]]
    assert words_by_scene(changed(GUESTS, arranging.add_shape, Star(), 0))[0][2] == "Star"


def test_elements_of_two_scenes_are_grouped_for_the_whole_film():
    script = changed("Scene|Circle|Scene|Rect", arranging.group, [1, 3], (0, 0))
    assert words_by_scene(script) == [["group"], ["Circle"], ["Rect"]]
    assert len(script.tree.members(0)) == 2


def test_nothing_new_goes_into_a_group_of_another_scene():
    lines = "Scene|duration: 9|Group|name: g|Scene"
    pasted = changed(lines, pasting.paste, "Star\nin: g", 10)
    drawn = changed(lines, arranging.add_shape, Star(), 1, (), 10)
    for script in (pasted, drawn):
        assert words_by_scene(script) == [[], ["g"], ["Star"]]
        assert script.elements[-1].parent is None


@pytest.mark.parametrize(("frame", "x"), [(1, 25), (10, 5)])
def test_a_paste_steps_aside_only_in_the_scene_that_has_it_already(frame, x):
    addition = Addition("Star\nx: 5\n", steps_aside=True)
    script = with_addition("Scene|duration: 9|Star|x: 5|Scene", addition, frame)
    assert [element.shape.x for element in script.elements if element.shape.is_drawn] == [5, x]


def test_artwork_is_dropped_where_the_camera_looks():
    addition = Addition("Circle\nx: 100\ny: 50\n", is_on_canvas=True)
    circle = with_addition("Scene|Camera|x: 20|y: 30|zoom: 4", addition, 1).elements[-1].shape
    assert (circle.x, circle.y, circle.scale) == (20, 30, 0.25)


def test_a_slide_starts_out_of_the_cameras_sight():
    lines = "Scene|duration: 50|Camera|zoom: 0.25|Circle|x: 100|y: 50|r: 10"
    script = changed(lines, add_entrance, [2], Entrance.SLIDE_FROM_LEFT, 1)
    x, _ = script.animation.view_at(1).map(script.elements[2].shape.anchor)
    assert -10 < x + 10 * 0.25 < 0


def test_what_holds_only_fixed_elements_is_fixed():
    lines = "Scene|Camera|Circle|fixed: yes|Rect"
    assert changed(lines, arranging.group, [2], (0, 0)).elements[2].shape.fixed
    assert not changed(lines, arranging.group, [2, 3], (0, 0)).elements[2].shape.fixed
    assert changed(lines, arranging.add_copy, 2, 10).elements[3].shape.fixed


def test_ungrouping_hands_on_a_delay_and_fixed():
    effects = "Show: next|Move|start: 3|end: 6|dx: 1|Hide: next"
    lines = f"Scene|Scene|duration: 30|Group|name: g|delay: 7|fixed: yes|Circle|in: g|{effects}"
    before = Script(film(lines))
    assert not ungrouping.ungrouping_loses(before, 2)
    circle = changed(lines, ungrouping.ungroup, 2, lambda _: (0, 0, 0, 0)).elements[-1]
    assert circle.shape.fixed
    times = [(effect.first_frame, effect.last_frame) for effect in circle.effects]
    assert times == [(18, 18), (20, 23), (23, 23)]
    assert ungrouping.ungrouping_loses(Script(film(lines.replace("delay: 7", "delay: -7"))), 2)
    assert ungrouping.ungrouping_loses(Script(film(f"{lines}|Copy|of: x|in: g|Rect|name: x")), 2)


def test_a_scene_never_gets_a_second_camera():
    lines = "Scene|duration: 9|Camera|Star|Scene|duration: 9"
    assert words_by_scene(changed(lines, pasting.duplicate, [1, 2]))[1] == [
        "Camera",
        "Star",
        "Star",
    ]
    assert changed(lines, pasting.duplicate, [1]).text == film(lines)
    assert words_by_scene(changed(lines, pasting.paste, "Camera\nRect", 1))[1][2:] == ["Rect"]
    assert words_by_scene(changed(lines, pasting.paste, "Camera\nCamera", 10))[2] == ["Camera"]
    with pytest.raises(ReadError, match="already a Camera"):
        changed(lines, pasting.paste, "Camera", 1)


@pytest.mark.parametrize(("indexes", "group"), [([2, 4], ""), ([0], "in: all")])
def test_an_entrance_is_made_in_one_scene(indexes, group):
    lines = f"Group|name: all|Scene|duration: 30|Star|{group}|Scene|duration: 30|Rect|{group}"
    script = changed(lines, add_entrance, indexes, Entrance.FADE, 5)
    assert [bool(script.elements[index].effects) for index in (2, 4)] == [True, False]


def test_scenes_are_selected_only_with_scenes():
    tree = Script(film("Scene|Star|Scene|Camera")).tree
    assert ElementSelection((1,)).toggled(tree, 0).toggled(tree, 2).indexes == (0, 2)
    assert ElementSelection((0, 2)).toggled(tree, 1).toggled(tree, 3).indexes == (1, 3)
