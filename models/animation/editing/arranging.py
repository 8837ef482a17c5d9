"""Adds, removes, copies, groups and reorders whole elements."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Sequence

from attrs import evolve

from funfair.models.animation.editing.handles import own_ways
from funfair.models.animation.editing.patch import Patch
from funfair.models.animation.editing.posing import shift_always
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.animation.effects.motions import Move
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Box, Shape
from funfair.models.animation.values.kinds import scale_of
from funfair.models.animation.writing import lines_of_block
from funfair.models.text.lines import normal_name
from funfair.models.text.values import Point

DUPLICATE_OFFSET = 20

_NEW_COPIES = 3
_DECIMALS = 2
_REFERENCES = ("in_", "of", "along")


def add_shape(patch: Patch, shape: Shape, group: int | None, after: Collection[int] = ()) -> None:
    """Add a shape to a group or to none: just above some elements, or else on top."""
    if group is not None:
        shape = evolve(shape, in_=name_of(patch, group))
    lines = lines_of_block(shape, always=shape.placed_at(0, 0))
    if isinstance(shape, Rect):  # `height` means the same whatever the header's `lengthAxis`
        lines = [it for it in lines if not it.startswith("length")] + [f"height: {shape.length}"]
    below = after or ([] if group is None else [group])
    patch.insert(patch.script.line_after(below), ["", *lines], chosen=[1])
    patch.count_elements(1)


def add_copy(patch: Patch, index: int, step: float) -> None:
    """Add a row of copies beside an element."""
    copy = Copy(of=name_of(patch, index), x=step, count=_NEW_COPIES, step_x=step)
    add_shape(patch, copy, patch.script.elements[index].parent, [index])


def name_of(patch: Patch, index: int) -> str:
    """Return a name by which others can call an element, giving it one if need be."""
    shape = patch.script.elements[index].shape
    script = patch.script
    if shape.name and script.names[normal_name(shape.name)] == index:
        return shape.name
    name = script.new_name(shape.name or shape.word().lower())
    patch.set(script.drafts[index], "name", name)
    return name


def delete(patch: Patch, indexes: Collection[int], with_comments: bool = False) -> None:
    """Take elements out, with their members."""
    script = patch.script
    doomed = patch.script.families(indexes)
    for span in map(script.span_with_comments if with_comments else script.span, doomed):
        _cut(patch, span)
    patch.count_elements(-len(doomed))
    patch.choose(())


def text_of(script: Script, indexes: Collection[int], with_comments: bool = False) -> str:
    """Return elements and their members as they are written, for the clipboard."""
    spans = map(
        script.span_with_comments if with_comments else script.span, script.families(indexes)
    )
    return "\n\n".join("\n".join(script.lines[it.start - 1 : it.stop - 1]) for it in spans) + "\n"


def paste(patch: Patch, text: str, after: Collection[int] = (), offset: float = 0) -> None:
    """Add the elements of a text, renamed where a name is taken. Raises `ReadError`."""
    pasted = Script("\n" + text)  # so that its first comment is not taken for a file's
    edited = Patch(pasted)
    renamed = dict[str, str]()
    new_names = NewNames([*patch.script.names, *pasted.names])
    for name, index in pasted.names.items():
        if name in patch.script.names:
            renamed[name] = new_names.like(pasted.drafts[index].values["name"])
            edited.set(pasted.drafts[index], "name", renamed[name])
    for index, draft in enumerate(pasted.drafts):
        for each in (draft, *pasted.effect_drafts(index)):
            for attribute in (it for it in _REFERENCES if it in each.values):
                name = normal_name(each.values[attribute])
                if name in renamed:
                    edited.set(each, attribute, renamed[name])
                elif attribute == "in_" and not (
                    name in pasted.names or name in patch.script.names
                ):
                    edited.unset(each, attribute)
    ways = own_ways(pasted.tree, dict.fromkeys(pasted.tree.roots, (offset, offset)), 1)
    for index, way in ways.items():
        shift_always(edited, index, *(round(distance, _DECIMALS) for distance in way))
    place = patch.script.line_after(after)
    for index, element in enumerate(pasted.elements):
        span = pasted.span_with_comments(index)
        chosen = [1 + pasted.drafts[index].line - span.start] if element.parent is None else []
        patch.insert(place, ["", *edited.take(span)], chosen)
    patch.count_elements(len(pasted.elements))


def duplicate(patch: Patch, indexes: Collection[int]) -> None:
    """Write elements again, a little to the side."""
    paste(patch, text_of(patch.script, indexes), indexes, DUPLICATE_OFFSET)


def group(patch: Patch, indexes: Collection[int], pivot: Point) -> None:
    """Put siblings in a new group, where the first of them is. None has to move."""
    script = patch.script
    first = min(indexes)
    name = script.new_name("group")
    parent = script.elements[first].parent
    outer = None if parent is None else script.elements[parent].shape.name
    block = lines_of_block(Group(name=name, in_=outer, pivot=pivot))
    patch.insert(script.span_with_comments(first).start, [*block, ""], chosen=[0])
    for index in indexes:
        patch.set(script.drafts[index], "in_", name)
    patch.count_elements(1)


def ungrouping_loses(script: Script, index: int) -> bool:
    """Return whether a group does anything that its members can't be given."""
    element = script.elements[index]
    shape = script.elements[index].shape
    effects = [
        it for member in script.tree.members(index) for it in script.elements[member].effects
    ]
    is_plain = not shape.angle and shape.scale == 1 and shape.opacity == 1
    moves = (it for other in script.elements for it in other.effects if isinstance(it, Move))
    used = {other.source for other in script.elements}
    used.update(script.names.get(normal_name(it.along)) for it in moves if it.along)
    return bool(
        element.effects
        or shape.template
        or index in used
        or (
            not (is_plain and shape.anchor == (0, 0))
            and not used.isdisjoint(script.tree.members(index))
        )
        or isinstance(shape.scale, tuple)
        or (effects and not is_plain)
        or (shape.anchor != (0, 0) and any(isinstance(it, Move) and it.along for it in effects))
    )


def ungroup(patch: Patch, index: int, box_of: Callable[[int], Box]) -> None:
    """Take a group away, and leave its members as they were seen in it."""
    script = patch.script
    outer = patch.script.elements[index].shape
    members = script.tree.members(index)
    for member in members:
        shape = script.elements[member].shape
        draft = script.drafts[member]
        if script.elements[index].parent is None:
            patch.unset(draft, "in_")
        else:
            patch.set(draft, "in_", outer.in_)
        pivot = shape.placement(box_of(member)).map(shape.turning_point(box_of(member)))
        way = (new - old for new, old in zip(outer.placement().map(pivot), pivot, strict=True))
        shift_always(patch, member, *(round(distance, _DECIMALS) for distance in way))
        if outer.angle:
            patch.set(draft, "angle", shape.angle + outer.angle)
        if outer.opacity != 1:
            patch.set(draft, "opacity", shape.opacity * outer.opacity)
        if outer.scale != 1:
            across, down = shape.factors
            wider, taller = outer.factors
            patch.set(draft, "scale", scale_of(round(across * wider, 3), round(down * taller, 3)))
    # They were drawn at the group's place, so they go there if a sibling would come between.
    siblings = script.tree.drawn_members(script.elements[index].parent)
    low = min([index, *members])
    high = max([index, *members])
    if any(low < it < high for it in siblings if it != index):
        for member in members:
            _move(patch, member, script.span(index).start, gap_before=False, is_chosen=True)
        patch.delete(script.span(index))
    else:
        _cut(patch, script.span(index))
        patch.choose(members)
    patch.count_elements(-1)


def reorder(patch: Patch, indexes: Collection[int], steps: float) -> None:
    """Move siblings up past some of the others, or down if `steps` is below 0."""
    script = patch.script
    siblings = script.tree.drawn_members(script.elements[min(indexes)].parent)
    if steps > 0:
        ahead = siblings[bisect_right(siblings, max(indexes)) :]
    else:
        ahead = siblings[: bisect_left(siblings, min(indexes))][::-1]
    if not ahead:
        return
    passed = ahead[int(min(abs(steps), len(ahead))) - 1]
    # Past the members that follow it too, as long as that passes no further sibling.
    beyond = next((it for it in siblings if it > passed), len(script.elements))
    last = max(it for it in script.tree.family(passed) if it < beyond)
    place = (
        script.span_with_comments(last).stop
        if steps > 0
        else script.span_with_comments(passed).start
    )
    chosen = set(indexes)
    for index in script.families(indexes):
        _move(patch, index, place, steps > 0, index in chosen)


def aligning_ways(boxes: Sequence[Box], to: Box, axis: int, share: float) -> list[Point]:
    """Return how far to move boxes so that a share of the way across, or down, each meets `to`."""

    def mark(box: Box) -> float:
        return box[axis] + (box[axis + 2] - box[axis]) * share

    distances = (round(mark(to) - mark(box), _DECIMALS) for box in boxes)
    return [(0, distance) if axis else (distance, 0) for distance in distances]


def _move(patch: Patch, index: int, place: int, gap_before: bool, is_chosen: bool) -> None:
    """Write an element, with its comments, before another line."""
    span = patch.script.span_with_comments(index)
    lines = patch.take(span)
    word = patch.script.drafts[index].line - span.start + gap_before
    patch.insert(place, ["", *lines] if gap_before else [*lines, ""], [word] if is_chosen else [])
    _cut(patch, span)


def _cut(patch: Patch, span: range) -> None:
    """Take lines out, with the blank line that set them apart."""
    has_gap = span.start > 1 and not patch.script.lines[span.start - 2].strip()
    patch.delete(range(span.start - has_gap, span.stop))
