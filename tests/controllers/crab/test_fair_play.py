"""What Crab says is so: of the penalty, of the danger, and of a medal."""

from itertools import count

import pytest
from builder import Builder

from funfair.controllers.play.screens import Screen
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.otter import Mood
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.worms import WormPhase
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.replay import Recording
from funfair.views.crab.frames import score_board

BEACH = CrabLevel(
    name="One worm",
    gold=9,
    silver=12,
    bronze=20,
    proof="seed=31 T400X600*3000",
    items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600)),
)


@pytest.fixture
def first_tab():
    return "crab"


@pytest.fixture
def player(app):
    app.services.seeds.new_seed = count(31).__next__
    return app.tab.player


def run_until_a_card(app):
    while app.tab.player.play.screen is Screen.PLAYING:
        app.run(0.25, step=0.25)


def tap_the_worm(app):
    app.click_scene(400, 600)
    run_until_a_card(app)


def be_eaten(app):
    app.click_scene(*app.tab.player.play.game.otters[0].place)
    run_until_a_card(app)


def score_shown(player):
    return player.page.score.caption.text(), player.page.score.figure.text()


def open_text(app, path, text):
    path.write_text(text, encoding="utf-8")
    app.open(path)


def race(app, tmp_path, **settings):
    start = CrabReplay(levels=(BEACH,), inputs=Inputs((("T400X600", 3000),)), **settings)
    open_text(app, tmp_path / "sent.replay", Recording(start).replay().to_text())
    app.click("Race")


def test_the_same_tap_takes_the_same_time_wherever_the_level_is_played(app, player, tmp_path):
    times = []

    def win():
        tap_the_worm(app)
        times.append(player.page.time.figure.text())

    open_text(app, tmp_path / "beach.txt", BEACH.to_text())
    win()
    assert "It took 0:08.25." in app.card.text
    app.click("Play again")
    win()
    player.levels.try_level(BEACH)
    win()
    race(app, tmp_path)
    win()
    assert times == ["0:08.25"] * 4


@pytest.mark.parametrize(("seed", "medal"), [(0, "gold"), (31, None)])
def test_a_race_earns_a_medal_only_with_the_seed_that_everyone_gets(
    app, player, tmp_path, seed, medal
):
    race(app, tmp_path, seed=seed)
    tap_the_worm(app)
    assert app.card.title == "A dead heat"
    assert player.leaderboard.level_best(BEACH, "normal")[1] == medal


def test_the_three_levels_are_still_dealt_afresh(app, player):
    app.click("New game")
    assert player.play.loop.recording.start.seed == 31


def test_the_card_and_the_board_say_what_is_owed_until_it_is_paid(app, player):
    player.levels.play_unknown(BEACH)
    assert score_shown(player) == ("Score", "0")
    for owed in ("500", "1,000"):
        be_eaten(app)
        assert app.card.text.startswith(f"You owe {owed} points, which your next worms will pay.")
        app.click("Go on")
        assert score_shown(player) == ("Points owed", owed)
    player.play.game.worms[0].phase = WormPhase.UP
    player.play.game.crab.x = 400
    tap_the_worm(app)
    assert (app.card.title, score_shown(player)) == ("Victory!", ("Score", "18,999"))


def test_a_game_that_was_kept_under_the_first_rules_goes_on_under_them(app, player):
    kept = CrabReplay(levels=(BEACH,), rules=1, seed=31, inputs=Inputs((("N", 5),)))
    player.play.keeper.games.keep(f"run/normal/{BEACH.identity()}", Recording(kept).replay())
    player.levels.play_unknown(BEACH)
    app.click("Continue")
    player.play.game.otters[0].x, player.play.game.otters[0].y = player.play.game.crab.place
    be_eaten(app)
    assert (player.play.game.points_owed, player.play.loop.recording.start.seed) == (0, 31)


def test_an_eaten_crab_is_not_told_to_hide(app, player):
    player.levels.play_unknown(BEACH)
    be_eaten(app)
    assert (app.card.title, player.page.danger.text()) == ("Eaten!", "Scot was caught.")
    player.show_title()
    player.levels.play_unknown(BEACH)
    assert (app.card.title, player.page.danger.text()) == (
        "Welcome back",
        "The otter is wandering.",
    )


def test_nor_is_one_that_finishes_a_level_in_a_chase(app, player):
    player.play.begin(CrabReplay(levels=(BEACH, BEACH)), "")
    game = player.play.game
    game.otters[0].x, game.otters[0].y = 700, 600
    game.worms[0].phase = WormPhase.UP
    game.crab.x = 400
    tap_the_worm(app)
    assert (app.card.title, game.alarm) == ("Level complete", Mood.CHASING)
    assert player.page.danger.text() == "Scot is safe."


def test_the_gap_in_a_race_shows_a_penalty_at_once(app, player, tmp_path):
    race(app, tmp_path)
    player.play.game.otters[0].x, player.play.game.otters[0].y = player.play.game.crab.place
    be_eaten(app)
    assert player.play.race.gap.text() == "500 points behind Your rival"


def test_a_film_has_the_windows_clock_and_what_is_owed(app, player):
    player.levels.play_unknown(BEACH)
    be_eaten(app)
    app.click("Go on")
    be_eaten(app)
    figures = score_board(player.play.game).figures
    assert (figures["Time"], figures["Points owed"]) == (player.page.time.figure.text(), "1,000")


def test_taking_the_times_after_a_win_on_easy_keeps_the_proof_on_normal(app):
    builder = Builder(app, "crab")
    builder.build_easy_level()
    builder.prove()
    app.click("Save")
    builder.settle()
    app.services.preferences.crab_difficulty = "easy"
    app.press("F5")
    builder.win()
    app.press("F5")
    builder.settle()
    app.click("Use these medal times")
    builder.settle()
    assert builder.level.gold
    assert builder.level.proof and "easy" not in builder.level.proof
