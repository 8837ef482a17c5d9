"""Moves a scene among the others."""

from funfair.models.animation.editing.arranging import cut_lines
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.blocks import insert_after, lines_of_scene
from funfair.models.geometry import clamp


def move_scene(patch: ScriptPatch, scene: int, steps: int) -> None:
    """Move a scene later past some of the others, or earlier if `steps` is below 0."""
    script = patch.script
    scenes = list(script.tree.scenes)
    place = int(clamp(scenes.index(scene) + steps, 0, len(scenes) - 1))
    last_passed = scenes[place]
    if last_passed == scene:
        return
    span = lines_of_scene(script, scene)
    word = script.drafts[scene].line - span.start
    lines = patch.take(span)
    cut_lines(patch, span)
    if steps > 0:
        insert_after(patch, last_passed, lines, word)
    else:
        patch.insert(lines_of_scene(script, last_passed).start, [*lines, ""], chosen=[word])
