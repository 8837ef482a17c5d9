"""Writes down a new place, angle or size that an element has been given in one frame."""

from collections.abc import Iterator, Mapping
from typing import Any

from funfair.models.animation.editing.patch import Patch
from funfair.models.animation.editing.timing import set_frames
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion, Move, Rotate, Scale
from funfair.models.animation.effects.tracks import Relative, Sweep
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import MAX_SCALE, scale_of
from funfair.models.geometry import clamp
from funfair.models.text.fields import keys_of
from funfair.models.text.lines import normal_name

Changes = Mapping[str, float]
"""How much to add to some of `x`, `y`, `angle`, `scale_x` and `scale_y`."""

_SCALES = ("scale_x", "scale_y")
_MOTIONS: dict[type[Motion], tuple[str, ...]] = {
    Move: ("x", "y"),
    Rotate: ("angle",),
    Scale: _SCALES,
}
_RELATIVE_KEYS = {"x": "dx", "y": "dy", "angle": "by"}
_POSED_KEYS = ("x", "y", "start_x", "start_y", "end_x", "end_y", "angle", "scale")
_DECIMALS = 3
_PIXEL_DECIMALS = 2


def pose(patch: Patch, index: int, frame: int, after: Shape, animating: bool = False) -> None:
    """Make an element look like this in a frame.

    While `animating`, an effect brings it there. Otherwise, and for what no effect can change, such
    as a width or a pivot, whatever made it as it was is changed.
    """
    before = patch.script.elements[index].shape_at(frame)
    draft = patch.script.drafts[index]
    names = (name for names in _MOTIONS.values() for name in names)
    differences = {it: round(after.initial(it) - before.initial(it), _DECIMALS) for it in names}
    changes = {name: change for name, change in differences.items() if change}
    for attribute in (each.attribute for each in keys_of(type(after))):
        if attribute not in _POSED_KEYS and getattr(after, attribute) != getattr(before, attribute):
            patch.set(draft, attribute, getattr(after, attribute))
            animating = False
    if isinstance(after, Line) and isinstance(before, Line):
        for attribute, new, old in zip(("end_x", "end_y"), after.run, before.run, strict=True):
            if longer := round(new - old, _DECIMALS):
                _add_to_key(patch, index, None, attribute, longer, "stretch")
                animating = False
    (_animate if animating else reposition)(patch, index, frame, changes)


def reposition(patch: Patch, index: int, frame: int, changes: Changes) -> None:
    """Change an element as it is seen in a frame, by changing whatever made it so."""
    element = patch.script.elements[index]
    by_cause: dict[int | None, dict[str, float]] = {}
    for name, change in changes.items():
        for cause in _causes(element, name, frame):
            by_cause.setdefault(cause, {})[name] = change
    for cause, its_changes in by_cause.items():
        _nudge(patch, index, cause, its_changes)


def shift_always(patch: Patch, index: int, across: float, down: float) -> None:
    """Move an element in every frame, but for those in which it follows a path."""
    way = {name: change for name, change in (("x", across), ("y", down)) if change}
    _nudge(patch, index, None, way)
    for number, effect in enumerate(patch.script.elements[index].effects):
        targets = effect.targets()
        placed = {it: way[it] for it in way if isinstance(targets.get(it), int | float)}
        _nudge(patch, index, number, placed)


def _begun(element: Element, name: str, frame: int) -> Iterator[tuple[int, Effect]]:
    """Yield the effects that have changed a property by a frame, the latest first."""
    in_order = sorted(enumerate(element.effects), key=lambda pair: pair[1].first_frame)
    for number, effect in reversed(in_order):
        target = effect.targets().get(name)
        # In its first frame, a gradual change is still where it found the element.
        is_leaving = effect.first_frame == frame < effect.last_frame and not isinstance(
            target, Sweep
        )
        if target is not None and effect.first_frame <= frame and not is_leaving:
            yield number, effect


def _causes(element: Element, name: str, frame: int) -> Iterator[int | None]:
    """Yield each effect on which a property depends in a frame, and None for the shape itself."""
    for number, effect in _begun(element, name, frame):
        target = effect.targets()[name]
        if isinstance(target, Sweep):
            yield None if target.is_added else number
            return
        if effect.first_frame == frame < effect.last_frame:
            continue
        if not isinstance(target, Relative):
            yield number
            if effect.finish <= frame and not effect.alternates:
                return
        frame = effect.first_frame  # where it set out from counts too
    yield None


def _nudge(patch: Patch, index: int, number: int | None, changes: Changes) -> None:
    """Add to the values that a shape is written with, or that one of its effects arrives at."""
    element = patch.script.elements[index]
    effect = None if number is None else element.effects[number]
    if isinstance(effect, Move) and effect.along:
        if changes:
            _nudge(patch, patch.script.names[normal_name(effect.along)], None, changes)
        return
    if any(name in changes for name in _SCALES):
        _nudge_scale(patch, index, number, changes)
    for name in (it for it in _RELATIVE_KEYS if it in changes):
        if effect is None:
            places = [it for it in element.shape.placed_at(0, 0) if it.endswith(name)]
            attributes = places or [name]
        else:
            is_relative = isinstance(effect.targets()[name], Relative)
            attributes = [_RELATIVE_KEYS[name] if is_relative else name]
        for attribute in attributes:
            _add_to_key(patch, index, number, attribute, changes[name])


def _add_to_key(
    patch: Patch, index: int, number: int | None, attribute: str, more: float, cause: str = "move"
) -> None:
    element = patch.script.elements[index]
    script = patch.script
    draft = script.drafts[index] if number is None else script.effect_drafts(index)[number]
    written = getattr(element.shape if number is None else element.effects[number], attribute)
    if written is None and number is not None:  # the effect left this as it found it
        written = element.value(attribute, element.effects[number].first_frame)
    patch.add(draft, attribute, written, more, cause)


def _nudge_scale(patch: Patch, index: int, number: int | None, changes: Changes) -> None:
    element = patch.script.elements[index]
    if number is None:
        across, down = (_factor(element.shape.initial(it) + changes.get(it, 0)) for it in _SCALES)
        patch.set(patch.script.drafts[index], "scale", scale_of(across, down))
        return
    effect = element.effects[number]
    draft = patch.script.effect_drafts(index)[number]
    targets = {name: value for name, value in effect.targets().items() if value is not None}
    for name in (it for it in _SCALES if it in changes):
        targets[name] = targets.get(name, element.value(name, effect.first_frame)) + changes[name]
    keys = _keys_for(targets)
    for attribute in ("factor", "factor_x", "factor_y"):
        if attribute in keys:
            patch.set(draft, attribute, keys[attribute])
        else:
            patch.unset(draft, attribute)


def _factor(value: float) -> float:
    return round(clamp(value, -MAX_SCALE, MAX_SCALE), _DECIMALS)


def _keys_for(targets: Mapping[str, float]) -> dict[str, Any]:
    """Return the keys with which an effect arrives at some values."""
    values = {
        name: round(targets[name], _DECIMALS if name in _SCALES else _PIXEL_DECIMALS)
        for name in sorted(targets)
    }
    if values.get("scale_x", -1) == values.get("scale_y") and values["scale_x"] >= 0:
        return {"factor": values["scale_x"]}
    return {name.replace("scale", "factor"): value for name, value in values.items()}


def _animate(patch: Patch, index: int, frame: int, changes: Changes) -> None:
    element = patch.script.elements[index]
    for motion, names in _MOTIONS.items():
        latest = {name: next(_begun(element, name, frame), None) for name in names}
        single = (each for each in latest.values() if each and each[1].runs == 1)
        newest = max(single, key=lambda each: (each[1].first_frame, each[0]), default=None)
        by_effect: dict[int | None, dict[str, float]] = {}
        for name in (it for it in names if it in changes):
            # A coordinate that is at rest goes along with the other's effect, unless that repeats.
            own = latest[name]
            is_busy = own and (not newest or own[1].finish > newest[1].first_frame)
            leader = own if is_busy else newest
            by_effect.setdefault(leader[0] if leader else None, {})[name] = changes[name]
        left: dict[str, float] = {}
        for number, its_changes in by_effect.items():
            if not _bring(patch, index, frame, motion, number, its_changes):
                left |= its_changes
        reposition(patch, index, frame, left)


def _bring(
    patch: Patch, index: int, frame: int, motion: type[Motion], number: int | None, changes: Changes
) -> bool:
    """Bring an element to new values in a frame, if the last effect to change them allows."""
    element = patch.script.elements[index]
    effect = None if number is None else element.effects[number]
    rested = 1 if effect is None else effect.finish
    is_swept = isinstance(effect, Move) and effect.along
    if rested < frame:
        wanted = {name: element.value(name, frame) + change for name, change in changes.items()}
        patch.add_effect(index, motion, {"start": int(rested), "end": frame, **_keys_for(wanted)})
    elif effect is None or number is None or is_swept:
        return False
    elif frame == effect.last_frame and (effect.runs == 1 or effect.alternates):
        _nudge(patch, index, number, changes)
    elif effect.runs == 1 and isinstance(effect, Motion):
        _split(patch, index, number, effect, frame, changes)
    else:
        return False
    return True


def _split(
    patch: Patch, index: int, number: int, effect: Motion, frame: int, changes: Changes
) -> None:
    """Lead an effect through new values on its way: a new one takes over its first part."""
    element = patch.script.elements[index]
    targets = effect.targets()
    names = [it for it in targets if targets[it] is not None or it in changes]
    wanted = {name: element.value(name, frame) + changes.get(name, 0) for name in names}
    easing = {} if effect.easing == "linear" else {"easing": effect.easing}
    length = {"duration": frame - effect.first_frame} if effect.end is None else {"end": frame}
    timing = {"start": effect.first_frame, **length, **easing}
    ways = {
        name: round(wanted[name] - element.value(name, effect.first_frame), _PIXEL_DECIMALS)
        for name in names
        if isinstance(targets[name], Relative)
    }
    keys = _keys_for({name: value for name, value in wanted.items() if name not in ways})
    keys |= {_RELATIVE_KEYS[name]: way for name, way in ways.items()}
    patch.add_effect(index, type(effect), timing | keys, before=number)
    set_frames(patch, index, number, frame, effect.last_frame)
    # It must still arrive where it did.
    unchanged = {name: 0 for name in names if targets[name] is None}
    _nudge(patch, index, number, {**unchanged, **{name: -way for name, way in ways.items()}})
