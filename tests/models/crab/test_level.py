import math
import time

import pytest
from crab_bots import play

from funfair.models.crab.bots import CarefulBot
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, Rock
from funfair.models.crab.prover import prove, typical_seconds
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.rules import LEVEL_SEED
from funfair.models.level.deadline import Deadline


def behind_a_gap(width, middle):
    """A wall of rocks from the sea to the bottom edge, with one gap in it."""
    steps = [width / 2 + 50 + 60 * n for n in range(8)]
    heights = [middle + side * step for step in steps for side in (1, -1)]
    rocks = [Rock(x=400, y=y, r=50) for y in heights if 70 <= y <= 800]
    pieces = CrabStart(x=200, y=middle), Otter(x=1150, y=120), Burrow(x=600, y=middle)
    return CrabLevel(items=(*pieces, *rocks))


@pytest.mark.parametrize("middle", [400, 403, 404.5])
@pytest.mark.parametrize("width", [48, 48.5, 50, 53, 57])
def test_a_gap_that_the_crab_fits_through_is_no_fault(width, middle):
    level = behind_a_gap(width, middle)
    game = CrabGame([level])
    for _ in range(120):
        game.step("R")
    assert game.crab.x > 450
    assert level.faults() == []


@pytest.mark.parametrize("width", [0, 30, 45])
def test_a_gap_that_is_too_tight_is_one(width):
    (fault,) = behind_a_gap(width, 400).faults()
    assert "can't be reached" in fault.message


def test_medals_rest_on_the_third_best_of_ten_tries_with_the_seed_that_players_get():
    level = coast_levels()[0]
    times = []
    for delay in range(0, 70, 7):
        game, bot = CrabGame([level], seed=LEVEL_SEED), CarefulBot(delay)
        while game.status == "playing":
            game.step(bot.control(game))
        times += [game.tick / 60] * (game.status == "won")
    proof = prove(level, math.inf, lambda _: None)
    assert min(times) < max(times)
    assert (
        typical_seconds(proof, Deadline(math.inf, lambda _: None, time.monotonic))
        == sorted(times)[2]
    )
    assert (
        typical_seconds(proof, Deadline(0, lambda _: None, time.monotonic))
        == proof.inputs.ticks / 60
    )


def test_a_level_that_defeats_the_careful_bot_is_proven_with_the_seed_that_players_get():
    level = CrabLevel(items=(CrabStart(x=200, y=600), Otter(x=1100, y=300), Burrow(x=800, y=700)))
    assert play(CarefulBot(), CrabReplay(levels=(level,))).game.status == "lost"
    proof = prove(level, math.inf, lambda _: None)
    assert (proof.seed, proof.play().status) == (LEVEL_SEED, "won")
