"""What some elements need of others: their clips, originals, paths and morph targets."""

from collections.abc import Callable, Collection, Iterable

from funfair.models.animation.editing.references import links_of, users_by_attribute
from funfair.models.animation.editing.script import Script
from funfair.models.animation.elements import ElementTree


def parts_of(tree: ElementTree, indexes: Iterable[int]) -> set[int]:
    """Return some elements and all that is drawn to draw them: members, originals and clips."""
    return _reached_from(indexes, lambda index: _direct_parts(tree, index))


def drawn_elements(tree: ElementTree, roots: Iterable[int]) -> set[int]:
    """Return the elements that some roots draw, in their own place or by a copy."""

    def drawn_by(index: int) -> list[int]:
        source = tree.elements[index].source
        return [*tree.drawn_members(index), *([] if source is None else [source])]

    return _reached_from(roots, drawn_by)


def users_of(tree: ElementTree, indexes: Iterable[int]) -> set[int]:
    """Return some elements, and each element that has one of them among its `parts_of`."""
    users: dict[int, list[int]] = {}
    for user in range(len(tree.elements)):
        for part in _direct_parts(tree, user):
            users.setdefault(part, []).append(user)
    return _reached_from(indexes, lambda index: users.get(index, ()))


def needed_by(
    script: Script, indexes: Collection[int], is_wanted: Callable[[int], bool] = lambda _: True
) -> set[int]:
    """Return the other elements that some elements and their members need, and what those need.

    With each come its members, and the groups that put it in its place. Of the elements that are
    named, only those that are wanted are followed.
    """
    tree = script.tree
    own = set(script.families(indexes))
    shared_groups = {group for index in indexes for group in tree.ancestors(index)}
    found: set[int] = set()
    named: set[int] = set()
    waiting = list(own)
    while waiting:
        for link in links_of(script, waiting.pop()):
            if link.target in own or link.target in named or link.target in shared_groups:
                continue
            named.add(link.target)
            if is_wanted(link.target):
                groups = set(tree.ancestors(link.target)) - shared_groups
                new = {*tree.family(link.target), *groups} - own - found
                found |= new
                waiting += new
    return found


def private_clips(script: Script, indexes: Iterable[int]) -> list[int]:
    """Return the templates outside some elements that clip them or their members, and no other."""
    own = set(script.families(indexes))
    clips = {script.elements[index].clip for index in own} - own
    templates = [
        clip for clip in clips if clip is not None and script.elements[clip].shape.template
    ]
    if not templates:
        return []
    users = users_by_attribute(script)
    private = []
    for clip in sorted(templates):
        family = set(script.tree.family(clip))
        all_users = set()
        for by_target in users.values():
            for member in family & by_target.keys():
                all_users |= by_target[member]
        if all_users - family <= own:
            private.append(clip)
    return private


def needed_templates(script: Script) -> set[int]:
    """Return the templates, in no group, that are there because another element needs them."""
    tree = script.tree

    def root_of(index: int) -> int:
        return [index, *tree.ancestors(index)][-1]

    needed = set()
    for index in range(len(script.elements)):
        for link in links_of(script, index):
            if root_of(link.target) != root_of(index):
                needed.add(root_of(link.target))
    return {root for root in needed if script.elements[root].shape.template}


def has_twin(script: Script, index: int, other: Script) -> bool:
    """Return whether another script has the same element, by the same name, template or not."""
    name = script.elements[index].shape.name
    twin = None if name is None else other.index_named(name)
    return twin is not None and _wording(script, index) == _wording(other, twin)


def _wording(script: Script, index: int) -> list[str]:
    """Return the lines of an element and its members, but for those that a copy may rewrite."""
    rewritten = [script.drafts[index].lines.get(attribute) for attribute in ("template", "in_")]
    lines = [line for member in script.families([index]) for line in script.span(member)]
    return [script.lines[line - 1] for line in lines if line not in rewritten]


def _direct_parts(tree: ElementTree, index: int) -> list[int]:
    element = tree.elements[index]
    named = [part for part in (element.source, element.clip) if part is not None]
    return [*tree.members(index), *named]


def _reached_from(starts: Iterable[int], links: Callable[[int], Iterable[int]]) -> set[int]:
    reached: set[int] = set()
    waiting = list(starts)
    while waiting:
        index = waiting.pop()
        if index not in reached:
            reached.add(index)
            waiting += links(index)
    return reached
