"""Keeps an entrance whole when one of its effects is given another time."""

from funfair.models.animation.editing import timing
from funfair.models.animation.editing.entrances.parts import entrance_with
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import ENTRANCE_COMMENT, Script
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Show
from funfair.models.animation.effects.motions import Motion


def retime(patch: ScriptPatch, index: int, number: int, first: int, last: int) -> None:
    """Run an effect from one frame to another, and take the rest of its entrance along."""
    effect = patch.script.elements[index].effects[number]
    others = _other_parts(patch.script, index, number)
    for part, other in others.items():
        # The mark that ends a wipe lies on the end of its bar, so to drag it is to stretch that.
        if _length(effect) == 0 and other.first_frame < other.last_frame == effect.first_frame:
            retime(patch, *part, other.first_frame, max(first, other.first_frame + 1))
            return
    if last - first == _length(effect):  # it stops where the whole entrance reaches its first frame
        earliest = min(part.first_frame for part in (effect, *others.values()))
        first = max(first, effect.offset + 1 + effect.first_frame - earliest)
        last = first + _length(effect)
    timing.set_frames(patch, index, number, first, last)
    _take_along(patch, index, number, first, last)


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
    _take_along(patch, index, number, first, last)


def _take_along(patch: ScriptPatch, index: int, number: int, first: int, last: int) -> None:
    """Shift what comes before or after an effect with its ends, and stretch what lies between."""
    script = patch.script
    effect = script.elements[index].effects[number]
    entrance = entrance_with(script, index, number)
    if entrance is None:
        return

    def new_frame(frame: int) -> int:
        if frame <= effect.first_frame:
            return max(frame + first - effect.first_frame, effect.offset + 1)
        if frame >= effect.last_frame:
            return frame + last - effect.last_frame
        return first + round((frame - effect.first_frame) / _length(effect) * (last - first))

    ends = []
    for part, other in _other_parts(script, index, number).items():
        start = new_frame(other.first_frame)
        if entrance.returns and _length(other) == 0 and _length(effect) > 0:
            # It keeps the element unseen, perhaps in a group that is back already.
            start = min(start, other.first_frame)
        end = start if _length(other) == 0 else max(new_frame(other.last_frame), start + 1)
        timing.set_frames(patch, *part, start, end)
        if end > other.last_frame:
            ends.append(end)
    if ends:
        timing.make_room(patch, index, max(*ends, last))
    is_put_off = effect.first_frame == effect.offset + 1 < first
    if is_put_off and index == entrance.wipe:
        _wait_unseen(patch, entrance.owner, first)


def _wait_unseen(patch: ScriptPatch, index: int, frame: int) -> None:
    """Hide an element until a frame, since it may be moved to where its wipe is waiting."""
    if "visible" not in patch.script.elements[index].tracks:
        patch.add_effect(index, Show, {"start": frame}, comment=ENTRANCE_COMMENT)


def _other_parts(script: Script, index: int, number: int) -> dict[tuple[int, int], Effect]:
    """Return the rest of an effect's entrance, each by its element's index and its own number."""
    entrance = entrance_with(script, index, number)
    if entrance is None:
        return {}
    effects = script.elements[entrance.owner].effects
    parts = {(entrance.owner, other): effects[other] for other in entrance.numbers}
    if entrance.wipe is not None:
        for other, effect in enumerate(script.elements[entrance.wipe].effects):
            parts[entrance.wipe, other] = effect
    del parts[index, number]
    return parts


def _length(effect: Effect) -> int:
    return effect.last_frame - effect.first_frame
