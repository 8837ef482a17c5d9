"""The keys that name another element, such as `in`, `clip` and a Morph's `to`."""

from collections.abc import Iterator

from funfair.models.animation.editing.script import Script
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import Reference, Referent
from funfair.models.text.draft import Draft
from funfair.models.text.fields import keys_by_attribute


def references(script: Script) -> Iterator[tuple[Draft, str]]:
    """Yield each block that names another element, with the attribute that does."""
    for index in range(len(script.drafts)):
        yield from references_of(script, index)


def references_of(script: Script, index: int) -> Iterator[tuple[Draft, str]]:
    """Yield the `references` of one element: its shape's, and then its effects'."""
    for draft in (script.drafts[index], *script.effect_drafts(index)):
        keys = keys_by_attribute(draft.block_type)
        for attribute in draft.values:
            if isinstance(keys[attribute].kind, Reference):
                yield draft, attribute


def can_name(kind: Reference, shape: Shape) -> bool:
    """Return whether a shape is of the sort that a key may name."""
    match kind.referent:
        case Referent.ANY:
            return True
        case Referent.GROUP:
            return isinstance(shape, Group)
        case Referent.WITH_OUTLINE:
            return isinstance(shape, OutlinedShape)
        case Referent.WITH_INSIDE:
            return not isinstance(shape, Line)
