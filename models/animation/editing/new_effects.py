"""The effects that the Insert menu adds: each can be seen to act, and ends within the film."""

from typing import Any

from attrs import frozen

from funfair.models.animation.editing import morph_targets, timing
from funfair.models.animation.editing.coloring import keep_fill, seen_paint
from funfair.models.animation.editing.measuring import rounded_to_pixel
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.presence import earliest_start
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import pixel_in_group, settled_shape
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import ChangeColor, Jump
from funfair.models.animation.effects.motions import (
    Draw,
    Erase,
    Fade,
    Morph,
    Motion,
    Move,
    Rotate,
    Scale,
    Tint,
)
from funfair.models.animation.shapes.shape import Shape

_NEW_MOVE_DISTANCE = 40  # in the canvas's pixels
_NEW_BORDER = 3  # likewise
_NEW_COLOR = "tomato"
# To end with the film, an effect may be cut to this share of a second, and no shorter.
_SHORTEST_SHARE = 1 / 2
# The properties that each motion changes. A shape must have the first.
_PROPERTIES: dict[type[Effect], tuple[str, ...]] = {
    ChangeColor: ("color",),
    Move: ("x", "y"),
    Fade: ("opacity",),
    Scale: ("scale_x", "scale_y"),
    Rotate: ("angle",),
    Tint: ("color", "border_color"),
    Draw: ("drawn",),
    Erase: ("erased", "drawn"),
    Morph: ("morphed",),
}
_NEW_KEYS: dict[type[Effect], dict[str, Any]] = {
    Fade: {"opacity": 0},
    Scale: {"factor": 2},
    Rotate: {"by": 360},
}


@frozen
class AddedEffect:
    """When a new effect runs.

    Attributes:
        new_length: The film's frames, if it had to be made longer.
    """

    start: int
    end: int
    new_length: int | None = None


def can_have(shape: Shape, effect_type: type[Effect]) -> bool:
    """Return whether an effect would do anything to a shape."""
    needed = _PROPERTIES.get(effect_type, ("x",))
    return shape.initial(needed[0]) is not None


def add_effect(
    patch: ScriptPatch, index: int, effect_type: type[Effect], frame: int
) -> AddedEffect:
    """Give an element an effect from a frame, for a second, with values that can be seen."""
    element = patch.script.elements[index]
    values = dict(_NEW_KEYS.get(effect_type, {}))
    pixel = pixel_in_group(patch.script, element.parent, frame)
    if effect_type in (Jump, Move):
        x = element.value("x", frame) + _NEW_MOVE_DISTANCE * pixel
        values["x"] = rounded_to_pixel(x, pixel)
        values["y"] = rounded_to_pixel(element.value("y", frame), pixel)
    elif effect_type in (ChangeColor, Tint):
        if effect_type is ChangeColor:  # which needs a `color`, even to change only a border
            values["color"] = element.value("color", frame)
        values[seen_paint(element, frame) or "color"] = _NEW_COLOR
    elif effect_type in (Draw, Erase) and not element.shape.initial("border"):
        patch.set(
            patch.script.drafts[index], "border", rounded_to_pixel(_NEW_BORDER * pixel, pixel)
        )
        keep_fill(patch, index)
    elif effect_type is Morph:
        values["to"] = morph_targets.add_target(patch, index)
    return _add(patch, index, effect_type, frame, values)


def add_morph(patch: ScriptPatch, index: int, target: int, frame: int) -> AddedEffect:
    """Have a shape become another, and go to where that was drawn. The other becomes a template."""
    element = patch.script.elements[index]
    target_shape = settled_shape(patch.script, target, frame=1)
    added = _add(patch, index, Morph, frame, {"to": morph_targets.make_target(patch, target)})
    place = element.value("x", added.start), element.value("y", added.start)
    if not target_shape.template and target_shape.anchor != place:
        x, y = target_shape.anchor
        patch.add_effect(index, Move, {"start": added.start, "end": added.end, "x": x, "y": y})
    patch.choose([index])
    return added


def _add(
    patch: ScriptPatch, index: int, effect_type: type[Effect], frame: int, values: dict[str, Any]
) -> AddedEffect:
    if not issubclass(effect_type, Motion):
        patch.add_effect(index, effect_type, {"start": frame} | values)
        return AddedEffect(frame, frame)
    start, end = _times(patch.script, index, effect_type, frame)
    patch.add_effect(index, effect_type, {"start": start, "end": end} | values)
    return AddedEffect(start, end, timing.make_room(patch, end))


def _times(script: Script, index: int, motion: type[Effect], frame: int) -> tuple[int, int]:
    """Return the start and end of a second from a frame; near the film's end, of its last second.

    It starts no earlier than the element appears, or than an effect that it would cut short ends.
    If that leaves too little time, it keeps to the frame, and needs a longer film.
    """
    second = timing.one_second(script.animation)
    last_frame = script.animation.frames
    if frame + second <= last_frame:
        return frame, frame + second
    earliest = [last_frame - second, earliest_start(script.tree, index, frame) or frame]
    tracks = script.elements[index].tracks
    for name in _PROPERTIES.get(motion, ()):
        change = tracks[name].change_at(frame) if name in tracks else None
        if change is not None:
            earliest.append(int(min(change.finish, frame)))
    start = max(earliest)
    if last_frame - start >= second * _SHORTEST_SHARE:
        return start, last_frame
    return frame, frame + second
