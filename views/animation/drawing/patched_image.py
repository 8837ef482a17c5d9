"""Keeps the last picture of a drawing, and repaints only the patches that changed.

Neither of Qt's update modes suits a large scene with a few changes: one repaints everything, and
the other clips every item against a region of hundreds of rectangles.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.animation.vector.boxes import overlap
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.shape_painters import OutlinePainter

_CELL = 16
_MOST_CELLS_A_FIGURE = 256
# A patch costs about as much as this many figures do in a whole repaint.
_FIGURES_A_PATCH = 20
_ANTIALIASING_RIM = 1

_PixelBox = tuple[int, int, int, int]
"""Left, top, right and bottom in the image's pixels; the last two lie just outside it."""


class PatchedImage:
    """An image of a drawing under a transform."""

    def __init__(self, renderer: AnimationRenderer, size: QSize, transform: QTransform) -> None:
        self.renderer = renderer
        self.size = size
        self.transform = transform
        self._image = self._blank()
        self._width = size.width()
        self._height = size.height()
        self._changed: set[int] | None = None  # None until the first picture is painted
        # Where each figure was painted, and the figures in each cell; empty until worth having.
        self._patches: list[_PixelBox | None] = []
        self._cells: defaultdict[tuple[int, int] | None, set[int]] = defaultdict(set)

    def invalidate(self, indexes: Iterable[int]) -> None:
        """Note figures that have changed."""
        if self._changed is not None:
            self._changed.update(indexes)

    def image(self) -> QImage:
        """Return the picture, brought up to date."""
        changed = self._changed
        self._changed = set()
        if changed is None or changed:
            with QPainter(self._image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                patches = self._move_patches(changed)
                if patches is None:
                    self._paint_all(painter)
                else:
                    for patch in patches:
                        self._repaint(painter, patch)
        return self._image

    def _blank(self) -> QImage:
        if self.renderer.has_alpha:
            image = QImage(self.size, QImage.Format.Format_ARGB32_Premultiplied)
        else:
            image = QImage(self.size, QImage.Format.Format_RGB32)
        if image.isNull():
            raise MemoryError
        image.fill(Qt.GlobalColor.white)
        return image

    def _paint_all(self, painter: QPainter) -> None:
        self._paint(painter, range(len(self.renderer.figures)))

    def _paint(self, painter: QPainter, indexes: Sequence[int]) -> None:
        if self.renderer.has_alpha:  # the backdrop won't hide the last picture
            painter.resetTransform()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            painter.fillRect(self._image.rect(), Qt.GlobalColor.transparent)
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceOver)
        self._paint_backdrop(painter)
        self._paint_figures(painter, indexes)

    def _paint_backdrop(self, painter: QPainter) -> None:
        painter.setTransform(self.transform)
        self.renderer.paint_backdrop(painter)

    def _paint_figures(self, painter: QPainter, indexes: Sequence[int]) -> None:
        painter.setTransform(self.transform)
        figures = self.renderer.figures
        self.renderer.paint_figures(painter, [figures[index] for index in indexes])

    def _move_patches(self, changed: set[int] | None) -> list[_PixelBox] | None:
        """Bring the index up to date; return what to repaint, or None for everything."""
        count = len(self.renderer.figures)
        if changed is None or len(changed) * _FIGURES_A_PATCH > count:
            self._patches.clear()
            self._cells.clear()
            return None
        if not self._patches:
            self._patches = [None] * count
            for index in range(count):
                self._move(index)
            return None
        patches: list[_PixelBox] = []
        for index in changed:
            before = self._patches[index]
            after = self._move(index)
            if before and after and overlap(before, after):
                patches.append(_union(before, after))
            else:
                patches += [patch for patch in (before, after) if patch]
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in patches)
        return patches if area < self._width * self._height / 2 else None

    def _move(self, index: int) -> _PixelBox | None:
        """File a figure under the cells that it touches now, and return its patch."""
        figure = self.renderer.figures[index]
        patch = None
        if figure.visible:
            box = self.transform.mapRect(self.renderer.bounds_of(figure))
            # A fill stays in the pixels that its bounds touch; a thin stroke may smear beyond.
            is_fill = isinstance(figure, OutlinePainter) and not figure.border
            rim = 0 if is_fill else _ANTIALIASING_RIM
            left = max(int(box.left()) - rim, 0)
            top = max(int(box.top()) - rim, 0)
            right = min(int(box.right()) + 1 + rim, self._width)
            bottom = min(int(box.bottom()) + 1 + rim, self._height)
            patch = (left, top, right, bottom) if left < right and top < bottom else None
        for cell in _filed_under(self._patches[index]):
            self._cells[cell].discard(index)
        for cell in _filed_under(patch):
            self._cells[cell].add(index)
        self._patches[index] = patch
        return patch

    def _repaint(self, painter: QPainter, patch: _PixelBox) -> None:
        left, top, right, bottom = patch
        near = self._cells[None].union(*(self._cells[cell] for cell in _cells(patch)))
        # `overlap`, written out: a call for each neighbour is a good part of a frame's time.
        inside = []
        for index in near:
            other = self._patches[index]
            if other is not None:
                other_left, other_top, other_right, other_bottom = other
                if left >= other_right or other_left >= right:
                    continue
                if top < other_bottom and other_top < bottom:
                    inside.append(index)
        painter.resetTransform()
        painter.setClipRect(QRect(left, top, right - left, bottom - top))
        self._paint(painter, sorted(inside))


def _union(first: _PixelBox, second: _PixelBox) -> _PixelBox:
    left, top, right, bottom = first
    other_left, other_top, other_right, other_bottom = second
    return (
        min(left, other_left),
        min(top, other_top),
        max(right, other_right),
        max(bottom, other_bottom),
    )


def _cells(patch: _PixelBox) -> list[tuple[int, int]]:
    left, top, right, bottom = patch
    rows = range(top // _CELL, bottom // _CELL + 1)
    return [(column, row) for column in range(left // _CELL, right // _CELL + 1) for row in rows]


def _filed_under(patch: _PixelBox | None) -> Iterable[tuple[int, int] | None]:
    """Return a figure's cells. Large ones are all filed under None, and always looked at."""
    if patch is None:
        return ()
    left, top, right, bottom = patch
    is_large = (right - left) * (bottom - top) > _MOST_CELLS_A_FIGURE * _CELL * _CELL
    return (None,) if is_large else _cells(patch)
