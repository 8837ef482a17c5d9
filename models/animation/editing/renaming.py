"""Renames an element, and mends every key that names it."""

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import references
from funfair.models.animation.editing.script import Script
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.shapes.direction import Direction
from funfair.models.i18n.translation import tr
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import quoted
from funfair.models.text.values import BadValueError


def rename(patch: ScriptPatch, index: int, name: str | None) -> None:
    """Give an element a name, or none. Raises `BadValueError` if it is taken, or is needed."""
    script = patch.script
    owner = _names_beside(script, index).get(normal_name(name or ""), index)
    if owner != index:
        message = tr("the name {name} is taken, by the {word} on line {line}")
        word = script.elements[owner].shape.word()
        line = script.drafts[owner].line
        raise BadValueError(message.format(name=quoted(name or ""), word=word, line=line))
    old_name = normal_name(script.elements[index].shape.name or "")
    if script.owns_its_name(index):
        for draft, attribute in references(script):
            if normal_name(draft.values[attribute]) != old_name:
                continue
            if name is None:
                message = tr("it needs a name, since line {} names it")
                raise BadValueError(message.format(draft.lines[attribute]))
            patch.set(draft, attribute, name)
    patch.set_or_unset(script.drafts[index], "name", name)


def scenes_by_name(tree: ElementTree) -> dict[str, int]:
    """Return the index of the first scene with each name, under the name's normal form."""
    scenes = reversed(tree.scenes.items())
    return {normal_name(scene.name): index for index, scene in scenes if scene.name}


def _names_beside(script: Script, index: int) -> dict[str, int]:
    """Scenes have names of their own. A camera's or a sound's is only a label."""
    if index in script.tree.scenes:
        return scenes_by_name(script.tree)
    return {} if isinstance(script.elements[index].shape, Direction) else script.names
