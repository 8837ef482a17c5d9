"""The studio's timeline, strip, properties and text, with real touch events."""

import pytest
from hand import Hand, at
from inspection import shown
from PySide6.QtCore import QPoint, QSize
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QApplication, QSplitterHandle
from studio_driver import opens_menus
from studio_hand import NETBOOK, TABLET, TouchedStudio

from funfair.views.animation.scenes.seconds_dialog import SecondsDialog
from funfair.views.style.theme import COMPACT, FINGER_WIDTH

pytestmark = opens_menus
HEADER = "frames: 100\nspeed: 10\nsize: 400, 300\n"
MOVERS = HEADER + "\nRect\nx: 20\ncolor: red\n  Move\n    start: 20\n    end: 60\n    x: 90\n" * 12
SCENES = "speed: 10\n" + "".join(f"\nScene\nname: {name}\nduration: 2s\n" for name in "abcdefghij")


@pytest.fixture
def open_studio(launch, tmp_path):
    return lambda text, size=TABLET: TouchedStudio(launch, tmp_path / "film.txt", text, size)


def times(studio, index=0):
    (move,) = studio.edits.animation.elements[index].effects
    return move.first_frame, move.last_frame


def test_the_timeline_keeps_up_with_a_swipe_and_a_pinch(open_studio):
    studio = open_studio(MOVERS)
    lanes = studio.lanes
    studio.hand.swipe(studio.on_row(40, 2), down=-90)
    assert lanes.verticalScrollBar().value() == 2
    middle = studio.on_row(80, 3)
    studio.hand.pinch(middle, 40, 120)
    assert lanes.zoom == pytest.approx(3, rel=0.05)
    assert (studio.on_row(80, 3) - middle).manhattanLength() < 10
    studio.hand.swipe(middle, across=100)
    assert studio.on_row(80, 3).x() - middle.x() == pytest.approx(100, abs=20)
    assert studio.text == MOVERS and studio.tab.playback.frame == 1


def test_the_playhead_a_bar_and_its_end_are_dragged(open_studio):
    studio = open_studio(MOVERS)
    studio.slide(studio.on_ruler(1), studio.on_ruler(90))
    assert studio.tab.playback.frame == 90
    studio.slide(studio.on_row(40, 0), studio.on_row(50, 0))
    assert times(studio) == (30, 70)
    beside = QPoint(17, 15)
    studio.slide(studio.on_row(70, 0) + beside, studio.on_row(80, 0) + beside)
    assert times(studio) == (30, 80)


def test_a_second_finger_gives_up_the_drag_of_a_bar(open_studio):
    studio = open_studio(MOVERS)
    studio.hand.press(studio.on_row(40, 0))
    studio.hand.slide(studio.on_row(50, 0))
    assert studio.lanes.drag is not None
    studio.hand.tap(studio.on_row(80, 1), finger=1)
    studio.hand.lift()
    studio.settle()
    assert studio.text == MOVERS


def test_with_the_shift_button_a_swipe_draws_a_box_round_bars(open_studio):
    studio = open_studio(MOVERS)
    studio.tap("Hold Shift")
    studio.slide(studio.on_row(90, 0), studio.on_row(50, 1))
    assert len(studio.lanes.chosen) == 2


def test_a_long_press_on_a_bar_offers_easings_at_finger_size(open_studio):
    studio = open_studio(MOVERS)
    studio.hand.long_press(studio.on_row(40, 0))
    menu = QApplication.activePopupWidget()
    easing = menu.actions()[2]
    assert menu.actionGeometry(easing).height() >= FINGER_WIDTH
    name = easing.text()
    studio.hand.choose(name)
    studio.settle()
    assert f"easing: {name}" in studio.text


def test_the_strip_scrolls_and_its_scenes_are_moved_and_stretched(open_studio):
    studio = open_studio(SCENES)
    cards = studio.parts.strip.cards

    def on_card(row, x):
        return at(cards, cards.visualItemRect(cards.item(row)).left() + x, 20)

    def order():
        return "".join(cards.item(row).text() for row in range(4))

    studio.hand.swipe(on_card(2, 120), across=-100)
    assert cards.horizontalScrollBar().value() > 70 and studio.text == SCENES
    studio.tap(on_card(1, 120))
    assert studio.selected == ["b"]
    studio.slide(on_card(1, 30), on_card(2, 120))
    assert order() == "acbd"
    studio.slide(on_card(2, 105), on_card(2, 135))
    assert "name: b\nduration: 5s" in studio.text
    studio.hand.long_press(on_card(2, 30))
    studio.hand.choose("Move Earlier")
    studio.settle()
    assert order() == "abcd"


def test_the_properties_scroll_without_a_change_and_step_by_a_tap(open_studio):
    studio = open_studio(MOVERS)
    studio.tap(studio.on_row(90, 0), "First frame")
    form = studio.parts.script_panel.properties.form
    field = form.fields["x"]
    (box,) = field.controls
    studio.tap(at(box, box.width() - 38, 37), at(box, box.width() - 3, 3))
    assert studio.shape().x == 22
    studio.tap(at(box, box.width() - 77, 3))
    assert studio.shape().x == 21
    text = studio.text
    for start in (field.caption, at(box, box.width() - 20, 20)):
        form.verticalScrollBar().setValue(0)
        studio.hand.swipe(start, down=-60)
        studio.settle()
        assert form.verticalScrollBar().value() > 30 and studio.text == text


def test_the_text_scrolls_and_a_swatch_is_a_finger_high(open_studio, monkeypatch):
    monkeypatch.setattr("funfair.views.shell.dialogs.choose_color", lambda *_: (1, 2, 3))
    studio = open_studio(MOVERS)
    editor = studio.editor
    color_line = editor.document().findBlockByNumber(6)
    y = editor.blockBoundingGeometry(color_line).translated(editor.contentOffset()).center().y()
    studio.tap(at(editor.gutter, 30, y + 17))
    assert studio.edits.animation.elements[0].shape.color[:3] == (1, 2, 3)
    editor.verticalScrollBar().setValue(0)
    studio.hand.swipe(at(editor, 200, 150), down=-100)
    assert editor.verticalScrollBar().value() >= 4 and not editor.textCursor().hasSelection()


def test_words_are_offered_by_a_long_press_and_by_an_on_screen_keyboard(open_studio):
    studio = open_studio(HEADER)
    editor = studio.editor
    studio.tap(at(editor, 200, 150))
    studio.hand.long_press(at(editor, 200, 150))
    studio.hand.choose("Suggest Words")
    assert editor.popup.isVisible()
    letters = QInputMethodEvent()
    letters.setCommitString("Circ")
    QApplication.sendEvent(editor, letters)
    word = editor.popup.visualItemRect(editor.popup.item(0))
    assert word.height() >= FINGER_WIDTH
    studio.tap(at(editor.popup, word.center().x(), word.center().y()))
    assert studio.text.startswith(HEADER + "Circle")


def test_a_word_is_found_again_and_the_bar_closed(open_studio):
    studio = open_studio(MOVERS)
    editor = studio.editor
    studio.hand.double_tap(at(editor, 15, editor.fontMetrics().lineSpacing() * 4.5 + 4))
    studio.tap("Find and replace", "Next match")
    assert (editor.textCursor().selectedText(), editor.current_line()) == ("Rect", 13)
    studio.tap("Close")
    assert not studio.parts.script_panel.pane.find_bar.isVisible()


def test_each_gap_between_panes_has_a_grip_a_finger_wide(open_studio):
    studio = open_studio(MOVERS)
    handles = [gap for gap in studio.tab.page.findChildren(QSplitterHandle) if gap.isVisible()]
    assert len(handles) == 3
    for handle in handles:
        is_upright = handle.height() > handle.width()
        step = QPoint(1, 0) if is_upright else QPoint(0, 1)
        for edge, way in ((-18, 1), (18, -1)):
            before = handle.pos()
            start = handle.mapToGlobal(handle.rect().center()) + step * edge
            studio.slide(start, start + step * way * 20)
            assert handle.pos() - before == step * way * 20


def test_the_seconds_are_stepped_by_buttons_a_finger_wide(open_studio):
    studio = open_studio(HEADER)
    dialog = SecondsDialog(studio.tab.page, "Insert Time", "Seconds:", most=9)
    dialog.open()
    dialog.activateWindow()
    shown(dialog)
    studio.tap(at(dialog.box, dialog.box.width() - 37, 37))
    assert dialog.box.value() == 2
    dialog.reject()


def test_a_short_window_shows_one_pane_beside_a_high_stage(open_studio):
    studio = open_studio(MOVERS + "width: wide\n", NETBOOK)
    panes = (studio.editor, studio.parts.script_panel.properties, studio.lanes)

    def visible():
        shown(studio.app.window)
        return [pane for pane in panes if pane.isVisible()]

    for name, pane in zip(("Text", "Properties", "Timeline"), panes, strict=True):
        studio.tap(name)
        assert visible() == [pane]
        assert studio.stage.height() > 280
    assert studio.stage.hasFocus()
    studio.tap(studio.tab.page.problems)
    assert visible() == [studio.editor] and studio.editor.hasFocus()
    studio.hand.long_press(studio.on_stage(40, 20))
    studio.hand.choose("Rename")
    assert visible() == [studio.lanes] and studio.parts.timeline.name_editor.hasFocus()
    studio.app.window.resize(QSize(1200, 800))
    assert visible() == list(panes)
    studio.tap(studio.tab.page.edit)
    assert visible() == []
    for size in (NETBOOK, TABLET):
        studio.app.window.resize(size)
        assert visible() == []


def test_the_first_touch_makes_an_open_studio_finger_sized_and_compact_undoes_it(app, hand):
    app.press("Ctrl+E")
    lanes = app.tab.studio.timeline.lanes
    form = app.tab.studio.script_panel.properties.form
    app.qtbot.waitUntil(lambda: bool(form.fields))

    def sizes():
        shown(app.window)
        field = next(iter(form.fields.values()))
        row = lanes.places.top_of(1) - lanes.places.top_of(0)
        return row, field.controls[0].height(), field.width(), app.tab.page.undo.isVisible()

    for_mouse = sizes()
    hand.tap("Pause")
    app.qtbot.waitUntil(app.tab.page.undo.isVisible)
    assert sizes()[:2] == (FINGER_WIDTH, FINGER_WIDTH)
    app.services.preferences.control_size = COMPACT
    app.controller.preference_applier.apply()
    assert sizes() == for_mouse


def test_the_menu_of_an_effect_fits_a_small_screen(open_studio):
    studio = open_studio(MOVERS, NETBOOK)
    studio.tap("Timeline")
    studio.hand.long_press(studio.on_row(40, 0))
    menu = QApplication.activePopupWidget()
    assert menu.height() <= NETBOOK.height()
    studio.hand.choose("Delete This Move")
    studio.settle()
    assert not studio.edits.animation.elements[0].effects


def test_hints_speak_of_no_key_or_click_once_a_finger_is_used(launch, qtbot):
    app = launch("animation")
    page = app.tab.page
    hand = Hand(app)
    hand.tap(page.hint)
    qtbot.waitUntil(lambda: page.hint.text() == "File ▸ Examples has more films.")
    hand.tap(page.edit)
    qtbot.waitUntil(lambda: page.hint.text().startswith("Tap a shape"))
