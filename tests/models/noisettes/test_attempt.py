import pytest

from funfair.models.noisettes.attempt import Advice, Attempt, advise
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import HelpTaken

LEVEL = NoisettesLevel(position="R11L-G22U-F21")
WIN = (SquirrelMove("red", "L"), SquirrelMove("grey", "U"), SquirrelMove("grey", "U"))


def played(*moves):
    attempt = Attempt(LEVEL)
    for move in moves:
        assert attempt.play(move)
    return attempt


def test_time_runs_from_the_first_move_to_the_win():
    attempt = played()
    for move in WIN:
        attempt.pass_time(2)
        attempt.play(move)
    attempt.pass_time(2)
    assert attempt.seconds == 4
    assert not attempt.play(SquirrelMove("grey", "D"))


def test_help_costs_stars_and_outlasts_a_restart():
    attempt = played(*WIN)
    assert attempt.stars(3) == 3
    attempt.take_help(HelpTaken.SOLUTION)
    attempt.take_help(HelpTaken.HINT)
    attempt.restart()
    assert (attempt.position, attempt.stars(3)) == (LEVEL.start, 1)


def test_a_saved_attempt_keeps_its_undo_and_redo():
    attempt = played(WIN[0])
    attempt.pass_time(5)
    attempt.restart()
    attempt.restart()  # with nothing to take back, this is no step
    attempt.history.go_to(1)
    again = Attempt.from_json(attempt.to_json())
    assert again.history.states == attempt.history.states
    assert (len(again.history.states), again.moves, again.seconds) == (3, 1, 5)


@pytest.mark.parametrize("damage", [{"version": 2}, {"turns": [["red", "D"]]}, {"level": ""}])
def test_a_save_that_does_not_hold_together_is_dropped(damage):
    assert Attempt.from_json(played().to_json() | damage) is None


def test_advice_leads_on_or_back_to_the_last_winnable_turn():
    assert advise(played(WIN[0]).positions()) == Advice(WIN[1:])
    routes = [[LEVEL.start]]
    for route in routes:
        if solve(route[-1]) is None:
            break
        routes += [[*route, route[-1].after(move)] for move in route[-1].legal_moves()]
    assert advise(route) == Advice(last_winnable=len(route) - 2)
    assert advise(route[-1:]) == Advice()
