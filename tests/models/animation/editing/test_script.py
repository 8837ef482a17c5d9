import pytest
from patching import patched

from funfair.models.animation.editing import coloring, new_effects, timing
from funfair.models.animation.editing.arranging import add_shape
from funfair.models.animation.editing.new_shapes import color_over, new_shape
from funfair.models.animation.editing.posing import reposition
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.catalogue import SHAPES
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.text import Text

TEXT = """\
frames: 100
speed: 10
2

Circle
  X :  10px // the left
effect
Jump
start: 20
x: 50
Move
start: 40
end: 60
x: 150
y: 100

# a rule
Line
x2: 30
Hide: 70
"""


def test_a_drag_keeps_spelling_unit_and_comment():
    assert patched(TEXT, reposition, 0, 1, {"x": 5}) == TEXT.replace("10px", "15px")


def test_a_drag_after_a_jump_rewrites_the_jump():
    assert patched(TEXT, reposition, 0, 30, {"x": -60}) == TEXT.replace("x: 50", "x: -10")


def test_a_drag_on_a_moves_first_frame_leaves_its_destination():
    assert patched(TEXT, reposition, 0, 40, {"x": 7}) == TEXT.replace("x: 50", "x: 57")


@pytest.mark.parametrize("index", [0, 1])
@pytest.mark.parametrize("frame", [1, 20, 40, 47, 60, 100])
def test_a_dragged_shape_lands_where_it_was_dropped(index, frame):
    before = Script(TEXT)
    after = Script(patched(TEXT, reposition, index, frame, {"x": 7, "y": -3}))
    old, new = (script.animation.state_at(frame)[index].shape for script in (before, after))
    assert new.anchor == pytest.approx((old.anchor[0] + 7, old.anchor[1] - 3))
    assert (new.box(), after.warnings) == (old.box(), ())


def test_retiming_writes_only_the_times_that_change():
    assert patched(TEXT, timing.set_frames, 1, 0, 9, 9) == TEXT.replace("Hide: 70", "Hide: 9")
    moved = TEXT.replace("start: 40\nend: 60", "start: 70\nend: 90")
    assert patched(TEXT, timing.set_frames, 0, 1, 70, 90) == moved
    assert patched(TEXT, timing.set_frames, 0, 1, 40, 65) == TEXT.replace("60", "65")


def test_retiming_keeps_seconds_and_a_duration():
    text = "duration: 9s\nspeed: 10\nRect\n Fade\n  start: 1s # go\n  duration: 2s\n  opacity: 0"
    assert patched(text, timing.set_frames, 0, 0, 16, 36) == text.replace("1s", "1.5s")
    assert patched(text, timing.set_frames, 0, 0, 11, 16) == text.replace("2s", "0.5s")


@pytest.mark.parametrize("shape", [it for it in SHAPES if it is not Image])
@pytest.mark.parametrize("text", [TEXT, "frames: 9\nspeed: 9\n0"])
def test_every_inserted_shape_reads_without_a_warning(shape, text):
    new = new_shape(shape, [(50, 60)], (1, 2, 3))
    after = Script(patched(text, add_shape, new, None))
    assert (after.elements[-1].shape, after.warnings) == (new, ())


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_inserted_effect_starts_at_the_frame(effect):
    text = patched(TEXT, new_effects.add_effect, 0, effect, 33)
    after = Script(text)
    added = after.animation.elements[0].effects[1]  # between those at frames 20 and 40
    assert (type(added), added.start, after.warnings) == (effect, 33, ())
    assert "\n\n# a rule\nLine" in text


def test_deleting_an_effect_takes_its_effect_line_too():
    assert patched(TEXT, timing.delete_effect, 0, 0) == TEXT.replace(
        "effect\nJump\nstart: 20\nx: 50\n", ""
    )


def test_back_and_forth_repeats_and_once_ends_it():
    swinging = patched(TEXT, timing.set_effect_key, 0, 1, "alternate", True)
    assert "y: 100\nalternate: yes\nrepeat: forever\n" in swinging
    assert patched(swinging, timing.set_effect_key, 0, 1, "repeat", 1) == TEXT


@pytest.mark.parametrize("behind", [(0, 0, 0), (20, 18, 43), (128, 128, 128), (255, 255, 255)])
@pytest.mark.parametrize("shape", [Text, Polygon])
def test_a_new_shape_shows_on_any_background(shape, behind):
    for turn in range(5):
        color = color_over(shape, behind, turn)
        assert max(abs(part - other) for part, other in zip(color, behind, strict=True)) > 60


def test_recolouring_a_line_changes_only_its_colour():
    text = "frames: 9\nspeed: 9\nCircle\nborderColor: red // rim\nr: 4"
    found = [coloring.color_on_line(Script(text), line) for line in (1, 4, 5)]
    assert found == [None, (255, 0, 0), None]
    assert patched(text, coloring.recolor_line, 4, (1, 2, 3)) == text.replace("red", "#010203")


def test_recolouring_a_gradient_changes_the_stop_at_the_cursor():
    text = "frames: 9\nspeed: 9\nbackground: linear-gradient(to right, gold, navy 80%)"
    assert patched(text, coloring.recolor_line, 3, (1, 2, 3), 46) == text.replace("navy", "#010203")


@pytest.mark.parametrize("old", ["x: abc", "x:", "x", "x: 0."])
def test_an_edit_mends_a_faulty_line_in_place(old):
    text = f"frames: 9\nspeed: 9\nCircle\n{old}\nr: 4"
    assert patched(text, reposition, 0, 1, {"x": 1.5}) == text.replace(old, "x: 1.5")


def test_deleting_an_effect_hands_no_key_to_the_one_before():
    text = "frames: 90|speed: 9|Circle|Jump|start: 9|x: 100|Hide|start: 50|y: 70".replace("|", "\n")
    (element,) = Script(patched(text, timing.delete_effect, 0, 1)).elements
    assert (element.shape.y, element.effects[0].y) == (70, None)
