from array import array
from functools import cache
from operator import sub

import pytest

from funfair.models.music.instruments import RATE
from funfair.models.music.mixer import FULL_SCALE, Mixer
from funfair.models.music.score import pieces

# The steepest that the music itself bends. A click is a sharper bend than that.
SMOOTH = 0.08 * FULL_SCALE


def sharpest_bend(samples):
    slopes = list(map(sub, samples[1:], samples))
    return max(map(abs, map(sub, slopes[1:], slopes)))


def taken(mixer, steps):
    return array("h", b"".join(mixer.take() for _ in range(steps)))


@cache
def round_and_a_little(name):
    mixer = Mixer()
    mixer.want(name, 1)
    return taken(mixer, pieces()[name].steps + 16)


@pytest.mark.slow
@pytest.mark.parametrize("name", pieces())
def test_each_piece_is_quiet_and_goes_round_without_a_click(name):
    samples = round_and_a_little(name)
    assert len(samples) > 60 * RATE
    assert 0.15 < max(map(abs, samples)) / FULL_SCALE < 0.5
    assert sharpest_bend(samples) < SMOOTH


@pytest.mark.parametrize("name", pieces())
def test_no_note_is_cut_off_between_steps_or_where_the_loop_joins(name):
    piece = pieces()[name]
    for step in (1, 2, 3, 8, 9, piece.steps, piece.steps + 1):
        before, after = piece.samples(step - 1)[-20:], piece.samples(step)[:3]
        assert sharpest_bend(before[-2:] + after) < 1.5 * sharpest_bend(before) + 0.002
    assert piece.samples(piece.steps + 1) == piece.samples(2 * piece.steps + 1)


def test_a_change_of_piece_passes_through_silence():
    mixer = Mixer()
    mixer.want("wood", 1)
    first = taken(mixer, 3)
    mixer.want("beach", 1)
    fade, second = taken(mixer, 1), taken(mixer, 2)
    assert first[0] == second[0] == 0
    assert max(map(abs, fade[-10:])) < 20 < max(map(abs, fade[:100]))
    assert len(second) == 2 * pieces()["beach"].step_samples


def test_a_silenced_piece_fades_and_later_goes_on_from_there():
    mixer, unbroken = Mixer(), Mixer()
    assert mixer.is_silent
    for each in (mixer, unbroken):
        each.want("grove", 0.5)
        taken(each, 2)
    mixer.want("", 0.5)
    assert not mixer.is_silent
    assert abs(taken(mixer, 1)[-1]) < 5
    assert mixer.is_silent
    mixer.want("grove", 0.5)
    taken(mixer, 1)
    taken(unbroken, 2)
    assert mixer.take() == unbroken.take()
