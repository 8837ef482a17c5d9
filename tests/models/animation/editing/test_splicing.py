"""Inserting time at the playhead, and removing it."""

import random

import pytest
from patching import film, patched

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.splicing import most_removable, splice_time
from funfair.models.animation.editing.script import Script

SCENES = "speed: 10|Scene|duration: 20|{}|Scene|duration: 20|{}|Scene|duration: 20|{}"
DROP = "Circle|name: drop|template: yes|Hide|start: 10"


def scenes(*contents):
    return SCENES.format(*contents).replace("|", "\n")


def changes(text, frame, frames):
    """Return the lines that are new after a splice."""
    old = text.split("\n")
    patch = ScriptPatch(Script(text))
    splice_time(patch, frame, frames)
    new = [line.strip() for edit in patch.edits() for line in edit.lines]
    assert all(edit.lines != tuple(old[edit.line - 1 : edit.line]) for edit in patch.edits())
    return new


@pytest.mark.parametrize(
    ("effect", "new"),
    [
        ("start: 2|end: 10", []),
        ("start: 2|end: 20", []),
        ("start: 2|end: 21", ["end: 26"]),
        ("start: 1s|duration: 2s // slow", ["duration: 2.5s // slow"]),
        ("start: 20|duration: 4", ["start: 25"]),
        ("start: 3s|end: 40", ["start: 3.5s", "end: 45"]),
        ("start: 15|duration: 10|repeat: forever", []),
        ("start: 30|end: 35|repeat: 3", ["start: 35", "end: 40"]),
        ("start: 30|duration: 5|Hide|start: next", ["start: 35"]),
        ("start: 10|duration: 10|Hide|start: next", ["duration: 15"]),
        ("start: 10|duration: 10|repeat: 2|Hide|start: next", ["start: 3.4s"]),
    ],
)
def test_later_effects_move_and_those_under_way_stretch(effect, new):
    text = film(f"Rect|Hide|start: 0.1s|Circle|Move|x: 9|{effect}")
    assert changes(text, 20, 5) == ["frames: 65", *new]


def test_only_the_scene_at_the_playhead_and_what_lasts_the_whole_film_change():
    hide = "Circle|Hide|start: 15"
    text = scenes(hide, f"{hide}|Sound|start: 12", hide)
    text = text.replace("Scene", "Camera\nJump\nx: 5\nstart: 50\nScene", 1)
    assert changes(text, 30, 5) == ["start: 55", "duration: 25", "start: 20", "start: 17"]


def test_a_scene_without_a_duration_gets_one_only_if_it_must():
    text = "speed: 10\nScene\nCircle\nHide\nstart: 15"
    assert changes(text, 10, 5) == ["start: 20"]
    assert changes(text, 20, 5) == ["duration: 30"]


def test_a_fade_stretches_and_is_never_longer_than_its_scene():
    text = scenes("", "fadeIn: 10", "")
    assert changes(text, 25, 5) == ["duration: 25", "fadeIn: 15"]
    assert changes(text, 21, -15) == ["duration: 5", "fadeIn: 5"]


def test_a_film_whose_length_was_guessed_is_given_one():
    assert changes("speed: 10\nCircle", 10, 5) == ["frames: 105"]


def test_a_delay_that_is_still_running_moves_in_place_of_its_members():
    text = film("Group|name: g|delay: 3s|Circle|in: g|Hide|start: 2|Circle|in: g|Hide|start: 9")
    assert changes(text, 20, 10) == ["frames: 70", "delay: 4s"]
    assert changes(text, 10, -10) == ["frames: 50", "delay: 2s"]
    assert changes(text, 35, 10) == ["frames: 70", "start: 19"]


@pytest.mark.parametrize(
    ("copies", "new"),
    [
        ("Copy|of: drop|count: 3|stepDelay: 2", ["start: 15"]),
        ("Copy|name: c|template: yes|of: drop|Copy|of: c|delay: 20", ["delay: 25"]),
        ("Copy|of: drop|delay: 20", ["delay: 25"]),
        ("Copy|of: drop|delay: -8|Copy|of: drop", ["delay: 5"]),
    ],
)
def test_a_template_goes_by_the_time_of_its_copies(copies, new):
    assert changes(film(f"{DROP}|{copies}"), 5, 5) == ["frames: 65", *new]


def test_a_template_that_another_scene_shows_stays_as_it_is():
    text = scenes(DROP, "Copy|of: drop", "Copy|of: drop")
    assert changes(text, 25, 5) == ["duration: 25", "delay: 5"]
    assert changes(text, 5, 5) == ["duration: 25"]


def test_removing_time_deletes_nothing_and_says_what_was_in_it():
    text = film(
        "Circle|Move|start: 12|end: 15|x: 9|Fade|start: 5|end: 30|opacity: 0|Sound|start: 13"
    )
    assert splice_time(ScriptPatch(Script(text)), 10, -10) == [0, 1]
    assert changes(text, 10, -10) == ["frames: 50", "start: 10", "end: 10", "end: 20", "start: 10"]


def test_effects_that_are_squeezed_together_keep_their_order():
    text = film("Circle|Jump|start: 15|x: 2|Jump|start: 12|x: 1")
    assert Script(patched(text, splice_time, 10, -10)).elements[0].value("x", 20) == 2


def test_no_more_is_removed_than_the_scene_has():
    text = scenes("", "", "")
    assert most_removable(Script(text).animation, 36) == 5
    assert changes(text, 36, -99) == ["duration: 15"]
    assert changes(text, 21, -99) == ["duration: 1"]
    assert changes("speed: 10\nframes: 1", 1, -1) == []


def random_effects(chance, most):
    """Return effects one after another, so that none takes over from one that is under way."""
    lines = []
    frame = 1
    for _ in range(chance.randint(1, most)):
        gap = chance.choice([None, 1, 2, 5])
        frame += gap or 0
        length = chance.randint(1, 6)
        start = chance.choice([frame, f"{(frame - 1) / 10}s"]) if gap else "next"
        end = chance.choice([f"end: {frame + length}", f"duration: {length}"])
        lines.append(f"Move|start: {start}|{end}|x: {chance.randint(1, 999)}")
        frame += length
    return "|".join(lines)


def random_elements(chance, name):
    """Return a shape, a member of delayed groups, and a copy of a template or of a shape."""
    is_template = chance.random() < 0.7
    original = (
        random_effects(chance, 3) if is_template else f"Jump|start: {chance.randint(1, 9)}|x: 7"
    )
    return (
        f"Circle|{random_effects(chance, 3)}|"
        f"Group|name: outer{name}|delay: {chance.randint(0, 8)}|"
        f"Group|name: inner{name}|in: outer{name}|delay: {chance.randint(0, 4)}|"
        f"Circle|in: inner{name}|{random_effects(chance, 2)}|"
        f"Circle|name: {name}|template: {is_template}|{original}|"
        f"Copy|of: {name}|delay: {chance.randint(0, 8)}|{chance.choice(['', f'in: outer{name}'])}"
    )


def sights(animation, frame):
    """Return each element that is seen, in its place or in a copy, with its own frame."""
    seen = []
    for index, element in enumerate(animation.elements):
        own_frame = frame
        if not animation.tree.is_drawn(index, frame):
            continue
        if element.source is not None:
            own_frame -= element.shape.delay_of(0)
            element = animation.elements[element.source]
        seen.append((element, own_frame))
    return seen


def places(animation, frame):
    return [element.value("x", own_frame) for element, own_frame in sights(animation, frame)]


def is_clear_of(animation, frame, playhead):
    """Return whether no effect that is under way at the playhead is so in a frame."""
    return not any(
        effect.first_frame < own_playhead <= effect.last_frame
        and effect.first_frame < own_playhead + frame - playhead < effect.last_frame
        for element, own_playhead in sights(animation, playhead)
        for effect in element.effects
    )


@pytest.mark.parametrize("seed", range(80))
def test_the_picture_is_kept_on_both_sides_and_removing_gives_the_times_back(seed):
    chance = random.Random(seed)
    text = f"speed: 10|frames: 90|size: 9, 9|{random_elements(chance, 'a')}"
    if seed % 4:
        text += "".join(f"|Scene|duration: 30|{random_elements(chance, name)}" for name in "bcd")
    text = text.replace("|", "\n")
    playhead = chance.choice([1, 31, *range(1, 61 if seed % 4 else 31)])
    frames = chance.randint(1, 12)
    before = Script(text).animation
    longer_text = patched(text, splice_time, playhead, frames)
    longer = Script(longer_text).animation
    back = Script(patched(longer_text, splice_time, playhead, -frames)).animation
    assert (longer.frames, back.frames) == (90 + frames, 90)
    if playhead not in (1, 31):  # at a scene's start, a first effect's `next` has to be a time
        assert longer_text.count("next") == text.count("next")
    for frame in range(1, 91):
        assert places(back, frame) == places(before, frame)
        if is_clear_of(before, frame, playhead):
            later = frame if frame < playhead else frame + frames
            assert places(longer, later) == pytest.approx(places(before, frame))
