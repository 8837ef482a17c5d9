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
    return evolve(level, items=tuple(changes.get(n, item) for n, item in enumerate(level.items)))


def without(level: TimedLevel, indexes: Collection[int]) -> TimedLevel:
    """Return a level with some of its items gone."""
    return evolve(
        level, items=tuple(item for n, item in enumerate(level.items) if n not in indexes)
    )


def added(level: TimedLevel, new: Iterable[Item]) -> tuple[TimedLevel, set[int]]:
    """Add items, and say where they went. One of a unique kind takes the old one's place."""
    items = list(level.items)
    indexes = set()
    for item in new:
        twins = (n for n, other in enumerate(items) if item.UNIQUE and type(other) is type(item))
        index = next(twins, len(items)) if item.UNIQUE else len(items)
        items[index : index + 1] = [item]
        indexes.add(index)
    return evolve(level, items=tuple(items)), indexes


def started_at(level: TimedLevel, place: Point) -> TimedLevel:
    """Return a level that begins somewhere else, whether or not it had a start."""
    kind = next(it for it in level.ITEM_TYPES if issubclass(it, Item) and it.IS_START)
    start = next((item for item in level.items if item.IS_START), kind())
    return added(evolve(level, proof=""), [evolve(start, x=round(place[0]), y=round(place[1]))])[0]


def with_value(
    level: TimedLevel, indexes: Collection[int], attribute: str, value: Any
) -> TimedLevel:
    """Set a key on some items, or with none on the level itself."""
    if not indexes:
        return evolve(level, **{attribute: value})
    return replaced(level, {n: evolve(level.items[n], **{attribute: value}) for n in indexes})


def links(items: Sequence[Item]) -> list[tuple[int, int]]:
    """Return pairs of linked items, enough to join all that share a link: no more than the items.

    Each is paired with the latest before it that it can be linked with, or else the first after.
    """
    linking = [(index, item) for index, item in enumerate(items) if item.LINKS_TO]
    latest = {(item.link_name, item.word()): index for index, item in reversed(linking)}
    pairs = set()
    for index, item in linking:
        others = (latest.get((item.link_name, word), index) for word in item.LINKS_TO)
        pairs |= {(min(index, other), max(index, other)) for other in others if other != index}
        latest[item.link_name, item.word()] = index
    return sorted(pairs)


def can_link(first: Item, second: Item) -> bool:
    """Return whether two items are of kinds that can be linked."""
    return second.word() in first.LINKS_TO


def linked(level: TimedLevel, source: int, target: int) -> TimedLevel:
    """Link one item to another. Two of one kind become a pair of their own."""
    first = level.items[source]
    second = level.items[target]
    name = next(_unused_names(level.items)) if type(first) is type(second) else first.link_name
    return with_value(level, (source, target), "link", name)


def new_item(level: TimedLevel, kind: type[Item]) -> Item:
    """Return an item to place. One that links is paired with the latest that lacks a partner."""
    item = kind()
    if not kind.LINKS_TO:
        return item
    paired = {index for pair in links(level.items) for index in pair}
    lonely = [
        other for n, other in enumerate(level.items) if n not in paired and can_link(item, other)
    ]
    return _named(item, lonely[-1].link_name if lonely else next(_unused_names(level.items)))


def copies(level: TimedLevel, items: Sequence[Item]) -> list[Item]:
    """Return items to paste. Those that are linked among themselves get a link of their own."""
    fresh = _unused_names([*level.items, *items])
    inner = sorted({items[first].link_name for first, _ in links(items)})
    names = dict(zip(inner, fresh, strict=False))
    return [
        _named(item, names[item.link_name]) if item.link_name in names else item for item in items
    ]


def _named(item: Item, link: str) -> Item:
    changes: dict[str, Any] = {"link": link}
    return evolve(item, **changes)


def _unused_names(items: Sequence[Item]) -> Iterator[str]:
    used = {item.link_name for item in items}
    names = (f"{letter}{lap or ''}" for lap in count() for letter in ascii_lowercase)
    return (name for name in names if name not in used)
