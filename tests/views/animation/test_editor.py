import random
from collections import namedtuple

import pytest
from driver import drag_enter
from PySide6.QtCore import QEvent, QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QHelpEvent, QTextCharFormat
from PySide6.QtWidgets import QApplication, QToolTip

from funfair.models.text.problems import Problem
from funfair.views.animation.studio.text.pane import EditorPane

Edit = namedtuple("Edit", "line count lines")
Key, Modifier = Qt.Key, Qt.KeyboardModifier


@pytest.fixture
def pane(qtbot):
    pane = EditorPane()
    qtbot.addWidget(pane)
    with qtbot.waitActive(pane):
        pane.show()
        pane.activateWindow()
    return pane


@pytest.fixture
def editor(pane):
    return pane.editor


def test_typing_completes_words(qtbot, editor):
    editor.load_text("")
    for letters, key in (("ci", Key.Key_Tab), ("", Key.Key_Return), ("col", Key.Key_Return)):
        qtbot.keyClicks(editor, letters)
        qtbot.keyClick(editor, key)
    qtbot.keyClicks(editor, "red")
    qtbot.keyClick(editor, Key.Key_Return, Modifier.ShiftModifier)
    assert editor.text() == "Circle\ncolor: red\n"
    qtbot.keyClick(editor, Key.Key_Space, Modifier.ControlModifier)
    assert editor.popup.isVisible()
    qtbot.keyClick(editor, Key.Key_Escape)
    assert not editor.popup.isVisible()


def test_the_suggestions_go_round_and_leave_the_mouse_to_the_text(qtbot, editor):
    editor.load_text("\nCircle")
    qtbot.keyClick(editor, Key.Key_Space, Modifier.ControlModifier)
    qtbot.keyClick(editor, Key.Key_Up)
    assert editor.popup.currentRow() == editor.popup.count() - 1
    assert QApplication.activePopupWidget() is None
    corner = editor.viewport().rect().bottomRight()
    qtbot.mouseClick(editor.viewport(), Qt.MouseButton.LeftButton, pos=corner)
    assert (editor.current_line(), editor.popup.isVisible()) == (2, False)


def test_tab_leaves(qtbot, pane, editor):
    pane.show_find()
    editor.setFocus()
    qtbot.keyClick(editor, Key.Key_Tab)
    assert pane.find_bar.field.hasFocus()


def test_a_long_text_loads_exactly_and_is_no_edit(qtbot, editor):
    text = "Text\ntext: a\u00a0😀\n" * 5000
    with qtbot.assertNotEmitted(editor.edited):
        with qtbot.waitSignal(editor.loaded):
            editor.load_text(text)
            assert editor.loading and editor.text() == text
            editor.go_to_line(9001)
        editor.grab()
        editor.apply_edits([Edit(1, 1, ("Text",))])
    assert editor.text() == text
    assert editor.current_line() == 9001
    assert not editor.document().isUndoAvailable()


def test_colouring_does_not_split_an_undo_step(qtbot, editor):
    editor.load_text("")
    for letter in "Circle":
        qtbot.keyClicks(editor, letter)
        editor.grab()
    qtbot.keyClick(editor, Key.Key_Z, Modifier.ControlModifier)
    assert editor.text() == ""


def test_typing_after_a_load_starts_at_the_top(qtbot, editor):
    editor.load_text("\nCircle")
    qtbot.keyClicks(editor, "12")
    assert editor.text() == "12\nCircle"


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ([Edit(1, 1, ("x", "y")), Edit(3, 1, ("z",))], "x\ny\nb\nz"),
        ([Edit(4, 0, ("x",)), Edit(4, 0, ("y",))], "a\nb\nc\nx\ny"),
        ([Edit(2, 1, ("y",)), Edit(2, 0, ("x",))], "a\nx\ny\nc"),
        ([Edit(2, 2, ()), Edit(4, 0, ("x",))], "a\nx"),
        ([Edit(2, 1, ()), Edit(3, 1, ())], "a"),
    ],
)
def test_edits_are_one_undo_step(qtbot, editor, edits, expected):
    editor.load_text("a\nb\nc")
    seen = []
    editor.edited.connect(lambda: seen.append(editor.text()))
    editor.apply_edits(edits)
    qtbot.keyClick(editor, Key.Key_Z, Modifier.ControlModifier)
    assert seen == [expected, "a\nb\nc"]


def test_undo_and_redo_go_back_to_a_point_and_other_edits_get_a_new_one(qtbot, editor):
    editor.load_text("1\n2")
    loaded = editor.undo_point
    editor.apply_edits([Edit(1, 1, ("3",))])
    patched = editor.undo_point
    editor.undo()
    assert editor.undo_point == loaded != patched
    editor.redo()
    assert editor.undo_point == patched
    editor.undo()
    editor.apply_edits([Edit(1, 1, ("4",))])
    assert editor.undo_point not in (loaded, patched)
    editor.load_text("5")
    assert editor.undo_point == loaded


@pytest.mark.every_version
@pytest.mark.parametrize("seed", range(5))
def test_an_undo_point_always_means_one_text(qtbot, editor, seed):
    chance = random.Random(seed)
    keys = [Key.Key_Backspace, Key.Key_Delete, Key.Key_Return, Key.Key_Left, Key.Key_End]
    actions = [
        lambda: qtbot.keyClicks(editor, chance.choice("0123456789")),
        lambda: qtbot.keyClick(editor, chance.choice(keys)),
        lambda: editor.insertPlainText(f"{chance.randrange(99)}\n{chance.randrange(99)}"),
        lambda: editor.apply_edits([Edit(1, chance.randrange(2), (str(chance.randrange(99)),))]),
        editor.undo,
        editor.undo,
        editor.redo,
    ]
    editor.load_text("1\n2")
    texts = {editor.undo_point: editor.text()}
    for _ in range(400):
        chance.choice(actions)()
        assert texts.setdefault(editor.undo_point, editor.text()) == editor.text()


def test_a_problem_is_underlined_and_explained_as_plain_text(editor):
    editor.load_text("<b>")
    editor.show_problems([Problem(1, "<b> is unknown")])
    editor.grab()
    (mark,) = editor.document().firstBlock().layout().formats()
    assert mark.format.underlineStyle() == QTextCharFormat.UnderlineStyle.WaveUnderline
    view, spot = editor.viewport(), QPoint(8, 8)
    QApplication.sendEvent(view, QHelpEvent(QEvent.Type.ToolTip, spot, view.mapToGlobal(spot)))
    assert "&lt;b&gt; is unknown" in QToolTip.text()


def test_dropped_files_are_left_to_the_window(editor):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile("a.txt")])
    drag = drag_enter(
        QPoint(9, 9),
        Qt.DropAction.CopyAction,
        data,
        Qt.MouseButton.LeftButton,
        Modifier.NoModifier,
    )
    QApplication.sendEvent(editor.viewport(), drag)
    assert not drag.isAccepted()


def test_find_goes_round_both_ways(qtbot, pane, editor):
    editor.load_text("x\nrect\nx\nRect\nrect")
    pane.show_find()
    field, lines = pane.find_bar.field, []
    qtbot.keyClicks(field, "rect")
    for modifier in [Modifier.NoModifier] * 3 + [Modifier.ShiftModifier] * 2:
        qtbot.keyClick(field, Key.Key_Return, modifier)
        lines.append(editor.current_line())
    assert lines == [4, 5, 2, 5, 4]
    qtbot.keyClicks(field, "z")
    assert pane.find_bar.status.text() == "No match"
    qtbot.keyClick(field, Key.Key_Escape)
    assert editor.hasFocus() and not pane.find_bar.isVisible()


def test_replace_takes_one_match_or_all_as_one_undo_step(qtbot, pane, editor):
    editor.load_text("name: leg\nof: LEG\nin: leg")
    bar = pane.find_bar
    bar.open(replacing=True)
    qtbot.keyClicks(bar.field, "leg")
    qtbot.keyClicks(bar.replacement, r"legs\1")
    qtbot.keyClick(bar.replacement, Key.Key_Return)
    assert editor.text() == "name: legs\\1\nof: LEG\nin: leg"
    editor.undo()
    bar.replace_all()
    assert (editor.text().count("legs\\1"), bar.status.text()) == (3, "3 replaced")
    editor.undo()
    assert editor.text() == "name: leg\nof: LEG\nin: leg"
