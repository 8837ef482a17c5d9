"""The sandbox's stage."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from funfair.models.geometry import clamp
from funfair.models.i18n.translation import tr
from funfair.views.editing.canvas import Canvas
from funfair.views.style.theme import look

_PANNING_ROOM = 0.8  # of the view, so that some of the level always stays in it
_CLEARANCE = 60  # from the edge of the scene, which leaves room for a ball inside the level


class LevelCanvas(Canvas):
    """A canvas that, once zoomed, can pan past the level's edges.

    Otherwise Qt would centre a level that is smaller than the view, and pull it from the fingers.
    """

    def __init__(self) -> None:
        super().__init__(tr("The level"))

    def middle(self) -> QPointF:
        """Return the place in the level that is nearest the middle of the view."""
        place = super().middle()
        area = self.scene().sceneRect()
        x = clamp(place.x(), area.left() + _CLEARANCE, area.right() - _CLEARANCE)
        y = clamp(place.y(), area.top() + _CLEARANCE, area.bottom() - _CLEARANCE)
        return QPointF(x, y)

    def fit(self) -> None:
        """Make room round a zoomed level, and none round a fitted one."""
        area = QRectF()  # which stands for the scene's own
        if self.zoom is not None:
            across = self.width() * _PANNING_ROOM / self.zoom
            down = self.height() * _PANNING_ROOM / self.zoom
            area = self.scene().sceneRect().adjusted(-across, -down, across, down)
        self.setSceneRect(area)
        super().fit()

    def drawBackground(self, painter: QPainter, rect: QRectF | object) -> None:
        """Fill the room round the level."""
        if self.zoom is not None and isinstance(rect, QRectF):
            painter.fillRect(rect, QColor(look.theme.window))
