"""What the studio shows and says of scenes: their rows, their bars, their cards and hints."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from studio_driver import LEFT, PLAIN, Studio

from funfair.models.i18n.translation import use_language
from funfair.views.animation.scenes.seconds_dialog import SecondsBox

LANDSCAPE = "speed: 10\nsize: 160, 90\n" + "Rect\n" * 12
TEXT = LANDSCAPE + "".join(
    f"Scene\nname: {name}\nduration: {seconds}s\nCircle\nLine\n"
    for name, seconds in (("one", 10), ("two", 11), ("three", 12), ("four", 13))
)
ONE, TWO, THREE, FOUR = 12, 15, 18, 21


def open_film(app, path, text=TEXT):
    path.write_text(text)
    app.open(path)
    app.tab.playback.pause()
    app.tab.playback.seek(1)


@pytest.fixture
def studio(app, tmp_path):
    app.window.resize(QSize(1024, 700))  # with the timeline under the stage, and few rows
    open_film(app, tmp_path / "film.txt")
    app.press("Ctrl+E")
    studio = Studio(app)
    studio.settle()
    return studio


def in_view(studio):
    bar = studio.lanes.verticalScrollBar()
    return set(studio.lanes.order.indexes[bar.value() : bar.value() + bar.pageStep()])


def end_of_bar(studio, scene, frame):
    places = studio.lanes.places
    return QPoint(round(places.x_of(frame)), places.top_of(places.order.row_of(scene)) + 12)


def test_the_rows_get_all_the_height_that_the_timeline_gains(studio, qtbot):
    under_stage = studio.tab.studio.strip.parentWidget()
    rest = under_stage.height() - studio.lanes.height()
    under_stage.setMinimumHeight(400)
    qtbot.waitUntil(lambda: under_stage.height() == 400)
    assert studio.lanes.height() == 400 - rest


def test_the_studio_opens_on_the_rows_of_the_playheads_scene(studio, app, tmp_path):
    assert {ONE, ONE + 1} <= in_view(studio)
    open_film(app, tmp_path / "longer.txt", TEXT.replace("Rect\n", "Rect\nRect\n"))
    studio.settle()
    assert {ONE + 12, ONE + 13} <= in_view(studio)


def test_the_rows_follow_to_another_scene_but_leave_the_users_scrolling(studio):
    studio.edits.select_elements([ONE + 1])
    studio.go_to(250)
    assert {THREE, THREE + 1} <= in_view(studio)
    studio.lanes.verticalScrollBar().setValue(0)
    studio.go_to(260)
    assert 0 in in_view(studio)
    studio.edits.select_elements([FOUR])
    studio.go_to(400)
    assert {FOUR, FOUR + 1} <= in_view(studio)
    studio.edits.select_elements([0])
    studio.go_to(1)
    assert 0 in in_view(studio)


def test_the_end_of_a_scenes_bar_sets_its_length_in_one_undo_step(studio):
    start, end = end_of_bar(studio, ONE, 101), end_of_bar(studio, ONE, 151)
    studio._stroke(studio.lanes.viewport(), [start, end, start])
    assert studio.text == TEXT
    studio._stroke(studio.lanes.viewport(), [start, end])
    frames = len(studio.edits.animation.tree.scenes[ONE].frames)
    assert frames == pytest.approx(150, abs=2)  # a frame is about a pixel
    assert studio.text == TEXT.replace("10s", f"{frames / 10:g}s")
    studio.press("Ctrl+Z")
    assert studio.text == TEXT


def test_a_click_brings_all_of_a_card_into_view(studio):
    cards = studio.tab.studio.strip.cards
    edge = QPoint(cards.viewport().width() - 2, 20)
    card = cards.itemAt(edge)
    assert cards.visualItemRect(card).right() > cards.viewport().width()
    QTest.mouseClick(cards.viewport(), LEFT, PLAIN, edge)
    assert cards.visualItemRect(card).right() <= cards.viewport().width()


def test_a_scene_and_a_sound_have_hints_of_their_own(studio):
    hint = studio.tab.page.hint
    studio.edits.select_elements([ONE])
    assert hint.text().startswith("Draw in this scene")
    studio.go_to(150)
    assert hint.text().startswith("Another scene")
    studio.editor.setPlainText("Sound\nfile: hum.wav\n")
    studio.settle()
    studio.edits.select_elements([0])
    assert hint.text().startswith("Drag this sound")


def test_the_edit_menu_deletes_a_scene_or_the_selected_text(studio):
    (delete,) = (it for it in studio.app.window.findChildren(QAction) if it.text() == "&Delete")
    studio.edits.select_elements([TWO])
    studio.stage.setFocus()
    delete.trigger()
    studio.settle()
    assert "two" not in studio.text and "three" in studio.text
    studio.editor.setFocus()
    studio.editor.selectAll()
    delete.trigger()
    assert studio.text == ""


@pytest.mark.parametrize("typed", ["2.5", "2,5"])
@pytest.mark.parametrize(("language", "shown"), [("en", "2.50"), ("fr", "2,50")])
def test_seconds_take_either_decimal_mark_and_show_the_languages(qtbot, language, shown, typed):
    use_language(language)
    box = SecondsBox(most=100)
    qtbot.addWidget(box)
    box.selectAll()
    QTest.keyClicks(box, typed)
    QTest.keyClick(box, Qt.Key.Key_Return)
    assert (box.value(), box.text()) == (2.5, shown)
