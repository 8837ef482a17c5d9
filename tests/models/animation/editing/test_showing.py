"""Moving shapes out of their scene, to last the whole film, and back into one."""

from random import Random

import pytest

from funfair.models.animation.editing.line_edits import edited
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.showing import can_show_in, show_in
from funfair.models.animation.editing.script import Script

HEADER = "speed: 10|size: 400, 300|"
SCENE = "Scene|duration: 20|"


def read(text):
    script = Script((HEADER + text).replace("|", "\n"))
    assert not script.warnings
    return script


def shown_in(script, place, name="it"):
    """Return the script with an element moved to a scene, and how many effects lay outside."""
    patch = ScriptPatch(script)
    scene = None if place is None else list(script.tree.scenes)[place]
    assert can_show_in(script.tree, script.index_named(name), scene)
    count = show_in(patch, [script.index_named(name)], scene)
    after = Script("\n".join(edited(script.lines, patch.edits())))
    assert not after.warnings and after.animation.frames == script.animation.frames
    assert patch.chosen_lines() == [after.drafts[after.index_named(name)].line]
    return after, count


def body(script):
    return "|".join(filter(None, script.lines)).removeprefix(HEADER)


def test_a_group_goes_above_the_scenes_with_its_members_clip_and_comments():
    group = (
        "// hills|Group|name: it|clip: hole|Rect // left|in: it|Move|start: {}|duration: 1s|x: 9"
    )
    clip = "Circle|name: hole|template: yes"
    script = read(f"Line|{SCENE}{SCENE}Star|{group.format('0.5s')}|{clip}|Rect")
    after, count = shown_in(script, None)
    assert body(after) == f"Line|{group.format('2.5s')}|{clip}|{SCENE}{SCENE}Star|Rect"
    assert count == 0


def test_effects_outside_the_scene_come_at_its_start_or_end():
    effects = "Move|start: {}|end: {}|x: 9|Fade|start: {}|end: {}|opacity: 0.5|Hide|start: {}"
    script = read(f"Rect|name: it|{effects.format(2, 9, 25, 45, 55)}|{SCENE * 3}")
    after, count = shown_in(script, 1)
    moved = f"Rect|name: it|{effects.format(1, 1, 5, 25, 20)}"
    assert body(after) == f"{SCENE * 2}{moved}|Scene|duration: 20" and count == 2


def test_a_scene_keeps_the_length_that_its_effects_gave_it():
    after, _ = shown_in(read("Scene|Rect|name: it|Hide|start: 40"), None)
    assert body(after) == "Rect|name: it|Hide|start: 40|Scene|duration: 50"


def test_a_copy_that_stays_plays_as_it_did():
    script = read(f"{SCENE * 2}Rect|name: it|Hide|start: 5|{SCENE}Copy|of: it")
    after, _ = shown_in(script, None)
    assert after.tree.span(len(after.elements) - 1) == script.tree.span(4) == (45, 45)


def test_a_member_stays_with_a_group_of_one_scene_and_a_camera_stays_too():
    tree = read(f"Group|name: all|{SCENE}Group|name: g|Rect|in: g|Rect|in: all|Camera").tree
    assert [index for index in range(6) if can_show_in(tree, index, None)] == [2, 4]
    assert [index for index in range(6) if can_show_in(tree, index, 1)] == [0]


@pytest.mark.parametrize("seed", range(40))
def test_a_group_moves_as_it_did_and_nothing_warns(seed):
    chance = Random(seed)
    group = (
        f"Group|name: it|delay: {chance.choice([0, 3, 9])}|Rect|name: box|in: it"
        f"|Move|start: {chance.randint(1, 5)}|duration: 3|dx: 30"
        "|Move|start: next|duration: 9|dy: 9|"
    )
    scenes = [SCENE] * 3
    home = chance.randrange(3)
    scenes[home] += group
    script = read("".join(scenes))
    everywhere, _ = shown_in(script, None)
    back, count = shown_in(everywhere, home)
    assert count == 0
    shown_in(everywhere, (home + chance.choice([1, 2])) % 3)
    for frame in range(1, 61):
        films = (script, everywhere, back)
        places = {it.elements[it.index_named("box")].shape_at(frame).anchor for it in films}
        assert len(places) == 1


def test_a_groups_members_in_other_scenes_come_into_its_scene():
    script = read(f"Group|name: it|{SCENE}{SCENE}Rect|in: it|Hide|start: 5")
    after, count = shown_in(script, 0)
    assert body(after) == f"{SCENE}Group|name: it|Rect|in: it|Hide|start: 20|Scene|duration: 20"
    assert count == 1
