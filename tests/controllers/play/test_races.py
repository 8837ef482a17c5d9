import time

import pytest
from attrs import evolve
from get_home_player import read_introductions, winning_inputs
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from funfair.app.documents import open_document
from funfair.controllers.play.screens import Screen
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, shipped_levels
from funfair.models.crab.replay import CrabReplay
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.replay import GravityReplay
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.models.realtime.inputs import Inputs
from funfair.models.realtime.replay import Recording
from funfair.models.realtime.timeline import Timeline

STRAIGHT = GravityLevel(name="Straight on", items=(Start(x=100, y=300), Orb(x=700, y=300)))
BEACH = CrabLevel(
    name="One worm", items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=400, y=600))
)
PUZZLE = NoisettesLevel(name="First Nuts", position="R11L-G22U-F21")


def played(start, *runs, **marks):
    return evolve(
        Recording(evolve(start, inputs=Inputs(runs))).replay(), **{"player": "Ada", **marks}
    )


def late_run(**marks):
    """Half a second slower than the level can be won."""
    return played(GravityReplay(levels=(STRAIGHT,)), ("N", 60), ("R", 600), **marks)


@pytest.fixture
def receive(app, tmp_path):
    def open_replay(replay):
        (tmp_path / "sent.replay").write_text(replay.to_text(), encoding="utf-8")
        app.open(tmp_path / "sent.replay")
        return getattr(getattr(app.tab, "player", app.tab), "play", None)

    return open_replay


def checked(app, viewer):
    app.qtbot.waitUntil(lambda: not viewer.checker.busy, timeout=30_000)


def test_a_replay_offers_three_things_and_says_who_did_what(app, receive):
    play = receive(late_run(player="<b>Ada</b>", speed=0.5))
    assert [it.text for it in app.card.choices] == ["Watch", "Race", "Play this level"]
    assert app.card.text == "Straight on\n<b>Ada</b> won in 0:02.18 at 50% speed."
    app.click("Play this level")
    assert play.screen is Screen.READY and play.game.level == STRAIGHT and not play.is_racing


def test_a_race_shows_the_gap_counts_as_a_run_and_sends_an_answer(app, receive, tmp_path):
    play, suggested = receive(late_run()), []
    app.click("Race")
    app.hold("Right")
    app.run(1.5)
    ghost = app.tab.player.ghost
    assert (ghost.name, ghost.world.tick) == ("Ada", play.game.tick)
    assert play.race.gap.text() == "0.5 s ahead of Ada"
    app.run(1)
    app.release("Right")
    assert (app.card.title, app.card.text) == (
        "You win!",
        "You won in 0:01.68.\nAda won in 0:02.18.",
    )
    assert app.tab.player.campaign.best(STRAIGHT).score == play.game.tick
    QTest.keyClicks(app.card.body, "Bo/b")
    app.services.files.choose_file_to_save = lambda _, name: (
        suggested.append(name) or tmp_path / name
    )
    app.click("Send your answer")
    assert suggested == ["gravity-straight-on-bo-b-1.68s.replay"]
    answer = open_document(tmp_path / suggested[0]).value
    assert (answer.player, answer.speed, answer.result) == ("Bo/b", None, "won")


def test_a_lost_race_at_half_speed_is_marked_and_restart_races_again(app, receive, tmp_path):
    app.services.preferences.game_speed = 0.5
    play = receive(late_run())
    app.click("Race")
    app.press("Space")
    app.run(2)
    app.hold("Right")
    app.run(2)
    assert play.race.gap.text() == "0.5 s behind Ada"
    app.run(2)
    app.release("Right")
    assert app.card.title == "Not this time" and "at 50% speed" in app.card.text
    app.will_save_to(tmp_path / "answer.replay")
    app.click("Send your answer")
    assert open_document(tmp_path / "answer.replay").value.speed == 0.5
    app.press("R")
    assert play.is_racing and app.tab.player.ghost.world.tick == 0


def test_watching_seeks_steps_and_slows(app, receive):
    run = late_run()
    play = receive(run)
    app.click("Watch")
    app.run(0.5)
    assert play.game.tick == 60
    app.press("Down", "Down")
    app.run(1)
    assert play.game.tick == 90
    app.press("Right", "Right", "Left")
    assert (play.screen, play.game.tick) == (Screen.WATCH_PAUSED, 91)
    assert play.game.report() == played(run, ("N", 60), ("R", 31)).play().report()
    checked(app, play.viewer)
    bar = play.viewer.bar.scrubber
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=QPoint(bar.width() * 9 // 10, 5))
    assert play.game.tick > 0.85 * run.inputs.ticks and play.screen is Screen.WATCH_PAUSED
    app.press("Space")
    app.run(2)
    assert app.card.text == "This game was won."
    QTest.mouseClick(bar, Qt.MouseButton.LeftButton, pos=QPoint(0, 5))
    assert play.game.tick == 0 and app.card is None


def test_a_replay_starts_before_it_has_been_run(app, receive, monkeypatch):
    def never_ends(timeline, progress):
        while True:
            progress(0)  # raises once the window has closed
            time.sleep(0.01)

    monkeypatch.setattr(Timeline, "prepare", never_ends)
    play = receive(GravityReplay(levels=(STRAIGHT,), inputs=Inputs((("L", 1_000),))))
    app.click("Watch")
    app.run(0.1)
    assert play.game.tick == 12 and play.viewer.timeline.ending is None


def test_an_edited_replay_is_found_out(app, receive):
    play = receive(evolve(late_run(), inputs=Inputs((("R", 100),))))
    checked(app, play.viewer)
    assert "doesn't end as recorded" in app.notice


def test_saving_someones_replay_does_not_sign_it(app, receive, tmp_path):
    app.services.players.rename("Me")
    receive(late_run(player=""))
    app.click("Watch")
    app.will_save_to(tmp_path / "copy.replay")
    app.click("Save replay")
    assert open_document(tmp_path / "copy.replay").value == late_run(player="")


def test_crab_races_on_the_same_seed_and_difficulty(app, receive):
    run = played(CrabReplay(levels=(BEACH,), seed=77, difficulty="easy"), ("T400X600", 3000))
    play = receive(run)
    checked(app, play.viewer)
    assert f"{run.play().score:,} points" in app.card.text
    app.click("Watch")
    app.press("Esc")
    app.click("Race")
    app.click_scene(400, 600)
    app.run(run.inputs.ticks / 60 + 0.1)
    assert (play.loop.recording.start.seed, play.game.difficulty) == (77, "easy")
    assert app.card.title == "A dead heat" and f"{run.play().score:,} points" in app.card.text


def test_a_race_through_crabs_own_levels_leaves_continue_and_the_top_ten_alone(app, receive):
    player = app.go_to("crab").player
    app.click("New game")
    app.press("Right")
    app.run(0.5)
    play = receive(played(CrabReplay(levels=shipped_levels(), seed=3), ("N", 10)))
    app.click("Race")
    while play.screen is not Screen.RESULT:
        if app.card:
            app.click("Go on")
        app.click_scene(*play.game.otters[0].place)
        app.run(0.5, step=0.25)
    assert player.leaderboard.unnamed is None
    app.click("Back to the game")
    app.click("Continue")
    assert play.game.tick == 30 and not play.is_racing


@pytest.mark.parametrize("way", ["Race", "Play this level"])
def test_a_friends_round_of_get_home_is_no_part_of_the_journey(app, receive, way):
    tab = app.go_to("get_home")
    app.click("Journey")
    own, start = tab.play.loop.recording.start, GetHomeReplay(seed=5, mode=JOURNEY, round=3)
    run = played(start, *winning_inputs(start.start().layout).runs)
    play = receive(run)
    app.click(way)
    assert play.game.layout == start.start().layout
    read_introductions(app)
    app.press("Space")
    play.loop.play_from(iter(run.inputs))
    app.run(run.inputs.ticks / 60 + 0.1)
    assert app.card.title == {"Race": "A dead heat", "Play this level": "Home at last!"}[way]
    assert (tab.journey.streak, tab.journey.best) == (0, None)
    app.press("R")
    assert play.loop.recording.start == start
    app.press("Ctrl+N")
    assert play.loop.recording.start.round == own.round and not play.is_racing


def test_a_puzzles_solution_is_watched_raced_and_answered(app, receive, tmp_path):
    receive(
        played(
            NoisettesReplay(levels=(PUZZLE,)), ("GD", 0), ("RU", 1), ("RD", 1), ("RL", 1), ("GU", 2)
        )
    )
    assert app.card.text == "First Nuts\nAda solved it in 5 moves."
    app.click("Watch")
    app.run(3)
    assert app.card.text == "This game was won."
    app.click("Race")
    player = app.tab.player
    assert player.page.message.text() == "Ada took 5 moves. You have 5 left to match that."
    app.press("Left", "Space", "Up", "Up")
    assert app.card.title == "You win!"
    app.will_save_to(tmp_path / "answer.replay")
    app.click("Send your answer")
    answer = open_document(tmp_path / "answer.replay").value
    assert (str(answer.inputs), answer.file_name()) == (
        "RL*1 GU*2",
        "noisettes-first-nuts-3-moves.replay",
    )
    app.click("Again")
    app.click("Show solution")
    app.qtbot.waitUntil(lambda: player.hints.showing)
    app.run(2)
    assert app.card.title == "All hidden!" and app.card.text.endswith("With the solution shown.")
