"""Changes a scene's length, and keeps a length in the header in step with the scenes."""

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.values.times import Seconds


def set_length(patch: ScriptPatch, scene: int, frames: int) -> int:
    """Make a scene last some frames, and at least one. Return the film's frames."""
    shape = patch.script.tree.scenes[scene]
    frames = max(frames, 1)
    if frames == len(shape.frames):
        return patch.script.animation.frames
    draft = patch.script.drafts[scene]
    patch.set(draft, "duration", frames)
    if int(shape.fade_in) > frames:
        patch.set(draft, "fade_in", frames)
    return keep_header_in_step(patch, frames - len(shape.frames))


def dragged_length(frames: int, more_seconds: float, fps: float) -> int:
    """Return a length after a drag, to a tenth of a second. A drag of nothing leaves it exact."""
    if more_seconds == 0:
        return frames
    seconds = max(round(frames / fps + more_seconds, 1), 1 / 10)
    return max(Seconds(seconds).frames(fps), 1)


def keep_header_in_step(patch: ScriptPatch, growth: int) -> int:
    """Follow the scenes as they grow by some frames, or shrink, if the header gives a length.

    A length that matched theirs still does. One that differed is lengthened, if need be, so that
    it cuts off no more than it did. Returns the film's frames.
    """
    script = patch.script
    film_frames = script.animation.frames
    attribute = length_key(script)
    if attribute is None:
        return film_frames + growth
    spare_frames = film_frames - frames_of_scenes(script.tree)
    if spare_frames != 0:
        growth = max(growth - max(spare_frames, 0), 0)
    if growth != 0:
        patch.set(script.reader.header, attribute, film_frames + growth)
    return film_frames + growth


def length_key(script: Script) -> str | None:
    """Return the attribute by which the header gives the film's length, if it does."""
    given = script.reader.header.values
    return next((attribute for attribute in ("frames", "duration") if attribute in given), None)


def set_film_length(patch: ScriptPatch, frames: int) -> None:
    """Write the film's length in the header, under the key that it has, or that suits the text."""
    script = patch.script
    attribute = length_key(script) or ("duration" if script.uses_seconds else "frames")
    patch.set(script.reader.header, attribute, frames)


def frames_of_scenes(tree: ElementTree) -> int:
    """Return how long all the scenes last together."""
    return sum(len(scene.frames) for scene in tree.scenes.values())
