"""Writes down a new place, angle or size that an element has been given in one frame.

An element is known by its `index` in the film, and an effect by its `number` in its element. Where
a number may be None, None stands for the shape's own keys.
"""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.presence import earliest_start
from funfair.models.animation.editing.script import ENTRANCE_COMMENT
from funfair.models.animation.editing.timing import set_frames
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.motions import Motion, Move, Rotate, Scale
from funfair.models.animation.effects.tracks import Relative, Sweep
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.camera import LEAST_POSED_ZOOM, Camera
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import MAX_SCALE
from funfair.models.animation.values.times import NEXT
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
_POSED_KEYS = ("x", "y", "start_x", "start_y", "end_x", "end_y", "angle", "scale", "zoom")
_DECIMALS = 3
_PIXEL_DECIMALS = 2


class _NumberedEffect(NamedTuple):
    """An effect, and its place among its element's."""

    number: int
    effect: Effect


def pose(patch: ScriptPatch, index: int, frame: int, after: Shape, animating: bool = False) -> None:
    """Make an element look like `after` in a frame.

    While `animating`, an effect brings it there. Otherwise, and for what no effect can change, such
    as a width or a pivot, whatever made it as it was is changed. No effect starts before the
    element has appeared.
    """
    before = patch.script.elements[index].shape_at(frame)
    draft = patch.script.drafts[index]
    for key in keys_of(type(after)):
        value = getattr(after, key.attribute)
        if key.attribute not in _POSED_KEYS and value != getattr(before, key.attribute):
            patch.set(draft, key.attribute, value)
            animating = False
    if isinstance(after, Line) and isinstance(before, Line):
        for attribute, new, old in zip(("end_x", "end_y"), after.run, before.run, strict=True):
            if longer := round(new - old, _DECIMALS):
                _add_to_key(patch, index, None, attribute, longer, "stretch")
                animating = False
    changes = _changes_between(before, after)
    earliest = earliest_start(patch.script.tree, index, frame) if animating else None
    if earliest is None:
        reposition(patch, index, frame, changes)
    else:
        _animate(patch, index, frame, changes, earliest)


def reposition(patch: ScriptPatch, index: int, frame: int, changes: Changes) -> None:
    """Change an element as it is seen in a frame, by changing whatever made it so."""
    element = patch.script.elements[index]
    changes_by_cause: dict[int | None, dict[str, float]] = {}
    for name, change in changes.items():
        for cause in _causes(element, name, frame):
            changes_by_cause.setdefault(cause, {})[name] = change
    for cause, cause_changes in changes_by_cause.items():
        _nudge(patch, index, cause, cause_changes)


def shift_always(patch: ScriptPatch, index: int, across: float, down: float) -> None:
    """Move an element in every frame, but for those in which it follows a path."""
    changes = {}
    if across:
        changes["x"] = across
    if down:
        changes["y"] = down
    _nudge(patch, index, None, changes)
    for number, effect in enumerate(patch.script.elements[index].effects):
        targets = effect.targets()
        absolute = [name for name in changes if isinstance(targets.get(name), int | float)]
        _nudge(patch, index, number, {name: changes[name] for name in absolute})


def _changes_between(before: Shape, after: Shape) -> Changes:
    changes = {}
    for names in _MOTIONS.values():
        for name in names:
            if change := round(after.initial(name) - before.initial(name), _DECIMALS):
                changes[name] = change
    return changes


def _begun_effects(element: Element, name: str, frame: int) -> Iterator[_NumberedEffect]:
    """Yield the effects that have changed a property by a frame, the latest first."""
    effects = [_NumberedEffect(number, effect) for number, effect in enumerate(element.effects)]
    effects.sort(key=lambda numbered: numbered.effect.first_frame)
    for number, effect in reversed(effects):
        target = effect.targets().get(name)
        if target is None or effect.first_frame > frame:
            continue
        if isinstance(target, Sweep) or not _is_setting_out(effect, frame):
            yield _NumberedEffect(number, effect)


def _is_setting_out(effect: Effect, frame: int) -> bool:
    """Return whether a gradual change is in its first frame, and so has changed nothing yet."""
    return effect.first_frame == frame < effect.last_frame


def _causes(element: Element, name: str, frame: int) -> Iterator[int | None]:
    """Yield each effect on which a property depends in a frame, and None for the shape itself."""
    for number, effect in _begun_effects(element, name, frame):
        target = effect.targets()[name]
        if isinstance(target, Sweep):
            yield None if target.is_added else number
            return
        if _is_setting_out(effect, frame):
            continue
        if not isinstance(target, Relative):
            yield number
            if effect.finish <= frame and not effect.alternates:
                return
        frame = effect.first_frame  # where it set out from counts too
    yield None


def _nudge(patch: ScriptPatch, index: int, number: int | None, changes: Changes) -> None:
    """Add to the values that a shape is written with, or that one of its effects arrives at."""
    element = patch.script.elements[index]
    effect = None if number is None else element.effects[number]
    if isinstance(effect, Move) and effect.along:
        if changes:
            path_index = patch.script.names[normal_name(effect.along)]
            _nudge(patch, path_index, None, changes)
        return
    if any(name in changes for name in _SCALES):
        _nudge_scale(patch, index, number, changes)
    for name in _RELATIVE_KEYS:
        if name in changes:
            for attribute in _attributes_holding(name, element.shape, effect):
                _add_to_key(patch, index, number, attribute, changes[name])


def _attributes_holding(name: str, shape: Shape, effect: Effect | None) -> list[str]:
    """Return the attributes in which an effect, or else the shape, holds `x`, `y` or `angle`."""
    if effect is None:
        # A line's `x` is both its `start_x` and its `end_x`.
        places = [attribute for attribute in shape.placed_at(0, 0) if attribute.endswith(name)]
        return places or [name]
    if isinstance(effect.targets()[name], Relative):
        return [_RELATIVE_KEYS[name]]
    return [name]


def _add_to_key(
    patch: ScriptPatch,
    index: int,
    number: int | None,
    attribute: str,
    more: float,
    cause: str = "move",
) -> None:
    element = patch.script.elements[index]
    if number is None:
        draft = patch.script.drafts[index]
        written = getattr(element.shape, attribute)
    else:
        effect = element.effects[number]
        draft = patch.script.effect_drafts(index)[number]
        written = getattr(effect, attribute)
        if written is None:  # the effect left this as it found it
            written = element.value(attribute, effect.first_frame)
    patch.add(draft, attribute, written, more, cause)


def _nudge_scale(patch: ScriptPatch, index: int, number: int | None, changes: Changes) -> None:
    element = patch.script.elements[index]
    least = LEAST_POSED_ZOOM if isinstance(element.shape, Camera) else -MAX_SCALE
    if number is None:
        old_across, old_down = element.shape.factors
        across = _valid_factor(old_across + changes.get("scale_x", 0), least)
        down = _valid_factor(old_down + changes.get("scale_y", 0), least)
        for attribute, value in element.shape.scaled_to(across, down).items():
            patch.set(patch.script.drafts[index], attribute, value)
        return
    effect = element.effects[number]
    draft = patch.script.effect_drafts(index)[number]
    targets = {name: value for name, value in effect.targets().items() if value is not None}
    for name in _SCALES:
        if name in changes:
            old_target = targets.get(name, element.value(name, effect.first_frame))
            targets[name] = max(old_target + changes[name], least)
    keys = _keys_for(targets)
    for attribute in ("factor", "factor_x", "factor_y"):
        if attribute in keys:
            patch.set(draft, attribute, keys[attribute])
        else:
            patch.unset(draft, attribute)


def _valid_factor(value: float, least: float) -> float:
    return round(clamp(value, least, MAX_SCALE), _DECIMALS)


def _keys_for(targets: Mapping[str, float]) -> dict[str, Any]:
    """Return the keys with which an effect arrives at some values."""
    values = {}
    for name in sorted(targets):
        decimals = _DECIMALS if name in _SCALES else _PIXEL_DECIMALS
        values[name] = round(targets[name], decimals)
    across = values.get("scale_x")
    if across is not None and across >= 0 and across == values.get("scale_y"):
        return {"factor": across}
    return {name.replace("scale", "factor"): value for name, value in values.items()}


def _animate(patch: ScriptPatch, index: int, frame: int, changes: Changes, earliest: int) -> None:
    """Make changes by effects. Those that no effect can make are made by `reposition`."""
    element = patch.script.elements[index]
    for motion, names in _MOTIONS.items():
        left_over: dict[str, float] = {}
        for number, effect_changes in _changes_by_effect(element, frame, names, changes).items():
            if not _arrive_by_effect(patch, index, frame, motion, number, effect_changes, earliest):
                left_over |= effect_changes
        reposition(patch, index, frame, left_over)


def _changes_by_effect(
    element: Element, frame: int, names: tuple[str, ...], changes: Changes
) -> dict[int | None, dict[str, float]]:
    """Sort the changes of one motion's properties by the effect from which each carries on.

    A coordinate that is at rest goes along with the other's effect, unless that repeats.
    """
    latest = {name: next(_begun_effects(element, name, frame), None) for name in names}
    run_once = [found for found in latest.values() if found and found.effect.runs == 1]
    newest = max(run_once, key=lambda found: (found.effect.first_frame, found.number), default=None)
    by_effect: dict[int | None, dict[str, float]] = {}
    for name in names:
        if name not in changes:
            continue
        leader = latest[name]
        if leader is None or (newest and leader.effect.finish <= newest.effect.first_frame):
            leader = newest
        number = None if leader is None else leader.number
        by_effect.setdefault(number, {})[name] = changes[name]
    return by_effect


def _arrive_by_effect(
    patch: ScriptPatch,
    index: int,
    frame: int,
    motion: type[Motion],
    number: int | None,
    changes: Changes,
    earliest: int,
) -> bool:
    """Bring an element to new values in a frame, and return whether an effect could.

    `number` is that of the last effect to have changed those values, if any has. A new
    effect starts no sooner than `earliest`.
    """
    element = patch.script.elements[index]
    at_rest_since = 1 if number is None else element.effects[number].finish
    if at_rest_since < frame:
        wanted = {name: element.value(name, frame) + change for name, change in changes.items()}
        values = {"start": max(int(at_rest_since), earliest), "end": frame, **_keys_for(wanted)}
        patch.add_effect(index, motion, values)
        return True
    if number is None:
        return False
    effect = element.effects[number]
    if isinstance(effect, Move) and effect.along:
        return False
    if frame == effect.last_frame and (effect.runs == 1 or effect.alternates):
        _nudge(patch, index, number, changes)
        return True
    if effect.runs == 1 and isinstance(effect, Motion):
        _split(patch, index, number, effect, frame, changes)
        return True
    return False


def _split(
    patch: ScriptPatch, index: int, number: int, effect: Motion, frame: int, changes: Changes
) -> None:
    """Lead an effect through new values on its way: a new one takes over its first part."""
    element = patch.script.elements[index]
    targets = effect.targets()
    # The first part's targets: values to arrive at, and distances to go.
    absolute = {}
    relative = {}
    # The second part must still arrive where the whole did.
    corrections: dict[str, float] = {}
    for name, target in targets.items():
        if target is None and name not in changes:
            continue
        wanted = element.value(name, frame) + changes.get(name, 0)
        if isinstance(target, Relative):
            distance = round(wanted - element.value(name, effect.first_frame), _PIXEL_DECIMALS)
            relative[_RELATIVE_KEYS[name]] = distance
            corrections[name] = -distance
        else:
            absolute[name] = wanted
            if target is None:
                corrections[name] = 0  # which writes the value that the effect had left alone
    first_part = _timing_until(effect, frame) | _keys_for(absolute) | relative
    is_entrance = patch.script.is_entrance(patch.script.effect_drafts(index)[number])
    comment = ENTRANCE_COMMENT if is_entrance else ""
    patch.add_effect(index, type(effect), first_part, number, comment)
    set_frames(patch, index, number, frame, effect.last_frame)
    _nudge(patch, index, number, corrections)


def _timing_until(effect: Motion, frame: int) -> dict[str, Any]:
    """Return the keys that time an effect's first part, in the form that the effect has."""
    timing: dict[str, Any] = {"start": NEXT if effect.start == NEXT else effect.first_frame}
    if effect.end is None:
        timing["duration"] = frame - effect.first_frame
    else:
        timing["end"] = frame
    if effect.easing != "linear":
        timing["easing"] = effect.easing
    return timing
