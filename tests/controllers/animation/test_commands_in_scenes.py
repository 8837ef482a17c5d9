"""The studio's commands act in the scene that is on the stage."""

import pytest
from studio_driver import Studio, opens_menus

FILM = """\
speed: 10
size: 400, 260

Line

Scene
duration: 2s

Circle
x: 100
y: 100

Scene
duration: 2s
fadeIn: 5

Camera

Star
x: 300
y: 100

Scene
duration: 2s
"""


@pytest.fixture
def studio(app, tmp_path):
    (tmp_path / "film.txt").write_text(FILM)
    app.open(tmp_path / "film.txt")
    app.press("Home", "Ctrl+E")
    return Studio(app)


def words(studio):
    return " ".join(element.shape.word() for element in studio.edits.animation.elements)


def test_a_shape_is_drawn_in_the_scene_on_the_stage(studio):
    studio.go_to(30)
    studio.draw("a rectangle", (20, 20), (80, 60))
    assert words(studio) == "Line Scene Circle Scene Camera Star Rect Scene"


def test_a_shape_is_pasted_in_another_scene_where_it_was(studio):
    studio.drag((100, 100))
    studio.press("Ctrl+C")
    studio.go_to(30)
    studio.stage.setFocus()
    studio.press("Ctrl+V")
    assert words(studio) == "Line Scene Circle Scene Camera Star Circle Scene"
    assert studio.shape().anchor == (100, 100)


def test_select_all_takes_only_what_the_scene_shows(studio):
    studio.go_to(30)
    studio.stage.setFocus()
    studio.press("Ctrl+A")
    assert studio.selected == ["Line", "Star"]


def test_the_stage_shows_the_scene_that_the_caret_is_in(studio):
    studio.editor.go_to_line(FILM.split("\n").index("Star") + 1)
    assert studio.tab.playback.frame == 21
    studio.editor.go_to_line(FILM.split("\n").index("Line") + 1)
    assert studio.tab.playback.frame == 21


def test_a_camera_is_not_put_in_a_group(studio):
    studio.edits.select_elements([4, 5])
    studio.stage.setFocus()
    studio.press("Ctrl+G")
    assert words(studio) == "Line Scene Circle Scene Camera Group Star Scene"
    assert not studio.tab.preview.problems


def test_a_camera_is_not_doubled_and_a_notice_says_so(studio):
    studio.go_to(30)
    studio.edits.select_elements([4])
    studio.stage.setFocus()
    studio.press("Ctrl+D")
    assert "can't be duplicated" in studio.app.notice
    studio.press("Ctrl+C", "Ctrl+V")
    assert "already a Camera" in studio.app.notice and studio.text == FILM


def colour_at(studio, x, y):
    picture = studio.stage.viewport().grab().toImage()
    return picture.pixelColor(studio.stage.mapFromScene(x, y)).name()


def test_a_scene_is_whole_in_its_first_frame_only_while_the_studio_is_paused(studio):
    playback = studio.tab.playback
    playback.seek(30)
    star = colour_at(studio, 300, 100)
    bare = colour_at(studio, 100, 100)
    playback.seek(21)
    assert colour_at(studio, 300, 100) == star != bare
    playback.play()
    assert colour_at(studio, 300, 100) == bare
    playback.pause()
    assert colour_at(studio, 300, 100) == star
    studio.tab.set_editing(False)
    assert (playback.frame, colour_at(studio, 300, 100)) == (21, bare)


def test_a_drag_in_a_scene_that_the_caret_went_to_writes_no_effect(studio):
    studio.editor.go_to_line(FILM.split("\n").index("Star") + 1)
    studio.drag((300, 100), (250, 150))
    assert "Move" not in studio.text and studio.shape().x < 260


@pytest.mark.parametrize(
    ("keys", "frame", "first_frame"), [(["Ctrl+D"], 50, 41), (["Ctrl+C", "Ctrl+V"], 5, 21)]
)
def test_the_playhead_goes_to_the_start_of_a_new_scene(studio, keys, frame, first_frame):
    studio.edits.select_elements([3])
    studio.tab.playback.seek(frame)
    studio.stage.setFocus()
    studio.press(*keys)
    assert studio.tab.playback.frame == studio.shape().frames.start == first_frame


@opens_menus
def test_a_shape_is_shown_in_every_scene_and_then_in_one(studio):
    studio.menu((100, 100), "Scenes", "Show in Every Scene")
    assert words(studio) == "Line Circle Scene Scene Camera Star Scene"
    everywhere = studio.text
    studio.go_to(50)
    studio.menu((100, 100), "Scenes", "Show Only in This Scene")
    assert words(studio) == "Line Scene Scene Camera Star Scene Circle"
    assert studio.selected == ["Circle"] and not studio.tab.preview.problems
    studio.press("Ctrl+Z")
    assert studio.text == everywhere
