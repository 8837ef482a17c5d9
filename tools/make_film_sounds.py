"""Synthesises the sounds of the examples and lessons into levels/.

Run this again after changing a recipe: python tools/make_film_sounds.py
"""

import random
from collections.abc import Callable
from pathlib import Path

from make_sounds import (
    A5,
    BELL,
    C5,
    C6,
    E5,
    E6,
    G5,
    G6,
    RATE,
    ROUND,
    Samples,
    mix,
    note,
    tune,
    wav_file,
)

LEVELS = Path(__file__).resolve().parent.parent / "levels"
SHOWER_SECONDS = 6
DRIP_COUNT = 45


def scaled(samples: Samples, gain: float) -> Samples:
    """Return a sound made louder or softer."""
    return [sample * gain for sample in samples]


def patter(seconds: float) -> Samples:
    """Return steady rain: noise with its rumble and its hiss taken off."""
    chance = random.Random(1)
    once_smoothed = 0.0
    twice_smoothed = 0.0
    rumble = 0.0
    samples = []
    for _ in range(round(seconds * RATE)):
        noise = 2 * chance.random() - 1
        once_smoothed += 0.5 * (noise - once_smoothed)
        twice_smoothed += 0.5 * (once_smoothed - twice_smoothed)
        rumble += 0.1 * (twice_smoothed - rumble)
        samples.append(twice_smoothed - rumble)
    return samples


def shower(seconds: float) -> Samples:
    """Return rain with drips in it, which swells for a second and dies away over the last two."""
    chance = random.Random(2)
    samples = scaled(patter(seconds), 0.35)
    for _ in range(DRIP_COUNT):
        pitch = chance.choice((G5, A5, C6, E6, G6))
        drip = scaled(note(pitch, 0.07, ROUND, to=pitch * 1.5), chance.uniform(0.1, 0.35))
        samples = mix(chance.uniform(0, seconds - 0.1), samples, drip)
    result = []
    for index, sample in enumerate(samples):
        time = index / RATE
        result.append(sample * min(1, time, (seconds - time) / 2))
    return result


def rain() -> Samples:
    """Return three falling chimes, the first at the very start, and a shower behind them."""
    return mix(0, scaled(tune(0.18, 1.2, BELL, C6, G5, E5), 0.6), shower(SHOWER_SECONDS))


# Each file's peak, as a share of full scale, and its recipe.
SOUNDS: dict[str, tuple[float, Callable[[], Samples]]] = {
    "animation/rain.wav": (0.45, rain),
    "lessons/bell.wav": (0.45, lambda: mix(0, note(C5, 0.9, BELL), note(G5, 0.6, BELL))),
}


def render(name: str) -> bytes:
    """Return one of the sounds as a WAV file."""
    peak, recipe = SOUNDS[name]
    return wav_file(recipe(), peak)


def main() -> None:
    """Write every sound."""
    for name in SOUNDS:
        (LEVELS / name).write_bytes(render(name))
    print(f"Wrote {len(SOUNDS)} sounds under {LEVELS}")


if __name__ == "__main__":
    main()
