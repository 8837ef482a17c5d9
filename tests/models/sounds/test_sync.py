import random
from itertools import pairwise

import pytest

from funfair.models.sounds.cue import samples_of
from funfair.models.sounds.recording import SAMPLE_RATE
from funfair.models.sounds.sync import Excerpt, Follower, PlacedSound, Playhead, excerpts

MILLISECOND = SAMPLE_RATE // 1000
LATENCY = 0.01
STEP = 0.005
STEPS_A_FEED = 4


class Device:
    """Takes a `burst` of samples whenever its own clock, which runs at a `rate`, calls for one."""

    def __init__(self, playhead, rate=1.0, burst=1024):
        self.playhead = playhead
        self.follower = Follower(playhead, LATENCY)
        self.rate = rate
        self.burst = burst
        self.now = playhead.time
        self.queue = []
        self.taken = []
        self.lags = []
        self._owed = burst / 2

    def follow(self, playhead):
        self.playhead = playhead
        self.follower.follow(playhead)

    def run(self, seconds, is_fed=True, is_taking=True):
        for step in range(round(seconds / STEP)):
            if is_fed and step % STEPS_A_FEED == 0:
                refill = self.follower.refill(self.now, sum(map(len, self.queue)))
                if refill.replaces:
                    self.queue.clear()
                self.queue += refill.stretches
            self.now += STEP
            if is_taking:
                self._owed += STEP * SAMPLE_RATE * self.rate
            if self._owed >= self.burst:
                self._owed -= self.burst
                self._take()

    def worst_lag(self, last=None):
        """Return the most milliseconds by which the middle of a burst has missed the picture."""
        lags = self.lags if last is None else self.lags[-last:]
        return max(map(abs, lags)) / MILLISECOND

    def skips(self):
        return [after.start - before.stop for before, after in pairwise(self.taken)]

    def _take(self):
        if self.queue:
            middle = self.queue[0].start + self.burst // 2
            lag = self.playhead.sample_at(self.now + LATENCY) - middle
            if self.playhead.lap is not None:
                lap = len(self.playhead.lap)
                lag = (lag + lap // 2) % lap - lap // 2
            self.lags.append(lag)
        wanted = self.burst
        while wanted and self.queue:
            stretch = self.queue.pop(0)
            self.taken.append(stretch[:wanted])
            if stretch[wanted:]:
                self.queue.insert(0, stretch[wanted:])
            wanted -= len(self.taken[-1])


def test_frames_become_samples_with_no_gap_at_any_speed():
    assert samples_of(range(11, 21), 10) == range(SAMPLE_RATE, 2 * SAMPLE_RATE)
    for frame in range(2, 200):
        assert samples_of(range(1, frame), 29.97).stop == samples_of(range(frame, 300), 29.97).start


def test_a_playhead_plays_into_its_lap_and_then_goes_round():
    playhead = Playhead(sample=0, time=5, lap=range(100, 150))
    assert list(playhead.stretches(range(90, 220))) == [
        range(90, 150),
        range(100, 150),
        range(100, 120),
    ]
    assert playhead.sample_at(6) == 100


def test_a_playhead_foretells_playing_on_but_not_a_seek_or_another_lap():
    playhead = Playhead(sample=0, time=0)
    assert playhead.foretells(Playhead(sample=SAMPLE_RATE + 9, time=1))
    assert not playhead.foretells(Playhead(sample=SAMPLE_RATE + 10 * MILLISECOND, time=1))
    assert not playhead.foretells(Playhead(sample=SAMPLE_RATE, time=1, lap=range(10**6)))


def test_sounds_overlap_and_are_cut_at_their_ends():
    sounds = [
        PlacedSound(number=1, samples=range(130), volume=1),
        PlacedSound(number=2, samples=range(120, 900), volume=0.5),
        PlacedSound(number=3, samples=range(200, 900), volume=1),
    ]
    assert list(excerpts(sounds, range(100, 200))) == [
        Excerpt(number=1, samples=range(100, 130), offset=0, volume=1),
        Excerpt(number=2, samples=range(80), offset=20, volume=0.5),
    ]


def test_a_late_start_joins_the_picture_and_allows_for_the_latency():
    refill = Follower(Playhead(sample=0, time=0), LATENCY).refill(0.5, queued=0)
    assert refill.stretches[0].start == 510 * MILLISECOND


@pytest.mark.parametrize("rate", [0.9995, 1, 1.0005])
def test_a_device_whose_clock_drifts_is_nudged_and_never_jumps(rate):
    device = Device(Playhead(sample=0, time=0), rate)
    device.run(120)  # left alone, it would be 60 ms out
    assert device.worst_lag() < 20
    assert device.worst_lag(last=100) < 10
    assert set(device.skips()) <= {-1, 0, 1}


def test_a_device_that_keeps_time_is_soon_left_alone():
    device = Device(Playhead(sample=0, time=0))
    device.run(40)
    assert set(device.skips()[-500:]) == {0}


def test_a_device_that_takes_long_bursts_does_not_stutter():
    device = Device(Playhead(sample=0, time=0), burst=4096)
    device.run(20)
    assert set(device.skips()) <= {-1, 0, 1}


@pytest.mark.parametrize("stall", [{"is_fed": False}, {"is_taking": False}])
def test_the_sound_catches_up_after_the_speaker_or_the_device_stalls(stall):
    device = Device(Playhead(sample=0, time=0))
    device.run(1)
    device.run(1, **stall)
    device.run(0.4)
    assert device.worst_lag(last=5) < 20


def test_mixing_again_skips_nothing_even_after_some_laps():
    lap = range(SAMPLE_RATE)
    device = Device(Playhead(sample=0, time=0, lap=lap))
    for _ in range(10):
        device.run(0.34)
        place = device.playhead.sample_at(device.now)
        device.follow(Playhead(sample=place + 7, time=device.now, lap=lap))
    assert all(abs(skip) < MILLISECOND for skip in device.skips() if skip != -len(lap))


@pytest.mark.parametrize("seed", range(10))
def test_the_sound_keeps_up_with_any_seeks_and_laps(seed):
    chance = random.Random(seed)
    device = Device(Playhead(sample=0, time=100), rate=chance.uniform(0.9995, 1.0005))
    for _ in range(20):
        device.run(chance.uniform(0.02, 1))
        start = chance.randrange(3 * SAMPLE_RATE)
        lap = range(start, start + chance.randrange(SAMPLE_RATE // 5, SAMPLE_RATE))
        sample = chance.randrange(lap.stop)
        device.follow(Playhead(sample=sample, time=device.now, lap=chance.choice([lap, None])))
    assert device.worst_lag() < 30
