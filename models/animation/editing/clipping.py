"""Clips the selection by its top shape, and releases it."""

from collections.abc import Collection

from funfair.models.animation.editing.arranging import group, name_of, remove
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import can_name, users_by_attribute
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.values.kinds import CLIP_NAME
from funfair.models.geometry import Point


def can_clip(tree: ElementTree, indexes: Collection[int]) -> bool:
    """Return whether there are several elements, of which the top one has an inside."""
    return len(indexes) > 1 and can_name(CLIP_NAME, tree.elements[max(indexes)].shape)


def clip_by_top(patch: ScriptPatch, indexes: Collection[int], pivot: Point) -> None:
    """Put siblings in a new group, which shows only inside the top one. That becomes a template."""
    top = max(indexes)
    group(patch, indexes, pivot, clip=name_of(patch, top))
    patch.set(patch.script.drafts[top], "template", True)


def release(patch: ScriptPatch, indexes: Collection[int]) -> None:
    """Take some elements' clips off them. A template that then has no use is drawn again."""
    script = patch.script
    clips = set()
    for index in indexes:
        patch.unset(script.drafts[index], "clip")
        clips.add(script.elements[index].clip)
    users = users_by_attribute(script)
    wipes = []
    for clip in clips:
        if clip is None or not users["clip"][clip].issubset(indexes):
            continue
        has_other_use = any(clip in users[attribute] for attribute in ("of", "along", "to"))
        if script.is_entrance(script.drafts[clip]):
            wipes.append(clip)
        elif not has_other_use:
            patch.unset(script.drafts[clip], "template")
    remove(patch, wipes)
    patch.choose(indexes)
