"""Synthesises the sound effects into resources/sounds/.

Every effect is a few soft notes, mostly of one pentatonic scale, so that any two sound well
together. Run this again after changing a recipe: python tools/make_sounds.py
"""

import io
import math
import random
import struct
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "resources" / "sounds"
RATE = 22_050
FULL_SCALE = 32_767
ATTACK_SECONDS = 0.006  # a wave that starts or stops at once is heard as a click
RELEASE_SECONDS = 0.02
DECAY = 4.5  # a note fades to about a hundredth over its length

C3 = 130.81
G3 = 196.0
A3 = 220.0
C4 = 261.63
D4 = 293.66
E4 = 329.63
G4 = 392.0
A4 = 440.0
C5 = 523.25
D5 = 587.33
E5 = 659.26
G5 = 783.99
A5 = 880.0
C6 = 1046.5
E6 = 1318.51
G6 = 1567.98
A6 = 1760.0

Samples = list[float]
Timbre = Sequence[tuple[float, float]]
"""A timbre is a list of overtones, each a multiple of the pitch with its strength."""

ROUND: Timbre = ((1, 1), (2, 0.15))
WOOD: Timbre = ((1, 1), (3.9, 0.18))
BELL: Timbre = ((1, 1), (2, 0.3), (3, 0.1))


def note(pitch: float, seconds: float, timbre: Timbre = ROUND, to: float | None = None) -> Samples:
    """Return a struck note, which may glide `to` another pitch. Its overtones fade first."""
    end_pitch = pitch if to is None else to
    count = round(seconds * RATE)
    phase = 0.0
    samples = []
    for index in range(count):
        progress = index / count
        phase += math.tau * pitch * (end_pitch / pitch) ** progress / RATE
        samples.append(
            sum(
                strength * math.sin(phase * multiple) * math.exp(-DECAY * progress * multiple**0.5)
                for multiple, strength in timbre
            )
        )
    return faded(samples)


def breath(seconds: float, pitch: float, to: float) -> Samples:
    """Return a swell of air: noise through a band-pass filter that glides between two pitches."""
    chance = random.Random(1)
    count = round(seconds * RATE)
    low = 0.0
    band = 0.0
    smooth = 0.0
    samples = []
    for index in range(count):
        progress = index / count
        step = math.tau * pitch * (to / pitch) ** progress / RATE
        low += step * band
        noise = 2 * chance.random() - 1
        band += step * (noise - low - 0.5 * band)
        smooth += step * (band - smooth)  # takes off the hiss
        samples.append(smooth * math.sin(math.pi * progress) ** 2)
    return samples


def faded(samples: Samples) -> Samples:
    """Return a sound that fades in at its start and out at its end."""
    attack = ATTACK_SECONDS * RATE
    release = RELEASE_SECONDS * RATE
    last = len(samples) - 1
    result = []
    for index, sample in enumerate(samples):
        ramp = min(1, index / attack, (last - index) / release)
        result.append(sample * math.sin(math.pi / 2 * ramp) ** 2)
    return result


def mix(gap: float, *parts: Samples) -> Samples:
    """Lay sounds over each other, each starting `gap` seconds after the one before."""
    mixed: Samples = []
    for order, part in enumerate(parts):
        start = round(order * gap * RATE)
        mixed += [0.0] * (start + len(part) - len(mixed))
        for index, sample in enumerate(part, start):
            mixed[index] += sample
    return mixed


def tune(gap: float, ring: float, timbre: Timbre, *pitches: float) -> Samples:
    """Return notes one after another, each ringing for `ring` seconds."""
    return mix(gap, *(note(pitch, ring, timbre) for pitch in pitches))


def _chord() -> Samples:
    return tune(0.03, 0.55, BELL, C5, E5, G5, C6, E6)


# Each effect's peak, as a share of full scale, and its recipe. The most frequent are the quietest.
EFFECTS: dict[str, tuple[float, Callable[[], Samples]]] = {
    "alert": (0.35, lambda: tune(0.09, 0.16, WOOD, E5, A5)),
    "blocked": (0.35, lambda: tune(0.07, 0.1, WOOD, A3, G3)),
    "boost": (0.3, lambda: mix(0, breath(0.3, 400, 1400), note(G4, 0.3, to=G5))),
    "bounce": (0.45, lambda: note(E4, 0.11, WOOD, to=C4)),
    "calm": (0.2, lambda: tune(0.12, 0.25, ROUND, G4, E4)),
    "choose": (0.25, lambda: tune(0.04, 0.09, WOOD, G4, C5)),
    "door": (0.3, lambda: mix(0.12, breath(0.22, 180, 320), note(G3, 0.14, WOOD))),
    "drop": (0.45, lambda: mix(0.09, note(G5, 0.12, to=G4), note(C4, 0.16, WOOD))),
    "fanfare": (0.45, lambda: mix(0.3, tune(0.1, 0.3, BELL, G4, C5, E5), _chord())),
    "hint": (0.28, lambda: tune(0.08, 0.35, BELL, G5, C6)),
    "lose": (0.4, lambda: tune(0.13, 0.36, ROUND, G4, E4, D4, A3)),
    "munch": (0.38, lambda: mix(0.06, note(C5, 0.08, to=E5), note(G5, 0.16, BELL))),
    "oops": (0.4, lambda: note(A4, 0.34, BELL, to=C3)),
    "peep": (0.12, lambda: note(G4, 0.08, to=D5)),
    "shatter": (0.3, lambda: tune(0.03, 0.16, BELL, A6, E6, G6, C6, A5)),
    "slide": (0.2, lambda: breath(0.14, 420, 700)),
    "spring": (0.4, lambda: note(G3, 0.26, BELL, to=G5)),
    "squelch": (0.32, lambda: mix(0.06, note(E4, 0.12, to=C3), note(G3, 0.12, to=C4))),
    "step": (0.16, lambda: note(G4, 0.06, WOOD)),
    "switch": (0.3, lambda: tune(0.05, 0.08, WOOD, C5, G5)),
    "teleport": (0.28, lambda: tune(0.035, 0.16, ROUND, C5, G5, D5, A5, E5, C6)),
    "win": (0.45, lambda: tune(0.1, 0.6, BELL, C5, E5, G5, C6)),
    "wind": (0.2, lambda: breath(0.5, 300, 650)),
}


def render(name: str) -> bytes:
    """Return an effect as a mono, 16-bit WAV file."""
    peak, recipe = EFFECTS[name]
    return wav_file(recipe(), peak)


def wav_file(samples: Samples, peak: float) -> bytes:
    """Return a sound as a mono, 16-bit WAV file whose peak is a share of full scale."""
    gain = peak * FULL_SCALE / max(abs(sample) for sample in samples)
    scaled = [round(sample * gain) for sample in samples]
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"={len(scaled)}h", *scaled))
    return data.getvalue()


def main() -> None:
    """Write every effect."""
    FOLDER.mkdir(exist_ok=True)
    for name in EFFECTS:
        (FOLDER / f"{name}.wav").write_bytes(render(name))
    print(f"Wrote {len(EFFECTS)} sounds to {FOLDER}")


if __name__ == "__main__":
    main()
