import pytest
from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.noisettes.catalogue import TIERS, shipped_levels
from funfair.models.noisettes.solver import solve
from funfair.models.play.context import HelpTaken

LEFT = Qt.MouseButton.LeftButton
WIN = ("Left", "Space", "Up", "Up")


@pytest.fixture
def first_tab():
    return "noisettes"


@pytest.fixture
def game(app):
    app.go_to("noisettes")
    settle(app)
    return app


def settle(app):
    player = app.tab.player
    app.qtbot.waitUntil(lambda: not (player.solver.busy or player.hints.worker.busy))


def attempt(app):
    return app.tab.player.attempt


def square(app, *cell):
    return app.tab.page.stage.grid.button(*cell)


def drag(app, start, end):
    held = square(app, *start)
    there = held.mapFromParent(square(app, *end).geometry().center())
    QTest.mousePress(held, LEFT)
    QTest.mouseMove(held, there)
    QTest.mouseRelease(held, LEFT, pos=there)


def blunder(app):
    """Play level 1 into its nearest dead end, by keyboard."""
    routes = [((), attempt(app).position)]
    for moves, position in routes:
        if solve(position) is None:
            break
        routes += [((*moves, move), position.after(move)) for move in position.legal_moves()]
    for move in moves:
        arrow = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}[move.direction]
        app.press("1" if move.color == "red" else "2", arrow)
    return len(moves)


def test_sixteen_real_buttons_are_named_for_screen_readers(game):
    assert len(game.tab.page.stage.grid.findChildren(QPushButton)) == 16
    assert square(game, 1, 1).accessibleName() == "row 2, column 2, red squirrel's head, with nut"
    game.press("Left", "Shift+Down")
    assert square(game, 1, 0).accessibleName().endswith("without nut, full hole")
    assert QApplication.focusWidget() is square(game, 2, 0)


def test_the_keyboard_alone_wins_three_stars_and_goes_on(game):
    game.press("Down", *WIN)
    assert game.card.body.accessibleName() == "3 of 3 stars"
    game.press("Return")
    assert attempt(game).level == shipped_levels()[1]


def test_clicks_arrow_buttons_and_drags_win_too(game):
    QTest.mouseClick(square(game, 1, 2), LEFT)
    game.click("Slide left")
    drag(game, (3, 2), (1, 2))
    assert (attempt(game).position.won, attempt(game).moves) == (True, 3)


def test_the_timer_runs_from_the_first_move_and_not_while_paused(game):
    game.run(2)
    game.press("Up")
    game.run(3)
    game.press("P")
    game.run(5)
    game.press("Return", "Ctrl+1")
    game.run(5)
    game.go_to("noisettes")
    assert (attempt(game).seconds, game.card.title) == (pytest.approx(3), "Paused")
    assert not game.running_clocks()


def test_undo_redo_and_restart_survive_closing_the_app(game, launch):
    game.press("Up", "Left", "R")
    assert attempt(game).moves == 0
    game.press("Ctrl+Z", "Ctrl+Z")
    game.window.close()
    again = launch()
    again.press("Ctrl+Y")
    assert (attempt(again).moves, attempt(again).position.squirrel("red").head) == (2, (0, 0))


def test_a_hint_is_the_best_move_and_is_recorded(game):
    game.press("H")
    settle(game)
    assert game.tab.player.board.hint == SquirrelMove("red", "L")
    game.press(*WIN)
    (result,) = game.services.store.results("noisettes")
    assert (result.score, result.details["stars"], result.details["help"]) == (3, 2, HelpTaken.HINT)


def test_show_solution_plays_it_out_for_one_star(game):
    game.press("Up")
    game.click("Show solution")
    settle(game)
    game.run(3)
    assert (attempt(game).moves, game.card.body.accessibleName()) == (5, "1 of 3 stars")


def test_a_shown_solution_is_not_the_players_best_and_any_win_of_their_own_beats_it(game):
    game.click("Show solution")
    settle(game)
    game.run(3)
    game.press("Ctrl+L")
    assert game.button("1. ").accessibleName().endswith("Shown, 1 of 3 stars")
    game.click("1. ")
    settle(game)
    game.press("Up", "Down", "Up", "Down", *WIN, "Ctrl+L")
    assert game.button("1. ").accessibleName().endswith("Best 7, 1 of 3 stars")


@pytest.mark.parametrize("warn_at_once", [False, True])
def test_a_dead_end_offers_the_last_winnable_position(game, warn_at_once):
    game.tab.page.warn.setChecked(warn_at_once)
    moves = blunder(game)
    settle(game)
    assert (game.card is not None) is warn_at_once
    if not warn_at_once:
        game.press("H")
        settle(game)
    game.click("Go back")
    assert attempt(game).moves == moves - 1
    assert solve(attempt(game).position)


def test_the_picker_shows_stars_and_deals_endless_puzzles(game):
    game.press(*WIN, "Ctrl+L")
    assert game.button("1. ").accessibleName().endswith("Best 3, 3 of 3 stars")
    game.click("Endless")
    game.click(f"{TIERS[2].name}, ")
    assert TIERS[2].fewest <= len(solve(attempt(game).position)) <= TIERS[2].most


def test_codes_are_copied_and_pasted(game):
    game.press("Ctrl+C")
    assert QApplication.clipboard().text() == "R11L-G22U-F21"
    QApplication.clipboard().setText("B20U-K23D-F22")
    game.press("Ctrl+V")
    assert "'F22': the flower must stand on a hole" in game.notice
    QApplication.clipboard().setText("b20u-k23d-f33\n")
    game.press("Ctrl+V")
    settle(game)
    assert game.tab.page.fewest.figure.text() == "8"


def test_going_back_after_a_try_finds_the_puzzle_as_it_is_now(game):
    game.press("F5")
    game.press("F5")
    game.press("F5")
    tried = game.tab.editor.level
    game.tab.editor.change(evolve(tried, position="R11L-G22U"))
    game.click("Back to the puzzles")
    assert tried.position != attempt(game).level.position == "R11L-G22U"


def test_a_puzzle_is_built_judged_saved_and_found_in_the_picker(game, qtbot, home):
    game.press("Ctrl+L")
    game.click("My Levels")
    game.click("Make a puzzle")
    page = game.tab.page
    QTest.mouseClick(square(game, 1, 0), LEFT)
    assert "red squirrel starts with its head on a hole" in page.message.text()
    drag(game, (1, 0), (1, 1))
    game.press("T", "T", "T", "T", "Ctrl+Z", "2")
    QTest.mouseClick(square(game, 2, 2), LEFT)
    game.click("Flower")
    QTest.mouseClick(square(game, 2, 1), LEFT)
    assert page.code.text() == "R11L-G22U-F21"
    qtbot.waitUntil(lambda: page.message.text() == "Solvable in 3")
    QTest.keyClicks(page.name, "../<b>Mine")
    game.click("Save")
    assert [path.name for path in home.glob("levels/noisettes/*")] == ["noisettes-b-mine.txt"]
    game.click("Back to the puzzles")
    game.click("My Levels")
    game.click("../<b>Mine")
    qtbot.waitUntil(lambda: attempt(game).level.name == "../<b>Mine")


@pytest.mark.parametrize("saved", [None, {}, [], {"version": 1, "level": 3}, {"version": 9}])
def test_a_saved_attempt_that_makes_no_sense_is_passed_over(saved):
    assert Attempt.from_json(saved) is None


def test_each_puzzle_keeps_its_attempt(game, launch):
    game.press("Left")
    first = attempt(game).position
    game.press("Ctrl+L", "Return")
    assert attempt(game).position == first
    game.press("Ctrl+N")
    endless = attempt(game)
    game.tab.player.board_input.moved.emit(next(endless.position.legal_moves()))
    game.press("Ctrl+N")
    game.window.close()
    later = launch()
    later.go_to("noisettes")
    for tile, position in ((endless.level.name, endless.position), ("1. ", first)):
        later.press("Ctrl+L")
        later.click("Unfinished")
        later.click(tile)
        assert (attempt(later).position, attempt(later).moves) == (position, 1)


def test_a_puzzle_that_was_won_starts_afresh(game):
    game.press(WIN[0], "Ctrl+L", "Return", *WIN[1:])
    assert attempt(game).position.won
    game.press("Ctrl+L", "Return")
    assert attempt(game).moves == 0


def test_a_drag_that_comes_back_is_no_move_and_spoils_no_redo(game):
    game.press("Left", "Ctrl+Z")
    before = attempt(game).to_json()
    move = next(
        it
        for it in attempt(game).position.legal_moves()
        if not attempt(game).position.after(it).filled
    )
    squirrel = attempt(game).position.squirrel(move.color)
    held = square(game, *squirrel.head)
    there = held.mapFromParent(
        square(game, *squirrel.stepped(move.direction).head).geometry().center()
    )
    QTest.mousePress(held, LEFT)
    QTest.mouseMove(held, there)
    assert attempt(game).moves == 1
    QTest.mouseMove(held, held.rect().center())
    QTest.mouseRelease(held, LEFT)
    assert attempt(game).to_json() == before
