"""The strip of scenes, the loop of one scene, and inserting time, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QPoint, QSize, Qt, QTimer
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_driver import LEFT, PLAIN, RIGHT, Studio, opens_menus

from funfair.controllers.animation.studio.scenes import thumbnails
from funfair.models.animation.shapes.scene import MAX_SCENES
from funfair.views.animation.scenes import cards

pytestmark = opens_menus
TEXT = """\
speed: 10
size: 160, 90

Scene
name: red
duration: 2s
background: red

Circle
name: ball
x: 20
  Move
    start: 1s
    duration: 0.5s
    x: 30

// the middle
Scene
name: <b>lime
duration: 2s
background: lime
fadeIn: 0.5s

Copy
of: ball

Scene
duration: 10
background: blue
"""
PLAIN_FILM = "duration: 4s\nspeed: 10\n\nCircle\n  Hide\n    start: 3s\n"


class Strip(Studio):
    def __init__(self, app):
        super().__init__(app)
        self.cards = app.tab.studio.strip.cards
        self.playback = app.tab.playback

    @property
    def titles(self):
        return [self.cards.item(row).text() for row in range(self.cards.count())]

    def card(self, row):
        return self.cards.visualItemRect(self.cards.item(row))

    def grip(self, row):
        return QPoint(self.card(row).right() - 5, 20)

    def click_card(self, row, button=LEFT):
        self.drag_cards(self.card(row).center(), button=button)

    def drag_cards(self, *spots, button=LEFT):
        self._stroke(self.cards.viewport(), spots, button)

    def mouse(self, send, spot):
        window = self.app.window
        place = self.cards.viewport().mapTo(window, spot)
        buttons = () if send is QTest.mouseMove else (LEFT, PLAIN)
        send(window.windowHandle(), *buttons, place)

    def wait_for_thumbnails(self):
        self.settle()
        self.cards.viewport().repaint()
        self.app.qtbot.waitUntil(lambda: not self.tab.studio.strip_controller.thumbnails.busy)

    def answer_dialog(self, typed, key=Qt.Key.Key_Return):
        def answer():
            box = QApplication.activeModalWidget().focusWidget()
            QTest.keyClicks(box, typed)
            QTest.keyClick(box, key)

        QTimer.singleShot(0, answer)


@pytest.fixture
def open_film(app, tmp_path):
    def open_film(text):
        (tmp_path / "film.txt").write_text(text)
        app.open(tmp_path / "film.txt")
        app.press("Home", "Ctrl+E")
        return Strip(app)

    return open_film


@pytest.fixture
def strip(open_film):
    return open_film(TEXT)


@pytest.fixture
def painted_frames(monkeypatch):
    frames = []
    paint = thumbnails.thumbnail_of

    def paint_and_note(renderer, frame):
        frames.append(frame)
        return paint(renderer, frame)

    monkeypatch.setattr(thumbnails, "thumbnail_of", paint_and_note)
    return frames


def assert_is_one_undo_step(strip, text=TEXT):
    assert strip.text != text and not strip.tab.preview.problems
    strip.press("Ctrl+Z")
    assert strip.text == text


def test_a_click_goes_to_where_a_scene_has_faded_in_and_selects_it(strip):
    strip.click_card(1)
    assert (strip.playback.frame, strip.selected) == (21, ["<b>lime"])
    assert [bool(strip.cards.item(row).data(cards.MARK_ROLE)) for row in range(3)] == [0, 1, 0]
    strip.press("Right")
    assert strip.playback.frame == 41
    strip.press("Home")
    assert strip.selected == ["red"] and strip.text == TEXT


def test_the_cards_have_names_that_are_spoken_and_never_markup(strip):
    spoken = QAccessible.queryAccessibleInterface(strip.cards)
    names = [spoken.child(row).text(QAccessible.Text.Name) for row in range(3)]
    assert names == ["red, 2 s", "<b>lime, 2 s", "Scene 3, 1 s"]
    assert "&lt;b&gt;" in strip.cards.item(1).toolTip()


def test_a_thumbnail_is_painted_again_only_when_its_scene_changes(painted_frames, strip):
    strip.wait_for_thumbnails()
    images = [strip.cards.item(row).data(cards.THUMBNAIL_ROLE) for row in range(3)]
    assert [image.pixelColor(100, 50).name() for image in images] == [
        "#ff0000",
        "#00ff00",
        "#0000ff",
    ]
    painted_frames.clear()
    strip.editor.setFocus()
    strip.press("Ctrl+End")
    QTest.keyClicks(strip.editor, "Rect")
    strip.wait_for_thumbnails()
    assert painted_frames == [46]


def test_of_the_most_scenes_only_those_in_view_are_painted_and_no_more_can_be_added(
    painted_frames, open_film
):
    text = "speed: 10\n" + "Scene\nduration: 1\n" * MAX_SCENES
    strip = open_film(text)
    strip.click_card(0)
    strip.press("End")
    strip.wait_for_thumbnails()
    assert MAX_SCENES in painted_frames and len(painted_frames) < 30
    strip.button("Add a scene")
    strip.settle()
    assert strip.text == text and "Nothing was changed" in strip.app.notice


def test_a_scene_is_added_after_the_present_one(strip):
    strip.button("Add a scene")
    assert strip.titles == ["red", "Scene 4", "<b>lime", "Scene 4"]
    assert (strip.playback.frame, strip.selected) == (21, ["Scene 4"])
    assert_is_one_undo_step(strip)


@pytest.mark.parametrize("way", ["button", "menu", "keys"])
def test_a_film_without_scenes_has_no_strip_until_one_is_added(open_film, way):
    strip = open_film(PLAIN_FILM)
    assert not strip.cards.isVisible()
    if way == "button":
        strip.button("Add a scene")
    elif way == "menu":
        QTest.mouseClick(strip.tab.studio.script_panel.insert, LEFT)
        strip.choose("Scene")
    else:
        strip.press("Ctrl+Shift+N")
    assert strip.cards.isVisible() and strip.titles == ["Scene 1", "Scene 2"]
    assert (strip.playback.frame, strip.playback.state.frames) == (41, 70)
    assert_is_one_undo_step(strip, PLAIN_FILM)


def test_a_scene_is_renamed_on_its_card(strip):
    strip.mouse(QTest.mouseDClick, strip.card(0).center())
    QTest.keyClicks(QApplication.focusWidget(), "a b")
    strip.press("Return")
    assert strip.text == TEXT.replace("name: red", "name: a b")
    strip.press("F2", "X", "Esc")
    assert strip.titles[0] == "a b"
    strip.press("End", "F2")
    QTest.keyClicks(QApplication.focusWidget(), "AB")
    strip.press("Return")
    assert "is taken" in strip.app.notice
    assert_is_one_undo_step(strip)


def test_a_name_that_is_being_typed_is_saved(strip, tmp_path):
    strip.click_card(0)
    strip.press("F2", "X", "Ctrl+S")
    assert "name: x\n" in (tmp_path / "film.txt").read_text().lower()


def test_a_card_is_dragged_or_keyed_to_another_place_and_the_playhead_follows(strip):
    strip.drag_cards(strip.card(0).center(), strip.card(1).center(), strip.grip(2))
    assert strip.titles == ["<b>lime", "Scene 2", "red"]
    assert (strip.playback.frame, strip.selected) == (31, ["red"])
    strip.app.press("Ctrl+Left", "Ctrl+Left")  # the second comes before the text is read
    strip.settle()
    assert strip.text == TEXT


def test_dragging_a_grip_shows_the_length_and_then_changes_one_line(strip):
    end = strip.grip(0) + QPoint(15, 0)
    strip.mouse(QTest.mousePress, strip.grip(0))
    strip.mouse(QTest.mouseMove, end)
    assert strip.cards.item(0).data(cards.LENGTH_ROLE) == "3.5 s" and strip.text == TEXT
    strip.mouse(QTest.mouseRelease, end)
    strip.settle()
    assert strip.text == TEXT.replace("2s", "3.5s", 1)
    strip.press("Alt+Left")
    assert strip.text == TEXT.replace("2s", "2.5s", 1)


def test_escape_gives_up_a_drag(strip):
    end = strip.grip(0) + QPoint(15, 0)
    strip.mouse(QTest.mousePress, strip.grip(0))
    strip.mouse(QTest.mouseMove, end)
    strip.press("Esc")
    strip.mouse(QTest.mouseRelease, end)
    assert strip.cards.item(0).data(cards.LENGTH_ROLE) == "2 s" and strip.text == TEXT


def test_the_menu_duplicates_and_deletes(strip):
    strip.click_card(0, RIGHT)
    strip.choose("Duplicate")
    assert strip.selected == ["red2"] and "name: ball2" in strip.text
    assert_is_one_undo_step(strip)
    strip.click_card(0, RIGHT)
    strip.choose("Delete")
    assert strip.titles == ["<b>lime", "Scene 2"] and "stays as a template" in strip.app.notice
    assert_is_one_undo_step(strip)


def test_the_edit_commands_take_a_selected_scene_whole(strip):
    strip.click_card(1)
    strip.stage.setFocus()
    strip.press("Ctrl+D")
    assert strip.text.count("of: ball") == 2
    strip.press("Del")
    assert strip.text == TEXT
    strip.click_card(1)
    strip.press("Ctrl+X")
    assert "Copy" not in strip.text and strip.playback.frame == 21
    strip.press("Ctrl+V")
    assert strip.titles == ["red", "Scene 2", "<b>lime"]
    assert "// the middle" in strip.text and strip.text.count("Circle") == 1


def test_a_looped_scene_goes_round_and_the_loop_follows_it_and_the_user(strip):
    state = strip.playback.state
    strip.click_card(1)
    strip.button("Play this scene in a loop")
    strip.app.run(2.2)
    assert strip.playback.playing and strip.playback.frame in range(21, 41)
    strip.press("Alt+Right")
    assert state.looped_frames == range(21, 51)
    strip.press("Ctrl+Left")
    assert state.looped_frames == range(1, 31)
    strip.press("Ctrl+Z")
    assert state.looped_frames == range(21, 51)
    strip.click_card(2)
    assert state.looped_frames == range(51, 61) and strip.playback.playing
    strip.button("Last frame")
    strip.press("Space")
    assert strip.playback.frame in state.looped_frames == range(51, 61)


@pytest.mark.parametrize("keys", ["Ctrl+Shift+L", "Del", "Ctrl+E", "Ctrl+N"])
def test_a_loop_ends_with_its_scene_the_studio_or_the_file(strip, keys):
    strip.app.will_answer("discard")
    strip.click_card(2)
    strip.press("Ctrl+Shift+L")
    assert strip.tab.studio.strip.loop.isChecked()
    strip.press(keys)
    assert strip.playback.state.looped_frames is None
    assert not strip.tab.studio.strip.loop.isChecked()


def test_the_player_has_none_of_these_keys(strip):
    strip.press("Ctrl+E", "Ctrl+Shift+L", "Ctrl+Shift+N")
    assert strip.playback.state.looped_frames is None and strip.text == TEXT


def test_a_second_is_inserted_unless_another_time_is_typed(open_film):
    strip = open_film(PLAIN_FILM)
    strip.playback.seek(11)
    strip.answer_dialog("")
    strip.press("Ctrl+I")
    assert strip.text == PLAIN_FILM.replace("4s", "5s").replace("3s", "4s")
    strip.app.activate()
    assert_is_one_undo_step(strip, PLAIN_FILM)
    strip.answer_dialog("2", Qt.Key.Key_Escape)
    strip.press("Ctrl+I")
    assert strip.text == PLAIN_FILM


def test_removing_time_tells_of_the_effects_in_it_and_stays_in_the_scene(strip):
    strip.playback.seek(6)
    strip.answer_dialog("1.5")
    strip.app.press("Ctrl+Shift+I")
    strip.settle()
    assert strip.titles[0] == "red" and strip.cards.item(0).data(cards.LENGTH_ROLE) == "0.5 s"
    assert "(ball)" in strip.app.notice and "Move" in strip.text
    assert strip.playback.frame == 5


def test_a_small_window_still_has_a_stage(app, open_film):
    app.window.resize(QSize(1024, 620))
    strip = open_film(TEXT)
    assert app.window.height() == 620 and strip.stage.height() >= 180
