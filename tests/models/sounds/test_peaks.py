"""A recording's peaks, at any zoom."""

from array import array
from random import Random

import pytest

from funfair.models.sounds.peaks import peaks_of
from funfair.models.sounds.recording import CHANNELS, SAMPLE_RATE, Recording

SAMPLES_A_SECOND = SAMPLE_RATE * CHANNELS


@pytest.mark.parametrize("seconds_each", [0.0001, 0.002, 0.05, 1, 30])
@pytest.mark.parametrize(("value", "peak"), [(16384, 0.5), (-32768, 1)])
def test_one_click_shows_in_its_own_column_at_any_zoom(seconds_each, value, peak):
    samples = array("h", bytes(2 * 12 * SAMPLES_A_SECOND))  # longer than is read at a time
    place = Random(value).randrange(11 * SAMPLES_A_SECOND, len(samples))
    samples[place] = value
    start = place / SAMPLES_A_SECOND - 2.5 * seconds_each
    columns = peaks_of(Recording(samples.tobytes())).columns(start, seconds_each, 5)
    assert columns == [0, 0, peak, 0, 0]


def test_peaks_are_worked_out_once_and_an_empty_sound_is_silent():
    recording = Recording(b"")
    assert peaks_of(recording) is peaks_of(recording)
    assert peaks_of(recording).columns(0, 1, 2) == [0, 0]
