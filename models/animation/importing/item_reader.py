"""Makes `Item`s of elements: follows each `use`, and places each viewport and marker."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from funfair.models.animation.importing import markers, tags
from funfair.models.animation.importing.areas import size_of
from funfair.models.animation.importing.expansion import characters_in
from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.importing.forms import length_in
from funfair.models.animation.importing.images import EmbeddedImages
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.lengths import Ruler
from funfair.models.animation.importing.limits import MAX_NESTING, check_amount, too_deep
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import CIRCLE, HIDDEN
from funfair.models.animation.importing.properties import MARKERS
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.text_layout import lay_out
from funfair.models.animation.importing.transforms import (
    IDENTITY,
    about,
    fitting,
    origin_of,
    transform_of,
    view_box_of,
)
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import mapped
from funfair.models.geometry import Point
from funfair.models.i18n.translation import translatable

_MARKED = ("path", "line", "polyline", "polygon")
# These draw nothing where they stand, or have had their warning as the file was read.
_NOT_DRAWN = (
    *tags.DRAWN_ONLY_WHEN_USED,
    *tags.ANIMATIONS,
    *("defs", "stop", "style", "script", "title", "desc", "metadata", "view"),
)
_HTML = translatable("{} is left out: it is HTML; convert it to text or paths")
_FLOWED_TEXT = translatable("{} is left out: it is flowed text; convert it to text or paths")
_UNKNOWN = translatable("{} is left out: it is no element that can be drawn here")


class ItemReader:
    """Reads items, and counts them against the limits. Its methods raise `ReadError`."""

    def __init__(self, file: SvgFile, fonts: FontMeasures, images: EmbeddedImages) -> None:
        self._file = file
        self._notes = file.notes
        self._fonts = fonts
        self._images = images
        self._open: list[Node] = []
        self._markers_read: dict[tuple[Node, str, str, Ruler], tuple[Item, int, int]] = {}
        self._elements = 0
        self._characters = 0

    def contents(self, node: Node, viewport: Point) -> Item:
        """Return all that is in the root, a clip or a mask, with the style of its own place."""
        style = self._file.style_of(node)
        item = Item(node, style, Ruler(viewport, style.font_size))
        with self._within(node):
            item.members = self._items_of(node.children(), item)
        return item

    def transform_of(self, item: Item) -> Affine:
        """Return the transform that an item's own properties give."""
        style = item.style
        if style["transform"] == "none":
            return IDENTITY
        box: Bounds = (0, 0, *item.ruler.viewport)
        if style["transform-box"] != "view-box":
            box = item.box or box
        matrix = transform_of(style["transform"], item.ruler._replace(viewport=size_of(box)))
        if matrix is None:
            self._notes.unread_value(item.node, "transform", style["transform"])
            return IDENTITY
        return about(matrix, origin_of(style["transform-origin"], box, style.font_size))

    @contextmanager
    def _within(self, node: Node) -> Iterator[None]:
        self._count(node, characters_in(node))
        if len(self._open) >= MAX_NESTING:
            raise too_deep(MAX_NESTING, node.line)
        self._open.append(node)
        yield
        self._open.pop()

    def _count(self, node: Node, characters: int, elements: int = 1) -> None:
        self._elements += elements
        self._characters += characters
        check_amount(self._elements, self._characters, node.line)

    def _items_of(self, nodes: list[Node], holder: Item) -> list[Item]:
        items = []
        for node in nodes:
            if tags.is_drawable(node):
                items.append(self._item(node, holder.style, holder))
            else:
                self._count(node, 0)
                self._note_not_drawn(node)
        return [item for item in items if item is not None]

    def _note_not_drawn(self, node: Node) -> None:
        if node.tag == "foreignObject":
            self._notes.about(node, _HTML)
        elif node.tag == "flowRoot":
            if "".join(node.itertext()).strip():  # Inkscape leaves many that are empty
                self._notes.about(node, _FLOWED_TEXT)
        elif node.tag in tags.DRAWN:
            self._notes.about(node, HIDDEN)
        elif not node.is_foreign and node.tag not in _NOT_DRAWN:
            self._notes.about(node, _UNKNOWN)

    def _item(self, node: Node, inherited: Style, holder: Item) -> Item | None:
        style = inherited.of_child(node.declared)
        if style["display"] == "none" and node.tag != "symbol":
            self._count(node, 0)
            self._notes.about(node, HIDDEN)
            return None
        item = Item(node, style, Ruler(holder.ruler.viewport, style.font_size))
        with self._within(node):
            if node.tag in ("svg", "symbol"):
                self._fill_viewport(item, holder)
            else:
                self._fill(item)
        item.transform = item.transform.within(self.transform_of(item))
        return item

    def _fill(self, item: Item) -> None:
        """Give an item what it draws."""
        node = item.node
        if node.tag in tags.GROUPS:
            item.members = self._items_of(tags.children_to_draw(node), item)
        elif node.tag == "use":
            self._fill_use(item)
        elif node.tag == "text":
            item.runs = lay_out(node, item.style, item.ruler, self._file, self._fonts)
            for run in item.runs[1:]:
                self._count(node, len(run.text.text))
        elif node.tag == "image":
            item.form = self._images.form_of(node, item.ruler)
        else:
            item.form = self._file.form_of(node, item.ruler)
            if node.tag in _MARKED:
                item.members = list(self._markers(item))

    def _fill_use(self, item: Item) -> None:
        node = item.node
        target = self._file.follow(node, node.get("href", ""), (*tags.DRAWN, "symbol"))
        if target in self._open:
            self._notes.about(node, CIRCLE)
        elif target is not None:
            shown = self._item(target, item.style.in_context_of(item.style), item)
            item.members = [shown] if shown else []
        item.transform = Affine(e=self._length(item, "x") or 0, f=self._length(item, "y") or 0)

    def _fill_viewport(self, item: Item, holder: Item) -> None:
        """Fill an `svg` or a `symbol`, to which a `use` may give its own size."""
        sides = []
        for name, whole in zip(("width", "height"), item.ruler.viewport, strict=True):
            from_use = self._length(holder, name) if holder.node.tag == "use" else None
            given = [side for side in (from_use, self._length(item, name)) if side is not None]
            sides.append(given[0] if given else whole)
        width, height = sides
        x = self._length(item, "x") or 0
        y = self._length(item, "y") or 0
        if min(width, height) > 0:
            self._show_in(item, (x, y, x + width, y + height))

    def _show_in(self, item: Item, window: Bounds) -> None:
        """Fill an item that has a `viewBox`, and fit that to a window."""
        node = item.node
        view = view_box_of(node.get("viewBox", "")) or (0, 0, *size_of(window))
        if min(size_of(view)) <= 0:
            return
        item.transform = fitting(view, window, node.get("preserveAspectRatio", ""))
        item.ruler = item.ruler._replace(viewport=size_of(view))
        item.members = self._items_of(node.children(), item)
        inward = item.transform.inverse()
        if inward and item.style["overflow"] not in ("visible", "auto"):
            item.window = mapped(window, inward)

    def _markers(self, shape: Item) -> Iterator[Item]:
        values = [shape.style[name] for name in MARKERS]
        start, middle, end = [self._file.linked(shape.node, value, "marker") for value in values]
        if shape.form is None or (start, middle, end) == (None, None, None):
            return
        first, *between, last = markers.vertices_of(shape.form)
        places = [(start, first), *((middle, vertex) for vertex in between), (end, last)]
        for node, vertex in places:
            if node in self._open:
                self._notes.about(shape.node, CIRCLE)
            elif node is not None:
                yield self._marker(node, shape, vertex, is_start=vertex is first)

    def _marker(self, node: Node, shape: Item, vertex: markers.Vertex, is_start: bool) -> Item:
        """Return a marker on a vertex. It is read once for each look, but counts every time."""
        key = node, shape.style["fill"], shape.style["stroke"], shape.ruler
        if key in self._markers_read:
            item, elements, characters = self._markers_read[key]
            self._count(node, characters, elements)
        else:
            elements_before = self._elements
            characters_before = self._characters
            item = self._marker_at_origin(node, shape)
            elements = self._elements - elements_before
            self._markers_read[key] = item, elements, self._characters - characters_before
        placed = markers.placement(node, vertex, shape.length("stroke-width"), is_start)
        return evolve(item, transform=item.transform.within(placed))

    def _marker_at_origin(self, node: Node, shape: Item) -> Item:
        style = self._file.style_of(node).in_context_of(shape.style)
        item = Item(node, style, shape.ruler)
        reference = self._length(item, "refX") or 0, self._length(item, "refY") or 0
        sides = [self._length(item, name) for name in ("markerWidth", "markerHeight")]
        width, height = [markers.USUAL_SIDE if side is None else side for side in sides]
        with self._within(node):
            if min(width, height) > 0:
                self._show_in(item, (0, 0, width, height))
        x, y = item.transform.map(reference)
        item.transform = item.transform.within(Affine(e=-x, f=-y))
        return item

    def _length(self, item: Item, name: str) -> float | None:
        return length_in(item.node, name, item.ruler, self._notes)
