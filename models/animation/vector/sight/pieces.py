"""The letters, subpaths and pixels of an element, of which only some may ever be seen."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Sequence

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.vector.boxes import grown, union
from funfair.models.animation.vector.image_node import ImageNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.sight.ink import box_of, ink_box
from funfair.models.animation.vector.sight.instance import Instance
from funfair.models.animation.vector.sight.viewer import Viewer
from funfair.models.animation.vector.text_node import TextNode

# A picture is halved until its tiles are this many exported pixels, or this share of it.
_SMALLEST_TILE = 4
_SMALLEST_SHARE = 1 / 256
_MOST_LOOKS_AT_A_PICTURE = 15_000  # about two seconds


class Pieces(ABC):
    """Boxes that hold all that a node paints, measured from its anchor.

    Attributes:
        box: The box round all the pieces.
        unseen: The pieces that have not been seen yet, in any instance.
        seen: The pieces that have.
    """

    def __init__(self, node: VectorNode, boxes: Sequence[Bounds]) -> None:
        self.node = node
        self.box = union(boxes) if boxes else (0, 0, 0, 0)
        self.unseen = list(boxes)
        self.seen: list[Bounds] = []

    def box_between(self, start: float, end: float) -> Bounds:
        """Return the box round the pieces between two times of the node's own."""
        return ink_box(self.node, start, end) if self.node.is_morphed else self.box

    def look(self, viewer: Viewer, instance: Instance, start: int, end: int) -> None:
        """Note the pieces that are seen in an instance, which first shows in the tick `start`."""
        if self.unseen and viewer.is_soon_whole(instance, self.box, start, end):
            self.seen += self.unseen
            self.unseen = []
        else:
            self._look_closely(viewer, instance, start, end)

    def leave_out_unseen(self) -> None:
        """Take from the node the words of each row that is not seen whole."""
        self.node.leave_out_words(self.unseen)

    @abstractmethod
    def _look_closely(self, viewer: Viewer, instance: Instance, start: int, end: int) -> None:
        """Look for each piece by itself."""


class WholeShape(Pieces):
    """A shape that is exported either whole or not at all."""

    def look(self, viewer: Viewer, instance: Instance, start: int, end: int) -> None:
        self._look_closely(viewer, instance, start, end)

    def _look_closely(self, viewer: Viewer, instance: Instance, start: int, end: int) -> None:
        self.seen = [self.box]
        self.unseen = []


class SubpathPieces(Pieces):
    """An outline, by its subpaths. None changes a pixel outside its box, even if it is a hole."""

    def __init__(self, node: VectorNode) -> None:
        reach = node.pen_reach
        self._boxes = [grown(box_of(subpath), reach) for subpath in node.outline.subpaths]
        super().__init__(node, self._boxes)

    def leave_out_unseen(self) -> None:
        """Take the unseen subpaths from the node too."""
        super().leave_out_unseen()
        seen = set(self.seen)
        subpaths = zip(self.node.outline.subpaths, self._boxes, strict=True)
        self.node.outline = Outline(tuple(subpath for subpath, box in subpaths if box in seen))

    def _look_closely(self, viewer: Viewer, instance: Instance, start: int, end: int) -> None:
        boxes = self.unseen
        self.unseen = []
        for box in boxes:
            if viewer.first_sight(instance, box, start, end) is None:
                self.unseen.append(box)
            else:
                self.seen.append(box)


class PictureTiles(Pieces):
    """A picture, which is cut finer wherever only some of a tile is seen."""

    def __init__(self, node: VectorNode, box: Bounds, scale: float) -> None:
        """Take the box that the picture fills, and the scale of the export."""
        super().__init__(node, [box])
        self._scale = scale

    def _look_closely(self, viewer: Viewer, instance: Instance, start: int, end: int) -> None:
        """Look at the largest tiles first, so that any left at the limit are small, at edges."""
        zoom = self._scale * instance.greatest_zoom(viewer.time_of(start), viewer.time_of(end))
        smallest = _longer_side(self.box) * _SMALLEST_SHARE
        limit = viewer.looks + _MOST_LOOKS_AT_A_PICTURE
        tiles = deque((tile, start) for tile in self.unseen)
        self.unseen = []
        while tiles and viewer.looks < limit:
            tile, earliest = tiles.popleft()
            tick = viewer.first_sight(instance, tile, earliest, end)
            side = _longer_side(tile)
            is_small = side <= smallest or side * zoom <= _SMALLEST_TILE
            if tick is None:
                self.unseen.append(tile)
            elif is_small or viewer.is_soon_whole(instance, tile, tick, end):
                self.seen.append(tile)
            else:
                tiles += [(half, tick) for half in _halves(tile)]
        self.seen += [tile for tile, _ in tiles]  # those that there was no time for are kept


def pieces_of(node: VectorNode, scale: float) -> Pieces:
    """Return the pieces of a node that is no group, for an export at a scale."""
    if isinstance(node, ImageNode):
        return PictureTiles(node, node.box, scale)
    if isinstance(node, TextNode):
        has_words = "".join(node.shape.rows).strip() != ""
        if has_words and not node.outline.subpaths:  # it has emoji, and so is a bitmap
            return PictureTiles(node, ink_box(node), scale)
        return SubpathPieces(node)
    # A Draw is measured along all of the subpaths, a head is on the last, and a morph moves them.
    if len(node.outline.subpaths) > 1 and not (node.is_traced or node.is_morphed):
        return SubpathPieces(node)
    return WholeShape(node, [ink_box(node)])


def _longer_side(box: Bounds) -> float:
    left, top, right, bottom = box
    return max(right - left, bottom - top)


def _halves(box: Bounds) -> tuple[Bounds, Bounds]:
    left, top, right, bottom = box
    if right - left > bottom - top:
        x = (left + right) / 2
        return (left, top, x, bottom), (x, top, right, bottom)
    y = (top + bottom) / 2
    return (left, top, right, y), (left, y, right, bottom)
