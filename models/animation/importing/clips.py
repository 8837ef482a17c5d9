"""Makes clips: of a `clipPath`, of a mask that is only solid shapes, and of a viewport."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import evolve

from funfair.models.animation.importing import tags
from funfair.models.animation.importing.areas import holds, size_of
from funfair.models.animation.importing.box_parts import text_part
from funfair.models.animation.importing.forms import Form
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.item_reader import ItemReader
from funfair.models.animation.importing.limits import MAX_GROUP_DEPTH, too_deep
from funfair.models.animation.importing.matrices import leaves_a_mark
from funfair.models.animation.importing.names import label_of
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import CIRCLE, UnsayableError
from funfair.models.animation.importing.part import Part, as_one, clipped
from funfair.models.animation.importing.properties import link_in
from funfair.models.animation.importing.reach import region_of
from funfair.models.animation.importing.rounding import Rounding
from funfair.models.animation.importing.shadings import PaintReader, Shading
from funfair.models.animation.importing.shape_parts import Look, shape_parts
from funfair.models.animation.importing.stops import color_of_stop
from funfair.models.animation.importing.style import Style
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.transforms import IDENTITY, onto
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import BLACK, alpha_of
from funfair.models.animation.vector.boxes import grown, mapped
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr, translatable
from funfair.models.text.values import MAX_COLOR_PART

_NEARLY_WHITE = 250
_CUT_AWAY = translatable("{} is left out: its clip or mask leaves nothing of it to see")
_NO_PART_OF_A_CLIP = translatable("{} is left out: a clip can hold only ungrouped shapes and text")


class ClipMaker:
    """Cuts parts to their clips. Its methods raise `UnsayableError` and `ReadError`.

    A part that is cut away altogether becomes None.
    """

    def __init__(
        self, file: SvgFile, items: ItemReader, paints: PaintReader, rounding: Rounding
    ) -> None:
        self._file = file
        self._items = items
        self._paints = paints
        self._rounding = rounding
        self._open: list[Node] = []
        self._clips: dict[tuple[Node, Affine, Point, Bounds | None], Part | None] = {}
        self._masks: dict[tuple[Node, Affine, Point, Bounds, Affine], Part | None] = {}

    def within_window(
        self, part: Part | None, item: Item, box: Bounds, matrix: Affine
    ) -> Part | None:
        """Return a part cut to a box in an item's coordinates, if it reaches beyond that."""
        inward = matrix.inverse()
        if part is None or inward is None:
            return None
        if holds(box, mapped(grown(part.box, -self._rounding.step), inward)):
            return part
        look = Look.of_clip("nonzero")
        window = as_one(shape_parts(item, Form.rect(box), look, matrix, self._rounding))
        return window and clipped(part, window)

    def within_clip_path(self, part: Part | None, item: Item, matrix: Affine) -> Part | None:
        """Return a part cut to an item's `clip-path`."""
        return self._within_clip_path(part, item, matrix, item)

    def within_mask(self, part: Part | None, item: Item, matrix: Affine) -> Part | None:
        """Return a part cut to an item's `mask`, if that has a sharp edge and no shades."""
        node = self._linked(item, "mask", "mask")
        if node is None or part is None:
            return part
        region = region_of(node, item)
        units = _units(node.get("maskContentUnits"), item)
        if region is None or units is None:
            return self._cut(part, None, item)
        key = node, matrix, item.ruler.viewport, region, units
        if key not in self._masks:
            with self._within(node):
                area = self._area_of_mask(node, units.within(matrix), item.ruler.viewport)
            self._masks[key] = self.within_window(area, item, region, matrix)
        return self._cut(part, self._masks[key], item)

    @contextmanager
    def _within(self, node: Node) -> Iterator[None]:
        self._open.append(node)
        try:
            yield
        finally:
            self._open.pop()

    def _area_of_mask(self, node: Node, matrix: Affine, viewport: Point) -> Part | None:
        contents = self._items.contents(node, viewport)
        if contents.style["mask"] != "none":
            raise _soft_mask()
        is_by_alpha = contents.style["mask-type"] == "alpha"
        members = [self._solid(member, matrix, is_by_alpha) for member in contents.members]
        return _labelled(members, node)

    def _within_clip_path(
        self, part: Part | None, holder: Item, matrix: Affine, target: Item
    ) -> Part | None:
        """`holder` has the property. `target` is what is clipped, whose box a clip may be in."""
        node = self._linked(holder, "clip-path", "clipPath")
        if node is None or part is None:
            return part
        needs_box = node.get("clipPathUnits") == "objectBoundingBox" or "clip-path" in node.declared
        key = node, matrix, target.ruler.viewport, target.box if needs_box else None
        if key not in self._clips:
            with self._within(node):
                self._clips[key] = self._clip_of(node, matrix, target)
        return self._cut(part, self._clips[key], holder)

    def _cut(self, part: Part, clip: Part | None, item: Item) -> Part | None:
        """Return an item's part within a clip. None is a clip that has no area."""
        if clip is None:
            self._file.notes.about(item.node, _CUT_AWAY)
            return None
        return clipped(part, clip)

    def _clip_of(self, node: Node, matrix: Affine, target: Item) -> Part | None:
        units = _units(node.get("clipPathUnits"), target)
        if units is None:
            return None
        contents = self._items.contents(node, target.ruler.viewport)
        inner = units.within(self._items.transform_of(contents)).within(matrix)
        members = [self._inside(member, inner) for member in contents.members]
        return self._within_clip_path(_labelled(members, node), contents, matrix, target)

    def _linked(self, item: Item, name: str, tag: str) -> Node | None:
        value = item.style[name]
        if value != "none" and link_in(value) is None:
            self._file.notes.unread_value(item.node, name, value)
        node = self._file.linked(item.node, value, tag)
        if node in self._open:
            self._file.notes.about(item.node, CIRCLE)
            return None
        if node is not None and len(self._open) >= MAX_GROUP_DEPTH:
            raise too_deep(MAX_GROUP_DEPTH, node.line)
        return node

    def _inside(self, item: Item, outer: Affine) -> Part | None:
        """Return the area of an element in a `clipPath`. Only a shape or a text has one there."""
        matrix = item.transform.within(outer)
        if not leaves_a_mark(matrix):
            return None
        if item.node.tag in (*tags.GROUPS, "svg", "symbol", "image"):
            self._file.notes.about(item.node, _NO_PART_OF_A_CLIP)
            return None
        if item.node.tag == "use":
            parts = [self._inside(member, matrix) for member in item.members]
        else:
            parts = [*self._areas(item, matrix, "clip-rule")]
        return self.within_clip_path(_labelled(parts, item.node), item, matrix)

    def _solid(self, item: Item, outer: Affine, is_by_alpha: bool) -> Part | None:
        """Return the area of an element in a mask, which must let everything through."""
        matrix = item.transform.within(outer)
        style = item.style
        if not leaves_a_mark(matrix):
            return None
        has_effect = style["filter"] != "none" or style.share("opacity") < 1
        if has_effect or item.node.tag == "image" or (item.members and not item.is_group):
            raise _soft_mask()
        if item.is_group:
            parts = [self._solid(member, matrix, is_by_alpha) for member in item.members]
        else:
            styles = [run.style for run in item.runs] or [style]
            are_filled = {self._lets_through(style, item, is_by_alpha) for style in styles}
            if len(are_filled) > 1:
                raise _soft_mask()
            parts = [*self._areas(item, matrix, "fill-rule")] if all(are_filled) else []
        part = _labelled(parts, item.node)
        if item.window is not None:
            part = self.within_window(part, item, item.window, matrix)
        return self.within_mask(self.within_clip_path(part, item, matrix), item, matrix)

    def _lets_through(self, style: Style, item: Item, is_by_alpha: bool) -> bool:
        """Return whether a mask's shape is filled. Raises `UnsayableError` unless it is solid."""
        if self._paints.paint("stroke", style, item) and item.length("stroke-width") > 0:
            raise _soft_mask()
        fill = self._paints.paint("fill", style, item)
        if fill is None:
            return False
        for color in map(color_of_stop, fill.stops) if isinstance(fill, Shading) else [fill]:
            if alpha_of(color) < MAX_COLOR_PART or not (is_by_alpha or min(color) >= _NEARLY_WHITE):
                raise _soft_mask()
        return True

    def _areas(self, item: Item, matrix: Affine, rule: str) -> list[Part]:
        if item.form is not None and item.style["visibility"] == "visible":
            return shape_parts(
                item, item.form, Look.of_clip(item.style[rule]), matrix, self._rounding
            )
        runs = [run for run in item.runs if run.style["visibility"] == "visible"]
        for run in runs:
            if run.unsayable:
                raise UnsayableError(tr(run.unsayable))
        return [text_part(run, BLACK, matrix, self._rounding) for run in runs]


def _soft_mask() -> UnsayableError:
    return UnsayableError(tr("a mask that is more than a solid shape"))


def _units(units: str | None, item: Item) -> Affine | None:
    """Return the transform from a clip's or mask's contents to the item's coordinates, if any."""
    if units != "objectBoundingBox":
        return IDENTITY
    return onto(item.box) if item.box and min(size_of(item.box)) > 0 else None


def _labelled(parts: list[Part | None], node: Node) -> Part | None:
    part = as_one([part for part in parts if part is not None])
    return part and evolve(part, label=label_of(node) or part.label)
