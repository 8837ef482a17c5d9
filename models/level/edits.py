"""Edits to a level's items. Each returns a new level, and knows no kind of item."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import count
from string import ascii_lowercase
from typing import Any

from attrs import evolve

from funfair.models.geometry import Point
from funfair.models.level.items import Item
from funfair.models.level.medals import TimedLevel


def replaced(level: TimedLevel, changes: Mapping[int, Item]) -> TimedLevel:
    """Return a level with some of its items changed."""
    items = tuple(changes.get(index, item) for index, item in enumerate(level.items))
    return evolve(level, items=items)


def without(level: TimedLevel, indexes: Collection[int]) -> TimedLevel:
    """Return a level with some of its items gone."""
    items = tuple(item for index, item in enumerate(level.items) if index not in indexes)
    return evolve(level, items=items)


def added(level: TimedLevel, new: Iterable[Item]) -> tuple[TimedLevel, set[int]]:
    """Return a level with more items, and their indexes. A unique item replaces the old one."""
    items = list(level.items)
    indexes = set()
    for item in new:
        index = _index_of_kind(items, type(item)) if item.UNIQUE else None
        if index is None:
            index = len(items)
            items.append(item)
        else:
            items[index] = item
        indexes.add(index)
    return evolve(level, items=tuple(items)), indexes


def started_at(level: TimedLevel, place: Point) -> TimedLevel:
    """Return a level that begins somewhere else, whether or not it had a start."""
    start_kind = next(kind for kind in level.ITEM_TYPES if issubclass(kind, Item) and kind.IS_START)
    old_starts = [item for item in level.items if item.IS_START]
    start = old_starts[0] if old_starts else start_kind()
    moved_start = evolve(start, x=round(place[0]), y=round(place[1]))
    new_level, _ = added(evolve(level, proof=""), [moved_start])
    return new_level


def with_value(
    level: TimedLevel, indexes: Collection[int], attribute: str, value: Any
) -> TimedLevel:
    """Set a key on some items; if `indexes` is empty, set it on the level itself."""
    if not indexes:
        return evolve(level, **{attribute: value})
    changes = {index: evolve(level.items[index], **{attribute: value}) for index in indexes}
    return replaced(level, changes)


def links(items: Sequence[Item]) -> list[tuple[int, int]]:
    """Return the index pairs of linked items: not every pair, but enough to join each group.

    An item is paired with the nearest earlier item that it can be linked with, or else with the
    first later one. So there are no more pairs than items.
    """
    linkable = [(index, item) for index, item in enumerate(items) if item.LINKS_TO]
    # The item to pair with, by link name and word. It begins as the first item of each.
    partners = {(item.link_name, item.word()): index for index, item in reversed(linkable)}
    pairs = set()
    for index, item in linkable:
        for word in item.LINKS_TO:
            partner = partners.get((item.link_name, word))
            if partner is not None and partner != index:
                pairs.add((min(index, partner), max(index, partner)))
        partners[item.link_name, item.word()] = index
    return sorted(pairs)


def can_link(first: Item, second: Item) -> bool:
    """Return whether two items are of kinds that can be linked."""
    return second.word() in first.LINKS_TO


def linked(level: TimedLevel, source: int, target: int) -> TimedLevel:
    """Link one item to another. Two items of one kind get a new link name of their own."""
    first = level.items[source]
    second = level.items[target]
    name = next(_unused_names(level.items)) if type(first) is type(second) else first.link_name
    return with_value(level, (source, target), "link", name)


def new_item(level: TimedLevel, kind: type[Item]) -> Item:
    """Return an item to place. If it can be linked, it joins the last item with no partner."""
    item = kind()
    if not kind.LINKS_TO:
        return item
    paired = {index for pair in links(level.items) for index in pair}
    unpaired = [
        other
        for index, other in enumerate(level.items)
        if index not in paired and can_link(item, other)
    ]
    link_name = unpaired[-1].link_name if unpaired else next(_unused_names(level.items))
    return _with_link(item, link_name)


def copies(level: TimedLevel, items: Sequence[Item]) -> list[Item]:
    """Return items to paste. Those that are linked among themselves get a link of their own."""
    unused_names = _unused_names([*level.items, *items])
    old_names = sorted({items[first].link_name for first, _ in links(items)})
    new_names = {old_name: next(unused_names) for old_name in old_names}
    return [
        _with_link(item, new_names[item.link_name]) if item.link_name in new_names else item
        for item in items
    ]


def _index_of_kind(items: Sequence[Item], kind: type[Item]) -> int | None:
    for index, item in enumerate(items):
        if type(item) is kind:
            return index
    return None


def _with_link(item: Item, link: str) -> Item:
    changes: dict[str, Any] = {"link": link}
    return evolve(item, **changes)


def _unused_names(items: Sequence[Item]) -> Iterator[str]:
    """Yield the link names that no item has, from `a` to `z`, then `a1` to `z1`, and so on."""
    used = {item.link_name for item in items}
    for number in count():
        suffix = str(number) if number > 0 else ""
        for letter in ascii_lowercase:
            if letter + suffix not in used:
                yield letter + suffix
