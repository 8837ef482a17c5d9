"""Adds effects, and changes when and how they run."""

from typing import Any

from funfair.models.animation.editing.patch import Patch
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import ChangeColor, Jump
from funfair.models.animation.effects.motions import Draw, Fade, Motion, Move, Rotate, Scale, Tint
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import FOREVER
from funfair.models.text.fields import keys_by_attribute

_NEW_MOVE_DISTANCE = 40
_NEW_BORDER = 3
_NEW_KEYS: dict[type[Effect], dict[str, Any]] = {
    ChangeColor: {"color": "tomato"},
    Tint: {"color": "tomato"},
    Fade: {"opacity": 0},
    Scale: {"factor": 2},
    Rotate: {"by": 360},
}


def set_frames(patch: Patch, index: int, number: int, first: int, last: int) -> None:
    """Run an effect from one frame to another, by its `end` or its `duration` as it is written."""
    effect = patch.script.elements[index].effects[number]
    draft = patch.script.effect_drafts(index)[number]
    if first != effect.first_frame:
        patch.set(draft, "start", first)
    if isinstance(effect, Motion) and effect.end is None:
        if last - first != effect.last_frame - effect.first_frame:
            patch.set(draft, "duration", last - first)
    elif isinstance(effect, Motion) and last != effect.end:
        patch.set(draft, "end", last)


def set_effect_key(patch: Patch, index: int, number: int, attribute: str, value: Any) -> None:
    """Set an effect's `easing`, say. A default is not written."""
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


def delete_effect(patch: Patch, index: int, number: int) -> None:
    """Take an effect out. The shape's keys that follow it must not fall to the effect before."""
    lines = patch.script.effect_lines(index, number)
    shape = patch.script.drafts[index]
    patch.delete(lines)
    for earlier in patch.script.effect_drafts(index)[:number][-1:]:
        for attribute, line in shape.lines.items():
            written = patch.script.read_line(line)
            if line > lines[0] and written and written.name in earlier.keys:
                patch.lift(shape, attribute)


def can_have(shape: Shape, effect_type: type[Effect]) -> bool:
    """Return whether an effect would do anything to a shape."""
    needed = {ChangeColor: "color", Tint: "color", Draw: "drawn"}.get(effect_type, "x")
    return shape.initial(needed) is not None


def add_effect(patch: Patch, index: int, effect_type: type[Effect], frame: int) -> None:
    """Give an element an effect from a frame, for a second, with values that can be seen."""
    element = patch.script.elements[index]
    values = _timing(patch, frame) if issubclass(effect_type, Motion) else {"start": frame}
    if effect_type in (Jump, Move):
        x, y = (round(element.value(axis, frame)) for axis in "xy")
        values |= {"x": x + _NEW_MOVE_DISTANCE, "y": y}
    if effect_type is Draw and not element.shape.initial("border"):
        patch.set(patch.script.drafts[index], "border", _NEW_BORDER)
    patch.add_effect(index, effect_type, values | _NEW_KEYS.get(effect_type, {}))


def fade_in(patch: Patch, index: int, frame: int) -> None:
    """Fade an element in from a frame. Unless it has faded before, it is unseen until then."""
    element = patch.script.elements[index]
    if not any(isinstance(it, Fade) and it.first_frame < frame for it in element.effects):
        patch.set(patch.script.drafts[index], "opacity", 0)
    patch.add_effect(index, Fade, _timing(patch, frame) | {"opacity": element.shape.opacity or 1})


def _timing(patch: Patch, frame: int) -> dict[str, Any]:
    return {"start": frame, "end": frame + max(round(patch.script.animation.fps), 1)}
