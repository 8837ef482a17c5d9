"""Copies, pastes and duplicates whole elements, with the others that they need."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.editing.dependencies import (
    has_twin,
    needed_by,
    needed_templates,
)
from funfair.models.animation.editing.handles import own_offsets
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.posing import shift_always
from funfair.models.animation.editing.references import references, users_by_attribute
from funfair.models.animation.editing.regrouping import group_making
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.animation.editing.settling import between_groups, pixel_in_group
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.writing import lines_of_block
from funfair.models.i18n.translation import tr
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError

DUPLICATE_OFFSET = 20

_DECIMALS = 2


class _Spot(NamedTuple):
    """The line before which a pasted element goes, and the scene that it is then in."""

    line: int
    scene: int | None


def text_of(script: Script, indexes: Collection[int], with_comments: bool = False) -> str:
    """Return elements and their members as they are written, for the clipboard.

    After them, as templates, come the other elements that they need.
    """
    return _text_with(script, indexes, needed_by(script, indexes), with_comments)


def paste(patch: ScriptPatch, text: str, frame: int = 1, offset: float = 0) -> None:
    """Add the elements of a text to a frame's scene, renamed if need be. Raises `ReadError`.

    A template that they need is left out if the film has it, unless it is a clip that must be
    offset with them. So is a camera, if the scene has one.
    """
    script = patch.script
    pasted = Script("\n" + text)  # so that its first comment is not taken for a file's
    templates = needed_templates(pasted)
    chosen = [root for root in pasted.tree.roots if root not in templates]
    offset_clips = _clips_beside(pasted, chosen, script) if offset else set()

    def is_wanted(index: int) -> bool:
        return index in offset_clips or not has_twin(pasted, index, script)

    chosen = chosen or list(pasted.tree.roots)
    scene = script.animation.shot_at(frame).scene
    spot = _Spot(script.end_of_scene(scene), scene)
    included = {*pasted.families(chosen), *needed_by(pasted, chosen, is_wanted)}
    cameras = [index for index in sorted(included) if _is_camera(pasted, index)]
    camera = script.tree.cameras.get(scene)
    included.difference_update(cameras[1:] if camera is None else cameras)
    if camera is not None and not included:
        raise ReadError(tr("there is already a Camera here"), script.drafts[camera].line)
    _insert(patch, pasted, chosen, dict.fromkeys(included, spot), offset)


def duplicate(patch: ScriptPatch, indexes: Collection[int]) -> None:
    """Write elements again, a little to the side, with any template beside them that clips them.

    Each stays in its scene, which has no room for a second camera.
    """
    script = patch.script
    indexes = [index for index in indexes if not _is_camera(script, index)]
    if not indexes:
        return
    clips = _clips_beside(script, indexes, script)
    needed = needed_by(script, indexes, clips.__contains__)
    pasted = Script("\n" + _text_with(script, indexes, needed, with_comments=False))
    own = script.families(indexes)
    chosen = [root for root in pasted.tree.roots if root < len(own)]
    last_in_scene = {script.elements[index].scene: index for index in own}
    spots = {}
    for index, original in enumerate([*own, *sorted(needed)]):
        scene = script.elements[original].scene
        spots[index] = _Spot(script.span(last_in_scene.get(scene, original)).stop, scene)
    for index in range(len(spots), len(pasted.elements)):  # the new groups that place clips
        spots[index] = spots[0]
    _insert(patch, pasted, chosen, spots, DUPLICATE_OFFSET)


def _is_camera(script: Script, index: int) -> bool:
    return isinstance(script.elements[index].shape, Camera)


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
    spots: Mapping[int, _Spot],
    offset: float,
) -> None:
    """Add the elements of another script that have a spot. The chosen ones are then selected."""
    pasted_patch = ScriptPatch(pasted)
    _fit_names(pasted_patch, spots, patch.script)
    offsets = {}
    for root in spots.keys() & pasted.tree.roots:
        shape = pasted.elements[root].shape
        if not isinstance(shape, Direction):
            group = patch.script.index_named(shape.in_ or "")
            distance = offset * pixel_in_group(patch.script, group, frame=1)
            offsets[root] = (distance, distance)
    for index, (across, down) in own_offsets(pasted.tree, offsets, frame=1).items():
        shift_always(pasted_patch, index, round(across, _DECIMALS), round(down, _DECIMALS))
    selected = set(chosen)
    for index in sorted(spots):
        span = pasted.span_with_comments(index)
        lines = ["", *pasted_patch.take(span)]
        word_offset = 1 + pasted.drafts[index].line - span.start
        patch.insert(spots[index].line, lines, chosen=[word_offset] if index in selected else [])
    patch.count_elements(len(spots))


def _fit_names(pasted_patch: ScriptPatch, spots: Mapping[int, _Spot], target: Script) -> None:
    """Rename the pasted elements whose names are taken, and mend the keys that name others."""
    pasted = pasted_patch.script
    renamed: dict[str, str] = {}
    new_names = NewNames([*target.names, *pasted.names])
    for name, index in pasted.names.items():
        if name in target.names and index in spots:
            renamed[name] = new_names.like(pasted.drafts[index].values["name"])
            pasted_patch.set(pasted.drafts[index], "name", renamed[name])
    for draft, attribute in references(pasted):
        name = normal_name(draft.values[attribute])
        if name in renamed:
            pasted_patch.set(draft, attribute, renamed[name])
    for index, spot in spots.items():
        group_name = pasted.elements[index].shape.in_
        if group_name is not None and pasted.index_named(group_name) is None:
            group = target.index_named(group_name)
            if group is None or not target.can_hold(group, spot.scene):
                pasted_patch.unset(pasted.drafts[index], "in_")
