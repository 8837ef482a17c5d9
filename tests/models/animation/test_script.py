import pytest

from funfair.models.animation.reader import EFFECTS
from funfair.models.animation.script import Script
from funfair.models.animation.shapes import SHAPES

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


def edited(text, edits):
    lines = text.split("\n")
    for edit in sorted(edits, key=lambda edit: -edit.line):
        lines[edit.line - 1 : edit.line - 1 + edit.count] = edit.lines
    return "\n".join(lines)


def test_a_drag_keeps_spelling_unit_and_comment():
    assert edited(TEXT, Script(TEXT).shift(0, 1, 5, 0)) == TEXT.replace("10px", "15px")


def test_a_drag_after_a_jump_rewrites_the_jump():
    assert edited(TEXT, Script(TEXT).shift(0, 30, -60, 0)) == TEXT.replace("x: 50", "x: -10")


@pytest.mark.parametrize("index", [0, 1])
@pytest.mark.parametrize("frame", [1, 20, 40, 47, 60, 100])
def test_a_dragged_shape_lands_where_it_was_dropped(index, frame):
    before = Script(TEXT)
    after = Script(edited(TEXT, before.shift(index, frame, 7, -3)))
    old, new = (script.animation.state_at(frame)[index].shape for script in (before, after))
    assert new.anchor == pytest.approx((old.anchor[0] + 7, old.anchor[1] - 3))
    assert (new.box(), after.warnings) == (old.box(), ())


def test_retiming_changes_the_start_and_keeps_a_motions_length():
    assert edited(TEXT, Script(TEXT).retime(1, 0, 9)) == TEXT.replace("Hide: 70", "Hide: 9")
    moved = TEXT.replace("start: 40\nend: 60", "start: 70\nend: 90")
    assert edited(TEXT, Script(TEXT).retime(0, 1, 70)) == moved


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("text", [TEXT, "frames: 9\nspeed: 9\n0"])
def test_every_inserted_shape_reads_without_a_warning(shape, text):
    before = Script(text)
    after = Script(edited(text, before.add_shape(shape, 6)))
    assert after.warnings == ()
    assert type(after.animation.elements[min(len(before.animation.elements), 1)].shape) is shape


@pytest.mark.parametrize("effect", EFFECTS)
def test_every_inserted_effect_starts_at_the_frame(effect):
    text = edited(TEXT, Script(TEXT).add_effect(effect, 6, 33))
    after = Script(text)
    added = after.animation.elements[0].effects[-1]
    assert (type(added), added.start, after.warnings) == (effect, 33, ())
    assert "\n\n# a rule\nLine" in text


def test_recolouring_takes_the_line_then_the_shape_then_the_canvas():
    text = "frames: 9\nspeed: 9\nCircle\nborderColor: red // rim\nr: 4"
    script = Script(text)
    assert [script.color_at(line) for line in (1, 4, 5)] == [(255,) * 3, (255, 0, 0), (200,) * 3]
    assert edited(text, script.recolor(4, (1, 2, 3))) == text.replace("red", "1, 2, 3")
    assert "Circle\ncolor: 1, 2, 3\n" in edited(text, script.recolor(5, (1, 2, 3)))
    assert Script(edited(text, script.recolor(1, (1, 2, 3)))).animation.background == (1, 2, 3)
