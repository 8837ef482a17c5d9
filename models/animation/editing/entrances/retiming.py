"""Keeps an entrance whole when one of its effects is given another time."""

from collections.abc import Collection, Mapping

from funfair.models.animation.editing import timing
from funfair.models.animation.editing.entrances.parts import EntranceParts, entrance_with
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import ENTRANCE_COMMENT, Script
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Show
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.elements import ElementTree

Part = tuple[int, int]
"""An element's index, and the number of one of its effects."""
Frames = tuple[int, int]
"""An effect's first and last frame."""


def follow_time(patch: ScriptPatch, index: int, number: int, attribute: str, frames: int) -> None:
    """Take the rest of an entrance along with one effect's new `start`, `end` or `duration`."""
    effect = patch.script.elements[index].effects[number]
    first = effect.first_frame
    if attribute == "end":
        last = frames
    elif attribute == "duration":
        last = first + frames
    else:
        first = max(frames, effect.offset + 1)
        has_end = isinstance(effect, Motion) and effect.end is not None
        keeps_end = has_end and first < effect.last_frame and _length(effect) > 0
        last = effect.last_frame if keeps_end else first + _length(effect)
    entrance = entrance_with(patch.script, index, number)
    if entrance is None:
        return
    old = effect.first_frame, effect.last_frame
    new_frames = {(index, number): (first, last)}
    for part, other in effects_of_entrance(patch.script.tree, entrance).items():
        if part not in new_frames:
            new_frames[part] = times_taken_along(other, entrance, old, (first, last))
            timing.set_frames(patch, *part, *new_frames[part])
    finish_retiming(patch, entrance, new_frames, led_by=[(index, number)])


def marked_entrance(script: Script, index: int, number: int) -> EntranceParts | None:
    """Return what `entrance_with` does, but at once for an effect that no entrance has marked."""
    drafts = script.drafts[index], script.effect_drafts(index)[number]
    if not any(script.is_entrance(draft) for draft in drafts):
        return None
    return entrance_with(script, index, number)


def effects_of_entrance(tree: ElementTree, entrance: EntranceParts) -> dict[Part, Effect]:
    """Return the effects that an entrance is made of."""
    effects = tree.elements[entrance.owner].effects
    parts = {(entrance.owner, number): effects[number] for number in entrance.numbers}
    if entrance.wipe is not None:
        for number, effect in enumerate(tree.elements[entrance.wipe].effects):
            parts[entrance.wipe, number] = effect
    return parts


def times_taken_along(effect: Effect, entrance: EntranceParts, old: Frames, new: Frames) -> Frames:
    """Return an effect's frames, when others of its entrance go from some frames to new ones.

    What comes before or after them shifts with their ends, and what lies between is stretched.
    """
    old_first, old_last = old
    first, last = new

    def new_frame(frame: int) -> int:
        if frame <= old_first:
            return max(frame + first - old_first, effect.offset + 1)
        if frame >= old_last:
            return frame + last - old_last
        return first + round((frame - old_first) / (old_last - old_first) * (last - first))

    start = new_frame(effect.first_frame)
    if _length(effect) > 0:
        return start, max(new_frame(effect.last_frame), start + 1)
    if entrance.returns and old_last > old_first:
        # It keeps the element unseen, perhaps in a group that is back already.
        start = min(start, effect.first_frame)
    return start, start


def finish_retiming(
    patch: ScriptPatch,
    entrance: EntranceParts,
    new_frames: Mapping[Part, Frames],
    led_by: Collection[Part],
) -> None:
    """Make room for what some effects of an entrance took along, and hide a wipe that waits."""
    parts = effects_of_entrance(patch.script.tree, entrance)
    ends = {part: last for part, (_, last) in new_frames.items()}
    if any(ends[part] > parts[part].last_frame for part in parts if part not in led_by):
        timing.make_room(patch, entrance.owner, max(ends.values()))
    for part, effect in parts.items():
        index, _ = part
        first, _ = new_frames[part]
        is_put_off = effect.first_frame == effect.offset + 1 < first
        if is_put_off and index == entrance.wipe:
            _wait_unseen(patch, entrance.owner, first)
            return


def _wait_unseen(patch: ScriptPatch, index: int, frame: int) -> None:
    """Hide an element until a frame, since it may be moved to where its wipe is waiting."""
    if "visible" not in patch.script.elements[index].tracks:
        patch.add_effect(index, Show, {"start": frame}, comment=ENTRANCE_COMMENT)


def _length(effect: Effect) -> int:
    return effect.last_frame - effect.first_frame
