"""Copied members of a group, rewritten for a film that lacks that group."""

from collections.abc import Collection

from attrs import frozen

from funfair.models.animation.editing.dependencies import needed_templates
from funfair.models.animation.editing.line_edits import edited
from funfair.models.animation.editing.measuring import TextMeasure
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.references import users_by_attribute
from funfair.models.animation.editing.regrouping import has_a_place, put_through
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import between_groups
from funfair.models.animation.values.affine import Affine
from funfair.models.text.problems import ReadError


@frozen
class CarriedMembers:
    """What goes on the clipboard beside the text of some members of a group.

    Attributes:
        group: The group's name.
        placing: Where the group puts its members on the canvas, as a text to compare.
        text: The members, in no group, where they were seen.
    """

    group: str
    placing: str
    text: str

    @classmethod
    def unpack(cls, data: bytes) -> "CarriedMembers":
        """Read what `pack` wrote."""
        group, _, rest = data.decode(errors="replace").partition("\n")
        placing, _, text = rest.partition("\n")
        return cls(group, placing, text)

    def pack(self) -> bytes:
        """Return the bytes for the clipboard."""
        return f"{self.group}\n{self.placing}\n{self.text}".encode(errors="replace")

    def has_group_in(self, film: Script, frame: int = 1) -> bool:
        """Return whether a film has the members' group, standing as it did, in a frame's scene."""
        group = film.index_named(self.group)
        if group is None or not film.can_hold(group, film.animation.shot_at(frame).scene):
            return False
        return _placing_of(film, group) == self.placing


def carried_members(
    script: Script, indexes: Collection[int], text: str, measure_text: TextMeasure
) -> CarriedMembers | None:
    """Rewrite the copied text of some siblings. Returns None if they are in no group."""
    group = script.elements[min(indexes)].parent
    if group is None:
        return None
    try:
        copied = Script("\n" + text, folder=script.folder)
    except ReadError:  # a paste will say why
        return None
    templates = needed_templates(copied)
    clips = users_by_attribute(copied)["clip"]
    roots = copied.tree.roots
    moving = [root for root in roots if root not in templates or has_a_place(copied, root, clips)]
    patch = ScriptPatch(copied)
    for root in roots:
        patch.unset(copied.drafts[root], "in_")
    put_through(patch, moving, _to_canvas(script, group), None, measure_text)
    on_canvas = "\n".join(edited(copied.lines, patch.edits())).removeprefix("\n")
    name = script.elements[group].shape.name or ""
    return CarriedMembers(name, _placing_of(script, group), on_canvas)


def _to_canvas(script: Script, group: int) -> Affine:
    return between_groups(script, group, None, frame=1)


def _placing_of(script: Script, group: int) -> str:
    return " ".join(f"{part:z.6f}" for part in _to_canvas(script, group))
