"""Arranging elements that need others: clips, morph targets, paths and originals."""

import pytest
from patching import film, patched

from funfair.models.animation.editing import arranging, clipping, pasting, ungrouping
from funfair.models.animation.editing.entrances.entering import add_entrance
from funfair.models.animation.editing.entrances.entrance import Entrance
from funfair.models.animation.editing.script import Script

HOLE = "Circle|name: hole|template: yes|x: 9"
MORPH = "Morph|start: 1|end: 9|to"
CLIPPED = film(f"|Rect|name: a|clip: hole||{HOLE}")


def changed(text, make, *arguments):
    script = Script(patched(text, make, *arguments))
    assert script.warnings == ()
    return script


def clips(script):
    return {it.shape.name: it.shape.clip for it in script.elements if it.clip is not None}


def drawn(script):
    return [
        it.shape.name for index, it in enumerate(script.elements) if script.tree.is_drawn(index, 1)
    ]


def ungrouped(text):
    return changed(text, ungrouping.ungroup, 0, lambda _: (0, 0, 0, 0))


@pytest.mark.parametrize(
    "user",
    [
        "Rect|name: a|clip: b",
        f"Rect|name: a|{MORPH}: b",
        "Rect|name: a|Move|start: 1|end: 9|along: b",
        "Copy|name: a|of: b",
    ],
)
@pytest.mark.parametrize("keys", ["", "|template: yes", "|in: g"])
def test_a_paste_brings_what_it_needs_to_another_film_and_shares_it_in_its_own(user, keys):
    text = film(f"{user}|Star|name: b|clip: hole{keys}|{HOLE}|Group|name: g|x: 40|Line|in: g")
    clipboard = pasting.text_of(Script(text), [0], True)
    other = changed(film("Line|name: b"), pasting.paste, clipboard)
    assert drawn(other) == ["b", "a"] and clips(other)["b2"] == "hole"
    assert other.text.count(": b2") == 2
    assert ("g" in other.names) == (keys == "|in: g")
    same = changed(text, pasting.paste, clipboard, 1, 0)
    assert set(same.names) - set(Script(text).names) == {"a2"}


def test_a_duplicate_and_a_paste_beside_it_have_their_own_clip_beside_the_old():
    clipboard = pasting.text_of(Script(CLIPPED), [0])
    duplicated = changed(CLIPPED, pasting.duplicate, [0])
    for script in (duplicated, changed(CLIPPED, pasting.paste, clipboard, 1, 20)):
        assert clips(script) == {"a": "hole", "a2": "hole2"}
        assert script.elements[script.names["hole2"]].shape.anchor == (29, 20)
    assert patched(duplicated.text, arranging.delete, [duplicated.names["a2"]]) == CLIPPED


def test_a_duplicate_shares_a_clip_that_is_drawn_and_a_morph_target():
    text = film(f"Rect|name: a|clip: disc|{MORPH}: hole|Circle|name: disc|{HOLE}")
    clipboard = pasting.text_of(Script(text), [0])
    for script in (
        changed(text, pasting.duplicate, [0]),
        changed(text, pasting.paste, clipboard, 1, 20),
    ):
        assert set(script.names) == {"a", "a2", "disc", "hole"}


def test_a_paste_never_brings_the_group_that_it_was_in():
    way = "Circle|name: way|clip: g"
    text = film(f"Rect|name: a|in: g|Move|start: 1|end: 9|along: way|{way}|Group|name: g")
    clipboard = pasting.text_of(Script(text), [0])
    assert drawn(Script(patched(film(""), pasting.paste, clipboard))) == ["a"]


def test_a_cut_and_a_paste_keep_a_clip():
    clipboard = pasting.text_of(Script(CLIPPED), [0], True)
    cut = patched(CLIPPED, arranging.delete, [0], True)
    assert "hole" not in cut and patched(cut, pasting.paste, clipboard) == CLIPPED


def test_deleting_a_template_in_use_takes_out_what_names_it():
    text = film(f"Rect|clip: hole|{MORPH}: hole|Hide: 20|{HOLE}")
    assert patched(text, arranging.delete, [1]) == film("Rect|Hide: 20")


def test_a_clip_that_another_still_uses_stays():
    assert clips(changed(CLIPPED + "\nLine\nname: b\nclip: hole", arranging.delete, [0])) == {
        "b": "hole"
    }


def test_a_drawn_shape_that_is_in_use_is_deleted_from_the_picture_only():
    text = film(f"Rect|name: a|{MORPH}: b|Star|name: b|clip: c|Circle|name: c|Line|name: d")
    script = changed(text, arranging.delete, [1, 2, 3])
    assert (drawn(script), set(script.names)) == (["a"], {"a", "b", "c"})


def test_a_new_group_takes_in_the_template_that_clips_its_members():
    script = changed(CLIPPED, arranging.group, [0], (0, 0))
    assert [it.parent for it in script.elements] == [None, 0, 0]


def test_ungrouping_hands_the_clip_to_the_members_and_moves_a_clip_among_them():
    text = film(
        f"Group|name: g|x: 100|clip: hole|Rect|name: a|in: g|Line|name: b|in: g|{HOLE}|in: g"
    )
    script = ungrouped(text)
    assert not ungrouping.ungrouping_loses(Script(text), 0)
    assert clips(script) == {"a": "hole", "b": "hole"} and script.elements[2].shape.x == 109


def test_the_only_member_of_a_group_clips_in_its_place():
    text = film("Group|name: g|Circle|in: g|Rect|name: a|clip: g")
    assert not ungrouping.ungrouping_loses(Script(text), 0)
    assert clips(ungrouped(text)) == {"a": "circle"}


@pytest.mark.parametrize(
    "elements",
    [
        "Group|name: g|Circle|in: g|Star|in: g|Rect|clip: g",
        f"Group|name: g|clip: hole|Rect|in: g|clip: b|Star|name: b|{HOLE}",
        "Group|name: g|clip: a|Rect|name: a|in: g|border: 4|Star|in: g",
        f"Group|name: g|clip: hole|Rect|name: a|in: g|Copy|of: a|{HOLE}",
    ],
)
def test_ungrouping_owns_up_to_a_clip_that_would_change_and_leaves_no_loose_name(elements):
    assert ungrouping.ungrouping_loses(Script(film(elements)), 0)
    assert "g" not in ungrouped(film(elements)).names


def test_reordering_passes_over_templates_and_keeps_clips():
    script = changed(CLIPPED + "\n\nStar\nname: b", arranging.reorder, [0], 1)
    assert (drawn(script), clips(script)) == (["b", "a"], {"a": "hole"})


def test_the_top_shape_clips_the_others_until_it_is_released():
    text = film("Rect|name: a|Line|name: b|Circle")
    tree = Script(text).tree
    assert [clipping.can_clip(tree, it) for it in ([0, 1, 2], [0, 1], [2])] == [True, False, False]
    clipped = changed(text, clipping.clip_by_top, [0, 1, 2], (0, 0))
    assert (clips(clipped), drawn(clipped)) == ({"group": "circle"}, ["group", "a", "b"])
    released = changed(clipped.text, clipping.release, [0])
    assert (clips(released), drawn(released)) == ({}, ["group", "a", "b", "circle"])


@pytest.mark.parametrize("other", ["Line|clip: hole", f"Star|{MORPH}: hole"])
def test_a_released_template_that_has_another_use_is_still_not_drawn(other):
    script = changed(film(f"Rect|clip: hole|{HOLE}|{other}"), clipping.release, [0])
    assert script.elements[1].shape.template


def test_releasing_a_wipe_takes_it_out():
    wiped = patched(film("Text|text: Hi"), add_entrance, [0], Entrance.DRAW_ON, 1)
    assert len(changed(wiped, clipping.release, [1]).elements) == 1
