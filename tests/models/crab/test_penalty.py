"""Being eaten always costs the penalty, except under version 1 of the rules."""

import pytest

from funfair.models.crab.events import WormEaten
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter
from funfair.models.crab.replay import CrabReplay
from funfair.models.crab.worms import WormPhase

BEACH = CrabLevel(items=(CrabStart(x=100, y=400), Otter(x=900, y=400), Burrow(x=100, y=700)))


def be_eaten(game):
    while not game.is_eaten:
        game.step("T900X400")
    game.step()


def eat_the_worm(game):
    (worm,) = game.worms
    worm.phase = WormPhase.UP
    game.crab.x, game.crab.y = worm.x, worm.y
    (meal,) = [event for event in game.step() if isinstance(event, WormEaten)]
    game.step()
    return meal.points


@pytest.mark.parametrize(("rules", "cost"), [(1, 0), (2, 500)])
@pytest.mark.parametrize("times", [1, 2, 3])
def test_a_penalty_that_the_score_cannot_pay_is_paid_by_the_next_worms(rules, cost, times):
    game = CrabReplay(levels=(BEACH,), rules=rules).start()
    for _ in range(times):
        be_eaten(game)
    assert (game.score, game.points_owed) == (0, cost * times)
    assert game.report().get("pointsOwed", 0) == cost * times
    points = eat_the_worm(game)
    assert (game.score, game.points_owed) == (points - cost * times, 0)


@pytest.mark.parametrize("rules", [1, 2])
def test_a_score_that_can_pay_falls_at_once(rules):
    game = CrabReplay(levels=(BEACH, BEACH), rules=rules).start()
    points = eat_the_worm(game)
    be_eaten(game)
    be_eaten(game)
    assert (game.score, game.points_owed) == (points - 1000, 0)


def test_in_a_race_owing_less_is_better():
    start = CrabReplay(levels=(BEACH,))
    once, twice = start.start(), start.start()
    for game in (once, twice, twice):
        be_eaten(game)
    assert start.merit(once) > start.merit(twice)
