"""Finds the elements that a key such as `in` or `clip` could be made to name."""

from funfair.models.animation.editing.dependencies import parts_of, users_of
from funfair.models.animation.editing.references import can_name
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.properties.subjects import AnEffect, SomeElements
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.values.kinds import Reference, Referent

MOST_TARGETS = 500


def targets_for(tree: ElementTree, subject: SomeElements | AnEffect, kind: Reference) -> list[int]:
    """Return the elements of the right sort that would make no circle, in file order.

    Of too many, those with a name are kept, and then those written nearest to the subject.
    """
    if isinstance(subject, AnEffect):
        own = subject.index
        barred = {own}
    else:
        own = subject.indexes[0]
        # A group depends on its members, while a copy or a clipped element depends on its target.
        find_barred = parts_of if kind.referent is Referent.GROUP else users_of
        barred = find_barred(tree, subject.indexes)
        if kind.referent is Referent.GROUP:
            barred = barred | in_other_scenes(tree, subject.indexes)
    targets = [
        index
        for index, element in enumerate(tree.elements)
        if index not in barred and can_name(kind, element.shape)
    ]
    targets.sort(key=lambda index: (tree.elements[index].shape.name is None, abs(index - own)))
    return sorted(targets[:MOST_TARGETS])


def in_other_scenes(tree: ElementTree, indexes: tuple[int, ...]) -> set[int]:
    """Return the groups that are in one scene while any of some elements is in another."""
    scenes = {tree.elements[index].scene for index in indexes} - {None}
    if not scenes:
        return set()
    return {
        index
        for index, element in enumerate(tree.elements)
        if isinstance(element.shape, Group)
        and element.scene is not None
        and scenes != {element.scene}
    }
