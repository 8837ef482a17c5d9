import math

import pytest
from attrs import evolve

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.obstacles.devices import Orb, Start
from funfair.models.gravity.world import World

OPEN = GravityLevel(size=(8000, 600), items=(Start(x=50, y=300, vx=300), Orb(x=50, y=50)))


def speed_after(level, control, seconds):
    world = World(level)
    for _ in range(seconds * 120):
        world.step(control)
    return world.vx


def test_drag_slows_a_drifting_ball_and_limits_a_falling_one():
    level = evolve(OPEN, drag=2)
    assert speed_after(level, "N", 1) == pytest.approx(300 * math.exp(-2), rel=0.02)
    assert speed_after(level, "R", 6) == pytest.approx(400 / 2, rel=0.001)
    assert GravityLevel.read(level.to_text()).value.identity() != OPEN.identity()


def test_a_level_without_it_neither_writes_it_nor_feels_it():
    assert "drag" not in OPEN.to_text()
    assert speed_after(OPEN, "N", 1) == 300
