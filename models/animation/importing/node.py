"""An element of the SVG file."""

from collections.abc import Iterator, Mapping
from types import MappingProxyType
from typing import cast
from xml.etree.ElementTree import Element

SVG_NAMESPACE = "http://www.w3.org/2000/svg"


class Node(Element):
    """An XML element. SVG's own tags have no namespace here, and `xlink:href` is `href`.

    Attributes:
        line: The line of the file on which it begins.
        parent: The element that it is written in.
        declared: The CSS properties that its attributes and the style sheets give it.
    """

    line: int = 1
    parent: "Node | None" = None
    declared: Mapping[str, str] = MappingProxyType({})

    @property
    def is_foreign(self) -> bool:
        """Whether it is in another namespace than SVG's, as an editor's own notes are."""
        return self.tag.startswith("{")

    @property
    def embeds_a_file(self) -> bool:
        """Whether its `href` holds a file's bytes, rather than an address."""
        return self.get("href", "")[:100].strip().lower().startswith("data:")

    def children(self) -> list["Node"]:
        """Return the elements that are written directly in this one."""
        return cast(list[Node], list(self))

    def family(self) -> Iterator["Node"]:
        """Yield this element and all that are written in it, in the file's order."""
        return cast(Iterator[Node], self.iter())
