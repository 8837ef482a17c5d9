"""Names scenes. Their names are apart from those of shapes, and no key refers to them."""

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.values.kinds import NAME
from funfair.models.i18n.translation import tr
from funfair.models.text.lines import cleaned, normal_name
from funfair.models.text.problems import quoted
from funfair.models.text.values import BadValueError


def scenes_by_name(tree: ElementTree) -> dict[str, int]:
    """Return the index of the first scene with each name, under the name's normal form."""
    scenes = reversed(tree.scenes.items())
    return {normal_name(scene.name): index for index, scene in scenes if scene.name}


def numbered_name(number: int) -> str:
    """Return the name of a scene that is known only by its number."""
    return tr("Scene {}").format(number)


def rename_scene(patch: ScriptPatch, scene: int, typed: str) -> None:
    """Give a scene a name, or none. Raises `BadValueError` if it is taken, or is no name."""
    script = patch.script
    name = cleaned(typed)
    if not name:
        patch.unset(script.drafts[scene], "name")
        return
    NAME.parse(name)
    owner = scenes_by_name(script.tree).get(normal_name(name), scene)
    if owner != scene:
        message = tr("the name {name} is taken, by the {word} on line {line}")
        word = script.elements[owner].shape.word()
        line = script.drafts[owner].line
        raise BadValueError(message.format(name=quoted(name), word=word, line=line))
    patch.set(script.drafts[scene], "name", name)
