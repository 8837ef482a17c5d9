"""The list of problems is as tall as its messages need, within a limit."""

import pytest
from PySide6.QtWidgets import QApplication, QWidget

from funfair.views.widgets.controls import column
from funfair.views.widgets.problem_list import ProblemList

TWO_LINES = "Le niveau n’a pas de bloc Départ (Start)"
NARROW, WIDE = 240, 900


@pytest.fixture
def problems(qtbot):
    panel, problems = QWidget(), ProblemList()
    panel.setLayout(column(problems))
    panel.resize(NARROW, 400)
    qtbot.addWidget(panel)
    panel.show()
    yield problems  # a return would let go of the panel


def line_height(problems):
    return problems.fontMetrics().height()


def scrolls(problems):
    QApplication.processEvents()
    last = problems.visualItemRect(problems.item(problems.count() - 1))
    return last.bottom() >= problems.viewport().height()


def test_two_wrapped_messages_are_both_in_sight(problems):
    problems.show_messages([TWO_LINES] * 2)
    assert not scrolls(problems)
    assert problems.visualItemRect(problems.item(0)).height() >= 2 * line_height(problems)


def test_it_grows_when_a_narrower_window_wraps_its_messages(problems):
    problems.window().resize(WIDE, 400)
    problems.show_messages([TWO_LINES] * 2)
    assert not scrolls(problems)
    unwrapped = problems.height()
    problems.window().resize(NARROW, 400)
    assert not scrolls(problems)
    assert problems.height() > unwrapped


def test_long_messages_scroll_and_leave_room_for_the_rest_of_the_panel(problems):
    problems.show_messages([TWO_LINES * 10] * 5)
    assert scrolls(problems)
    assert problems.height() < 8 * line_height(problems)


def test_a_problem_is_announced_once_and_so_is_the_end_of_them(problems, heard):
    for messages in ([], ["No orb"], ["No orb"], ["No orb", "No start"], ["No start"], [], []):
        problems.show_messages(messages)
    assert heard == ["1 problem: No orb", "2 problems: No start", "No problems are left."]


@pytest.mark.parametrize("message", ["No orb", TWO_LINES])
def test_a_short_list_ends_with_a_whole_message(problems, message):
    problems.set_short(True)
    problems.show_messages([message] * 5)
    assert scrolls(problems)
    bottoms = [problems.visualItemRect(problems.item(row)).bottom() for row in range(5)]
    assert problems.viewport().rect().bottom() in bottoms
