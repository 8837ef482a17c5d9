"""Counts what a drawing comes to with all its copies, before any copy is made."""

from typing import NamedTuple

from funfair.models.animation.importing.limits import MAX_NESTING, check_amount, too_deep
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.properties import link_in
from funfair.models.animation.importing.svg_file import SvgFile

DRAWN_ONLY_WHEN_USED = ("defs", "symbol", "clipPath", "mask", "marker", "pattern", "filter")


class _Amount(NamedTuple):
    elements: int = 0
    characters: int = 0


def check_expansion(file: SvgFile) -> None:
    """Raise `ReadError` if the drawing is over a limit. Each element is looked at once."""
    amounts: dict[Node, _Amount] = {}

    def measure(node: Node, depth: int) -> _Amount:
        if depth > MAX_NESTING:
            raise too_deep(MAX_NESTING, node.line)
        if node not in amounts:
            amounts[node] = _Amount()  # for a reference that leads back here
            elements = 1
            characters = characters_in(node)
            for part in _parts_of(node, file):
                amount = measure(part, depth + 1)
                elements += amount.elements
                characters += amount.characters
                check_amount(elements, characters, node.line)
            amounts[node] = _Amount(elements, characters)
        return amounts[node]

    measure(file.root, 1)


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
    addresses = [link_in(node.declared.get(name, "")) for name in ("clip-path", "mask")]
    if node.tag == "use":
        addresses.append(node.get("href"))
    parts = [child for child in node.children() if child.tag not in DRAWN_ONLY_WHEN_USED]
    return parts + [target for target in map(file.find, addresses) if target is not None]
