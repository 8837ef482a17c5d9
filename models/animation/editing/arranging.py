"""Adds, removes, copies, groups and reorders whole elements."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Collection, Sequence

from attrs import evolve

from funfair.models.animation.editing.handles import own_offsets
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import shift_always
from funfair.models.animation.editing.references import references
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.animation.effects.motions import Move
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.kinds import scale_of
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import Point
from funfair.models.text.lines import normal_name

DUPLICATE_OFFSET = 20

_NEW_COPIES = 3
_DECIMALS = 2
_SCALE_DECIMALS = 3


def add_shape(
    patch: ScriptPatch, shape: Shape, group: int | None, after: Collection[int] = ()
) -> None:
    """Add a shape to a group or to none: just above some elements, or else on top."""
    if group is not None:
        shape = evolve(shape, in_=name_of(patch, group))
    lines = lines_of_block(shape, always=shape.placed_at(0, 0))
    if isinstance(shape, Rect):  # `height` means the same whatever the header's `lengthAxis`
        lines = [line for line in lines if not line.startswith("length")]
        lines.append(f"height: {shape.length}")
    if not after and group is not None:
        after = [group]
    patch.insert(patch.script.line_after(after), ["", *lines], chosen=[1])
    patch.count_elements(1)


def add_copy(patch: ScriptPatch, index: int, step: float) -> None:
    """Add a row of copies beside an element."""
    copy = Copy(of=name_of(patch, index), x=step, count=_NEW_COPIES, step_x=step)
    add_shape(patch, copy, patch.script.elements[index].parent, [index])


def name_of(patch: ScriptPatch, index: int) -> str:
    """Return a name by which others can call an element, giving it one if need be."""
    script = patch.script
    shape = script.elements[index].shape
    if shape.name and script.names[normal_name(shape.name)] == index:
        return shape.name
    name = script.new_name(shape.name or shape.word().lower())
    patch.set(script.drafts[index], "name", name)
    return name


def delete(patch: ScriptPatch, indexes: Collection[int], with_comments: bool = False) -> None:
    """Take elements out, with their members."""
    spans = _spans_of_families(patch.script, indexes, with_comments)
    for span in spans:
        _cut(patch, span)
    patch.count_elements(-len(spans))
    patch.choose(())


def text_of(script: Script, indexes: Collection[int], with_comments: bool = False) -> str:
    """Return elements and their members as they are written, for the clipboard."""
    blocks = []
    for span in _spans_of_families(script, indexes, with_comments):
        lines = script.lines[span.start - 1 : span.stop - 1]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks) + "\n"


def paste(patch: ScriptPatch, text: str, after: Collection[int] = (), offset: float = 0) -> None:
    """Add the elements of a text, renamed where a name is taken. Raises `ReadError`."""
    pasted = Script("\n" + text)  # so that its first comment is not taken for a file's
    pasted_patch = ScriptPatch(pasted)
    _fit_names(pasted_patch, patch.script)
    offsets = dict.fromkeys(pasted.tree.roots, (offset, offset))
    for index, (across, down) in own_offsets(pasted.tree, offsets, frame=1).items():
        shift_always(pasted_patch, index, round(across, _DECIMALS), round(down, _DECIMALS))
    place = patch.script.line_after(after)
    for index, element in enumerate(pasted.elements):
        span = pasted.span_with_comments(index)
        lines = ["", *pasted_patch.take(span)]
        word_offset = 1 + pasted.drafts[index].line - span.start
        patch.insert(place, lines, chosen=[word_offset] if element.parent is None else [])
    patch.count_elements(len(pasted.elements))


def duplicate(patch: ScriptPatch, indexes: Collection[int]) -> None:
    """Write elements again, a little to the side."""
    paste(patch, text_of(patch.script, indexes), indexes, DUPLICATE_OFFSET)


def group(patch: ScriptPatch, indexes: Collection[int], pivot: Point) -> None:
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
    shape = element.shape
    referred_to = _copied_or_followed(script)
    is_stretched = isinstance(shape.scale, tuple)
    if element.effects or shape.template or is_stretched or index in referred_to:
        return True
    is_moved = shape.anchor != (0, 0)
    changes_look = shape.angle != 0 or shape.scale != 1 or shape.opacity != 1
    for member in script.tree.members(index):
        if member in referred_to and (is_moved or changes_look):
            return True
        for effect in script.elements[member].effects:
            follows_path = isinstance(effect, Move) and effect.along
            if changes_look or (is_moved and follows_path):
                return True
    return False


def ungroup(patch: ScriptPatch, index: int, box_of: Callable[[int], Bounds]) -> None:
    """Take a group away, and leave its members as they were seen in it."""
    script = patch.script
    members = script.tree.members(index)
    for member in members:
        _take_out_of_group(patch, member, index, box_of(member))
    # They were drawn at the group's place, so they go there if a sibling would come between.
    siblings = script.tree.drawn_members(script.elements[index].parent)
    first = min([index, *members])
    last = max([index, *members])
    if any(first < sibling < last for sibling in siblings if sibling != index):
        for member in members:
            _move(patch, member, script.span(index).start, gap_before=False, is_chosen=True)
        patch.delete(script.span(index))
    else:
        _cut(patch, script.span(index))
        patch.choose(members)
    patch.count_elements(-1)


def reorder(patch: ScriptPatch, indexes: Collection[int], steps: float) -> None:
    """Move siblings up past some of the others, or down if `steps` is below 0."""
    script = patch.script
    siblings = script.tree.drawn_members(script.elements[min(indexes)].parent)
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
        last_member = max(member for member in script.tree.family(last_passed) if member < limit)
        place = script.span_with_comments(last_member).stop
    else:
        place = script.span_with_comments(last_passed).start
    chosen = set(indexes)
    for index in script.families(indexes):
        _move(patch, index, place, gap_before=is_upward, is_chosen=index in chosen)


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


def _spans_of_families(
    script: Script, indexes: Collection[int], with_comments: bool
) -> list[range]:
    span_of = script.span_with_comments if with_comments else script.span
    return [span_of(index) for index in script.families(indexes)]


def _fit_names(pasted_patch: ScriptPatch, target: Script) -> None:
    """Rename the pasted elements whose names are taken, and mend the keys that name others."""
    pasted = pasted_patch.script
    renamed: dict[str, str] = {}
    new_names = NewNames([*target.names, *pasted.names])
    for name, index in pasted.names.items():
        if name in target.names:
            renamed[name] = new_names.like(pasted.drafts[index].values["name"])
            pasted_patch.set(pasted.drafts[index], "name", renamed[name])
    for draft, attribute in references(pasted):
        name = normal_name(draft.values[attribute])
        if name in renamed:
            pasted_patch.set(draft, attribute, renamed[name])
        elif attribute == "in_" and name not in pasted.names and name not in target.names:
            pasted_patch.unset(draft, attribute)


def _copied_or_followed(script: Script) -> set[int | None]:
    """Return the elements that have a copy, or along which another moves."""
    indexes = set()
    for element in script.elements:
        indexes.add(element.source)
        for effect in element.effects:
            if isinstance(effect, Move) and effect.along:
                indexes.add(script.names.get(normal_name(effect.along)))
    return indexes


def _take_out_of_group(patch: ScriptPatch, member: int, group_index: int, box: Bounds) -> None:
    """Give a member its group's place, angle, opacity and scale, and put it beside the group."""
    script = patch.script
    outer = script.elements[group_index].shape
    shape = script.elements[member].shape
    draft = script.drafts[member]
    if script.elements[group_index].parent is None:
        patch.unset(draft, "in_")
    else:
        patch.set(draft, "in_", outer.in_)
    old_x, old_y = shape.placement(box).map(shape.turning_point(box))
    new_x, new_y = outer.placement().map((old_x, old_y))
    shift_always(patch, member, round(new_x - old_x, _DECIMALS), round(new_y - old_y, _DECIMALS))
    if outer.angle:
        patch.set(draft, "angle", shape.angle + outer.angle)
    if outer.opacity != 1:
        patch.set(draft, "opacity", shape.opacity * outer.opacity)
    if outer.scale != 1:
        own_across, own_down = shape.factors
        wider, taller = outer.factors
        across = round(own_across * wider, _SCALE_DECIMALS)
        down = round(own_down * taller, _SCALE_DECIMALS)
        patch.set(draft, "scale", scale_of(across, down))


def _move(patch: ScriptPatch, index: int, place: int, gap_before: bool, is_chosen: bool) -> None:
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
    _cut(patch, span)


def _cut(patch: ScriptPatch, span: range) -> None:
    """Take lines out, with the blank line that set them apart."""
    patch.delete(span)
    line_above = span.start - 1
    if line_above >= 1 and not patch.script.lines[line_above - 1].strip():
        patch.delete([line_above])
