"""What every gesture must leave true, tried on random films that are full of comments."""

from random import Random

import pytest
from attrs import evolve
from commented_films import FRAMES, comments, random_film
from patching import film, patched

from funfair.models.animation.editing import arranging, handles, pasting, ungrouping
from funfair.models.animation.editing.posing import pose
from funfair.models.animation.editing.script import Script
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.affine import Affine

SEEDS = range(150)


def case(seed):
    chance = Random(seed)
    script = Script(random_film(chance))
    return chance, script, chance.randrange(len(script.elements) - 1)


def marks(script, frame):
    """Return where two points of each shape are on the canvas, by its name."""
    found = {}
    for index, element in enumerate(script.elements):
        if not isinstance(element.shape, Group):
            points = [(0, 0), (7, 3)]
            for each in (index, *script.tree.ancestors(index)):
                placement: Affine = script.elements[each].shape_at(frame).placement()
                points = [*map(placement.map, points)]
            found[element.shape.name] = pytest.approx([*points[0], *points[1]], abs=0.05)
    return found


def looks_the_same(before, after):
    return all(
        {name: it.expected for name, it in marks(after, frame).items()} == marks(before, frame)
        for frame in (1, 13, 27, FRAMES)
    )


@pytest.mark.slow
@pytest.mark.parametrize("animating", [False, True])
def test_a_pose_is_what_the_frame_then_shows(animating):
    for seed in range(1000):
        chance, script, index = case(seed)
        frame = chance.randint(1 + animating, FRAMES)
        old = script.elements[index].shape_at(frame)
        wanted = chance.choice(
            [
                handles.moved(old, (17, -6)),
                evolve(old, angle=old.angle + 25),
                evolve(old, scale=(1.5, 4)),
            ]
        )
        after = Script(patched(script.text, pose, index, frame, wanted, animating))
        new = after.elements[index].shape_at(frame)
        for name in ("x", "y", "angle", "scale_x", "scale_y"):
            assert new.initial(name) == pytest.approx(wanted.initial(name), abs=0.01), (seed, name)
        assert (comments(after.text), after.warnings) == (comments(script.text), ()), seed


def test_posing_writes_an_effect_from_the_last_rest_and_then_changes_that_effect():
    text = "duration: 4s\nspeed: 10\nCircle\nx: 10\n"

    def drag(text, frame, way):
        old = Script(text).elements[0].shape_at(frame)
        return patched(text, pose, 0, frame, handles.moved(old, way), True)

    first = drag(text, 11, (50, 0))
    assert first == text + "  Move\n    start: 1\n    end: 11\n    x: 60\n".replace(
        "1\n    end: 11", "0s\n    end: 1s"
    )
    assert drag(first, 11, (5, 0)) == first.replace("60", "65")
    assert drag(first, 31, (0, 9)) == first + "  Move\n    start: 1s\n    end: 3s\n    y: 9\n"
    bent = Script(drag(first, 6, (0, 40))).elements[0]
    assert [bent.shape_at(frame).anchor for frame in (1, 6, 11)] == [(10, 0), (35, 40), (60, 0)]


def test_grouping_and_ungrouping_change_nothing_that_is_seen():
    for seed in SEEDS:
        _, script, index = case(seed)
        siblings = script.tree.drawn_members(script.elements[index].parent)[:2]
        grouped = Script(patched(script.text, arranging.group, siblings, (50, 50)))
        assert looks_the_same(script, grouped) and not grouped.warnings, seed
        assert (
            patched(
                grouped.text,
                ungrouping.ungroup,
                grouped.names["group"],
                lambda it, g=grouped: g.elements[it].shape.box(),
            )
            == script.text
        )


def test_ungrouping_keeps_the_look_unless_it_says_that_it_would_not():
    tried = 0
    for seed in range(900):
        _, script, index = case(seed)
        if isinstance(script.elements[index].shape, Group) and not ungrouping.ungrouping_loses(
            script, index
        ):
            text = patched(
                script.text,
                ungrouping.ungroup,
                index,
                lambda it, s=script: s.elements[it].shape.box(),
            )
            assert looks_the_same(script, Script(text)) and not Script(text).warnings, seed
            tried += 1
    assert tried > 30


def test_a_duplicate_has_its_own_names_and_members_and_deleting_it_restores_the_text():
    for seed in SEEDS:
        _, script, index = case(seed)
        after = Script(patched(script.text, pasting.duplicate, [index]))
        new = [it for name, it in after.names.items() if name not in script.names]
        assert len(new) == len(script.families([index])) and not after.warnings, seed
        assert patched(after.text, arranging.delete, [min(new)]) == script.text, seed


@pytest.mark.slow
@pytest.mark.parametrize("steps", [1, -1, float("inf"), -float("inf")])
def test_reordering_moves_one_among_its_siblings_with_its_comments(steps):
    for seed in SEEDS:
        _, script, index = case(seed)
        after = Script(patched(script.text, arranging.reorder, [index], steps))
        name, parent = script.elements[index].shape.name, script.elements[index].parent
        order = [script.elements[it].shape.name for it in script.tree.drawn_members(parent)]
        place = int(min(max(order.index(name) + steps, 0), len(order) - 1))
        order.insert(place, order.pop(order.index(name)))
        siblings = after.tree.drawn_members(after.elements[after.names[name]].parent)
        assert [after.elements[it].shape.name for it in siblings] == order, seed
        assert sorted(after.text.split("\n")) == sorted(script.text.split("\n")), seed
        assert looks_the_same(script, after)


def test_a_handle_resizes_with_the_opposite_one_fixed_and_a_pivot_moves_nothing():
    for seed in SEEDS:
        chance, script, index = case(seed)
        shape = script.elements[index].shape
        if shape.box()[2]:
            box, grip = shape.box(), chance.choice(handles.GRIPS)
            opposite = (1 - grip[0], 1 - grip[1])
            new = handles.resized(shape, box, grip, (chance.randint(0, 200), 150))
            stays = shape.placement().map(handles.grip_point(box, opposite))
            assert new.placement().map(handles.grip_point(new.box(), opposite)) == pytest.approx(
                stays, abs=0.1
            )
            pivoted = handles.with_pivot(shape, box, (40, 40))
            assert pivoted.placement() == pytest.approx(shape.placement(), abs=0.1)
            assert pivoted.placement().map(pivoted.pivot) == pytest.approx((40, 40), abs=1.5)


def test_a_bobbing_figure_is_posed_across_by_a_move_of_its_own():
    text = "frames: 50|speed: 10|Circle|Move|start: 1|end: 5|dy: 6|repeat: forever".replace(
        "|", "\n"
    )
    old = Script(text).elements[0].shape_at(41)
    after = patched(text, pose, 0, 41, handles.moved(old, (80, 0)), True)
    assert after == text + "\nMove\nstart: 1\nend: 41\nx: 80"


def test_ungrouping_keeps_the_stacking_and_owns_up_to_moved_copies():
    text = film("|Group|name: g||Rect||# on top?|Circle|in: g")
    assert patched(text, ungrouping.ungroup, 0, lambda _: (0, 0, 0, 0)).startswith(
        film("|# on top?|Circle||")
    )
    copied = Script(film("Group|name: g|x: 100|Rect|name: a|in: g|Copy|of: a"))
    assert ungrouping.ungrouping_loses(copied, 0)


def test_a_path_that_two_follow_is_shifted_once():
    follower = "Circle|Move|start: 1|end: 9|along: way"
    text = film(f"Path|name: way|x: 5|d: M 0 0 H 90|{follower}|{follower}")

    def drag(patch):
        for index, element in enumerate(patch.script.elements):
            pose(patch, index, 5, handles.moved(element.shape_at(5), (30, 0)))

    assert patched(text, drag) == text.replace("x: 5", "x: 35")


def test_a_copy_that_is_duplicated_with_its_original_is_shifted_once():
    after = Script(patched(film("Rect|name: a|Copy|of: a|x: 70"), pasting.duplicate, [0, 1]))
    assert [it.shape.anchor for it in after.elements[2:]] == [(20, 20), (70, 0)]


def test_comments_travel_with_a_cut_and_a_reorder():
    text = film("|# the sun|Circle|# r: 7 was too big||Rect|")
    moved = film("|Rect||# the sun|Circle|# r: 7 was too big|")
    assert patched(text, arranging.reorder, [0], 1) == moved
    clipboard = pasting.text_of(Script(text), [0], True)
    assert patched(patched(text, arranging.delete, [0], True), pasting.paste, clipboard) == moved


def test_a_name_with_a_hash_is_renamed_whole():
    after = Script(patched(film("Rect|name: door #a // front"), pasting.duplicate, [0]))
    assert "name: door #a2 // front" in after.lines


def test_a_split_effect_reads_in_time_order_and_in_its_own_terms():
    text = film("Rect|Move|start: 1|duration: 30|dx: -100")
    old = Script(text).elements[0].shape_at(11)
    assert patched(text, pose, 0, 11, evolve(old, x=-50), True) == film(
        "Rect|Move|start: 1|duration: 10|dx: -50|Move|start: 11|duration: 20|dx: -50"
    )


def test_a_shape_that_is_upside_down_can_be_scaled_to_its_own_height_by_an_effect():
    text = "frames: 9\nspeed: 9\nRect\nscale: 1, -2\n"
    after = evolve(Script(text).elements[0].shape, scale=(1, -1))
    (element,) = Script(patched(text, pose, 0, 5, after, True)).elements
    assert element.shape_at(5).factors == (1, -1)
