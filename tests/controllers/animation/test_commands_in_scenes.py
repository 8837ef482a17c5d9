"""The studio's commands act in the scene that is on the stage."""

import pytest
from studio_driver import Studio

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
    assert studio.tab.playback.frame == 26
    studio.editor.go_to_line(FILM.split("\n").index("Line") + 1)
    assert studio.tab.playback.frame == 26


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
