"""What the studio draws over an animation: a grid, and a frame round the selected shape."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from funfair.views.animation.scene import AnimationScene
from funfair.views.stage.stage import Layer
from funfair.views.style.theme import GOLD, INK, faded

GRID_STEP = 10

_HEAVY_EVERY = 5
_CLOSEST_LINES = 6


class Guides:
    """A layer on top of an animation's scene. It is never part of an export."""

    def __init__(self, scene: AnimationScene) -> None:
        self._scene = scene
        self._selected: int | None = None
        self._grid = False
        self._layer = Layer(scene.sceneRect(), self._paint)
        scene.addItem(self._layer)
        scene.sceneRectChanged.connect(self._layer.set_area)

    def show(self, selected: int | None, grid: bool) -> None:
        """Mark an element, or none, with or without the grid."""
        self._selected, self._grid = selected, grid
        self._layer.update()

    def _paint(self, painter: QPainter) -> None:
        if self._grid:
            _paint_grid(painter, self._scene.sceneRect())
        figures = self._scene.renderer.figures
        if self._selected is not None and self._selected < len(figures):
            figure = figures[self._selected]
            outline = figure.transform().map(QPolygonF(figure.box()))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            # Dark under light, so that it shows on any picture.
            for pen in (QPen(QColor(INK), 3), QPen(QColor(GOLD), 2, Qt.PenStyle.DashLine)):
                pen.setCosmetic(True)
                painter.setPen(pen)
                painter.drawPolygon(outline)


def _paint_grid(painter: QPainter, area: QRectF) -> None:
    for step, opacity in ((GRID_STEP, 0.25), (GRID_STEP * _HEAVY_EVERY, 0.6)):
        if step * painter.worldTransform().m11() >= _CLOSEST_LINES:
            width, height = int(area.width()), int(area.height())
            painter.setPen(QPen(faded("#8888AA", opacity), 0))
            painter.drawLines([QLineF(x, 0, x, height) for x in range(0, width, step)])
            painter.drawLines([QLineF(0, y, width, y) for y in range(0, height, step)])
