"""Deletes scenes, and keeps what the rest of the film needs of them."""

from collections.abc import Collection

from funfair.models.animation.editing.arranging import cut_lines
from funfair.models.animation.editing.lengths import keep_header_in_step, set_film_length
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import references_of
from funfair.models.animation.editing.scenes.blocks import (
    contents_of,
    line_above_scenes,
    lines_of_scene,
)
from funfair.models.animation.editing.script import Script


def delete_scenes(patch: ScriptPatch, scenes: Collection[int]) -> list[int]:
    """Take scenes out, with all in them.

    What another element names goes above the first scene, as a template. Returns those templates.
    """
    script = patch.script
    tree = script.tree
    going = {index for scene in scenes for index in contents_of(tree, scene)}
    kept = _still_needed(script, going)
    outermost = [index for index in kept if tree.elements[index].parent not in kept]
    for index in outermost:
        if not tree.elements[index].shape.template:
            patch.set(script.drafts[index], "template", True)
    for index in sorted(kept):
        lines = patch.take(script.span_with_comments(index))
        patch.insert(line_above_scenes(script), [*lines, ""])
    for scene in scenes:
        cut_lines(patch, lines_of_scene(script, scene))
    if len(scenes) == len(tree.scenes):
        set_film_length(patch, script.animation.frames)
    else:
        keep_header_in_step(patch, -sum(len(tree.scenes[scene].frames) for scene in scenes))
    patch.count_elements(len(kept) - len(going) - len(scenes))
    patch.choose(())
    return sorted(outermost)


def _still_needed(script: Script, going: set[int]) -> set[int]:
    """Return those of some elements that others name, with their members and their groups."""
    needed: set[int] = set()
    waiting = [index for index in range(len(script.elements)) if index not in going]
    while waiting:
        for draft, attribute in references_of(script, waiting.pop()):
            target = script.index_named(draft.values[attribute])
            if target is None or target not in going:
                continue
            wanted = [target] if attribute == "in_" else script.tree.family(target)
            new = going.intersection(wanted) - needed
            needed |= new
            waiting += new
    return needed
