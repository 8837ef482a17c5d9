"""Keeps the last picture of a drawing, and repaints only the patches that changed.

Neither of Qt's update modes suits a large scene with a few changes: one repaints everything, and
the other clips every item against a region of hundreds of rectangles.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.shape_painters import OutlinePainter

_CELL = 16
_MOST_CELLS_A_FIGURE = 256
# A patch costs about as much as this many figures do in a whole repaint.
_FIGURES_A_PATCH = 20
_ANTIALIASING_RIM = 1

_Patch = tuple[int, int, int, int]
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
        self._changed: set[int] | None = None
        # Where each figure was painted, and the figures in each cell; empty until worth having.
        self._patches: list[_Patch | None] = []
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
                for patch in patches or ():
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
        painter.setTransform(self.transform)
        self.renderer.paint_backdrop(painter)
        self._paint_figures(painter, indexes)

    def _paint_figures(self, painter: QPainter, indexes: Sequence[int]) -> None:
        painter.setTransform(self.transform)
        self.renderer.paint_figures(painter, map(self.renderer.figures.__getitem__, indexes))

    def _move_patches(self, changed: set[int] | None) -> list[_Patch] | None:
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
        patches = []
        for index in changed:
            before = self._patches[index]
            after = self._move(index)
            if before and after and _overlap(before, after):
                patches.append((*map(min, before[:2], after[:2]), *map(max, before[2:], after[2:])))
            else:
                patches += [patch for patch in (before, after) if patch]
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in patches)
        return patches if 2 * area < self._width * self._height else None  # type: ignore[return-value]

    def _move(self, index: int) -> _Patch | None:
        figure = self.renderer.figures[index]
        patch = None
        if figure.visible:
            box = self.transform.mapRect(figure.bounds())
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

    def _repaint(self, painter: QPainter, patch: _Patch) -> None:
        left, top, right, bottom = patch
        near = self._cells[None].union(*(self._cells[cell] for cell in _cells(patch)))
        # `_overlap`, written out: a call for each neighbour is a good part of a frame's time.
        inside = [
            index
            for index in near
            if (other := self._patches[index])
            and left < other[2]
            and other[0] < right
            and top < other[3]
            and other[1] < bottom
        ]
        painter.resetTransform()
        painter.setClipRect(QRect(left, top, right - left, bottom - top))
        self._paint(painter, sorted(inside))


def _overlap(first: _Patch, second: _Patch | None) -> bool:
    return (
        second is not None
        and first[0] < second[2]
        and second[0] < first[2]
        and first[1] < second[3]
        and second[1] < first[3]
    )


def _cells(patch: _Patch) -> list[tuple[int, int]]:
    left, top, right, bottom = patch
    rows = range(top // _CELL, bottom // _CELL + 1)
    return [(column, row) for column in range(left // _CELL, right // _CELL + 1) for row in rows]


def _filed_under(patch: _Patch | None) -> Iterable[tuple[int, int] | None]:
    """Return a figure's cells. Large ones are all filed under None, and always looked at."""
    if patch is None:
        return ()
    is_large = (patch[2] - patch[0]) * (patch[3] - patch[1]) > _MOST_CELLS_A_FIGURE * _CELL * _CELL
    return (None,) if is_large else _cells(patch)
