"""The stage and the timeline, worked with the mouse. Each gesture is one small edit."""

import threading

import pytest
from PIL import Image
from PySide6.QtCore import QPointF
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_driver import LEFT, SHIFT, Studio, opens_menus

from funfair.controllers.animation import preview, text_reader
from funfair.models.animation.effects.catalogue import EFFECTS
from funfair.models.animation.shapes.catalogue import ELEMENTS
from funfair.models.text.fields import keys_of
from funfair.views.animation.reference import ReferenceDialog
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Command

pytestmark = opens_menus
TEXT = """\
frames: 60
speed: 10
size: 400, 260
background: #14122b

# the figure
Group
name: man
x: 100 // his hips
y: 100
Circle
name: head
in: man
y: -40
r: 20
Rect
name: body
in: man
x: -15
y: -20
width: 30

Rect
name: box
x: 250
y: 100
width: 80
height: 60
  Move
    start: 20
    end: 40
    y: 180
"""
HEAD, BODY, BOX, NOTHING = (100, 60), (100, 110), (290, 130), (200, 230)


@pytest.fixture
def studio(app, tmp_path):
    (tmp_path / "film").mkdir()
    (tmp_path / "film" / "film.txt").write_text(TEXT)
    app.open(tmp_path / "film" / "film.txt")
    app.press("Home", "Ctrl+E")
    return Studio(app)


def near(*values):
    """A screen pixel may be more than one of the canvas."""
    return pytest.approx(values, abs=2)


def assert_is_one_undo_step(studio):
    assert studio.text != TEXT and not studio.tab.preview.problems
    assert "# the figure" in studio.text
    studio.press("Ctrl+Z")
    assert studio.text == TEXT


def test_a_group_moves_as_one_and_undo_leaves_the_caret_at_the_edit(studio):
    studio.drag(HEAD, (150, 60))
    x, _ = studio.shape().anchor
    assert (studio.selected, x) == (["man"], pytest.approx(150, abs=2))
    assert studio.text == TEXT.replace("x: 100 //", f"x: {x} //")
    assert_is_one_undo_step(studio)
    assert studio.editor.current_line() == 9


def test_a_double_click_enters_a_group_and_escape_leaves_it(studio):
    studio.double_click(HEAD)
    assert studio.selected == ["head"]
    studio.drag(BODY)
    assert studio.selected == ["body"]
    studio.press("Esc")
    assert studio.selected == ["man"]
    studio.press("Esc")
    assert studio.selected == []


def test_several_are_selected_by_shift_or_by_a_band_and_move_together(studio):
    studio.drag(HEAD)
    studio.drag(BOX, modifier=SHIFT)
    assert studio.selected == ["man", "box"]
    studio.drag(NOTHING)
    studio.drag((20, 20), (350, 200))
    studio.drag(BOX, (290, 160))
    assert studio.selected == ["man", "box"]
    assert [it.shape.y for it in studio.edits.animation.elements[::3]] == near(130, 130)
    assert_is_one_undo_step(studio)


def test_handles_resize_turn_and_set_the_pivot(studio):
    studio.drag(BOX)
    x, y = studio.handle("size", (1, 1))
    studio.drag((x, y), (x + 20, y + 40))
    assert (*studio.shape().anchor, studio.shape().width, studio.shape().length) == near(
        250, 100, 100, 100
    )
    assert_is_one_undo_step(studio)
    studio.drag(studio.handle("turn"), (380, 130))
    assert studio.shape().angle == pytest.approx(90, abs=2)
    assert_is_one_undo_step(studio)
    studio.drag(studio.handle("pivot"), (250, 160))
    assert studio.shape().pivot == near(0, 60)
    assert_is_one_undo_step(studio)


def test_a_selected_shape_is_still_moved_by_its_middle(studio):
    studio.drag(BOX)
    studio.drag(BOX, (270, 130))
    assert (studio.shape().pivot, studio.shape().anchor) == (None, near(230, 100))


def test_a_pose_in_a_later_frame_writes_the_effect_unless_animate_is_off(studio):
    studio.go_to(30)
    studio.drag(HEAD, (160, 60))
    studio.drag(studio.handle("turn"), (20, 100))
    x, y = studio.handle("size", (1, 1))
    studio.drag((x, y), (x + 9, y - 9))
    man = studio.edits.animation.elements[0]
    assert [(it.word(), it.start, it.end) for it in man.effects] == [
        (word, 1, 30) for word in ("Move", "Rotate", "Scale")
    ]
    assert man.shape.anchor == (100, 100)
    studio.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z")
    studio.button("Animate")
    studio.drag(HEAD, (160, 60))
    assert (studio.edits.animation.elements[0].effects, studio.shape(1).anchor) == (
        (),
        near(160, 100),
    )


def test_escape_gives_up_a_drag(studio):
    stage = studio.stage
    places = [stage.mapFromScene(QPointF(*it)) for it in (BOX, NOTHING)]
    stage.setFocus()
    QTest.mousePress(stage.viewport(), LEFT, pos=places[0])
    QTest.mouseMove(stage.viewport(), places[1])
    assert studio.edits.places().bounds([3]).left() < 200
    studio.press("Esc")
    QTest.mouseRelease(stage.viewport(), LEFT, pos=places[1])
    assert (studio.text, studio.edits.places().bounds([3]).left()) == (TEXT, 250)


@pytest.mark.parametrize("tool", ["a rectangle", "a circle", "an ellipse", "a line", "a path"])
def test_a_shape_is_drawn_by_dragging(studio, tool):
    studio.draw(tool, (150, 170), (180, 200), (210, 230))
    assert studio.edits.places().bounds(studio.edits.selection.indexes).getCoords() == near(
        150, 170, 210, 230
    )
    assert_is_one_undo_step(studio)


@pytest.mark.every_version
@pytest.mark.parametrize(
    ("choice", "names"),
    [
        (["Delete"], ["box"]),
        (["Duplicate"], ["man", "man2", "box"]),
        (["Group"], ["group", "box"]),
        (["Ungroup"], ["head", "body", "box"]),
        (["Order", "Bring Forward"], ["box", "man"]),
        (["Align", "Right"], ["man", "box"]),
        (["Add an Effect", "Rotate"], ["man", "box"]),
    ],
)
def test_the_context_menu(studio, choice, names):
    studio.menu(HEAD, *choice)
    animation = studio.edits.animation
    assert [animation.elements[it].shape.name for it in animation.tree.roots] == names
    assert_is_one_undo_step(studio)


def test_aligning_lines_several_up(studio):
    studio.drag((20, 20), (350, 200))
    studio.menu(BOX, "Align", "Top")
    assert [studio.edits.places().bounds([it]).top() for it in (0, 3)] == [40, 40]


def test_ungrouping_asks_if_the_film_would_change(studio):
    studio.menu(HEAD, "Add an Effect", "Rotate")
    text, asked = studio.text, studio.app.will_answer("cancel")
    studio.press("Ctrl+Shift+G")
    assert (studio.text, len(asked)) == (text, 1)


@pytest.mark.parametrize(
    "word", [it.word() for it in (*ELEMENTS, *EFFECTS) if it.word() not in ("Image", "Sound")]
)
def test_space_after_an_insert_types_over_nothing(studio, word):
    studio.drag(BOX)
    studio.editor.setFocus()
    studio.button("Insert")
    is_effect = word in [effect.word() for effect in EFFECTS]
    studio.choose(*(["Add an Effect", word] if is_effect else [word]))
    text = studio.text
    # The film so far becomes a Scene too, and both have that word in their names.
    assert text.count(word) == TEXT.count(word) + (4 if word == "Scene" else 1)
    studio.press("Space")
    assert studio.text == text and studio.tab.playback.playing
    assert_is_one_undo_step(studio)


def test_inserted_text_shows_on_a_dark_background(studio):
    studio.button("Insert")
    studio.choose("Text")
    assert min(studio.shape().color) > 200


def test_the_edit_menu_acts_on_whatever_has_the_focus(studio):
    def run(*commands):
        for command in commands:
            assert studio.app.window.commands[command].isEnabled()
            studio.app.window.commands[command].trigger()
            studio.settle()

    studio.editor.setFocus()
    run(Command.SELECT_ALL, Command.COPY)
    assert QGuiApplication.clipboard().text() == TEXT
    studio.drag(NOTHING)
    run(Command.SELECT_ALL, Command.COPY, Command.PASTE)
    assert studio.selected == ["man2", "box2"]
    run(Command.CUT)
    assert studio.text == TEXT
    QGuiApplication.clipboard().setText("a shopping list")
    run(Command.PASTE)
    assert (studio.text, studio.app.notice) == (TEXT, "The clipboard holds no shapes.")


def test_arrows_nudge_what_is_selected_and_otherwise_step(studio):
    studio.drag(BOX)
    studio.press("Right", "Shift+Down")
    assert (studio.shape().anchor, studio.tab.playback.frame) == ((251, 110), 1)
    studio.press("Esc", "Right")
    assert studio.tab.playback.frame == 2


def test_an_effects_ends_are_dragged_and_its_easing_is_picked_from_a_curve(studio):
    studio.drag(BOX)
    studio.drag_effect(40, 50)
    studio.drag_effect(20, 10)
    assert studio.text == TEXT.replace("start: 20", "start: 10").replace("end: 40", "end: 50")
    studio.button("Easing")
    curves = [it for it in QApplication.activePopupWidget().actions() if not it.icon().isNull()]
    assert len(curves) == 11
    studio.choose("bounce")
    assert studio.text.endswith("    y: 180\n    easing: bounce\n")
    studio.press("Del")
    assert studio.text == TEXT[: TEXT.index("  Move")]


def test_outlines_bring_what_is_off_the_canvas_into_reach(studio):
    studio.editor.appendPlainText("Circle\nname: sun\nx: -300\ny: 100\nr: 30")
    studio.settle()
    studio.drag(NOTHING)
    assert studio.stage.mapFromScene(QPointF(-330, 100)).x() < 0
    studio.button("Outlines")
    studio.drag((-330, 100))
    assert studio.selected == ["sun"]


def test_the_read_out_follows_the_view_and_clears_when_the_pointer_leaves(studio):
    read_out = studio.tab.page.read_out
    studio.drag((40, 40), (41, 41))
    before = read_out.text()
    studio.stage.zoom_by(2)
    assert before.startswith("x: 4") and read_out.text() not in ("", before)
    assert not studio.tab.page.transport.fit.isChecked()
    studio.go_to(5)
    assert read_out.text() == ""


def test_the_selection_frame_leaves_a_thin_line_in_view(studio):
    studio.editor.appendPlainText(
        "Line\nx1: 150\ny1: 220\nx2: 350\ny2: 220\ncolor: lime\nborder: 2"
    )
    studio.settle()
    studio.drag((200, 220))
    place = studio.stage.mapFromScene(QPointF(200, 220))
    color = studio.stage.viewport().grab().toImage().pixelColor(place)
    assert studio.selected == ["Line"] and color.green() > 2 * color.red() + 60


def test_edits_wait_in_a_short_queue_for_one_reading_at_a_time(studio, monkeypatch):
    studio.drag(BOX)
    gate, readings, script = threading.Event(), [], text_reader.Script

    def slow(*arguments):
        readings.append(arguments[0])
        assert gate.wait(30)
        return script(*arguments)

    monkeypatch.setattr(text_reader, "Script", slow)
    studio.app.press(*["Right"] * 100)
    studio.app.qtbot.waitUntil(lambda: bool(readings))
    assert len(readings) == 1 and "left out" in studio.app.notice
    gate.set()
    studio.settle()
    assert studio.shape().x == 250 + 1 + preview.MOST_WAITING


def test_a_picture_is_brought_into_the_folder_and_follows_a_save_as(studio, tmp_path, monkeypatch):
    Image.new("RGB", (8, 8), "red").save(tmp_path / "cat.png")
    (tmp_path / "film" / "cat.png").write_text("another cat")
    monkeypatch.setattr(dialogs, "choose_file_to_open", lambda *_: tmp_path / "cat.png")
    studio.button("Insert")
    studio.choose("Image")
    assert studio.shape().file == "cat2.png" and studio.shape().picture
    assert (tmp_path / "film" / "cat.png").read_text() == "another cat"
    (tmp_path / "sent").mkdir()
    studio.app.will_save_to(tmp_path / "sent" / "film.txt")
    studio.press("Ctrl+Shift+S")
    assert (tmp_path / "sent" / "cat2.png").read_bytes() == (tmp_path / "cat.png").read_bytes()
    assert not studio.tab.preview.problems


def test_a_lesson_opens_from_the_menu_with_its_picture(studio, qtbot):
    menu = studio.app.window.submenus[Command.LESSONS]
    menu.aboutToShow.emit()
    next(it for it in menu.actions() if "mages" in it.text()).trigger()
    qtbot.waitUntil(lambda: not studio.app.controller.opener.busy)
    studio.settle()
    assert "Image" in studio.text and studio.tab.file.path is None
    assert not studio.tab.preview.problems


def test_names_are_completed(studio):
    studio.editor.setFocus()
    studio.press("Ctrl+End")
    QTest.keyClicks(studio.editor, "in: m")
    studio.press("Tab")
    assert studio.text == TEXT + "in: man"


def test_the_reference_has_every_block_and_key(studio):
    studio.app.press("Shift+F1")
    text = studio.app.window.findChild(ReferenceDialog).page.toPlainText()
    for block in (*ELEMENTS, *EFFECTS):
        assert block.word() in text and all(key.help in text for key in keys_of(block))


def test_the_welcome_opens_for_editing_on_its_title(app):
    app.click("Edit")
    studio = Studio(app)
    QTest.keyClicks(QApplication.focusWidget(), "!")
    studio.settle()
    assert studio.shape().text == "Welcome to Funfair!"


def test_deleting_the_last_element_under_the_pointer(studio):
    studio.drag(BOX, (292, 135))
    studio.press("Del")
    assert studio.selected == [] and "box" not in studio.text


def test_the_selection_stays_on_its_element_through_an_undo(studio):
    studio.drag(HEAD)
    studio.press("Ctrl+Shift+Up", "Ctrl+Z")
    assert (studio.text, studio.selected) == (TEXT, ["man"])


def test_a_copy_that_is_dragged_with_its_original_goes_as_far_and_no_further(studio):
    studio.editor.appendPlainText("Copy\nof: box\ny: -80")
    studio.settle()
    studio.drag(BOX)
    studio.drag((290, 50), modifier=SHIFT)
    studio.drag(BOX, (260, 130))
    assert [studio.edits.places().bounds([it]).left() for it in (3, 4)] == near(220, 220)


def test_ungroup_does_nothing_if_the_text_changed_while_it_asked(studio, monkeypatch):
    studio.menu(HEAD, "Add an Effect", "Rotate")
    other = "frames: 9\nspeed: 9\nRect\n"

    def answer(*_):
        studio.editor.setPlainText(other)
        studio.settle()
        return "ungroup"

    monkeypatch.setattr(dialogs, "ask", answer)
    studio.press("Ctrl+Shift+G")
    assert studio.text == other


@pytest.mark.parametrize(
    ("left", "selected"),
    [("Rect\n", []), ("Rect\nname: box\n", ["box"])],
    ids=["gone", "moved up"],
)
def test_the_selection_is_found_after_edits_that_were_read_while_the_studio_was_shut(
    studio, monkeypatch, left, selected
):
    monkeypatch.setattr(dialogs, "choose_color", lambda *_: (1, 2, 3))
    studio.drag(BOX)
    gate, script = threading.Event(), text_reader.Script
    monkeypatch.setattr(
        text_reader, "Script", lambda *arguments: gate.wait(30) and script(*arguments)
    )
    studio.editor.setPlainText(f"frames: 9\nspeed: 9\nbackground: white\n{left}")
    studio.app.click("Colour")  # which waits for the text to be read
    studio.app.press("Ctrl+E")
    gate.set()
    studio.settle()
    assert "background: #010203" in studio.text and not studio.tab.editing
    studio.press("Ctrl+E")
    assert studio.selected == selected


def test_undo_and_redo_bring_the_selection_back_with_the_text(studio):
    studio.drag(HEAD)
    studio.press("Ctrl+D", "Ctrl+Z")
    assert studio.selected == ["man"]
    studio.press("Ctrl+Y")
    assert studio.selected == ["man2"]
    studio.press("Del", "Ctrl+Z")
    assert studio.selected == ["man2"]


def test_a_line_that_begins_on_another_still_shows(studio):
    for end in (160, 220):
        studio.draw("a line", (190, 150), (end, 220))
        assert min(studio.shape().color) > 200


def test_tab_goes_from_find_to_replace(studio):
    studio.press("Ctrl+H", "Tab")
    assert studio.tab.studio.script_panel.pane.find_bar.replacement.hasFocus()


def test_the_studios_keys_edit_nothing_in_the_player(studio):
    studio.drag(BOX)
    studio.press("Ctrl+E", "Ctrl+G")
    assert studio.text == TEXT


def test_reopening_the_studio_keeps_a_selection_that_was_made_after_an_edit(studio):
    studio.drag(BOX, (270, 130))
    studio.drag((20, 20), (350, 200))
    studio.press("Ctrl+E", "Ctrl+E")
    assert studio.selected == ["man", "box"]
