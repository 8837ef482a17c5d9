"""Adds an empty scene, and makes a first scene of a film that has none."""

from funfair.models.animation.editing.lengths import keep_header_in_step, length_key
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.renaming import scenes_by_name
from funfair.models.animation.editing.scenes.blocks import insert_after
from funfair.models.animation.editing.scenes.naming import numbered_name
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.animation.editing.timing import one_second
from funfair.models.animation.header import LENGTH_OF_FILM
from funfair.models.animation.shapes.scene import Scene

NEW_SCENE_SECONDS = 3


def add_scene(patch: ScriptPatch, after: int | None) -> None:
    """Add an empty scene after another, or with None at the end, and select it.

    In a film without scenes, all that it has becomes a scene first.
    """
    script = patch.script
    frames = NEW_SCENE_SECONDS * one_second(script.animation)
    if script.tree.scenes:
        number = len(script.tree.scenes) + 1
        keep_header_in_step(patch, frames)
    elif script.elements:
        number = 2
        begin_scenes(patch)
    else:
        number = 1
        frames = script.animation.frames
        begin_scenes(patch)
    name = NewNames(scenes_by_name(script.tree)).like(numbered_name(number))
    insert_after(patch, after, _new_block(script, name, frames), word=0)
    patch.count_elements(1)


def begin_scenes(patch: ScriptPatch) -> None:
    """Put all of a film without scenes, if it has anything, in a scene of the same length.

    The header loses its length, so that the film lasts as long as its scenes from now on.
    """
    script = patch.script
    for attribute in ("frames", "duration"):
        patch.unset(script.reader.header, attribute)
    if script.elements:
        block = _new_block(script, numbered_name(1), script.animation.frames)
        place = script.span_with_comments(0).start
        is_apart = place == 1 or not script.lines[place - 2].strip()
        patch.insert(place, [*block, ""] if is_apart else ["", *block, ""])
        patch.count_elements(1)


def _new_block(script: Script, name: str, frames: int) -> list[str]:
    """The length is in seconds if the header's is, or if the header has none and others are."""
    is_in_seconds = script.uses_seconds and length_key(script) != "frames"
    length = LENGTH_OF_FILM.in_seconds(frames, script.animation.fps) if is_in_seconds else frames
    return [Scene.word(), f"name: {name}", f"duration: {length}"]
