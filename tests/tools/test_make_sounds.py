import io
import wave
from array import array
from itertools import pairwise

import pytest
from make_sounds import EFFECTS, FOLDER, FULL_SCALE, RATE, render


def samples_of(data):
    with wave.open(io.BytesIO(data)) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, RATE)
        return array("h", file.readframes(file.getnframes()))


def test_the_folder_holds_just_the_scripts_effects():
    assert {path.stem for path in FOLDER.iterdir()} == set(EFFECTS)


@pytest.mark.parametrize("name", EFFECTS)
def test_each_file_matches_the_script_and_is_short_soft_and_free_of_clicks(name):
    shipped = samples_of((FOLDER / f"{name}.wav").read_bytes())
    # The last bit of a sine differs between platforms, which can tip a rounding.
    assert all(abs(a - b) <= 1 for a, b in zip(shipped, samples_of(render(name)), strict=True))
    peak = max(map(abs, shipped))
    assert len(shipped) <= RATE
    assert 0.1 < peak / FULL_SCALE < 0.5
    assert max(map(abs, shipped[:5] + shipped[-5:])) < peak / 100
    assert max(abs(a - b) for a, b in pairwise(shipped)) < peak * 0.7
