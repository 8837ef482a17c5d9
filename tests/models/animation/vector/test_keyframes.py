"""Keyframes stay within half a pixel of the film, and there are few of them."""

from bisect import bisect_right
from random import Random

import pytest

from funfair.models.animation.effects.easing import EASINGS
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.vector.channel import Channel

WAY = "Path|name: way|template: yes|d: M 0 0 H 300 V 200 C 100 400 -200 0 700 90"


def channel(effects, may_overshoot=False):
    text = f"frames: 99999|speed: 30|Circle|{effects}|{WAY}".replace("|", "\n")
    track = read_animation(text).value.elements[0].tracks["x"]
    return track, Channel([track], lambda x: (x,), 0.1, may_overshoot)


def segments(channel, window):
    return [
        each
        for stretch in channel.stretches(window, lambda *_: None)
        for each in stretch.unrolled()
    ]


@pytest.mark.slow
@pytest.mark.parametrize("may_overshoot", [False, True])
def test_every_frame_of_random_motions_is_within_half_a_pixel(may_overshoot):
    chance = Random(1)
    for _ in range(150):
        effects = (
            f"Move|start: {chance.randint(1, 120)}|duration: {chance.choice([1, 3, 17, 90])}|"
            + chance.choice([f"x: {chance.randint(-900, 900)}", "dx: 333", "along: way"])
            + f"|easing: {chance.choice([*EASINGS, 'cubic-bezier(0.9, -1, 0.1, 2)'])}"
            + chance.choice(["", "", "|repeat: 3", "|repeat: forever|alternate: yes"])
            for _ in range(chance.randint(1, 3))
        )
        track, keys = channel("|".join(effects), may_overshoot)
        start = chance.randint(-20, 100)
        found = segments(keys, (start, 200))
        starts = [each.start for each in found]
        for frame in range(start, 200):
            shown = found[bisect_right(starts, frame) - 1].at(frame) if found else keys.at(start)
            assert shown[0] == pytest.approx(track.at(frame), abs=0.5)
        heights = [y for each in found if each.ease for y in (each.ease.y1, each.ease.y2)]
        assert may_overshoot or all(0 <= y <= 1 for y in heights)


@pytest.mark.parametrize(
    ("easing", "most"),
    [
        ("linear", 1),
        ("in", 1),
        ("out", 1),
        ("ease", 1),
        ("back", 1),
        ("inOut", 2),
        ("bounce", 7),
        ("elastic", 14),
    ],
)
@pytest.mark.parametrize("frames", [30, 3000])
def test_an_easing_takes_few_segments_however_long_it_lasts(easing, most, frames):
    _, keys = channel(f"Move|start: 1|duration: {frames}|x: 500|easing: {easing}", True)
    assert len(segments(keys, (1, frames + 1))) <= most


def test_a_repeat_is_fitted_once():
    _, keys = channel("Move|start: 1|duration: 5|x: 50|repeat: forever|alternate: yes")
    (stretch,) = keys.stretches((1, 10_000_001), lambda *_: None)
    assert (len(stretch.segments), stretch.count) == (2, 1_000_000)
