"""Writes some items as an SVG of their own, with what they show and refer to, and nothing else."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from funfair.models.animation.importing import tags
from funfair.models.animation.importing.areas import size_of
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.node import SVG_NAMESPACE, Node
from funfair.models.animation.importing.notes import HIDDEN, LINKED_FILE
from funfair.models.animation.importing.properties import INHERITED, PROPERTIES
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.i18n.translation import tr
from funfair.models.pictures.svg_styles import LINK
from funfair.models.text.problems import quoted

_VIEWPORTS = ("svg", "symbol", "marker")
_HOLD_WORDS = ("text", *tags.SPANS)
_ATTRIBUTES_LEFT_OUT = (*PROPERTIES, "style", "class", "systemLanguage")
_PREFIXES_LEFT_OUT = ("{", "on", "data-", "aria-")
_LETTER = re.compile(r"\S")
_BLANK_LETTER = "\N{EN SPACE}"
_PLACING = ("transform", "transform-origin", "transform-box")
_ONLY_IN_A_STYLE = ("mix-blend-mode", "isolation", "mask-type")
# A mask that is solid white wherever the part paints at all.
_STENCIL = """<defs>
<filter id="funfair-solid" filterUnits="userSpaceOnUse" x="{0}" y="{1}" width="{2}" height="{3}">
<feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  0 0 0 255 0"/></filter>
<mask id="funfair-stencil" maskUnits="userSpaceOnUse" x="{0}" y="{1}" width="{2}" height="{3}">
<use href="#funfair-part" filter="url(#funfair-solid)"/></mask>
</defs>"""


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
        self._shows_a_member = cache(_shows_a_member)

    def markup(self, layer: Layer, box: Bounds, backdrop: Sequence[Layer]) -> bytes:
        """Return an SVG of a box of the canvas. It holds a layer, blended with any backdrop."""
        left, top, _, _ = box
        width, height = size_of(box)
        root = Element("svg", xmlns=SVG_NAMESPACE, width=f"{width:g}", height=f"{height:g}")
        root.set("viewBox", f"{left:g} {top:g} {width:g} {height:g}")
        definitions = SubElement(root, "defs")
        if backdrop:  # which the film paints too, so it must not show twice round the layer
            stencil = _STENCIL.format(left, top, width, height)
            definitions.extend(fromstring(stencil))
            blend = SubElement(root, "g", mask="url(#funfair-stencil)")
            blend.extend([self._layer(drawn) for drawn in (*backdrop, layer)])
            blend[-1].set("id", "funfair-part")
        else:
            root.append(self._layer(layer))
        while self._wanted:
            node = self._wanted.pop()
            if node not in self._copied and node.tag in (*tags.DRAWN, *tags.DRAWN_ONLY_WHEN_USED):
                holder = SubElement(definitions, "g")
                self._set_properties(holder, _inherited(self._file.style_of(node.parent)), node)
                holder.append(self._copy(node, Style().of_child(node.declared)))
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
        self._copy_contents(node, item.style, element)
        return placed

    def _copy(self, node: Node, style: Style) -> Element:
        self._copied.add(node)
        element = Element(node.tag, self._attributes(node))
        self._set_properties(element, node.declared, node)
        self._copy_contents(node, style, element)
        return element

    def _copy_contents(self, node: Node, style: Style, element: Element) -> None:
        _add_words(element, node.text, style)
        for child in tags.children_to_draw(node):
            copy = self._copy_if_it_shows(child, style.of_child(child.declared))
            if copy is not None:
                element.append(copy)
            _add_words(element, child.tail, style)

    def _copy_if_it_shows(self, node: Node, style: Style) -> Element | None:
        """Return a child's copy, or None. A definition is copied only once it is referred to."""
        if node.tag == "stop" or node.tag.startswith("fe"):
            return self._copy(node, style)
        if not (tags.is_drawable(node) or node.tag in tags.SPANS):
            return None
        if not self._is_hidden(node, style):
            return self._copy(node, style)
        self._file.notes.about(node, HIDDEN)
        if node.tag != "rect" or style["display"] == "none":
            return None
        # Designers add an unseen rectangle to enlarge the box that a filter works in.
        spacer = Element("rect", self._attributes(node), fill="none", stroke="none")
        placing = {name: value for name, value in node.declared.items() if name in _PLACING}
        self._set_properties(spacer, placing, node)
        return spacer

    def _is_hidden(self, node: Node, style: Style) -> bool:
        if style["display"] == "none":
            return True
        if node.tag in ("tspan", "textPath"):
            return False  # its letters are blanked, since they still take up room
        is_in_a_clip = node.parent is not None and node.parent.tag == "clipPath"
        if style.share("opacity") == 0 and not is_in_a_clip:
            return True
        if style["visibility"] == "visible":
            return False
        shown = self._file.find(node.get("href")) if node.tag == "use" else node
        return shown is None or not self._shows_a_member(shown)

    def _attributes(self, node: Node) -> dict[str, str]:
        """Return the attributes that are no property, script, link or editor's note."""
        attributes = {}
        for name, value in node.items():
            if name == "href":
                if self._keeps_href(node, value):
                    attributes[name] = value
            elif name not in _ATTRIBUTES_LEFT_OUT and not name.startswith(_PREFIXES_LEFT_OUT):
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

    def _keeps_href(self, node: Node, address: str) -> bool:
        """Return whether an element draws anything of what its `href` leads to."""
        if node.tag == "a" or (node.tag == "image" and address.strip().startswith("#")):
            return False
        target = self._file.find(address)
        if node.tag == "use" and target is not None and target.tag != "symbol":
            return target.declared.get("display") != "none" and self._follow(address, node)
        return node.embeds_a_file or self._follow(address, node)

    def _follow(self, address: str, node: Node) -> bool:
        """Note what an address refers to, and return whether it is within the file."""
        if not address.strip().startswith("#"):
            self._file.notes.add(node.line, tr(LINKED_FILE).format(quoted(address)))
            return False
        target = self._file.find(address)
        if target is not None:
            self._wanted.append(target)
        return True


def _shows_a_member(node: Node) -> bool:
    """Return whether anything in an element is visible, although the element may not be."""
    return any(member.declared.get("visibility") == "visible" for member in node.family())


def _add_words(element: Element, words: str | None, style: Style) -> None:
    """Put words at the end of an element, if it is one that draws words."""
    if not words or element.tag not in _HOLD_WORDS:
        return
    if style["visibility"] != "visible" or style.share("opacity") == 0:
        words = _LETTER.sub(_BLANK_LETTER, words)
    if len(element) == 0:
        element.text = (element.text or "") + words
    else:
        element[-1].tail = (element[-1].tail or "") + words


def _inherited(style: Style) -> dict[str, str]:
    """Return the inherited properties that are not as they would be anyway."""
    changed = {name: value for name, value in style.inherited.items() if value != INHERITED[name]}
    return changed | {"font-family": style["font-family"], "font-size": style["font-size"]}
