"""An SVG file that has been parsed and styled."""

from urllib.parse import unquote

from funfair.models.animation.importing import tags
from funfair.models.animation.importing.cascade import apply_styles
from funfair.models.animation.importing.forms import Form, form_of
from funfair.models.animation.importing.lengths import Ruler
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import ANIMATION, LINKED_FILE, MISSING, Notes
from funfair.models.animation.importing.properties import link_in
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.xml_reader import read_nodes
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.problems import quoted

_MEASURED_BY_A_RULER = ("rect", "circle", "ellipse", "line")
_HTML_LINK = "{http://www.w3.org/1999/xhtml}link"
_NEVER_IMPORTED = {
    **dict.fromkeys(tags.ANIMATIONS, ANIMATION),
    "script": translatable("{} is left out: a film runs no scripts"),
}


class SvgFile:
    """The elements of a file, and what they refer to. Raises `ReadError`.

    Attributes:
        root: The `svg` element.
        notes: The warnings so far.
        length: About how many characters its elements take.
    """

    def __init__(self, data: bytes) -> None:
        self.notes = Notes()
        self.root = read_nodes(data, self.notes)
        apply_styles(self.root, self.notes)
        self._by_id: dict[str, Node] = {}
        self._styles: dict[Node | None, Style] = {None: Style()}
        self._forms: dict[tuple[Node, Ruler | None], Form | None] = {}
        self.length = 0
        for node in self.root.family():
            values = [*node.attrib.values(), *node.declared.values(), node.tag, node.text or ""]
            self.length += sum(len(value) for value in values)
            self._by_id.setdefault(node.get("id", ""), node)
            if node.tag in _NEVER_IMPORTED:
                message = tr(_NEVER_IMPORTED[node.tag]).format(quoted(f"<{node.tag}>"))
                self.notes.add_once(node.line, message)
            elif node.tag == _HTML_LINK:
                self.notes.add(node.line, tr(LINKED_FILE).format(quoted(node.get("href", ""))))
        self._by_id.pop("", None)

    def find(self, address: str | None) -> Node | None:
        """Return the element at an address such as `#shade`, if the file holds it."""
        address = (address or "").strip()
        if not address.startswith("#"):
            return None
        return self._by_id.get(address[1:], self._by_id.get(unquote(address[1:])))

    def follow(self, node: Node, address: str, tags: tuple[str, ...] = ()) -> Node | None:
        """Return the element that a node refers to, if it has one of any tags. Else warn."""
        target = self.find(address)
        if target is not None and (not tags or target.tag in tags):
            return target
        if address.strip().startswith("#") or not address.strip():
            self.notes.about(node, MISSING)
        else:
            self.notes.add(node.line, tr(LINKED_FILE).format(quoted(address)))
        return None

    def linked(self, node: Node, value: str, *tags: str) -> Node | None:
        """Return the element that a property's `url(…)` refers to, if it has one."""
        address = link_in(value)
        return None if address is None else self.follow(node, address, tags)

    def form_of(self, node: Node, ruler: Ruler) -> Form | None:
        """Return a shape's form, which is read only once however often the shape is used."""
        key = node, ruler if node.tag in _MEASURED_BY_A_RULER else None
        if key not in self._forms:
            self._forms[key] = form_of(node, ruler, self.notes)
        return self._forms[key]

    def style_of(self, node: Node | None) -> Style:
        """Return an element's style where it is written, as a clip or a gradient inherits it."""
        if node is not None and node not in self._styles:
            self._styles[node] = self.style_of(node.parent).of_child(node.declared)
        return self._styles[node]
