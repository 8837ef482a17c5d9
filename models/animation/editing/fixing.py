"""Rewrites elements that are fixed or set free, so that they are seen where they were."""

from collections.abc import Collection

from funfair.models.animation.editing.dependencies import private_clips
from funfair.models.animation.editing.measuring import TextMeasure
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.regrouping import keep_fixed_members, put_through
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import is_on_canvas, view_in_group
from funfair.models.geometry import clamp


def keep_in_view(
    patch: ScriptPatch,
    indexes: Collection[int],
    is_fixed: bool,
    frame: int,
    measure_text: TextMeasure,
) -> None:
    """Correct some siblings for a new `fixed`, as the camera stands in a frame.

    One that is off the canvas keeps its keys: a correction might hold it there for ever.
    A template beside them that clips only them is fixed or set free too.
    """
    script = patch.script
    group = script.elements[min(indexes)].parent
    if group is not None and script.tree.is_fixed(group):
        return
    clips = [
        clip for clip in private_clips(script, indexes) if script.elements[clip].parent == group
    ]
    for clip in clips:
        patch.set_or_unset(script.drafts[clip], "fixed", is_fixed or None)
    unseen = {
        index
        for index in indexes
        if not is_on_canvas(script, index, _nearest_frame(script, index, frame), measure_text)
    }
    unseen.update(private_clips(script, unseen))
    changing_by_scene: dict[int | None, list[int]] = {}
    for index in (*indexes, *clips):
        element = script.elements[index]
        copies_fixed = element.source is not None and script.elements[element.source].shape.fixed
        if element.shape.fixed != is_fixed and not copies_fixed and index not in unseen:
            changing_by_scene.setdefault(element.scene, []).append(index)
    group_name = None if group is None else script.elements[group].shape.name
    for changing in changing_by_scene.values():
        nearest_frame = _nearest_frame(script, changing[0], frame)
        view = view_in_group(script, group, nearest_frame)
        correction = view if is_fixed else view.inverse()
        if correction is not None:
            put_through(patch, changing, correction, group_name, measure_text)
            keep_fixed_members(patch, changing, is_fixed, nearest_frame, measure_text)


def _nearest_frame(script: Script, index: int, frame: int) -> int:
    """Return the frame of an element's scene that is nearest to one of the film's."""
    frames = script.animation.frames_of(index)
    return int(clamp(frame, frames[0], frames[-1]))
