"""Moves elements out of their scene so that every scene shows them, or into one scene."""

from collections.abc import Collection, Mapping

from funfair.models.animation.editing.arranging import move_block
from funfair.models.animation.editing.dependencies import private_clips
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.scenes.blocks import line_above_scenes
from funfair.models.animation.editing.scenes.clocks import MovingClocks
from funfair.models.animation.editing.scenes.splicing import retime
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.timing import set_frames
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group


def can_show_in(tree: ElementTree, index: int, scene: int | None) -> bool:
    """Return whether a shape of the whole film can go into a scene, or with None the reverse.

    A member goes only where its groups are seen too.
    """
    element = tree.elements[index]
    if isinstance(element.shape, Direction) or (element.scene is None) == (scene is None):
        return False
    return all(tree.elements[group].scene in (None, scene) for group in tree.ancestors(index))


def show_in(patch: ScriptPatch, indexes: Collection[int], scene: int | None) -> int:
    """Write shapes at the start of a scene, or with None just above the first scene.

    Their members and comments go too, and the templates that clip only them. Their effects keep
    their times in the film, but one that is outside the scene comes at the scene's start or end.

    Returns:
        How many effects were outside the scene.
    """
    script = patch.script
    tree = script.tree
    clips = [clip for clip in private_clips(script, indexes) if can_show_in(tree, clip, scene)]
    family = script.families([*indexes, *clips])
    moving = [index for index in family if script.elements[index].scene != scene]
    start = 1 if scene is None else tree.scenes[scene].frames.start
    early = retime(patch, MovingClocks(script.animation, set(moving), start))
    place = line_above_scenes(script) if scene is None else script.span_with_comments(scene).stop
    for index in moving:
        move_block(patch, index, place, gap_before=scene is not None, is_chosen=False)

    new_indexes = _indexes_after_move(script, moving, place)
    moved = [new_indexes[index] for index in moving]
    patch, _ = patch.follow_up(())
    if _keep_lengths(patch, tree):
        patch, _ = patch.follow_up(())
    while _shorten_a_late_delay(patch, moved):
        patch, _ = patch.follow_up(())
    late_count = _bring_in_late_effects(patch, moved)
    patch.choose(new_indexes[index] for index in indexes)
    return len(early) + late_count


def _indexes_after_move(script: Script, moving: Collection[int], place: int) -> Mapping[int, int]:
    """Return each element's new index, once some are written before a line."""
    staying = sorted(set(range(len(script.elements))).difference(moving))
    above = [index for index in staying if script.drafts[index].line < place]
    in_order = [*above, *moving, *staying[len(above) :]]
    return {old: new for new, old in enumerate(in_order)}


def _keep_lengths(patch: ScriptPatch, old_tree: ElementTree) -> bool:
    """Give a `duration` to each scene whose length went by what moved. Return whether any did."""
    script = patch.script
    has_changed = False
    for index, old_scene in zip(script.tree.scenes, old_tree.scenes.values(), strict=True):
        if len(script.tree.scenes[index].frames) != len(old_scene.frames):
            patch.set(script.drafts[index], "duration", len(old_scene.frames))
            has_changed = True
    return has_changed


def _shorten_a_late_delay(patch: ScriptPatch, indexes: Collection[int]) -> bool:
    """Make one group's `delay` end within its scene, and return whether one had to."""
    script = patch.script
    for index in indexes:
        element = script.elements[index]
        longest = script.animation.frames_of(index)[-1] - element.first_frame
        if type(element.shape) is Group and 0 <= longest < int(element.shape.delay):
            patch.set_or_unset(script.drafts[index], "delay", longest or None)
            return True
    return False


def _bring_in_late_effects(patch: ScriptPatch, indexes: Collection[int]) -> int:
    """Start the effects that would come after their scene in its last frame, and count them.

    Those of an element that is copied stay, since a copy may show them sooner.
    """
    script = patch.script
    sources = {element.source for element in script.elements}
    count = 0
    for index in indexes:
        if not sources.isdisjoint((index, *script.tree.ancestors(index))):
            continue
        last_frame = script.animation.frames_of(index)[-1]
        for number, effect in enumerate(script.elements[index].effects):
            if effect.first_frame > last_frame:
                length = effect.last_frame - effect.first_frame
                set_frames(patch, index, number, last_frame, last_frame + length)
                count += 1
    return count
