"""Adds, removes, groups and reorders whole elements."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

from attrs import evolve

from funfair.models.animation.editing.dependencies import (
    private_clips,
)
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import links_of
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timing import delete_effect
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import Point

_NEW_COPIES = 3
_DECIMALS = 2


def add_shape(
    patch: ScriptPatch, shape: Shape, group: int | None, after: Collection[int] = (), frame: int = 1
) -> None:
    """Add a shape to a group or to none: just above some elements, or else on top.

    If the group is not there in a frame, or there is none, it goes into that frame's scene.
    """
    script = patch.script
    scene = script.animation.shot_at(frame).scene
    if group is not None and (after or script.tree.is_in_time(group, frame)):
        shape = evolve(shape, in_=name_of(patch, group))
        after = after or [group]
    place = script.line_after(after) if after else script.end_of_scene(scene)
    patch.insert(place, ["", *patch.lines_of_shape(shape)], chosen=[1])
    patch.count_elements(1)


def add_copy(patch: ScriptPatch, index: int, step: float) -> None:
    """Add a row of copies beside an element."""
    element = patch.script.elements[index]
    name = name_of(patch, index)
    copy = Copy(of=name, x=step, count=_NEW_COPIES, step_x=step, fixed=element.shape.fixed)
    add_shape(patch, copy, element.parent, [index])


def name_of(patch: ScriptPatch, index: int) -> str:
    """Return a name by which others can call an element, giving it one if need be."""
    script = patch.script
    shape = script.elements[index].shape
    if shape.name and script.owns_its_name(index):
        return shape.name
    name = patch.new_name(shape.name or shape.word().lower())
    patch.set(script.drafts[index], "name", name)
    return name


def delete(patch: ScriptPatch, indexes: Collection[int], with_comments: bool = False) -> list[int]:
    """Take elements out, with their members and the templates that clip only them.

    One that is drawn, and that another element needs, stays as a template. Returns those.
    """
    script = patch.script
    kept = []
    going = set(indexes)
    while needed := _drawn_and_needed(script, going):
        kept += needed
        going -= set(needed)
    for index in kept:
        patch.set(script.drafts[index], "template", True)
    remove(patch, {*going, *private_clips(script, going)}, with_comments)
    patch.choose(())
    return kept


def remove(patch: ScriptPatch, indexes: Collection[int], with_comments: bool = False) -> None:
    """Take elements out, with their members, and with the clips and effects that name them."""
    if not indexes:
        return
    going = patch.script.families(indexes)
    _unlink(patch, set(going))
    span_of = patch.script.span_with_comments if with_comments else patch.script.span
    for index in going:
        cut_lines(patch, span_of(index))
    patch.count_elements(-len(going))


def group(
    patch: ScriptPatch, indexes: Collection[int], pivot: Point, clip: str | None = None
) -> None:
    """Put siblings in a new group, where the first of them is. None has to move.

    A template beside them that clips only them goes in too, so that it moves with them.
    """
    script = patch.script
    first = min(indexes)
    name = patch.new_name("group")
    parent = script.elements[first].parent
    is_fixed = all(script.elements[index].shape.fixed for index in indexes)
    outer = None if parent is None else script.elements[parent].shape.name
    block = lines_of_block(Group(name=name, in_=outer, pivot=pivot, clip=clip, fixed=is_fixed))
    if all(script.can_hold(first, script.elements[index].scene) for index in indexes):
        patch.insert(script.span_with_comments(first).start, [*block, ""], chosen=[0])
    else:  # only a group that lasts the whole film can hold elements of two scenes
        patch.insert(script.end_of_scene(None), ["", *block], chosen=[1])
    for index in (*indexes, *private_clips(script, indexes)):
        element = script.elements[index]
        is_in_reach = index in indexes or script.can_hold(first, element.scene)
        if element.parent == parent and is_in_reach:
            patch.set(script.drafts[index], "in_", name)
    patch.count_elements(1)


def reorder(patch: ScriptPatch, indexes: Collection[int], steps: float) -> None:
    """Move siblings up past some of the others, or down if `steps` is below 0.

    Each stays in its scene.
    """
    script = patch.script
    for scene in dict.fromkeys(script.elements[index].scene for index in indexes):
        _reorder_in_scene(patch, script.in_scene(indexes, scene), scene, steps)


def _reorder_in_scene(
    patch: ScriptPatch, indexes: Collection[int], scene: int | None, steps: float
) -> None:
    script = patch.script
    parent = script.elements[min(indexes)].parent
    siblings = script.in_scene(script.tree.drawn_members(parent), scene)
    is_upward = steps > 0
    if is_upward:
        ahead = siblings[bisect_right(siblings, max(indexes)) :]
    else:
        ahead = siblings[: bisect_left(siblings, min(indexes))][::-1]
    if not ahead:
        return
    passed_count = int(min(abs(steps), len(ahead)))
    last_passed = ahead[passed_count - 1]
    if is_upward:
        # Past the members that follow it too, as long as that passes no further sibling.
        further = [sibling for sibling in siblings if sibling > last_passed]
        limit = min(further, default=len(script.elements))
        family = script.in_scene(script.tree.family(last_passed), scene)
        last_member = max(member for member in family if member < limit)
        place = script.span_with_comments(last_member).stop
    else:
        place = script.span_with_comments(last_passed).start
    chosen = set(indexes)
    for index in script.in_scene(script.families(indexes), scene):
        move_block(patch, index, place, gap_before=is_upward, is_chosen=index in chosen)


def aligning_offsets(boxes: Sequence[Bounds], to: Bounds, axis: int, share: float) -> list[Point]:
    """Return how far to move each of some boxes, to line it up with the box `to`.

    `axis` is 0 for across and 1 for down. `share` is 0 for left or top, and 1 for right or bottom.
    """

    def edge(box: Bounds) -> float:
        start = box[axis]
        end = box[axis + 2]
        return start + (end - start) * share

    distances = [round(edge(to) - edge(box), _DECIMALS) for box in boxes]
    if axis == 0:
        return [(distance, 0) for distance in distances]
    return [(0, distance) for distance in distances]


def _drawn_and_needed(script: Script, going: Collection[int]) -> list[int]:
    """Return those of some elements that are, or draw, what an element which stays needs."""
    families = set(script.families(going))
    needed = set()
    for index in range(len(script.elements)):
        if index not in families:
            needed |= {link.target for link in links_of(script, index)}

    def is_or_draws_needed(index: int) -> bool:
        return index in needed or any(map(is_or_draws_needed, script.tree.drawn_members(index)))

    drawn = [index for index in going if not script.elements[index].shape.template]
    return [index for index in drawn if is_or_draws_needed(index)]


def _unlink(patch: ScriptPatch, going: Collection[int]) -> None:
    """Take out the clips and effects that name some elements. An empty copy is left to warn."""
    script = patch.script
    for index in range(len(script.elements)):
        if index in going:
            continue
        for draft, attribute, target in links_of(script, index):
            if target not in going:
                continue
            if draft is not script.drafts[index]:
                delete_effect(patch, index, script.effect_drafts(index).index(draft))
            elif attribute == "clip":
                patch.unset(draft, attribute)


def move_block(
    patch: ScriptPatch, index: int, place: int, gap_before: bool, is_chosen: bool
) -> None:
    """Write an element, with its comments and a blank line, before another line."""
    span = patch.script.span_with_comments(index)
    lines = patch.take(span)
    word_offset = patch.script.drafts[index].line - span.start
    if gap_before:
        lines.insert(0, "")
        word_offset += 1
    else:
        lines.append("")
    patch.insert(place, lines, chosen=[word_offset] if is_chosen else [])
    cut_lines(patch, span)


def cut_lines(patch: ScriptPatch, span: range) -> None:
    """Take lines out, with the blank line that set them apart."""
    patch.delete(span)
    line_above = span.start - 1
    if line_above >= 1 and not patch.script.lines[line_above - 1].strip():
        patch.delete([line_above])
