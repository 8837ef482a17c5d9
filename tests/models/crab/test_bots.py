import json
from importlib.resources import files
from itertools import count

import pytest
from checked_replays import read_checked
from crab_bots import RecklessBot, StillBot, play

from funfair.app.cli import main
from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.formats import FORMATS, CrabReplay
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, Rock, shipped_levels
from funfair.models.crab.prover import prove
from funfair.models.crab.score import MAX_SCORE
from funfair.models.crab.worms import WormPhase
from funfair.models.documents.formats import InspectRequest
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Recording

SHIPPED = files("funfair.levels") / "crab" / "whole-game.replay"
SMALL = CrabLevel(
    items=(CrabStart(x=100, y=700), Otter(x=1100, y=150), Burrow(x=400, y=700), Rock(x=250, y=700))
)


def whole_game(seed):
    return CrabReplay(levels=shipped_levels(), seed=seed)


@pytest.mark.slow
def test_the_careful_bot_wins_and_its_inputs_alone_replay_the_game():
    replay = play(CarefulBot(), whole_game(0)).replay()
    assert replay.result == Status.WON
    assert read_checked(CrabReplay, replay.to_text()).value == replay


def test_the_reckless_bot_mostly_loses():
    games = [play(RecklessBot(), whole_game(seed)).game for seed in range(4)]
    assert sum(game.status is Status.LOST for game in games) >= 3


@pytest.mark.parametrize("seed", range(2))
def test_standing_still_eats_nothing(seed):
    game = play(StillBot(), whole_game(seed), most_ticks=3000).game
    assert (game.score, game.worms_left) == (0, len(shipped_levels()[0].burrows))


def test_the_careful_bot_cannot_know_when_a_hidden_worm_is_due():
    def controls(is_meddled_with):
        recording, bot = Recording(whole_game(1)), CarefulBot()
        for _ in range(600):
            hidden = [worm for worm in recording.game.worms if worm.phase is WormPhase.DOWN]
            timers = [worm._ticks_left for worm in hidden]
            for worm in hidden if is_meddled_with else ():
                worm._ticks_left = 1
            control = bot.control(recording.game)
            for worm, timer in zip(hidden, timers, strict=True):
                worm._ticks_left = timer
            recording.step(control)
        return recording.replay().inputs

    assert controls(True) == controls(False)


def test_inspect_finds_the_shipped_replay_won(capsys):
    assert main(["inspect", str(SHIPPED)]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["kind"], report["status"], report["level"]) == ("crab", "won", 3)
    assert 0.9 * MAX_SCORE < report["score"] <= MAX_SCORE


def test_the_shipped_replay_is_of_the_shipped_levels_and_ends_as_recorded():
    replay = read_checked(CrabReplay, SHIPPED.read_text(encoding="utf-8")).value
    assert (replay.levels, replay.difficulty) == (shipped_levels(), "normal")


def test_a_solution_wins_both_as_keys_and_as_a_replay():
    level_format = FORMATS[0]
    solution = level_format.solve(SMALL, 600, lambda share: None)
    assert solution.key == "keys"
    assert level_format.report(SMALL, InspectRequest(keys=solution.value))["status"] == "won"
    assert read_checked(CrabReplay, solution.replay).value.result == Status.WON


def test_the_prover_reports_progress_and_stops_when_its_clock_runs_out():
    shares = []
    assert prove(shipped_levels()[0], 4, shares.append, clock=count().__next__) is None
    assert shares == [0.25, 0.5, 0.75]
