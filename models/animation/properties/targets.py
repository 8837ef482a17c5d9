"""Finds the elements that a key such as `in` or `clip` could be made to name."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from funfair.models.animation.editing.references import can_name
from funfair.models.animation.elements import ElementTree
from funfair.models.animation.properties.subjects import AnEffect, SomeElements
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
        links = _parts(tree) if kind.referent is Referent.GROUP else _users(tree)
        barred = _reached_from(subject.indexes, links)
    targets = [
        index
        for index, element in enumerate(tree.elements)
        if index not in barred and can_name(kind, element.shape)
    ]
    targets.sort(key=lambda index: (tree.elements[index].shape.name is None, abs(index - own)))
    return sorted(targets[:MOST_TARGETS])


def _dependencies(tree: ElementTree) -> Iterator[tuple[int, int]]:
    """Yield each element with each part that is drawn to draw it: a member, a source or a clip."""
    for index, element in enumerate(tree.elements):
        if element.parent is not None:
            yield element.parent, index
        for part in (element.source, element.clip):
            if part is not None:
                yield index, part


def _parts(tree: ElementTree) -> dict[int, list[int]]:
    parts: dict[int, list[int]] = {}
    for user, part in _dependencies(tree):
        parts.setdefault(user, []).append(part)
    return parts


def _users(tree: ElementTree) -> dict[int, list[int]]:
    users: dict[int, list[int]] = {}
    for user, part in _dependencies(tree):
        users.setdefault(part, []).append(user)
    return users


def _reached_from(starts: Iterable[int], links: Mapping[int, Sequence[int]]) -> set[int]:
    reached: set[int] = set()
    waiting = list(starts)
    while waiting:
        index = waiting.pop()
        if index not in reached:
            reached.add(index)
            waiting += links.get(index, ())
    return reached
