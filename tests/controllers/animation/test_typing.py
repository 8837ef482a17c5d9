"""Each key has its picture, and half-typed values disturb nothing else."""

import threading
import weakref

import pytest
from film_folders import edit
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from sound_files import tone, wav

from funfair.controllers.animation import preview, text_reader

HEADER = "duration: 9s\nspeed: 10\nsize: 400, 300\n"
BALL = "\nCircle\nname: ball\nx: 200\ny: 150\ncolor: red\nr: 2"
SCENES = (
    "speed: 10\nsize: 400, 300\n\nScene\nduration: 2s\n\nScene\nduration: 8s\n"
    + BALL
    + "\n\nScene\nduration: 7s\n"
)


@pytest.fixture(autouse=True)
def endless_pause(monkeypatch):
    """The typing pauses only when a test says so, with `settle`."""
    monkeypatch.setattr(preview, "_TYPING_PAUSE_MILLISECONDS", 600_000)


@pytest.fixture
def first_tab():
    return "animation"


def open_at(app, folder, text, line, frame=1, **files):
    """Open a film, paused, with the caret after a line and its value selected."""
    studio = edit(app, folder, text, **files)
    studio.editor.setFocus()
    studio.editor.go_to_line(text.split("\n").index(line) + 1, select_value=True)
    studio.tab.transport_controller.stop_at(frame)
    return studio


def type_keys(studio, keys):
    """Type, with time for each key's reading but no pause."""
    for key in keys:
        if key == "\n":
            studio.app.press("Return")
        else:
            QTest.keyClicks(studio.editor, key)
        QApplication.processEvents()
        studio.app.qtbot.waitUntil(lambda: not studio.tab.preview._reader.busy)


def is_red(studio, x, y):
    picture = studio.stage.viewport().grab().toImage()
    return picture.pixelColor(studio.stage.mapFromScene(QPointF(x, y))) == QColor("red")


@pytest.fixture
def readings(monkeypatch):
    """The texts whose readings have begun. Each waits for a `release` of the list's `gate`."""

    class Readings(list):
        gate = threading.Semaphore(0)

        def hold(self):
            monkeypatch.setattr(text_reader, "Script", read)

    def read(text, *arguments):
        begun.append(text)
        assert begun.gate.acquire(timeout=30)
        return script(text, *arguments)

    script = text_reader.Script
    begun = Readings()
    yield begun
    begun.gate.release(9)


def test_each_key_changes_the_picture_and_the_rest_waits_for_the_pause(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    shown = []
    for key in "120":
        type_keys(studio, key)
        shown.append((is_red(studio, 206, 144), is_red(studio, 260, 120)))
    assert shown[0] == (False, False) and shown[2][1] and not shown[1][1]
    assert studio.tab.playback.scene.renderer.figures[0].shape.r == 120
    assert studio.lanes.animation.elements[0].shape.r == 2
    drawn = studio.tab.playback.scene.renderer
    studio.settle()
    assert studio.lanes.animation.elements[0].shape.r == 120
    assert studio.tab.playback.scene.renderer is drawn, "the pause needs no reading of its own"
    assert studio.selected == ["ball"]


def test_the_pause_ends_by_itself(app, tmp_path, monkeypatch):
    monkeypatch.setattr(preview, "_TYPING_PAUSE_MILLISECONDS", 1)
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    type_keys(studio, "7")
    app.qtbot.waitUntil(lambda: studio.shape().r == 7)


def test_half_typed_lines_raise_no_problem_and_move_nothing(app, tmp_path, heard):
    studio = open_at(app, tmp_path, HEADER + BALL, "duration: 9s", frame=70)
    page = studio.tab.page

    def seen():
        view = (studio.stage.size(), studio.stage.viewportTransform())
        return page.transport.frame_label.text(), page.problems.count(), view

    before = seen()
    heard.clear()
    for key in "12s\nbackground: gold":
        type_keys(studio, key)
        assert seen() == before
    studio.editor.go_to_line(4, select_value=True)
    for key in "400, 300":
        type_keys(studio, key)
        assert seen() == before
    studio.settle()
    assert (page.transport.frame_label.text(), page.problems.count()) == ("Frame 70 of 120", 0)
    assert heard == []


@pytest.mark.parametrize(
    ("text", "line"), [(HEADER + BALL, "duration: 9s"), (SCENES, "duration: 8s")]
)
@pytest.mark.parametrize("ending", ["", "\n"])
def test_a_pause_in_the_middle_of_a_duration_keeps_the_frame(app, tmp_path, text, line, ending):
    studio = open_at(app, tmp_path, text, line, frame=70)
    for key in "12":
        type_keys(studio, key)
        studio.settle()
        assert studio.tab.playback.frame < 70
    type_keys(studio, "s" + ending)
    assert studio.tab.playback.scene.renderer.frame == 70
    studio.settle()
    assert studio.tab.playback.frame == 70


@pytest.mark.parametrize("leaves_line", [False, True])
def test_the_frame_is_not_taken_back_once_the_user_has_moved_on(app, tmp_path, leaves_line):
    studio = open_at(app, tmp_path, HEADER + BALL, "duration: 9s", frame=70)
    type_keys(studio, "12")
    studio.settle()
    if leaves_line:
        studio.press("Down", "Up", "End")
    else:
        studio.tab.transport_controller.stop_at(5)
    type_keys(studio, "s")
    studio.settle()
    assert studio.tab.playback.frame == (12 if leaves_line else 5)


def test_a_pause_in_the_middle_of_a_size_keeps_the_zoomed_view(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "size: 400, 300")
    studio.stage.set_zoom(4)
    studio.stage.centerOn(350, 250)
    for keys in ("500, 3", "0", "0"):
        type_keys(studio, keys)
        studio.settle()
    QApplication.processEvents()  # the list of problems has come and gone
    assert studio.stage.zoom == 4
    assert studio.stage.middle().toTuple() == pytest.approx((350, 250), abs=2)


def test_a_playing_film_plays_on_through_a_half_typed_duration(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "duration: 9s", frame=70)
    playback = studio.tab.playback
    playback.play()
    for key in "12s":
        type_keys(studio, key)
        playback.clock.framed.emit(0.1, 0)
    studio.settle()
    assert playback.playing and playback.frame == 73


def test_the_picture_goes_back_if_the_text_ends_up_unreadable(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "duration: 9s", frame=70)
    type_keys(studio, "99999999s")
    studio.settle()
    renderer = studio.tab.playback.scene.renderer
    assert (renderer.animation.frames, renderer.frame) == (90, 70)
    assert "limit" in studio.tab.page.problems.item(0).text()


def test_a_click_straight_after_a_key_drags_what_was_typed(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    type_keys(studio, "90")
    studio.drag((240, 130), (270, 130))
    assert (studio.shape().r, studio.shape().x) == (90, pytest.approx(230, abs=2))


def test_a_new_element_stays_selected_when_the_keyboard_leaves(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    type_keys(studio, "5\nRect\nx: 5")
    studio.stage.setFocus()
    assert studio.selected == ["Rect"]


def test_an_export_straight_after_a_key_has_that_key(app, tmp_path, monkeypatch):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    films = []
    monkeypatch.setattr(app.services.shell, "export", lambda film, *_: films.append(film))
    QTest.keyClicks(studio.editor, "44")
    studio.tab.page.export.click()
    app.qtbot.waitUntil(lambda: bool(films))
    assert films[0].elements[0].shape.r == 44


def test_the_suggestions_stay_open_and_know_a_name_just_typed(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    type_keys(studio, "5\nCircle\nname: moon\nCopy\nof: mo")
    popup = studio.editor.popup
    assert popup.isVisible() and popup.currentItem().text() == "moon"
    studio.settle()
    assert popup.isVisible() and popup.currentItem().text() == "moon"


def test_a_problems_mark_follows_its_line_and_goes_once_mended(app, tmp_path):
    studio = open_at(app, tmp_path, HEADER + BALL + "\nborder: big", "r: 2")
    assert list(studio.editor._problems) == [11]
    type_keys(studio, "5\nangle: ")
    assert list(studio.editor._problems) == [12]
    studio.editor.go_to_line(12, select_value=True)
    type_keys(studio, "3")
    assert not studio.editor._problems


def test_half_typed_names_of_files_lose_no_picture_or_sound(app, tmp_path):
    image = QImage(400, 300, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    image.save(str(tmp_path / "a.png"))
    text = HEADER + "\nImage\nfile: a.png\n\nSound\nfile: b.wav\n"
    studio = open_at(app, tmp_path, text, "file: a.png", **{"b.wav": wav(tone(8000), 8000)})
    picture, sound = (element.shape for element in studio.edits.animation.elements)
    type_keys(studio, "a.pn")
    assert not is_red(studio, 100, 100) and studio.tab.page.problems.count() == 0
    type_keys(studio, "g")
    assert is_red(studio, 100, 100)
    studio.editor.go_to_line(9, select_value=True)
    type_keys(studio, "b.wav")
    studio.settle()
    assert studio.edits.animation.elements[0].shape.picture is picture.picture
    assert studio.edits.animation.elements[1].shape.recording is sound.recording


def test_a_camera_and_its_scene_can_be_retyped(app, tmp_path):
    text = HEADER + BALL + "\n\nCamera\nzoom: 2"
    studio = open_at(app, tmp_path, text, "zoom: 2")
    assert studio.tab.playback.scene.shows_world
    app.press("Ctrl+A")
    for key in "speed: 5\nScene\nCamera\nx: 1":
        type_keys(studio, key)
        studio.stage.viewport().repaint()
    studio.settle()
    assert studio.selected == ["Camera"]


def test_slow_readings_neither_pile_up_nor_starve(app, tmp_path, readings):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    scene = studio.tab.playback.scene
    readings.hold()
    for key in "123":
        QTest.keyClicks(studio.editor, key)
        QApplication.processEvents()
    readings.gate.release()
    app.qtbot.waitUntil(lambda: scene.renderer.figures[0].shape.r == 1)
    studio.tab.preview._pause.timeout.emit()
    readings.gate.release()
    studio.settle()
    assert studio.shape().r == 123
    assert [text.split()[-1] for text in readings] == ["1", "123"]


def test_a_reading_of_typed_text_never_shows_over_the_next_file(app, tmp_path, readings):
    studio = open_at(app, tmp_path, HEADER + BALL, "r: 2")
    readings.hold()
    QTest.keyClicks(studio.editor, "7")
    QApplication.processEvents()
    shown = []
    studio.tab.preview.provisional_shown.connect(shown.append)
    studio.tab.replace_text(HEADER)
    readings.gate.release(2)
    studio.settle()
    assert not shown and not studio.tab.playback.scene.renderer.figures


def test_each_keys_film_is_freed_without_the_garbage_collector(app, tmp_path, monkeypatch):
    """A full collection of many large films would freeze the window."""
    monkeypatch.setattr("gc.collect", lambda *_: 0)
    text = HEADER + "\nRect\nname: frame\n\nGroup\nname: g\nclip: frame\n\nCamera\n" + BALL
    studio = open_at(app, tmp_path, text + "\nin: g\n\nCopy\nof: g", "r: 2")
    type_keys(studio, "4")
    studio.stage.viewport().repaint()
    film = weakref.ref(studio.tab.playback.scene.renderer.animation.tree)
    type_keys(studio, "0")
    app.qtbot.waitUntil(lambda: film() is None)
