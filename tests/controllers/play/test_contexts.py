"""What is known of a level when play starts decides whose result it is, and what it counts for."""

from datetime import date, timedelta
from functools import cache

import pytest
from attrs import evolve
from get_home_player import read_introductions
from librarian import Librarian

from funfair.app.cli import main
from funfair.app.documents import open_document
from funfair.controllers.play.screens import Screen
from funfair.controllers.today import daily_flow
from funfair.models.crab import generator as crab_generator
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.prover import CrabProver
from funfair.models.get_home.bot import steady_win
from funfair.models.get_home.formats import daily_round
from funfair.models.gravity.generator import generator as gravity_generator
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.solver.level_prover import GravityProver
from funfair.models.level.pack import Pack
from funfair.models.noisettes.catalogue import daily_puzzle, shipped_levels
from funfair.models.noisettes.records import RECORD_RULES
from funfair.models.noisettes.replay import recorded
from funfair.models.noisettes.solver import solve
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.replay import Recording
from funfair.models.storage.changes import Changes
from funfair.models.today.challenge import Challenge
from funfair.models.today.diary import Diary

MONDAY = date(2026, 3, 2)
TUESDAY = MONDAY + timedelta(days=1)
GAMES = ["get_home", "crab", "gravity", "noisettes"]
STRAIGHT = GravityLevel(
    name="Straight on", proof="R*600", items=(Start(x=100, y=300), Orb(x=700, y=300))
)
BEACH = CrabLevel(items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)))


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_to(day):
        monkeypatch.setattr(daily_flow, "today", lambda: day)

    set_to(MONDAY)
    return set_to


@cache
def mondays_win(game):
    """A friend's win of Monday's challenge."""
    if game == "noisettes":
        puzzle = daily_puzzle(MONDAY)
        win = recorded(puzzle, solve(puzzle.start))
    elif game == "get_home":
        start = daily_round(MONDAY)
        inputs = Inputs.of((control, 1) for control in steady_win(start.start().layout))
        win = Recording(evolve(start, inputs=inputs)).replay()
    else:
        challenge = Challenge(game, MONDAY)
        generator = {"crab": crab_generator, "gravity": gravity_generator}[game]
        win = generator.generate(challenge.seed, challenge.grade)
    return evolve(win, player="Ada")


def player_of(app):
    return getattr(app.tab, "player", app.tab)


def receive(app, path, value):
    path.write_text(value.to_text(), encoding="utf-8")
    app.open(path)


def wait_for_level(app):
    daily = getattr(player_of(app), "levels", player_of(app)).daily
    app.qtbot.waitUntil(lambda: not daily.maker.busy, timeout=120_000)


def solve_puzzle(app, moves=None):
    player = player_of(app)
    for move in solve(player.attempt.position)[:moves]:
        player.board_input.moved.emit(move)


def play_on(app, game, ticks=None):
    """Play Monday's challenge on, for some ticks or to its win."""
    if game == "noisettes":
        solve_puzzle(app, ticks)
        return
    if game == "get_home":
        read_introductions(app)
    play = player_of(app).play
    play.resume()
    play.loop.play_from(iter(list(mondays_win(game).inputs)[play.game.tick :]))
    while play.screen is Screen.PLAYING and play.game.tick != ticks:
        play.loop.step_once()


def days_won(app):
    return list(Diary(app.services.store).bests())


def streak(app, game):
    return Diary(app.services.store).streak(game, daily_flow.today())


def saved(app, path, button="Save replay"):
    app.will_save_to(path)
    app.click(button)
    return open_document(path).value


@pytest.mark.parametrize("game", GAMES)
def test_a_race_is_no_daily_win_and_a_friends_replay_leads_to_one(app, game, tmp_path):
    receive(app, tmp_path / "ada.replay", mondays_win(game))
    app.click("Race")
    play_on(app, game)
    assert app.card.title == "A dead heat" and days_won(app) == []
    receive(app, tmp_path / "ada.replay", mondays_win(game))
    app.click("Play this level")
    play_on(app, game)
    assert app.card.choices[0].text == "Share, and see your streak"
    assert (days_won(app), streak(app, game)) == ([f"{game}/2026-03-02"], 1)


def test_a_race_that_is_finished_after_a_restart_is_still_no_daily_win(launch, tmp_path):
    app = launch()
    receive(app, tmp_path / "ada.replay", mondays_win("noisettes"))
    app.click("Race")
    solve_puzzle(app, 1)
    app.window.close()
    launch().window.close()
    app = launch()
    solve_puzzle(app)
    assert app.tab.player.attempt.position.won and days_won(app) == []
    app.window.close()
    app = launch()  # the puzzle is now at its start, and is the day's
    solve_puzzle(app)
    assert days_won(app) == ["noisettes/2026-03-02"]


def test_today_does_not_go_on_from_a_race(app, tmp_path):
    receive(app, tmp_path / "ada.replay", mondays_win("noisettes"))
    app.click("Race")
    solve_puzzle(app, -1)
    app.click("Today")
    wait_for_level(app)
    assert app.tab.player.attempt.moves == 0


def test_a_trial_of_the_days_puzzle_leaves_it_the_days(launch):
    app = launch("noisettes")
    app.click("Today")
    wait_for_level(app)
    solve_puzzle(app, 1)
    app.press("F5", "F5")
    assert app.tab.player.levels.on_trial
    app.will_answer("discard")
    app.window.close()
    app = launch("noisettes")
    solve_puzzle(app)
    assert days_won(app) == ["noisettes/2026-03-02"]


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_left_on_the_stage_for_days_adds_to_no_streak(app, game, set_day):
    app.go_to(game)
    app.click("Today")
    wait_for_level(app)
    set_day(MONDAY + timedelta(days=3))
    play_on(app, game)
    (win,) = Diary(app.services.store).bests().values()
    assert not win.details.on_the_day


@pytest.mark.parametrize("game", GAMES)
def test_a_challenge_begun_before_midnight_keeps_the_streak(app, game, set_day):
    app.go_to(game)
    app.click("Today")
    wait_for_level(app)
    play_on(app, game, 2)
    set_day(TUESDAY)
    play_on(app, game)
    assert (days_won(app), streak(app, game)) == ([f"{game}/2026-03-02"], 1)


@pytest.mark.parametrize(
    ("game", "choice", "days"),
    [("noisettes", "", 1), ("gravity", "Continue", 1), ("gravity", "Start again", 0)],
)
def test_the_day_on_which_it_was_begun_outlasts_a_restart(launch, set_day, game, choice, days):
    app = launch(game)
    app.click("Today")
    wait_for_level(app)
    play_on(app, game, 2)
    app.window.close()
    set_day(TUESDAY)
    app = launch(game)
    app.tab.play_challenge(Challenge(game, MONDAY))
    wait_for_level(app)
    if choice:
        app.click(choice)
    play_on(app, game)
    assert (days_won(app), streak(app, game)) == ([f"{game}/2026-03-02"], days)


def test_a_puzzle_that_was_only_looked_at_was_not_begun(launch, set_day):
    app = launch("noisettes")
    app.click("Today")
    wait_for_level(app)
    app.window.close()
    set_day(TUESDAY)
    app = launch("noisettes")
    solve_puzzle(app)
    assert (days_won(app), streak(app, "noisettes")) == (["noisettes/2026-03-02"], 0)


def test_a_shown_solution_is_nobodys_result(app, tmp_path):
    app.services.players.rename("Bo")
    user = Librarian(app, "noisettes")
    puzzle = shipped_levels()[0]
    proof = recorded(puzzle, solve(puzzle.start)).as_proof()
    receive(app, tmp_path / "one.pack", Pack.of([evolve(puzzle, proof=proof)], "One", ""))
    user.click("Play")
    app.click("Show solution")
    app.qtbot.waitUntil(lambda: user.player.hints.showing)
    app.run(3)
    shown = saved(app, tmp_path / "shown.replay")
    assert (shown.player, shown.helped) == ("", "shown")
    assert app.notice == "Saved as shown.replay."
    app.click("Back to the pack")
    assert user.sheet.facts.text() == "1 level · 0 won"
    assert "Send My Best Run…" not in [option.text for option in user.buttons[0].tile.options]
    figures = RECORD_RULES.summary(app.services.store.results("noisettes"))
    assert {line.caption: line.value for line in figures}["Levels solved"] == 0
    app.open(tmp_path / "shown.replay")
    assert app.card.text.endswith("Funfair solved it in 3 moves.")


def test_a_hint_goes_with_the_replay(app, tmp_path):
    app.services.players.rename("Bo")
    player = app.go_to("noisettes").player
    app.click("Hint")
    app.qtbot.waitUntil(lambda: player.board.hint is not None)
    solve_puzzle(app)
    assert saved(app, tmp_path / "hint.replay").helped == "hints"
    app.open(tmp_path / "hint.replay")
    assert app.card.text.endswith("Bo solved it in 3 moves, with a hint.")


@pytest.mark.parametrize("game", ["crab", "gravity", "noisettes"])
def test_what_a_search_finds_is_shown(game, tmp_path):
    level = {"gravity": STRAIGHT}.get(game) or mondays_win(game).levels[0]
    (tmp_path / "level.txt").write_text(level.to_text(), encoding="utf-8")
    assert main(["solve", str(tmp_path / "level.txt"), "--replay", str(tmp_path / "a.replay")]) == 0
    assert open_document(tmp_path / "a.replay").value.is_shown


@pytest.mark.parametrize("game", GAMES)
def test_a_result_keeps_the_name_that_it_was_won_under(app, game, tmp_path):
    receive(app, tmp_path / "ada.replay", mondays_win(game))
    app.click("Play this level")
    app.services.players.rename("Bo")  # given after the level was put on the stage
    play_on(app, game)
    app.services.players.rename("Cy")
    assert saved(app, tmp_path / "mine.replay").player == "Bo"
    if game != "get_home":
        catalogue = player_of(app).catalogue
        catalogue.reload()
        assert catalogue.best_run(player_of(app).level).player == "Bo"


@pytest.mark.parametrize("winner", ["Bo", ""])
def test_an_imported_best_run_is_not_sent_as_the_importers(app, winner, tmp_path):
    user = Librarian(app, "gravity")
    app.services.players.rename(winner)
    receive(app, tmp_path / "one.pack", Pack.of([STRAIGHT], "One", ""))
    user.click("Play")
    app.hold("Right")
    app.run(2)
    app.release("Right")
    exported = app.services.store.results("gravity")
    Changes(app.services.store).reset()
    app.services.store.merge(exported)
    app.services.players.rename("Teacher")
    app.click("Back to the pack")
    app.will_save_to(tmp_path / "best.replay")
    options = {option.text: option for option in user.buttons[0].tile.options}
    options["Send My Best Run…"].action()
    assert open_document(tmp_path / "best.replay").value.player == winner


def test_a_level_leads_back_to_its_own_pack_after_another_was_opened(app, tmp_path):
    user = Librarian(app, "gravity")
    receive(app, tmp_path / "one.pack", Pack.of([STRAIGHT], "One", ""))
    user.click("Play")
    receive(app, tmp_path / "two.pack", Pack.of([evolve(STRAIGHT, name="Other")], "Two", ""))
    user.click("Back")
    user.click("Back")
    app.hold("Right")
    app.run(2)
    app.release("Right")
    app.click("Back to the pack")
    assert user.player.page.sheet.card.title == "One"


def test_an_attempt_saved_with_no_origin_is_recognised(launch):
    app = launch("noisettes")
    app.click("Today")
    wait_for_level(app)
    solve_puzzle(app, 1)
    app.window.close()
    attempt = app.services.store.load("noisettes", "attempt")
    del attempt["origin"]
    app.services.store.save("noisettes", "attempt", attempt)
    app = launch("noisettes")
    solve_puzzle(app)
    assert days_won(app) == ["noisettes/2026-03-02"]


def test_an_endless_puzzle_leads_to_another_after_a_restart(launch):
    app = launch("noisettes")
    app.press("Ctrl+N")
    first = app.tab.player.level
    app.window.close()
    app = launch("noisettes")
    solve_puzzle(app)
    app.click("Next")
    following = app.tab.player.level
    assert following.name == first.name
    assert not app.tab.player.attempt.position.won and not app.tab.player.screens.is_covered


def win_straight(app):
    app.hold("Right")
    app.run(2)
    app.release("Right")


def test_a_best_run_that_is_watched_from_a_pack_is_still_in_that_pack(app, tmp_path):
    user = Librarian(app, "gravity")
    levels = [STRAIGHT, evolve(STRAIGHT, name="Second", gravity=401)]
    receive(app, tmp_path / "two.pack", Pack.of(levels, "Two", ""))
    user.click("Play")
    win_straight(app)
    user.player.levels.library.packs.show()
    options = {option.text: option for option in user.buttons[0].tile.options}
    options["Watch My Best Run"].action()
    app.click("Show me")
    user.settle()
    app.press("Esc")
    win_straight(app)
    assert app.card.choices[0].text == "Next level"


def test_only_the_picker_starts_an_own_level_for_two_players(app):
    user = Librarian(app, "gravity")
    user.library.mine.add(STRAIGHT)
    ((path, _),) = user.library.mine.levels()
    app.click("Two players")
    user.click("My Levels")
    user.click("Straight on")
    assert user.player.levels.context.two_players
    app.open(path)
    assert not user.player.levels.context.two_players


def test_a_level_that_was_added_is_not_offered_again_after_watching(app, tmp_path):
    receive(app, tmp_path / "gift.txt", STRAIGHT)
    win_straight(app)
    add = app.button("Add to My Levels")
    app.click("Add to My Levels")
    app.click("Watch")
    app.press("Esc")
    assert app.tab.player.play.screen is Screen.READY and not add.isVisible()


def test_a_run_that_was_won_without_a_name_says_why_it_has_none(app, tmp_path):
    receive(app, tmp_path / "gift.txt", STRAIGHT)
    win_straight(app)
    app.services.players.rename("Bo")
    assert saved(app, tmp_path / "run.replay").player == ""
    assert app.notice.endswith("It was played without a name, so it has none.")


@pytest.mark.parametrize(("prover", "level"), [(GravityProver(), STRAIGHT), (CrabProver(), BEACH)])
def test_what_the_sandboxs_prover_finds_is_shown(prover, level):
    rough = prover.find(evolve(level, proof=""), "", 60, lambda _: None)
    assert rough.is_rough and rough.replay.is_shown
    assert prover.refine(rough, lambda _: None).replay.is_shown
