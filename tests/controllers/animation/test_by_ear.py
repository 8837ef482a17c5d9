"""What the Animation Player and the studio tell a screen reader."""

import pytest
from ear import spoken_name, tree
from PySide6.QtTest import QTest
from studio_driver import Studio

TEXT = """\
speed: 10
size: 400, 300

Scene
name: dawn
duration: 4s

Rect
name: <b>box
width: 100
height: 100
color: red
  Move
    start: 5
    end: 20
    x: 90
"""


@pytest.fixture
def studio(app, tmp_path, heard):
    path = tmp_path / "film.txt"
    path.write_text(TEXT)
    app.open(path)
    app.press("Home", "Ctrl+E")
    studio = Studio(app)
    heard.clear()
    return studio


def test_play_and_pause_are_announced_and_no_frame_between(studio, heard):
    studio.button("Play (Space)")
    studio.app.run(1, step=0.25)
    studio.button("Pause")
    assert heard == ["Playing", "Paused at frame 11"]


def test_the_selection_is_announced_once_unless_the_caret_leads_it(studio, heard):
    studio.drag((50, 50))
    assert heard == ["Selected: <b>box"]
    studio.lanes.setFocus()
    studio.press("Return")
    studio.drag((300, 250))
    assert heard[1:] == ["Selected: <b>box; Move, frames 5 to 20, linear", "Nothing is selected"]
    studio.editor.setFocus()
    studio.press("Ctrl+End")
    assert studio.selected == ["<b>box"] and len(heard) == 3


def test_a_problem_is_announced_when_the_typing_stops_and_when_it_is_mended(studio, heard):
    typing_pause = studio.tab.page.problems.typing_pause
    typing_pause.setInterval(60_000)

    def stop_typing():
        typing_pause.stop()
        typing_pause.timeout.emit()

    studio.press("Ctrl+End")
    for letters in ("y: b", "ig"):
        QTest.keyClicks(studio.editor, letters)
        studio.settle()
    assert heard == []
    stop_typing()
    (problem,) = heard
    assert "Line 17" in problem and "big" in problem
    studio.press("Return")
    stop_typing()
    assert heard == [problem]
    studio.editor.setPlainText(TEXT)
    studio.settle()
    stop_typing()
    assert heard == [problem, "No problems are left."]


def test_a_search_without_a_match_is_announced(studio, heard):
    studio.press("Ctrl+F", "Q")
    assert heard == ["No match"]


def test_the_timeline_the_scenes_and_the_suggestions_are_in_the_tree(studio, heard):
    studio.press("Ctrl+End", "Ctrl+Space")
    names = {spoken_name(node) for node in tree(studio.app.window)}
    assert {"Timeline", "Elements and their effects", "Scenes", "dawn, 4 s", "Suggestions"} <= names
    assert heard == [studio.editor.popup.currentItem().text()]
