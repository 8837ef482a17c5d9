"""When each of a film's sounds is heard."""

import math

from attrs import frozen

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.sound import Sound
from funfair.models.sounds.recording import SAMPLE_RATE, Recording


@frozen(kw_only=True)
class SoundCue:
    """A recording, which begins as the first of its frames does.

    Attributes:
        index: The index of the `Sound`.
        frames: The frames in which it is heard. The end of its scene or film cuts it short.
    """

    index: int
    recording: Recording
    frames: range
    volume: float


def frames_of_sound(element: Element, fps: float) -> range:
    """Return the film's frames that a `Sound` would take, if nothing cut it short."""
    sound = element.shape
    assert isinstance(sound, Sound)
    first = max(int(sound.start), 1) + element.offset
    seconds = 0 if sound.recording is None else sound.recording.seconds
    return range(first, first + math.ceil(seconds * fps))


def samples_of(frames: range, fps: float) -> range:
    """Return the samples of a film's sound that some of its frames span."""
    start = round((frames.start - 1) / fps * SAMPLE_RATE)
    stop = round((frames.stop - 1) / fps * SAMPLE_RATE)
    return range(start, stop)


def cues_of(tree: ElementTree, frames: int, fps: float) -> list[SoundCue]:
    """Return a cue for each sound that is heard in a film, in file order."""
    cues = []
    for index, sound in tree.sounds.items():
        element = tree.elements[index]
        whole = frames_of_sound(element, fps)
        stop = min(whole.stop, frames + 1)
        if element.scene is not None:
            stop = min(stop, tree.scenes[element.scene].frames.stop)
        heard = range(whole.start, stop)
        if sound.recording is not None and heard:
            cues.append(
                SoundCue(index=index, recording=sound.recording, frames=heard, volume=sound.volume)
            )
    return cues
