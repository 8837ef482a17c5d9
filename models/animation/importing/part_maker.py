"""Makes a `Part` of each `Item`: shapes where the language can say it, and else a picture."""

from attrs import evolve

from funfair.models.animation.importing.box_parts import image_part, text_part
from funfair.models.animation.importing.canvas import Canvas
from funfair.models.animation.importing.clips import ClipMaker
from funfair.models.animation.importing.cutout_markup import Layer
from funfair.models.animation.importing.cutouts import Cutouts
from funfair.models.animation.importing.forms import Form
from funfair.models.animation.importing.images import EmbeddedImages
from funfair.models.animation.importing.imported_pictures import ImportedPictures
from funfair.models.animation.importing.item import Item
from funfair.models.animation.importing.item_reader import ItemReader
from funfair.models.animation.importing.matrices import leaves_a_mark
from funfair.models.animation.importing.names import label_of
from funfair.models.animation.importing.notes import HIDDEN, UnsayableError
from funfair.models.animation.importing.part import Part, as_one, faded, grouped
from funfair.models.animation.importing.properties import link_in
from funfair.models.animation.importing.shadings import PaintReader
from funfair.models.animation.importing.shape_parts import Look, shape_parts
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.importing.transforms import fitting
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import mapped
from funfair.models.i18n.translation import tr, translatable

_PAINT_ORDER = ("fill", "stroke", "markers")
_SQUARE_PIXELS = ("pixelated", "crisp-edges", "optimizespeed")
_FLATTENED = translatable("{} is left out: its transform leaves nothing of it to see")


class PartMaker:
    """Makes one drawing's parts. Its methods raise `ReadError` and `TooManyCutoutsError`.

    Attributes:
        pictures: The files that its `Image`s show.
        cutouts: The parts that stay pictures.
    """

    def __init__(
        self, file: SvgFile, items: ItemReader, images: EmbeddedImages, canvas: Canvas, name: str
    ) -> None:
        self._file = file
        self._images = images
        self._rounding = canvas.rounding
        self._paints = PaintReader(file)
        self._clips = ClipMaker(file, items, self._paints, canvas.rounding)
        self.pictures = ImportedPictures(name)
        self.cutouts = Cutouts(file, self.pictures, canvas.size)

    def part(self, item: Item, outer: Affine, beneath: list[Layer]) -> Part | None:
        """Return an item's part, or None if it shows nothing.

        Args:
            item: What is drawn.
            outer: The transform from what holds the item to the canvas.
            beneath: What has been drawn so far, that the item could blend with. It joins them.
        """
        layer = Layer(item, item.transform.within(outer))
        if not leaves_a_mark(layer.matrix):
            self._file.notes.about(item.node, _FLATTENED)
            return None
        is_blended = item.style["mix-blend-mode"] != "normal"
        backdrop = self.cutouts.overlapped(layer, beneath) if is_blended else []
        is_isolated = _is_isolated(item)
        if backdrop:
            part = self.cutouts.part(layer, tr("a blend mode"), backdrop)
        else:
            part = self._unblended(layer, [] if is_isolated else beneath)
        if part is None:
            return None
        if is_isolated:
            beneath.append(layer)
        return _labelled(part, item)

    def _unblended(self, layer: Layer, beneath: list[Layer]) -> Part | None:
        """Return a layer's part. Even a picture leaves its clip and its opacity to the film."""
        item = layer.item
        left_to_the_film = ("opacity", "clip-path", "mix-blend-mode")
        try:
            try:
                self._check_filter(item)
                part = self._clips.within_mask(self._contents(layer, beneath), item, layer.matrix)
            except UnsayableError as error:
                part = self.cutouts.part(layer._replace(without=left_to_the_film), error.reason)
            if item.window is not None:
                part = self._clips.within_window(part, item, item.window, layer.matrix)
            part = self._clips.within_clip_path(part, item, layer.matrix)
        except UnsayableError as error:  # it is the clip that can't be left_to_the_film
            part = self.cutouts.part(layer._replace(without=("opacity",)), error.reason)
        return part and faded(part, item.style.share("opacity"))

    def _check_filter(self, item: Item) -> None:
        value = item.style["filter"]
        is_a_function = value != "none" and link_in(value) is None
        if is_a_function or self._file.linked(item.node, value, "filter") is not None:
            raise UnsayableError(tr("a filter"))

    def _contents(self, layer: Layer, beneath: list[Layer]) -> Part | None:
        item, matrix, _ = layer
        if item.runs:
            return as_one(self._texts(item, matrix))
        if item.form is None:
            return _group_of(self._members(item, matrix, beneath), item)
        if item.style["visibility"] != "visible":
            self._file.notes.about(item.node, HIDDEN)
            return None
        if item.node.tag == "image":
            return self._image(item, item.form, matrix)
        return as_one(self._painted(item, item.form, matrix))

    def _members(self, item: Item, matrix: Affine, beneath: list[Layer]) -> list[Part]:
        parts = [self.part(member, matrix, beneath) for member in item.members]
        return [part for part in parts if part is not None]

    def _painted(self, item: Item, form: Form, matrix: Affine) -> list[Part]:
        """Return a form's shapes: one, unless its stroke is not painted just over its fill."""
        style = item.style
        fill = self._paints.paint("fill", style, item)
        stroke = (
            self._paints.paint("stroke", style, item) if item.length("stroke-width") > 0 else None
        )
        asked = [word for word in style["paint-order"].split() if word in _PAINT_ORDER]
        order = list(dict.fromkeys([*asked, *_PAINT_ORDER]))
        if not item.members:
            order.remove("markers")
        looks = {"fill": Look(fill, None, style["fill-rule"]), "stroke": Look(None, stroke)}
        if order.index("stroke") == order.index("fill") + 1:
            looks = {"fill": Look(fill, stroke, style["fill-rule"]), "stroke": Look()}
        parts = []
        for step in order:
            if step == "markers":
                parts += self._members(item, matrix, [])
            else:
                parts += shape_parts(item, form, looks[step], matrix, self._rounding)
        return parts

    def _texts(self, item: Item, matrix: Affine) -> list[Part]:
        parts = []
        for run in item.runs:
            style = run.style
            if run.unsayable:
                raise UnsayableError(tr(run.unsayable))
            if style["visibility"] != "visible":
                self._file.notes.about(run.node, HIDDEN)
                continue
            stroke_width = item.ruler.length("stroke-width", style["stroke-width"]) or 0
            if stroke_width > 0 and self._paints.paint("stroke", style, item):
                raise UnsayableError(tr("outlined text"))
            if fill := self._paints.paint("fill", style, item):
                part = text_part(run, fill, matrix, self._rounding)
                if run.node is not item.node:
                    part = evolve(faded(part, style.share("opacity")), label=label_of(run.node))
                parts.append(part)
        return parts

    def _image(self, item: Item, form: Form, matrix: Affine) -> Part | None:
        node = item.node
        embedded = self._images.image_of(node)
        assert embedded is not None  # or the item would have no form
        whole = (0, 0, *embedded.size)
        box = mapped(whole, fitting(whole, form.box, node.get("preserveAspectRatio", "")))
        image = Image(
            file=self.pictures.add(label_of(node), embedded.suffix, embedded.data),
            smooth=item.style["image-rendering"] not in _SQUARE_PIXELS,
        )
        part = image_part(image, box, matrix, self._rounding, node.line)
        return self._clips.within_window(part, item, form.box, matrix)


def _is_isolated(item: Item) -> bool:
    """Return whether an item is painted as one, and so blends nothing in it with the rest."""
    style = item.style
    has_effect = any(style[name] != "none" for name in ("filter", "mask", "clip-path"))
    is_apart = style["isolation"] == "isolate" or style["mix-blend-mode"] != "normal"
    is_cut_or_faint = item.window is not None or style.share("opacity") < 1
    return not item.is_group or has_effect or is_apart or is_cut_or_faint


def _group_of(members: list[Part], item: Item) -> Part | None:
    """Return an item's members as one part. A named layer stays a group, even of one shape."""
    if not members or item.node.tag != "g" or not label_of(item.node):
        return as_one(members)
    is_a_group_already = len(members) == 1 and members[0].only_gathers and not members[0].label
    return members[0] if is_a_group_already else grouped(members)


def _labelled(part: Part, item: Item) -> Part:
    """Return a part with its item's name, if that has one and is not the whole drawing."""
    label = label_of(item.node) if item.node.parent is not None else ""
    return evolve(part, label=label) if label else part
