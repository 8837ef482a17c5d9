"""Duplicates, copies and pastes whole scenes."""

import re
from collections.abc import Collection

from funfair.models.animation.editing.dependencies import has_twin, needed_by
from funfair.models.animation.editing.lengths import keep_header_in_step
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import references_of
from funfair.models.animation.editing.renaming import scenes_by_name
from funfair.models.animation.editing.scenes.adding import begin_scenes
from funfair.models.animation.editing.scenes.blocks import (
    contents_of,
    insert_after,
    line_above_scenes,
    lines_of_scene,
)
from funfair.models.animation.editing.scenes.naming import numbered_name
from funfair.models.animation.editing.script import NewNames, Script
from funfair.models.text.lines import normal_name

_SCENE_WORD = re.compile(r"(?im)^[ \t]*scene\b")


def duplicate_scenes(patch: ScriptPatch, scenes: Collection[int]) -> None:
    """Write scenes again after the last of them, with new names for all that is named in them."""
    _insert(patch, patch.script, scenes, shared=(), after=max(scenes))


def text_of_scenes(script: Script, scenes: Collection[int]) -> str:
    """Return scenes as they are written, under the other elements that they need, as templates."""
    patch = ScriptPatch(script)
    contents = {index for scene in scenes for index in contents_of(script.tree, scene)}
    needed = needed_by(script, contents) - contents
    for index in needed:
        if script.elements[index].parent not in needed:
            patch.set(script.drafts[index], "template", True)
    blocks = [patch.take(script.span_with_comments(index)) for index in sorted(needed)]
    blocks += [patch.take(lines_of_scene(script, scene)) for scene in sorted(scenes)]
    return "\n\n".join("\n".join(block) for block in blocks) + "\n"


def paste_scenes(patch: ScriptPatch, text: str, after: int | None) -> bool:
    """Add the scenes of a text after a scene, or with None at the end. Raises `ReadError`.

    What stands above them in the text goes above the film's scenes, unless the film has it.
    Returns whether the text has scenes.
    """
    if not _SCENE_WORD.search(text):  # which is far quicker than reading it
        return False
    script = patch.script
    # Under the film's speed, so that its seconds come to as many frames as they will there.
    header = f"speed: {script.animation.fps}\n\n"
    pasted = Script(header + text, folder=script.folder)
    tree = pasted.tree
    if not tree.scenes:
        return False
    above = range(next(iter(tree.scenes)))
    new_roots = [root for root in tree.roots if root in above]
    new_roots = [root for root in new_roots if not has_twin(pasted, root, script)]
    if script.tree.scenes and None in script.tree.cameras:
        new_roots = [root for root in new_roots if root != tree.cameras.get(None)]
    shared = [index for index in pasted.families(new_roots) if index in above]
    _insert(patch, pasted, tree.scenes, shared, after)
    return True


def _insert(
    patch: ScriptPatch,
    source: Script,
    scenes: Collection[int],
    shared: Collection[int],
    after: int | None,
) -> None:
    """Add some scenes of a script, and some `shared` elements that last the whole film."""
    script = patch.script
    contents = [index for scene in scenes for index in contents_of(source.tree, scene)]
    source_patch = ScriptPatch(source)
    _rename_elements(source_patch, [*shared, *contents], script)
    _rename_scenes(source_patch, scenes, script)
    shared_blocks = [source_patch.take(source.span_with_comments(index)) for index in shared]
    for block in shared_blocks:
        if script.tree.scenes:
            patch.insert(line_above_scenes(script), [*block, ""])
        elif script.elements:
            patch.insert(script.span_with_comments(0).start, [*block, ""])
        else:
            patch.insert(script.line_after(()), ["", *block])
    if script.tree.scenes:
        keep_header_in_step(patch, sum(len(source.tree.scenes[scene].frames) for scene in scenes))
    else:
        begin_scenes(patch)
    for scene in sorted(scenes):
        span = lines_of_scene(source, scene)
        insert_after(patch, after, source_patch.take(span), source.drafts[scene].line - span.start)
    patch.count_elements(len(shared) + len(scenes) + len(contents))


def _rename_elements(source_patch: ScriptPatch, indexes: Collection[int], film: Script) -> None:
    """Rename the elements whose names a film has, and mend the keys among them that name them."""
    source = source_patch.script
    new_names = NewNames([*film.names, *source.names])
    renamed = {}
    for index in indexes:
        name = source.elements[index].shape.name
        if name and source.owns_its_name(index) and normal_name(name) in film.names:
            renamed[index] = new_names.like(name)
            source_patch.set(source.drafts[index], "name", renamed[index])
    for index in indexes:
        for draft, attribute in references_of(source, index):
            name = draft.values[attribute]
            target = source.index_named(name)
            if target is not None and target in renamed:
                source_patch.set(draft, attribute, renamed[target])
            elif attribute == "in_" and target is None and film.index_named(name) is None:
                source_patch.unset(draft, attribute)


def _rename_scenes(source_patch: ScriptPatch, scenes: Collection[int], film: Script) -> None:
    source = source_patch.script
    taken = list(scenes_by_name(film.tree))
    if film.elements and not film.tree.scenes:
        taken.append(normal_name(numbered_name(1)))  # which is what they are about to become
    new_names = NewNames(taken)
    for scene in sorted(scenes):
        name = source.tree.scenes[scene].name
        if name:
            source_patch.set(source.drafts[scene], "name", new_names.like(name))
