"""Adds effects, and changes when and how they run."""

from typing import Any

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import ChangeColor, Jump
from funfair.models.animation.effects.motions import Draw, Fade, Motion, Move, Rotate, Scale, Tint
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import FOREVER
from funfair.models.text.fields import keys_by_attribute

_NEW_MOVE_DISTANCE = 40
_NEW_BORDER = 3
# The property that a shape must have, for each of these effects to change it.
_NEEDED_PROPERTIES: dict[type[Effect], str] = {ChangeColor: "color", Tint: "color", Draw: "drawn"}
_NEW_KEYS: dict[type[Effect], dict[str, Any]] = {
    ChangeColor: {"color": "tomato"},
    Tint: {"color": "tomato"},
    Fade: {"opacity": 0},
    Scale: {"factor": 2},
    Rotate: {"by": 360},
}


def set_frames(patch: ScriptPatch, index: int, number: int, first: int, last: int) -> None:
    """Run an effect from one frame to another, by its `end` or its `duration` as it is written."""
    effect = patch.script.elements[index].effects[number]
    draft = patch.script.effect_drafts(index)[number]
    if first != effect.first_frame:
        patch.set(draft, "start", first)
    if not isinstance(effect, Motion):
        return
    if effect.end is None:
        if last - first != effect.last_frame - effect.first_frame:
            patch.set(draft, "duration", last - first)
    elif last != effect.end:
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


def can_have(shape: Shape, effect_type: type[Effect]) -> bool:
    """Return whether an effect would do anything to a shape."""
    needed = _NEEDED_PROPERTIES.get(effect_type, "x")
    return shape.initial(needed) is not None


def add_effect(patch: ScriptPatch, index: int, effect_type: type[Effect], frame: int) -> None:
    """Give an element an effect from a frame, for a second, with values that can be seen."""
    element = patch.script.elements[index]
    values = _one_second_from(patch, frame) if issubclass(effect_type, Motion) else {"start": frame}
    if effect_type in (Jump, Move):
        values["x"] = round(element.value("x", frame)) + _NEW_MOVE_DISTANCE
        values["y"] = round(element.value("y", frame))
    if effect_type is Draw and not element.shape.initial("border"):
        patch.set(patch.script.drafts[index], "border", _NEW_BORDER)
    patch.add_effect(index, effect_type, values | _NEW_KEYS.get(effect_type, {}))


def fade_in(patch: ScriptPatch, index: int, frame: int) -> None:
    """Fade an element in from a frame. Unless it has faded before, it is unseen until then."""
    element = patch.script.elements[index]
    fades = [effect for effect in element.effects if isinstance(effect, Fade)]
    if not any(fade.first_frame < frame for fade in fades):
        patch.set(patch.script.drafts[index], "opacity", 0)
    values = _one_second_from(patch, frame)
    values["opacity"] = element.shape.opacity or 1
    patch.add_effect(index, Fade, values)


def _one_second_from(patch: ScriptPatch, frame: int) -> dict[str, Any]:
    """Return the `start` and `end` of an effect that runs for a second."""
    return {"start": frame, "end": frame + max(round(patch.script.animation.fps), 1)}
