"""Names scenes. Their names are apart from those of shapes, and no key refers to them."""

from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.renaming import rename
from funfair.models.animation.values.kinds import NAME
from funfair.models.i18n.translation import tr
from funfair.models.text.lines import cleaned


def numbered_name(number: int) -> str:
    """Return the name of a scene that is known only by its number."""
    return tr("Scene {}").format(number)


def rename_scene(patch: ScriptPatch, scene: int, typed: str) -> None:
    """Give a scene a name, or none. Raises `BadValueError` if it is taken, or is no name."""
    name = cleaned(typed)
    if name:
        NAME.parse(name)
    rename(patch, scene, name or None)
