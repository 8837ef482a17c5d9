"""Lanes, scenes, sounds and several bars at once, in the real window."""

import wave

import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from studio_driver import LEFT, PLAIN, RIGHT, SHIFT, Studio, opens_menus

from funfair.models.animation.editing.timeline.bars import Bar
from funfair.views.style.theme import look

pytestmark = opens_menus
CTRL = Qt.KeyboardModifier.ControlModifier
TEXT = """speed: 10|size: 400, 260
Scene|name: one|duration: 10s
Sound|file: hum.wav|start: 7s
Circle|x: 50|y: 50
 Move|  start: 1s|  duration: 2s|  dx: 50
 Scale|  start: 2s|  end: 4s|  factor: 2
Group|name: flock
 Show|  start: 0.5s
Rect|in: flock
 Fade|  start: 5s|  duration: 1s|  opacity: 0
Scene|name: two|duration: 10s
Camera
 Rotate|  start: 1s|  duration: 2s|  by: 9
""".replace("|", "\n")
ONE, SOUND, CIRCLE, FLOCK, RECT, TWO, CAMERA = range(7)


class TimelineStudio(Studio):
    @property
    def labels(self):
        return [self.lanes.places.label(row) for row in range(len(self.lanes.order.indexes))]

    def at(self, label, frame=None, down=12):
        places = self.lanes.places
        x = 100 if frame is None else round(places.x_of(frame))
        return QPoint(x, places.top_of(self.labels.index(label)) + down)

    def stroke(self, *spots, button=LEFT, modifier=PLAIN):
        self._stroke(self.lanes.viewport(), spots, button, modifier)

    def hold(self, first, last, modifier=PLAIN):
        QTest.mousePress(self.lanes.viewport(), LEFT, PLAIN, first)
        point, button = QPointF(last), Qt.MouseButton.NoButton
        move = QMouseEvent(QEvent.Type.MouseMove, point, point, button, LEFT, modifier)
        QApplication.sendEvent(self.lanes.viewport(), move)

    def release(self):
        QTest.mouseRelease(self.lanes.viewport(), LEFT)
        self.settle()

    def color(self, point):
        return self.lanes.viewport().grab().toImage().pixelColor(point)


@pytest.fixture
def studio(app, tmp_path):
    with wave.open(str(tmp_path / "hum.wav"), "wb") as sound:
        sound.setparams((1, 2, 8000, 0, "NONE", ""))
        sound.writeframes((b"\x00\x70" * 10 + b"\x00\x90" * 10) * 2000)  # five loud seconds
    (tmp_path / "film.txt").write_text(TEXT)
    app.open(tmp_path / "film.txt")
    app.press("Home", "Ctrl+E")
    studio = TimelineStudio(app)
    studio.lanes.setMinimumSize(640, 280)
    app.qtbot.waitUntil(lambda: studio.lanes.visibleRegion().boundingRect().height() >= 280)
    studio.settle()
    return studio


def test_rows_open_for_the_playheads_scene_and_for_effects_that_overlap(studio):
    assert studio.labels == ["one", "hum.wav", "Circle", "flock", "two"]
    studio.stroke(studio.at("Circle"))
    assert studio.labels[2:6] == ["Circle", "Position", "Scale", "flock"]
    assert studio.lanes.accessibleDescription() == "Circle; unfolded"
    studio.press("Down")
    assert (studio.selected, len(studio.labels)) == (["flock"], 5)
    studio.edits.select_elements(())
    studio.go_to(150)
    assert studio.labels == ["one", "two", "Camera"]


def test_an_unnamed_row_stays_unfolded_when_the_text_above_it_changes(studio):
    studio.go_to(150)
    studio.stroke(studio.at("Camera") - QPoint(82, 0))
    studio.editor.setPlainText(TEXT.replace("Sound", "Camera\nSound"))
    studio.settle()
    assert studio.labels == ["one", "two", "Camera", "Angle"]


def test_bars_chosen_with_shift_move_as_one_undo_step_and_stay_chosen(studio):
    studio.stroke(studio.at("Circle"))
    studio.stroke(studio.at("Position", 21))
    studio.stroke(studio.at("hum.wav", 85), modifier=SHIFT)
    studio.stroke(studio.at("Scale", 31), modifier=CTRL)
    studio.stroke(studio.at("Scale", 31), modifier=CTRL)
    chosen = studio.lanes.chosen
    assert chosen == {(CIRCLE, 0), (SOUND, None)}
    studio.stroke(studio.at("Position", 21), studio.at("Position", 36))
    assert studio.text == TEXT.replace("start: 7s", "start: 8.5s").replace("1s", "2.5s", 1)
    assert studio.lanes.chosen == chosen
    studio.press("Ctrl+Z")
    assert (studio.text, studio.lanes.chosen) == (TEXT, chosen)
    studio.app.press("Right", "Right", "Shift+Right")  # faster than the text is read
    studio.settle()
    assert "start: 8.2s" in studio.text


def test_a_box_chooses_bars_to_stretch_ease_and_delete(studio):
    studio.lanes.set_unfolded([CIRCLE], unfolded=True)
    studio.stroke(studio.at("Scale", 60), studio.at("Position", 25))
    chosen = studio.lanes.chosen
    assert chosen == {(CIRCLE, 0), (CIRCLE, 1)}
    studio.stroke(studio.at("Scale", 41), studio.at("Scale", 56))
    assert "duration: 3s\n  dx: 50\n Scale\n  start: 2.5s\n  end: 5.5s" in studio.text
    studio.stroke(studio.at("Scale", 40), button=RIGHT)
    studio.choose("bounce")
    assert studio.text.count("easing: bounce") == 2
    studio.press("Del")
    assert "Move" not in studio.text and "Scale" not in studio.text and "Circle" in studio.text
    studio.press("Ctrl+Z")
    assert studio.lanes.chosen == chosen


def test_the_keyboard_chooses_several_and_stretches_them(studio):
    studio.stroke(studio.at("Circle"))
    studio.press("Return", "Shift+Return", "Alt+Shift+Right")
    assert "end: 5s" in studio.text and "duration: 2.7s" in studio.text
    assert studio.lanes.accessibleDescription().startswith("Move, frames 11 to 38")
    studio.press("Esc", "Right", "F")
    assert studio.tab.playback.frame == 2 and "Position" not in studio.labels


def test_a_group_is_slid_by_its_bar(studio):
    studio.stroke(studio.at("flock", 30, down=20), studio.at("flock", 50, down=20))
    assert studio.text == TEXT.replace("flock\n Show", "flock\ndelay: 2s\n Show").replace(
        "0.5s", "2.5s"
    )


def test_a_drag_snaps_unless_told_not_to_and_escape_cancels_it(studio):
    studio.go_to(150)
    studio.lanes.set_unfolded([ONE], unfolded=True)
    start = studio.at("Camera", 121)
    studio.hold(start, studio.at("Camera", 139))
    assert studio.lanes.drag.snapped_to == 150
    assert studio.lanes.drag.read_out(studio.lanes.places) == "12.9s – 14.9s  (+1.9s)"
    assert studio.color(studio.at("Camera", 146)) != studio.color(studio.at("Camera", 115))
    studio.press("Esc")
    studio.release()
    assert studio.text == TEXT
    studio.hold(start, studio.at("Camera", 139), CTRL)
    studio.release()
    assert "start: 2.8s" in studio.text
    studio.stroke(studio.at("Camera", 139), studio.at("Camera", 20))
    assert "Rotate\n  start: 0s" in studio.text


@pytest.mark.parametrize("own_effect", ["", "Show: 3\n"])
@pytest.mark.parametrize(
    "holder",
    [
        "Group|name: g|{}Rect|in: g",
        "Group|name: g|{}Group|name: h|in: g|Hide: 31|Rect|in: h",
        "Copy|of: a|{}Rect|name: a",
    ],
)
def test_a_folded_row_dots_what_it_holds_with_or_without_an_effect(studio, holder, own_effect):
    text = f"frames: 60|{holder.format(own_effect)}|Move|start: 31|end: 51|x: 9"
    studio.editor.setPlainText(text.replace("|", "\n"))
    studio.settle()
    studio.edits.select_elements(())
    studio.lanes.reset_view()
    places = studio.lanes.places
    assert places.dots(0) == (places.x_of(31), places.x_of(51))
    image = studio.lanes.viewport().grab().toImage()
    rows = range(places.top_of(0), places.top_of(1))
    across = range(round(places.x_of(35)), round(places.x_of(45)))
    assert QColor(look.theme.good) in [image.pixelColor(x, y) for x in across for y in rows]


def test_a_waveform_goes_by_its_volume_and_is_dimmed_after_its_scene(studio):
    ink = QColor(look.theme.focus)
    assert studio.color(studio.at("hum.wav", 85, down=6)) == ink
    assert studio.color(studio.at("hum.wav", 112)).lightness() > ink.lightness() + 50
    studio.editor.setPlainText(TEXT.replace("start: 7s", "start: 7s\nvolume: 25%"))
    studio.settle()
    assert studio.color(studio.at("hum.wav", 85, down=6)) != ink
    assert studio.color(studio.at("hum.wav", 85)) == ink


@pytest.mark.parametrize(("index", "name"), [(TWO, "end"), (CAMERA, "eye"), (SOUND, "voice")])
def test_a_scene_a_camera_and_a_sound_are_renamed_in_their_rows(studio, index, name):
    studio.edits.select_elements([index])
    studio.lanes.setFocus()
    studio.press("F2")
    QTest.keyClicks(studio.app.window.focusWidget(), name)
    studio.press("Return")
    assert name in studio.labels and f"name: {name}" in studio.text


def test_delete_takes_a_group_out_with_the_other_bars(studio):
    studio.lanes.choose_bars([Bar(FLOCK), Bar(CIRCLE, 0)])
    studio.lanes.setFocus()
    studio.press("Del")
    assert "flock" not in studio.text and "Move" not in studio.text and "Circle" in studio.text
    studio.press("Ctrl+Z")
    assert studio.text == TEXT
