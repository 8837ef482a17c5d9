"""Writes some items as an SVG of their own, with what they refer to and nothing else."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, tostring

from funfair.models.animation.importing.areas import size_of
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.node import SVG_NAMESPACE, Node
from funfair.models.animation.importing.notes import LINKED_FILE
from funfair.models.animation.importing.properties import INHERITED, PROPERTIES
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import NEVER_IMPORTED, SvgFile
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.i18n.translation import tr
from funfair.models.pictures.svg_styles import LINK
from funfair.models.text.problems import quoted

_LEFT_OUT = (*NEVER_IMPORTED, "style", "metadata", "title", "desc", "foreignObject", "flowRoot")
_VIEWPORTS = ("svg", "symbol", "marker")
_PLACING = ("transform", "transform-origin", "transform-box")
_ONLY_IN_A_STYLE = ("mix-blend-mode", "isolation", "mask-type")


class Layer(NamedTuple):
    """An item on the canvas, without some properties that the film will say for itself."""

    item: Item
    matrix: Affine
    without: tuple[str, ...] = ()


class CutoutWriter:
    """Writes one picture. Each element is given its own properties, so no style sheet is needed."""

    def __init__(self, file: SvgFile) -> None:
        self._file = file
        self._copied: set[Node] = set()
        self._wanted: list[Node] = []

    def markup(self, layers: Sequence[Layer], box: Bounds) -> bytes:
        """Return an SVG of a box of the canvas, which holds these layers."""
        left, top, _, _ = box
        width, height = size_of(box)
        root = Element("svg", xmlns=SVG_NAMESPACE, width=f"{width:g}", height=f"{height:g}")
        root.set("viewBox", f"{left:g} {top:g} {width:g} {height:g}")
        definitions = SubElement(root, "defs")
        root.extend([self._layer(layer) for layer in layers])
        while self._wanted:
            node = self._wanted.pop()
            if node not in self._copied and node.tag not in _LEFT_OUT and not node.is_foreign:
                holder = SubElement(definitions, "g")
                self._set_properties(holder, _inherited(self._file.style_of(node.parent)), node)
                holder.append(self._copy(node))
        markup: bytes = tostring(root, encoding="utf-8")
        return markup

    def _layer(self, layer: Layer) -> Element:
        item = layer.item
        node = item.node
        placed = Element("g", transform=f"matrix({' '.join(map(repr, layer.matrix))})")
        width, height = item.ruler.viewport  # what its percentages are of
        viewport = SubElement(placed, "svg", width=repr(width), height=repr(height))
        viewport.set("overflow", "visible")
        if node.tag in _VIEWPORTS:
            element = SubElement(viewport, "g")
        else:
            element = SubElement(viewport, node.tag, self._attributes(node))
        for name in ("id", "x", "y") if node.tag == "use" else ("id",):  # the matrix has its place
            element.attrib.pop(name, None)
        own = {
            name: value
            for name, value in item.style.own.items()
            if name not in (*_PLACING, *layer.without)
        }
        self._set_properties(element, _inherited(item.style) | own, node)
        self._copy_contents(node, element)
        return placed

    def _copy(self, node: Node) -> Element:
        self._copied.add(node)
        element = Element(node.tag, self._attributes(node))
        self._set_properties(element, node.declared, node)
        self._copy_contents(node, element)
        return element

    def _copy_contents(self, node: Node, element: Element) -> None:
        element.text = node.text
        for child in node.children():
            if not child.is_foreign and child.tag not in (*_LEFT_OUT, "defs"):
                element.append(self._copy(child))
                element[-1].tail = child.tail

    def _attributes(self, node: Node) -> dict[str, str]:
        """Return the attributes that are no property, script, link or editor's note."""
        attributes = {}
        for name, value in node.items():
            if name == "href":
                is_embedded = value[:100].strip().lower().startswith("data:")
                if node.tag != "a" and (is_embedded or self._follow(value, node)):
                    attributes[name] = value
            elif not (name in (*PROPERTIES, "style", "class") or name.startswith(("{", "on"))):
                attributes[name] = value
        return attributes

    def _set_properties(self, element: Element, properties: Mapping[str, str], node: Node) -> None:
        in_style = []
        for name, value in properties.items():
            if not all(self._follow(address, node) for address in LINK.findall(value)):
                value = "none"
            if name == "white-space":
                element.set("xml:space", "preserve" if value.startswith("pre") else "default")
            elif name in _ONLY_IN_A_STYLE:
                in_style.append(f"{name}:{value.partition(';')[0]}")
            else:
                element.set(name, value)
        if in_style:
            element.set("style", ";".join(in_style))

    def _follow(self, address: str, node: Node) -> bool:
        """Note what an address refers to, and return whether it is within the file."""
        if not address.strip().startswith("#"):
            self._file.notes.add(node.line, tr(LINKED_FILE).format(quoted(address)))
            return False
        target = self._file.find(address)
        if target is not None:
            self._wanted.append(target)
        return node.tag != "image" or address != node.get("href")


def _inherited(style: Style) -> dict[str, str]:
    """Return the inherited properties that are not as they would be anyway."""
    changed = {name: value for name, value in style.inherited.items() if value != INHERITED[name]}
    return changed | {"font-family": style["font-family"], "font-size": style["font-size"]}
