"""Changes when and how effects run, and how long the film is."""

import math
from typing import Any

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.lengths import length_key, set_length
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.values.kinds import FOREVER
from funfair.models.animation.values.times import MAX_FRAMES
from funfair.models.text.fields import keys_by_attribute


def set_frames(patch: ScriptPatch, index: int, number: int, first: int, last: int) -> None:
    """Run an effect from one frame to another, by its `end` or its `duration` as it is written."""
    effect = patch.script.elements[index].effects[number]
    draft = patch.script.effect_drafts(index)[number]
    if first != effect.first_frame:
        patch.set(draft, "start", first)
    set_ending(patch, index, number, first, last)


def set_ending(patch: ScriptPatch, index: int, number: int, first: int, last: int) -> None:
    """Write the `end` or the `duration` with which an effect runs from one frame to another."""
    effect = patch.script.elements[index].effects[number]
    draft = patch.script.effect_drafts(index)[number]
    if not isinstance(effect, Motion):
        return
    if effect.end is None:
        if last - first != effect.last_frame - effect.first_frame:
            patch.set(draft, "duration", last - first)
    elif last != effect.last_frame:
        patch.set(draft, "end", last)


def set_effect_key(patch: ScriptPatch, index: int, number: int, attribute: str, value: Any) -> None:
    """Set a key of an effect, such as its `easing`. A default is not written."""
    draft = patch.script.effect_drafts(index)[number]
    if value == keys_by_attribute(draft.block_type)[attribute].default:
        patch.unset(draft, attribute)
        if attribute == "repeat":
            patch.unset(draft, "alternate")
    else:
        patch.set(draft, attribute, value)
        # Going back needs a second run.
        if attribute == "alternate" and patch.script.elements[index].effects[number].runs == 1:
            patch.set(draft, "repeat", FOREVER)


def delete_effect(patch: ScriptPatch, index: int, number: int) -> None:
    """Take an effect out. The shape's keys that follow it must not fall to the effect before."""
    lines = patch.script.effect_lines(index, number)
    shape = patch.script.drafts[index]
    patch.delete(lines)
    if number == 0:
        return
    effect_before = patch.script.effect_drafts(index)[number - 1]
    for attribute, line in shape.lines.items():
        written = patch.script.read_line(line)
        if line > lines[0] and written and written.name in effect_before.keys:
            patch.lift(shape, attribute)


def one_second(film: Animation) -> int:
    """Return the frames that a second takes, or 1 in a film that is slower than that."""
    return max(round(film.fps), 1)


def nearest_start(film: Animation, index: int, frame: int) -> int:
    """Return the frame nearest to one at which an element's new effect can start, and be seen."""
    frames = film.frames_of(index)
    return max(min(frame, frames[-1]), frames[0], film.elements[index].first_frame)


def make_room(patch: ScriptPatch, index: int, last_frame: int, rest: int = 0) -> int | None:
    """Lengthen an element's scene, or the film, if it ends before a frame. It then rests a while.

    Returns:
        The film's new number of frames, or None if no length was changed.
    """
    return make_room_in(patch, patch.script.elements[index].scene, last_frame, rest)


def make_room_in(
    patch: ScriptPatch, scene: int | None, last_frame: int, rest: int = 0
) -> int | None:
    """Do as `make_room` does for an element of a scene, or with None of the whole film."""
    script = patch.script
    film = script.animation
    missing = last_frame - (film.frames if scene is None else film.frames_of(scene)[-1])
    if missing <= 0:
        return None
    more = min(missing + rest, MAX_FRAMES - film.frames)
    if scene is None and length_key(script) is None and script.tree.scenes:
        scene = max(script.tree.scenes)  # the film is as long as its scenes
    if scene is not None:
        return set_length(patch, scene, len(script.tree.scenes[scene].frames) + more)
    attribute = length_key(script)
    if attribute is None:
        return None  # a header that gives no length leaves the film as long as its effects
    patch.set(script.reader.header, attribute, film.frames + more)
    return film.frames + more


def make_room_for_sound(patch: ScriptPatch, first_frame: int, seconds: float) -> int | None:
    """Do as `make_room` does for a new sound, so that it is heard to its end."""
    script = patch.script
    film = script.animation
    scene = film.shot_at(first_frame).scene
    last_frame = min(first_frame + math.ceil(seconds * film.fps) - 1, MAX_FRAMES)
    if length_key(script) is None:
        grows_by_itself = scene is None or script.tree.scenes[scene].duration is None
        return None if grows_by_itself else make_room_in(patch, scene, last_frame)
    new_length = make_room_in(patch, scene, last_frame)
    if last_frame > (new_length or film.frames):  # the header cuts the scene short
        return make_room_in(patch, None, last_frame)
    return new_length
