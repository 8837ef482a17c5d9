"""When each of a film's sounds is heard."""

import math

from funfair.models.animation.elements import Element, ElementTree
from funfair.models.animation.shapes.sound import Sound
from funfair.models.sounds.cue import SoundCue


def frames_of_sound(element: Element, fps: float) -> range:
    """Return the film's frames that a `Sound` would take, if nothing cut it short."""
    sound = element.shape
    assert isinstance(sound, Sound)
    first = max(int(sound.start), 1) + element.offset
    seconds = 0 if sound.recording is None else sound.recording.seconds
    return range(first, first + math.ceil(seconds * fps))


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
