"""The keys that name another element, such as `in`, `clip` and a Morph's `to`."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from funfair.models.animation.editing.script import Script
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import Reference, Referent
from funfair.models.text.draft import Draft
from funfair.models.text.fields import keys_by_attribute


class Link(NamedTuple):
    """A key by which one element, or one of its effects, needs the element `target`."""

    draft: Draft
    attribute: str
    target: int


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


def links_of(script: Script, index: int) -> Iterator[Link]:
    """Yield an element's references that lead to something, other than to its own group."""
    for draft, attribute in references_of(script, index):
        target = script.index_named(draft.values[attribute])
        if target is not None and attribute != "in_":
            yield Link(draft, attribute, target)


def users_by_attribute(script: Script) -> dict[str, dict[int, set[int]]]:
    """Return the elements that need each element, under the attribute by which they name it."""
    users: dict[str, dict[int, set[int]]] = defaultdict(dict)
    for index in range(len(script.elements)):
        for link in links_of(script, index):
            users[link.attribute].setdefault(link.target, set()).add(index)
    return users


def can_name(kind: Reference, shape: Shape) -> bool:
    """Return whether a shape is of the sort that a key may name."""
    if isinstance(shape, Direction):
        return False
    match kind.referent:
        case Referent.ANY:
            return True
        case Referent.GROUP:
            return isinstance(shape, Group)
        case Referent.WITH_OUTLINE:
            return isinstance(shape, OutlinedShape)
        case Referent.WITH_INSIDE:
            return not isinstance(shape, Line)
