"""Keeps a part that the language can't say as an `Image` of just that part."""

import math
from collections.abc import Container, Sequence

from funfair.models.animation.importing.areas import common_part
from funfair.models.animation.importing.cutout_markup import CutoutWriter, Layer
from funfair.models.animation.importing.images import checked_size
from funfair.models.animation.importing.imported_pictures import ImportedPictures
from funfair.models.animation.importing.names import label_of
from funfair.models.animation.importing.node import Node
from funfair.models.animation.importing.notes import described
from funfair.models.animation.importing.part import Part
from funfair.models.animation.importing.reach import EVERYWHERE, Reach
from funfair.models.animation.importing.svg_file import SvgFile
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.vector.boxes import grown, mapped, overlap
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import PictureError
from funfair.models.text.problems import ReadError

MAX_CUTOUTS = 100
# Each picture repeats what it refers to, so together they could be the square of the file's size.
_MOST_TIMES_THE_FILE = 4
_BYTES_BESIDES = 10**6
_BYTES_A_COMPARISON = 4  # finding what a part blends with comes out of the same allowance
# A part that is moved may show what was off the canvas. This much is kept, in sides of it.
_MARGIN = 1 / 2


class TooManyCutoutsError(Exception):
    """The drawing would be better as one picture than as so many."""


class Cutouts:
    """The pictures of one drawing's parts."""

    def __init__(self, file: SvgFile, pictures: ImportedPictures, size: tuple[int, int]) -> None:
        self._file = file
        self._pictures = pictures
        self._reach = Reach(file)
        self._canvas: Bounds = (0, 0, *size)
        self._bytes_left = _MOST_TIMES_THE_FILE * file.length + _BYTES_BESIDES
        self._boxes: dict[Layer, Bounds | None] = {}
        self._made: list[tuple[Node, str, str]] = []

    def overlapped(self, layer: Layer, beneath: Sequence[Layer]) -> list[Layer]:
        """Return the layers that one may blend with. Raises `TooManyCutoutsError`."""
        box = self._box_of(layer)
        self._spend(len(beneath) * _BYTES_A_COMPARISON)
        boxes = [self._remembered_box(lower) for lower in beneath]
        pairs = zip(beneath, boxes, strict=True)
        return [
            lower for lower, lower_box in pairs if box and lower_box and overlap(box, lower_box)
        ]

    def part(self, layer: Layer, reason: str, backdrop: Sequence[Layer] = ()) -> Part | None:
        """Return an `Image` of a layer, over any backdrop. Raises `TooManyCutoutsError`."""
        box = self._box_of(layer)
        if box is None:
            return None
        if len(self._made) == MAX_CUTOUTS:
            raise TooManyCutoutsError
        node = layer.item.node
        markup = CutoutWriter(self._file).markup(layer, box, backdrop)
        if node is not self._file.root:
            self._spend(len(markup))
        name = self._pictures.add(label_of(node), ".svg", markup)
        self._made.append((node, name, reason))
        left, top, right, bottom = box
        image = Image(file=name, x=left, y=top, width=right - left, height=bottom - top)
        return Part(image, box, node.line)

    def check_and_warn(self, shown: Container[str]) -> None:
        """Check each picture that is shown, and say why it is one. Raises `ReadError`."""
        message = tr("{part} stays a picture, since it has {reason}")
        for node, name, reason in self._made:
            if name not in shown:
                continue
            try:
                checked_size(self._pictures.files[name], node, self._file.notes)
            except PictureError as error:
                raise ReadError(f"{described(node)} {error}", node.line) from None
            self._file.notes.add(node.line, message.format(part=described(node), reason=reason))

    def _box_of(self, layer: Layer) -> Bounds | None:
        """Return the whole pixels that a layer may paint, on the canvas or near it."""
        reach = self._reach.of(layer.item)
        if reach == EVERYWHERE:
            return self._canvas
        near = grown(self._canvas, max(self._canvas) * _MARGIN)
        box = reach and common_part(mapped(reach, layer.matrix), near)
        if box is None:
            return None
        left, top, right, bottom = box
        return math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)

    def _remembered_box(self, layer: Layer) -> Bounds | None:
        if layer not in self._boxes:
            self._boxes[layer] = self._box_of(layer)
        return self._boxes[layer]

    def _spend(self, byte_count: int) -> None:
        self._bytes_left -= byte_count
        if self._bytes_left < 0:
            raise TooManyCutoutsError
