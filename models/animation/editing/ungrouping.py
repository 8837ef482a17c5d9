"""Takes a group away, and hands what it did on to its members."""

from collections.abc import Callable, Collection

from attrs import evolve

from funfair.models.animation.editing.arranging import cut_lines, move_block, name_of
from funfair.models.animation.editing.dependencies import parts_of
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import can_name, users_by_attribute
from funfair.models.animation.editing.regrouping import can_take, transform_always
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import settled_shape
from funfair.models.animation.effects.motions import Motion
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import CLIP_NAME
from funfair.models.animation.values.times import NEXT


def ungrouping_loses(script: Script, index: int) -> bool:
    """Return whether a group does anything that its members can't be given."""
    element = script.elements[index]
    shape = element.shape
    users = users_by_attribute(script)
    copied_or_followed = {*users["of"], *users["along"]}
    is_stretched = isinstance(shape.scale, tuple)
    if element.effects or shape.template or is_stretched or index in copied_or_followed:
        return True
    if not _can_hand_on_delay(script, index, users["of"]):
        return True
    if index in users["clip"] and _heir(script, index) is None:
        return True
    if element.clip is not None:
        takers = _clip_takers(script, index)
        for member in script.tree.drawn_members(index):
            if member not in takers or member in users["of"] or member in users["clip"]:
                return True
    is_placed = shape.placement() != Affine()
    is_faint = shape.opacity != 1
    for member in script.tree.members(index):
        if member in copied_or_followed and (is_placed or is_faint):
            return True
        if is_faint and "opacity" in script.elements[member].tracks:
            return True
        if not can_take(script.elements[member], shape.placement()):
            return True
    return False


def ungroup(patch: ScriptPatch, index: int, box_of: Callable[[int], Bounds]) -> None:
    """Take a group away, and leave its members as they were seen in it."""
    script = patch.script
    members = script.tree.members(index)
    outer = settled_shape(script, index, frame=1)
    if script.elements[index].parent is None:  # its `in` may name nothing
        outer = evolve(outer, in_=None)
    for member in members:
        _take_out_of_group(patch, member, outer, box_of(member))
    _hand_on_clips(patch, index)
    _hand_on_delay(patch, index)
    # They were drawn at the group's place, so they go there if a sibling would come between.
    siblings = script.tree.drawn_members(script.elements[index].parent)
    beside = script.in_scene(members, script.elements[index].scene)
    first = min([index, *beside])
    last = max([index, *beside])
    if any(first < sibling < last for sibling in siblings if sibling != index):
        for member in beside:
            move_block(patch, member, script.span(index).start, gap_before=False, is_chosen=True)
        patch.delete(script.span(index))
    else:
        cut_lines(patch, script.span(index))
        patch.choose(members)
    patch.count_elements(-1)


def _delay_of(script: Script, group: int) -> int:
    shape = script.elements[group].shape
    assert isinstance(shape, Group)
    return int(shape.delay)


def _can_hand_on_delay(script: Script, group: int, copied: Collection[int]) -> bool:
    """A copy's times are not written in it, and no effect can start before its first frame."""
    delay = _delay_of(script, group)
    if not delay:
        return True
    for member in script.families(script.tree.members(group)):
        element = script.elements[member]
        if element.source is not None or member in copied:
            return False
        if any(effect.first_frame + delay < element.first_frame for effect in element.effects):
            return False
    return True


def _hand_on_delay(patch: ScriptPatch, group: int) -> None:
    """Write a group's delay into the times of all that is in it."""
    script = patch.script
    delay = _delay_of(script, group)
    if not delay:
        return
    for member in script.families(script.tree.members(group)):
        effects = script.elements[member].effects
        for effect, draft in zip(effects, script.effect_drafts(member), strict=True):
            if effect.start != NEXT or effect is effects[0]:
                patch.set(draft, "start", effect.first_frame + delay)
            if isinstance(effect, Motion) and effect.end is not None:
                patch.set(draft, "end", effect.last_frame + delay)


def _hand_on_clips(patch: ScriptPatch, index: int) -> None:
    """Give a group's clip to its members, and see to the elements that the group clips."""
    script = patch.script
    element = script.elements[index]
    for member in _clip_takers(script, index):
        patch.set(script.drafts[member], "clip", element.shape.clip)
    clipped = users_by_attribute(script)["clip"].get(index, ())
    heir = _heir(script, index)
    name = name_of(patch, heir) if clipped and heir is not None else None
    for user in clipped:
        patch.set_or_unset(script.drafts[user], "clip", name)


def _clip_takers(script: Script, group: int) -> set[int]:
    """Return the members that can be given a group's clip: they have no other, and aren't in it."""
    clip = script.elements[group].clip
    if clip is None:
        return set()
    members = set(script.tree.drawn_members(group)) - parts_of(script.tree, [clip])
    return {member for member in members if script.elements[member].clip in (None, clip)}


def _heir(script: Script, index: int) -> int | None:
    """Return the member that can clip in a group's place: its only one."""
    members = script.tree.drawn_members(index)
    if len(members) != 1 or not can_name(CLIP_NAME, script.elements[members[0]].shape):
        return None
    return None if "visible" in script.elements[members[0]].tracks else members[0]


def _take_out_of_group(patch: ScriptPatch, member: int, outer: Shape, box: Bounds) -> None:
    """Give a member its group's place, angle, opacity and the like, and put it beside it."""
    shape = patch.script.elements[member].shape
    draft = patch.script.drafts[member]
    patch.set_or_unset(draft, "in_", outer.in_)
    transform_always(patch, member, outer.placement(), shape.turning_point(box))
    if outer.opacity != 1:
        patch.set(draft, "opacity", shape.opacity * outer.opacity)
    if outer.fixed:
        patch.set(draft, "fixed", True)
