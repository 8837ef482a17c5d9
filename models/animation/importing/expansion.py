"""Counts what a drawing comes to with all its copies, before any copy is made."""

from functools import cache

from funfair.models.animation.importing import tags
from funfair.models.animation.importing.limits import MAX_NESTING, check_amount, too_deep
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.properties import MARKERS, link_in
from funfair.models.animation.importing.svg_file import SvgFile

_LINKS = ("clip-path", "mask", *MARKERS)


def check_expansion(file: SvgFile) -> None:
    """Raise `ReadError` if the drawing is over a limit. The count stops there, so it is quick."""
    parts_of = cache(lambda node: _parts_of(node, file))
    own_characters = cache(characters_in)
    within: set[Node] = set()
    elements = 0
    characters = 0

    def count(node: Node) -> None:
        nonlocal elements, characters
        if node in within:  # a reference that leads back to itself is not followed
            return
        elements += 1
        characters += own_characters(node)
        check_amount(elements, characters, node.line)
        if len(within) >= MAX_NESTING:
            raise too_deep(MAX_NESTING, node.line)
        within.add(node)
        for part in parts_of(node):
            count(part)
        within.remove(node)

    count(file.root)


def characters_in(node: Node) -> int:
    """Return how much an element itself gives to read each time that it is drawn."""
    written = sum(len(value) for name, value in node.items() if name not in ("href", "style"))
    if node.tag in ("text", "tspan"):
        written += len(node.text or "") + len(node.tail or "")
    return written


def _parts_of(node: Node, file: SvgFile) -> list[Node]:
    """Return the elements that must be drawn to draw this one."""
    if node.is_foreign or node.declared.get("display") == "none":
        return []
    addresses = [link_in(node.declared.get(name, "")) for name in _LINKS]
    if node.tag == "use":
        addresses.append(node.get("href"))
    definitions = ("defs", *tags.DRAWN_ONLY_WHEN_USED)
    parts = [child for child in node.children() if child.tag not in definitions]
    return parts + [target for target in map(file.find, addresses) if target is not None]
