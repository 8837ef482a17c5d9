"""The effects that the Insert menu adds: each is seen to act, and ends within its scene."""

from typing import Any

from attrs import frozen

from funfair.models.animation.editing import morph_targets, timing
from funfair.models.animation.editing.coloring import keep_fill, seen_paint
from funfair.models.animation.editing.measuring import rounded_to_pixel
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.presence import earliest_start
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import pixel_in_group
from funfair.models.animation.effects.easing import easing_named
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
from funfair.models.animation.elements import Element
from funfair.models.animation.reading.assembly import CAMERA_EFFECTS
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.shape import Shape

_NEW_MOVE_DISTANCE = 40  # in the canvas's pixels
_NEW_BORDER = 3  # likewise
_NEW_ZOOM = 2
_NEW_TILT = 15
_NEW_COLOR = "tomato"
# To end with the film, an effect may be cut to this share of a second, and no shorter.
_SHORTEST_SHARE = 1 / 2
# An Erase that chases a Draw starts slowly, and more so if the Draw does too.
_CHASE = "in"
_SLOW_CHASE = "cubic-bezier(1, 0, 1, 0)"
_LEAST_LEAD = 0.1  # of the outline, half-way through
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
        is_chasing: Whether it shares its time with a `Draw` or an `Erase`, as in a spinner.
    """

    start: int
    end: int
    new_length: int | None = None
    is_chasing: bool = False


def can_have(shape: Shape, effect_type: type[Effect]) -> bool:
    """Return whether an effect would do anything to a shape."""
    if isinstance(shape, Direction):
        return isinstance(shape, Camera) and effect_type in CAMERA_EFFECTS
    needed = _PROPERTIES.get(effect_type, ("x",))
    return shape.initial(needed[0]) is not None


def add_effect(
    patch: ScriptPatch, index: int, effect_type: type[Effect], frame: int
) -> AddedEffect:
    """Give an element an effect from a frame, for a second, with values that can be seen."""
    element = patch.script.elements[index]
    frame = timing.nearest_start(patch.script.animation, index, frame)
    values = dict(_NEW_KEYS.get(effect_type, {}))
    pixel = pixel_in_group(patch.script, element.parent, frame)
    if isinstance(element.shape, Camera):
        values = _camera_keys(element, effect_type, frame)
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
    if effect_type in (Draw, Erase):
        start, _ = _times(patch.script, index, effect_type, frame)
        if chase := _chase(element, effect_type, start):
            patch.add_effect(index, effect_type, chase)
            return AddedEffect(chase["start"], chase["end"], is_chasing=True)
    return _add(patch, index, effect_type, frame, values)


def add_morph(patch: ScriptPatch, index: int, target: int, frame: int) -> AddedEffect:
    """Have a shape become another, and go to where that was drawn. The other becomes a template."""
    element = patch.script.elements[index]
    frame = timing.nearest_start(patch.script.animation, index, frame)
    name, arrival = morph_targets.make_target(patch, index, target)
    added = _add(patch, index, Morph, frame, {"to": name})
    place = element.value("x", added.start), element.value("y", added.start)
    if arrival is not None and arrival != place:
        x, y = arrival
        patch.add_effect(index, Move, {"start": added.start, "end": added.end, "x": x, "y": y})
    patch.choose([index])
    return added


def _camera_keys(camera: Element, effect_type: type[Effect], frame: int) -> dict[str, Any]:
    """A camera zooms in from wherever it is, and only tilts: a whole turn would make one giddy."""
    if effect_type is Scale:
        return {"factor": round(camera.value("scale_x", frame) * _NEW_ZOOM, 2)}
    return {"by": _NEW_TILT} if effect_type is Rotate else {}


def _chase(element: Element, effect_type: type[Effect], start: int) -> dict[str, Any] | None:
    """Return the keys of a new `Draw` or `Erase` that would else leave no ink between the two.

    It takes the other's time, and a pace that keeps the `Draw` ahead.
    """
    other_type = Draw if effect_type is Erase else Erase
    others = [effect for effect in element.effects if isinstance(effect, Draw | Erase)]
    others = [effect for effect in others if type(effect) is other_type]
    others.sort(key=lambda effect: effect.first_frame)
    begun = [effect for effect in others if effect.first_frame <= start]
    if begun:
        other = begun[-1]
    elif others and effect_type is Erase:  # there is nothing to rub out until then
        other = others[0]
    else:
        return None
    if start >= (other.first_frame + other.finish) / 2:
        return None
    values: dict[str, Any] = {"start": other.first_frame, "end": other.last_frame}
    if other.to not in (None, 1):
        values["to"] = other.to
    if effect_type is Draw:
        values["easing"] = "out"
    else:
        lead = other.pace(1 / 2) - easing_named(_CHASE)(1 / 2)
        values["easing"] = _CHASE if lead >= _LEAST_LEAD else _SLOW_CHASE
    if other.runs != 1:
        values["repeat"] = other.repeat
    if other.alternate:
        values["alternate"] = True
    return values


def _add(
    patch: ScriptPatch, index: int, effect_type: type[Effect], frame: int, values: dict[str, Any]
) -> AddedEffect:
    if not issubclass(effect_type, Motion):
        patch.add_effect(index, effect_type, {"start": frame} | values)
        return AddedEffect(frame, frame)
    start, end = _times(patch.script, index, effect_type, frame)
    patch.add_effect(index, effect_type, {"start": start, "end": end} | values)
    return AddedEffect(start, end, timing.make_room(patch, index, end))


def _times(script: Script, index: int, motion: type[Effect], frame: int) -> tuple[int, int]:
    """Return the start and end of a second from a frame, or of the last in a scene or film.

    It starts no earlier than the element appears, or than an effect that it would cut short ends.
    If that leaves too little time, it keeps to the frame, and needs more of it.
    """
    second = timing.one_second(script.animation)
    last_frame = script.animation.frames_of(index)[-1]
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
