"""Finds a scene again after the text has changed, and the frames that stand for a scene."""

from attrs import evolve

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.renaming import scenes_by_name
from funfair.models.animation.editing.scenes.blocks import contents_of
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.groups import Copy
from funfair.models.animation.shapes.shape import Shape
from funfair.models.text.lines import normal_name


def played_frames(film: Animation, scene: int) -> range:
    """Return a scene's frames, less any that the end of the film cuts off."""
    return next((shot.frames for shot in film.shots if shot.scene == scene), range(0))


def found_again(scene: int, old_tree: ElementTree, tree: ElementTree) -> int | None:
    """Return a scene's index after an edit, or None if it has gone.

    It is known by its name, or else by what is in it, or else by its place among as many scenes.
    """
    old_scenes = list(old_tree.scenes)
    scenes = list(tree.scenes)
    place = old_scenes.index(scene)
    named = scenes_by_name(tree).get(normal_name(old_tree.scenes[scene].name or ""))
    if named is not None:
        return named
    old_names = scenes_by_name(old_tree)
    candidates = [
        other for other in scenes if normal_name(tree.scenes[other].name or "") not in old_names
    ]
    shapes = _shapes_in(old_tree, scene)
    alike = [other for other in candidates if _shapes_in(tree, other) == shapes]
    if alike:
        return min(alike, key=lambda other: abs(scenes.index(other) - place))
    return scenes[place] if len(scenes) == len(old_scenes) else None


def _shapes_in(tree: ElementTree, scene: int) -> list[Shape]:
    """Return a scene's shapes, without what depends on the scene's place in the film."""
    shapes = [tree.elements[index].shape for index in contents_of(tree, scene)]
    return [evolve(shape, lag=0) if isinstance(shape, Copy) else shape for shape in shapes]
