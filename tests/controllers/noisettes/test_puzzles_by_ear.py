"""What is announced while a puzzle is played."""

import pytest
from PySide6.QtWidgets import QApplication
from screens import go_to

from funfair.views.shell.commands import Command


@pytest.fixture
def first_tab():
    return "noisettes"


@pytest.fixture
def answer(app, heard):
    """Presses keys, and returns all that the last one made the app announce."""

    def answer_to(*keys):
        player = app.tab.player
        for key in keys:
            QApplication.processEvents()
            heard.clear()
            app.press(key)
            app.qtbot.waitUntil(lambda: not player.hints.worker.busy)
            QApplication.processEvents()
        return list(heard)

    return answer_to


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        (["2"], "Grey squirrel selected, at row 3, column 3, with its nut."),
        (["Left", "Space", "Space"], "Red squirrel selected, at row 2, column 1, without its nut."),
        (["Up"], "Red up, to row 1, column 2."),
        (["Left"], "Red left, to row 2, column 1. Nut dropped. 1 nut to hide."),
        (["Up", "Up"], "Red can't go up: blocked by the edge of the board."),
        (["2", "Left"], "Grey can't go left: blocked by the flower."),
        (["2", "Up"], "Grey can't go up: blocked by the red squirrel."),
        (["Left", "Ctrl+Z"], "Undone. Red is at row 2, column 2. 2 nuts to hide."),
        (["Up", "Ctrl+Z", "Ctrl+Y"], "Redone. Red is at row 1, column 2."),
        (["Up", "R"], "Restarted. Red is at row 2, column 2."),
        (["H"], "Slide the red squirrel left. 3 to go."),
        (
            ["Left", "Ctrl+L", "Escape"],
            "1. First Acorn. 1 move so far. 1 nut to hide. Ctrl+B describes the board.",
        ),
    ],
)
def test_a_key_has_one_brief_answer(answer, keys, words):
    assert answer(*keys) == [words]


def test_the_focus_reaches_a_square_with_its_new_name_and_leaves_one_with_its_old(app, qapp):
    names = []

    def note(left, reached):
        names.append((left.accessibleName(), reached.accessibleName()))

    qapp.focusChanged.connect(note)
    app.press("Right")
    qapp.focusChanged.disconnect(note)
    head = "red squirrel's head, with nut"
    assert names == [(f"row 2, column 2, {head}", f"row 2, column 3, {head}")]


def test_the_board_is_described_even_under_a_card(answer):
    (description,) = answer("Left", "P", "Ctrl+B")
    assert description.splitlines() == [
        "4 rows by 4 columns, from the top left.",
        "Red squirrel, key 1, selected: head without nut at row 2, column 1; "
        "tail at row 2, column 2.",
        "Grey squirrel, key 2: head with nut at row 3, column 3; tail at row 4, column 3.",
        "Empty holes: row 1, column 3; row 4, column 4.",
        "Full hole: row 2, column 1.",
        "Fixed flower: row 3, column 2.",
        "1 nut to hide.",
    ]


def test_a_dead_end_and_the_way_back_are_announced(answer):
    assert answer("Right", "Up", "H")[-1].startswith("Dead end\nA nut went into the wrong hole")
    assert answer("Return") == ["Undone. Red is at row 2, column 3. 2 nuts to hide."]


def test_a_shown_solution_is_told_as_it_goes_and_whole_at_the_end(app, heard):
    app.click("Show solution")
    app.qtbot.waitUntil(lambda: "Showing the solution. red left" in heard)
    app.run(3)
    assert heard[-1].endswith(
        "1 of 3 stars. Every nut is hidden. The moves were: red left, grey up, grey up."
    )


def test_the_end_of_a_pack_is_announced_with_the_stars(app, heard):
    go_to(app, "puzzle pack ending")
    assert "3 of 3 stars" in heard[-1]
    assert "You won every level of Funfair." in heard[-1]


def test_a_replay_tells_its_moves_and_pauses_to_be_described(app, heard):
    go_to(app, "puzzle watched")
    app.run(0.6)
    assert heard[-1] == "red left"
    app.window.commands[Command.DESCRIBE].trigger()
    app.run(3)
    assert "Red squirrel: head without nut at row 2, column 1" in heard[-1]
