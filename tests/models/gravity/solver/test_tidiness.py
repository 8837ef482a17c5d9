"""How tidy the prover's runs are. A quicker prover must not win its time by tidying less."""

import math

import pytest

from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.physics.events import Batted, Bounced
from funfair.models.gravity.solver.prover import prove
from funfair.models.gravity.solver.search import SHORTEST_HOLD
from funfair.models.gravity.solver.tidy import tidy
from funfair.models.gravity.world import World

# Totals over the shipped levels, when tidying plays every hold to its end.
MOST_KEYS = 149
MOST_TICKS = 17_155
MOST_BOUNCES = 67


@pytest.mark.slow
def test_the_shipped_levels_are_won_tidily():
    keys = 0
    ticks = 0
    bounces = 0
    for level in shipped_levels():
        run = tidy(level, prove(level, math.inf))
        world = World(level)
        events = [event for control in run for event in world.step(control)]
        assert (world.status, world.deaths) == ("won", 0), level.name
        assert all(held >= SHORTEST_HOLD for _, held in run.runs[:-1]), level.name
        keys += len(run.runs)
        ticks += run.ticks
        bounces += len([event for event in events if type(event) in (Bounced, Batted)])
    assert keys <= MOST_KEYS
    assert ticks <= MOST_TICKS
    assert bounces <= MOST_BOUNCES
