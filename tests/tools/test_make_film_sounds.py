import io
import wave
from array import array

import pytest
from make_film_sounds import LEVELS, SOUNDS, render
from make_sounds import FULL_SCALE, RATE


def samples_of(data):
    with wave.open(io.BytesIO(data)) as file:
        return array("h", file.readframes(file.getnframes()))


def test_the_script_makes_every_shipped_films_sound():
    assert {path.relative_to(LEVELS).as_posix() for path in LEVELS.rglob("*.wav")} == set(SOUNDS)


@pytest.mark.parametrize("name", SOUNDS)
def test_each_file_matches_the_script_is_soft_and_begins_at_once_without_a_click(name):
    shipped = samples_of((LEVELS / name).read_bytes())
    # The last bit of a sine differs between platforms, which can tip a rounding.
    assert list(shipped) == pytest.approx(list(samples_of(render(name))), abs=1)
    peak = max(map(abs, shipped))
    assert 0.1 < peak / FULL_SCALE < 0.5
    assert max(map(abs, shipped[:5] + shipped[-5:])) < peak / 100
    assert max(map(abs, shipped[: RATE // 100])) > peak / 2
