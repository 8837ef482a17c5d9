"""Adds, removes, copies, groups and reorders whole elements."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Sequence

from attrs import evolve

from funfair.models.animation.editing.dependencies import (
    has_twin,
    needed_by,
    needed_templates,
    private_clips,
)
from funfair.models.animation.editing.handles import own_offsets
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import shift_always
from funfair.models.animation.editing.references import links_of, references, users_by_attribute
from funfair.models.animation.editing.regrouping import group_making
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.animation.editing.settling import between_groups, pixel_in_group
from funfair.models.animation.editing.timing import delete_effect
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.writing import lines_of_block
from funfair.models.geometry import Point
from funfair.models.text.lines import normal_name

DUPLICATE_OFFSET = 20

_NEW_COPIES = 3
_DECIMALS = 2


def add_shape(
    patch: ScriptPatch, shape: Shape, group: int | None, after: Collection[int] = ()
) -> None:
    """Add a shape to a group or to none: just above some elements, or else on top."""
    if group is not None:
        shape = evolve(shape, in_=name_of(patch, group))
    lines = patch.lines_of_shape(shape)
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


def text_of(script: Script, indexes: Collection[int], with_comments: bool = False) -> str:
    """Return elements and their members as they are written, for the clipboard.

    After them, as templates, come the other elements that they need.
    """
    return _text_with(script, indexes, needed_by(script, indexes), with_comments)


def paste(patch: ScriptPatch, text: str, after: Collection[int] = (), offset: float = 0) -> None:
    """Add the elements of a text, renamed where a name is taken. Raises `ReadError`.

    A template that they need is left out if the film has it, unless it is a clip that must be
    offset with them.
    """
    pasted = Script("\n" + text)  # so that its first comment is not taken for a file's
    templates = needed_templates(pasted)
    chosen = [root for root in pasted.tree.roots if root not in templates]
    offset_clips = _clips_beside(pasted, chosen, patch.script) if offset else set()

    def is_wanted(index: int) -> bool:
        return index in offset_clips or not has_twin(pasted, index, patch.script)

    needed = needed_by(pasted, chosen, is_wanted)
    _insert(patch, pasted, chosen or pasted.tree.roots, needed, after, offset)


def duplicate(patch: ScriptPatch, indexes: Collection[int]) -> None:
    """Write elements again, a little to the side, with any template beside them that clips them."""
    script = patch.script
    clips = _clips_beside(script, indexes, script)
    needed = needed_by(script, indexes, clips.__contains__)
    pasted = Script("\n" + _text_with(script, indexes, needed, with_comments=False))
    own_count = len(script.families(indexes))
    chosen = [root for root in pasted.tree.roots if root < own_count]
    _insert(
        patch, pasted, chosen, range(own_count, len(pasted.elements)), indexes, DUPLICATE_OFFSET
    )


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
    outer = None if parent is None else script.elements[parent].shape.name
    block = lines_of_block(Group(name=name, in_=outer, pivot=pivot, clip=clip))
    patch.insert(script.span_with_comments(first).start, [*block, ""], chosen=[0])
    for index in (*indexes, *private_clips(script, indexes)):
        if script.elements[index].parent == parent:
            patch.set(script.drafts[index], "in_", name)
    patch.count_elements(1)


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
    """Return those of some elements that are drawn, and that an element which stays needs."""
    families = set(script.families(going))
    needed = set()
    for index in range(len(script.elements)):
        if index not in families:
            needed |= {link.target for link in links_of(script, index)}
    return [
        index for index in going if index in needed and not script.elements[index].shape.template
    ]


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


def _text_with(
    script: Script, indexes: Collection[int], needed: Collection[int], with_comments: bool
) -> str:
    """Return the text of some elements and their members, and then of others as templates."""
    patch = ScriptPatch(script)
    outermost = [index for index in sorted(needed) if script.elements[index].parent not in needed]
    for index in outermost:
        patch.set(script.drafts[index], "template", True)
    new_groups = _groups_for_clips(patch, outermost, script.elements[min(indexes)].parent)
    span_of = script.span_with_comments if with_comments else script.span
    in_order = [*script.families(indexes), *sorted(needed)]
    blocks = [patch.take(span_of(index)) for index in in_order]
    blocks += [lines_of_block(new_group) for new_group in new_groups]
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def _groups_for_clips(patch: ScriptPatch, needed: Sequence[int], group: int | None) -> list[Group]:
    """Put the clips from outside a group into new groups in it, which keep them where they are.

    They then line up with the group's members, even in a film that lacks the group.
    """
    script = patch.script
    clips = users_by_attribute(script)["clip"]
    group_name = None if group is None else script.elements[group].shape.name
    new_groups = []
    for index in needed:
        element = script.elements[index]
        transform = between_groups(script, element.parent, group, frame=1)
        if transform != Affine() and any(part in clips for part in script.tree.family(index)):
            new_group = group_making(patch, index, transform, group_name)
            new_groups.append(evolve(new_group, template=True))
            patch.set(script.drafts[index], "in_", new_group.name)
    return new_groups


def _clips_beside(script: Script, indexes: Collection[int], film: Script) -> set[int]:
    """Return the clips of some siblings and their members that are templates beside them.

    Whether one is a template is up to the `film`, if that has one of the same name.
    """
    groups = {normal_name(script.elements[index].shape.in_ or "") for index in indexes}
    clips = set()
    for member in script.families(indexes):
        clip = script.elements[member].clip
        if clip is None:
            continue
        shape = script.elements[clip].shape
        in_film = film.index_named(shape.name or "")
        is_template = shape.template if in_film is None else film.elements[in_film].shape.template
        if is_template and normal_name(shape.in_ or "") in groups:
            clips.add(clip)
    return clips


def _insert(
    patch: ScriptPatch,
    pasted: Script,
    chosen: Collection[int],
    needed: Collection[int],
    after: Collection[int],
    offset: float,
) -> None:
    """Add some elements of another script, which are then selected, and others that they need."""
    included = {*pasted.families(chosen), *needed}
    pasted_patch = ScriptPatch(pasted)
    _fit_names(pasted_patch, included, patch.script)
    offsets = {}
    for root in included.intersection(pasted.tree.roots):
        group = patch.script.index_named(pasted.elements[root].shape.in_ or "")
        distance = offset * pixel_in_group(patch.script, group, frame=1)
        offsets[root] = (distance, distance)
    for index, (across, down) in own_offsets(pasted.tree, offsets, frame=1).items():
        shift_always(pasted_patch, index, round(across, _DECIMALS), round(down, _DECIMALS))
    place = patch.script.line_after(after)
    selected = set(chosen)
    for index in sorted(included):
        span = pasted.span_with_comments(index)
        lines = ["", *pasted_patch.take(span)]
        word_offset = 1 + pasted.drafts[index].line - span.start
        patch.insert(place, lines, chosen=[word_offset] if index in selected else [])
    patch.count_elements(len(included))


def _fit_names(pasted_patch: ScriptPatch, included: Collection[int], target: Script) -> None:
    """Rename the pasted elements whose names are taken, and mend the keys that name others."""
    pasted = pasted_patch.script
    renamed: dict[str, str] = {}
    new_names = NewNames([*target.names, *pasted.names])
    for name, index in pasted.names.items():
        if name in target.names and index in included:
            renamed[name] = new_names.like(pasted.drafts[index].values["name"])
            pasted_patch.set(pasted.drafts[index], "name", renamed[name])
    for draft, attribute in references(pasted):
        name = normal_name(draft.values[attribute])
        if name in renamed:
            pasted_patch.set(draft, attribute, renamed[name])
        elif attribute == "in_" and name not in pasted.names and name not in target.names:
            pasted_patch.unset(draft, attribute)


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
