"""The fixed-step clock."""

import random

import pytest
from PySide6.QtCore import QObject, QTimer

from funfair.controllers.play.clock import MAX_CATCH_UP_SECONDS, Clock

RATE = 120


@pytest.fixture
def clock(qapp, monkeypatch):
    monkeypatch.setattr(Clock, "by_hand", True)
    owner = QObject()
    clock = Clock(owner, RATE)
    clock.ticks, clock.frames = [], []
    clock.ticked.connect(lambda: clock.ticks.append(None))
    clock.framed.connect(lambda *frame: clock.frames.append(frame))
    clock.start()
    yield clock
    clock.stop()


@pytest.mark.parametrize("speed", [0.25, 1, 4])
def test_ticks_follow_elapsed_time_however_unevenly_it_comes(clock, speed):
    chance = random.Random(1)
    steps = [chance.random() / 10 for _ in range(1000)]
    clock.speed = speed
    for step in steps:
        clock.advance(step)
    assert len(clock.ticks) == int(sum(steps) * RATE * speed)


def test_rounding_loses_no_tick(clock):
    for _ in range(700):
        clock.advance(1 / 70)
    assert len(clock.ticks) == 10 * RATE


def test_a_frame_says_how_far_the_next_tick_has_got(clock):
    clock.advance(2.5 / RATE)
    assert len(clock.ticks) == 2
    assert clock.frames == [pytest.approx((2.5 / RATE, 0.5))]


def test_a_stall_is_not_caught_up_but_is_reported(clock):
    clock.advance(60)
    assert len(clock.ticks) == MAX_CATCH_UP_SECONDS * RATE
    assert clock.frames == [(60, 0)]


def test_stopping_in_a_tick_drops_the_ticks_still_owed(clock):
    clock.ticked.connect(clock.stop)
    clock.advance(0.2)
    clock.advance(0.2)
    clock.start()
    clock.advance(0)
    assert len(clock.ticks) == 1


def test_starting_a_running_clock_loses_no_time(clock):
    clock.advance(0.5 / RATE)
    clock.start()
    clock.advance(0.5 / RATE)
    assert len(clock.ticks) == 1


def test_the_real_timer_runs_only_between_start_and_stop(qtbot):
    owner = QObject()
    clock = Clock(owner, RATE)
    timer = clock.findChild(QTimer)
    assert not timer.isActive()
    with qtbot.waitSignal(clock.ticked):
        clock.start()
    clock.stop()
    assert not timer.isActive()
