"""Rewrites an element for another group's coordinates, so that it is seen where it was."""

import math
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any, NamedTuple

from attrs import evolve

from funfair.models.animation.editing.dependencies import private_clips
from funfair.models.animation.editing.handles import decimals_for, rounded_to
from funfair.models.animation.editing.measuring import TextMeasure, pivot_of
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import users_by_attribute
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import between_groups, view_in_group
from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Jump
from funfair.models.animation.effects.motions import Move, Rotate, Scale
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import scale_of
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import Point
from funfair.models.text.draft import Draft

_PLACE_DECIMALS = 2
_DECIMALS = 6


class NamedGroup(NamedTuple):
    """A group's index, and the name that it has or is being given. The canvas has neither."""

    element: int | None
    name: str | None


class _Parts(NamedTuple):
    """The scale and then the turn that a transform makes. No key could give its slant."""

    across: float
    down: float
    angle: float

    @classmethod
    def of(cls, transform: Affine) -> "_Parts":
        area = transform.a * transform.d - transform.b * transform.c
        across = math.hypot(transform.a, transform.b)
        if across == 0:
            return cls(0, math.hypot(transform.c, transform.d), 0)
        if area < 0 and transform.a < 0:  # a mirror from left to right needs no half turn
            across = -across
        angle = math.degrees(math.atan2(transform.b / across, transform.a / across))
        return cls(_rounded(across), _rounded(area / across), _rounded(angle))

    @property
    def sense(self) -> int:
        """What an angle is multiplied by: in a mirror, things turn the other way."""
        return -1 if self.across * self.down < 0 else 1


def keep_in_place(
    patch: ScriptPatch,
    indexes: Collection[int],
    to: NamedGroup,
    frame: int,
    measure_text: TextMeasure,
) -> None:
    """Correct some siblings for going into another group, as the groups stand in a frame.

    A template beside them that clips only them goes too. If their own keys can't make the
    correction, or would move a copy, they go into a new group that makes it.
    """
    script = patch.script
    old_group = script.elements[min(indexes)].parent
    moving = set(indexes)
    for clip in private_clips(script, indexes):
        holds_new_group = to.element is not None and script.tree.holds(clip, to.element)
        if script.elements[clip].parent == old_group and not holds_new_group:
            patch.set_or_unset(script.drafts[clip], "in_", to.name)
            moving.add(clip)
    transform = between_groups(script, old_group, to.element, frame)
    was_held = old_group is not None and script.tree.is_fixed(old_group)
    is_held = to.element is not None and script.tree.is_fixed(to.element)
    if was_held != is_held:
        filmed = {index for index in moving if not script.elements[index].shape.fixed}
        view = view_in_group(script, to.element, frame)
        correction = view if is_held else view.inverse() or Affine()
        if filmed:
            put_through(patch, filmed, transform.within(correction), to.name, measure_text)
            keep_fixed_members(patch, filmed, is_held, frame, measure_text)
        moving -= filmed
    if moving:
        put_through(patch, moving, transform, to.name, measure_text)


def keep_fixed_members(
    patch: ScriptPatch, groups: Iterable[int], is_fixed: bool, frame: int, measure_text: TextMeasure
) -> None:
    """Take the correction of groups that are fixed, or set free, off their own fixed members.

    The camera never moved those, so they have nothing to make up for.
    """
    script = patch.script
    for group in groups:
        members = script.tree.members(group)
        fixed = [member for member in members if script.elements[member].shape.fixed]
        if fixed:
            view = view_in_group(script, group, frame)
            correction = (view.inverse() or Affine()) if is_fixed else view
            put_through(patch, fixed, correction, script.elements[group].shape.name, measure_text)
        filmed = [member for member in members if not script.elements[member].shape.fixed]
        keep_fixed_members(patch, filmed, is_fixed, frame, measure_text)


def put_through(
    patch: ScriptPatch,
    moving: Collection[int],
    transform: Affine,
    outer: str | None,
    measure_text: TextMeasure,
) -> None:
    """Transform some elements by their own keys, or else by a new group in the group `outer`."""
    if transform == Affine():
        return
    script = patch.script
    users = users_by_attribute(script)
    placed = [index for index in moving if has_a_place(script, index, users["clip"])]
    is_used = any(index in users["of"] or index in users["along"] for index in placed)
    if not is_used and all(can_take(script.elements[index], transform) for index in placed):
        for index in placed:
            pivot = pivot_of(script.elements[index].shape, measure_text)
            transform_always(patch, index, transform, pivot)
    else:
        _wrap(patch, moving, transform, outer)


def has_a_place(script: Script, index: int, clips: Collection[int]) -> bool:
    """Return whether an element's group matters to it: it is drawn, or it is or holds a clip."""
    is_drawn = not script.elements[index].shape.template
    return is_drawn or any(part in clips for part in script.tree.family(index))


def _wrap(
    patch: ScriptPatch, indexes: Collection[int], transform: Affine, outer: str | None
) -> None:
    """Each scene gets a group of its own, since one scene's can't hold another's elements."""
    script = patch.script
    for scene in dict.fromkeys(script.elements[index].scene for index in sorted(indexes)):
        members = script.in_scene(indexes, scene)
        first = min(members)
        group = group_making(patch, first, transform, outer)
        group = evolve(group, fixed=False)  # each member says for itself whether it is fixed
        patch.insert(script.span_with_comments(first).start, [*lines_of_block(group), ""])
        patch.count_elements(1)
        for index in members:
            patch.set(script.drafts[index], "in_", group.name)


def can_take(element: Element, transform: Affine) -> bool:
    """Return whether `transform_always` would be right for an element in every frame."""
    parts = _Parts.of(transform)
    moves = [effect for effect in element.effects if isinstance(effect, Move | Jump)]
    if any(isinstance(move, Move) and move.along for move in moves):
        return transform == Affine()
    is_ever_turned = element.shape.angle != 0 or "angle" in element.tracks
    if is_ever_turned and abs(parts.across) != abs(parts.down):
        return False  # it would have to slant
    # Turned, a move across and a move down each need both axes, so they must take turns.
    moves.sort(key=lambda move: move.first_frame)
    take_turns = all(
        first.finish <= second.first_frame and first.first_frame < second.first_frame
        for first, second in pairwise(moves)
    )
    return parts.angle == 0 or take_turns


def transform_always(patch: ScriptPatch, index: int, transform: Affine, pivot: Point) -> None:
    """Put an element and its effects through a transform. A path that it follows stays put."""
    element = patch.script.elements[index]
    shape = element.shape
    parts = _Parts.of(transform)
    # The anchor is neither turned nor scaled, so it goes wherever it keeps the pivot right.
    from_pivot = Affine(e=-pivot[0], f=-pivot[1])
    of_anchor = Affine(e=pivot[0], f=pivot[1]).within(transform).within(from_pivot)
    decimals = _PLACE_DECIMALS + decimals_for(1 / (abs(parts.across) or 1))
    keys: dict[str, Any] = {}
    for attribute, place in shape.placed_at(*of_anchor.map(shape.anchor)).items():
        old_place = getattr(shape, attribute)
        keys[attribute] = old_place + rounded_to(place - old_place, decimals)
    keys["angle"] = parts.angle + parts.sense * shape.angle
    across, down = shape.factors
    keys["scale"] = scale_of(_rounded(across * parts.across), _rounded(down * parts.down))
    _write_changes(patch, patch.script.drafts[index], keys, shape)
    for effect, draft in zip(element.effects, patch.script.effect_drafts(index), strict=True):
        if isinstance(effect, Jump) or (isinstance(effect, Move) and not effect.along):
            keys = _move_keys(element, effect, of_anchor, parts.angle != 0)
            keys = {attribute: rounded_to(value, decimals) for attribute, value in keys.items()}
        else:
            keys = _turn_and_scale_keys(effect, parts)
        _write_changes(patch, draft, keys, effect)


def group_making(patch: ScriptPatch, index: int, transform: Affine, outer: str | None) -> Group:
    """Return a new group, named after an element, that puts its members through a transform."""
    shape = patch.script.elements[index].shape
    parts = _Parts.of(transform)
    return Group(
        name=patch.new_name(f"{shape.name or shape.word().lower()}-place"),
        in_=outer,
        fixed=shape.fixed,
        x=_rounded(transform.e),
        y=_rounded(transform.f),
        angle=parts.angle,
        scale=scale_of(parts.across, parts.down),
    )


def _move_keys(
    element: Element, effect: Move | Jump, of_anchor: Affine, is_turned: bool
) -> dict[str, float]:
    """Return a move's new keys. One that is turned needs a key for both of the axes."""
    dx = getattr(effect, "dx", None)
    dy = getattr(effect, "dy", None)
    start_x = element.value("x", effect.first_frame)
    start_y = element.value("y", effect.first_frame)
    end_x = _arrival(start_x, effect.x, dx)
    end_y = _arrival(start_y, effect.y, dy)
    new_x, new_y = of_anchor.map((end_x, end_y))
    new_dx, new_dy = of_anchor.map_way((end_x - start_x, end_y - start_y))
    is_relative = dx is not None or dy is not None
    keys = {}
    if effect.x is not None or (is_turned and not is_relative):
        keys["x"] = new_x
    elif dx is not None or is_turned:
        keys["dx"] = new_dx
    if effect.y is not None or (is_turned and not is_relative):
        keys["y"] = new_y
    elif dy is not None or is_turned:
        keys["dy"] = new_dy
    return keys


def _arrival(start: float, place: float | None, distance: float | None) -> float:
    return start + (distance or 0) if place is None else place


def _turn_and_scale_keys(effect: Effect, parts: _Parts) -> dict[str, Any]:
    """Return the new keys of a `Rotate` or a `Scale`. Other effects have none."""
    keys: dict[str, Any] = {}
    if isinstance(effect, Rotate):
        if effect.angle is not None:
            keys["angle"] = parts.angle + parts.sense * effect.angle
        elif effect.by is not None:
            keys["by"] = parts.sense * effect.by
    elif isinstance(effect, Scale):
        targets = effect.targets()
        is_even = effect.factor_x is None and effect.factor_y is None
        if is_even and parts.across == parts.down:
            return {"factor": targets["scale_x"] * parts.across}
        if parts.across == parts.down == 1:
            return {}
        keys["factor"] = None
        if targets["scale_x"] is not None:
            keys["factor_x"] = targets["scale_x"] * parts.across
        if targets["scale_y"] is not None:
            keys["factor_y"] = targets["scale_y"] * parts.down
    return keys


def _write_changes(patch: ScriptPatch, draft: Draft, keys: dict[str, Any], old: object) -> None:
    for attribute, value in keys.items():
        if value != getattr(old, attribute):
            patch.set_or_unset(draft, attribute, value)


def _rounded(value: float) -> float:
    return rounded_to(value, _DECIMALS)
