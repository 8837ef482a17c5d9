"""The picture in the export dialog."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.views.style.theme import look, round_pen

PREVIEW_SIZE = QSize(360, 300)

_SQUARE = 10
_SQUARE_COLORS = ("#FFFFFF", "#D8D8DE")


class ExportPreview(QWidget):
    """Shows a frame over a chequerboard, which is seen wherever the frame is transparent."""

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.setFixedSize(PREVIEW_SIZE)
        self.setAccessibleName(tr("Preview"))

    def show_image(self, image: QImage) -> None:
        """Show another frame."""
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.image.isNull():
            return
        size = self.image.size().scaled(
            self.size() - QSize(2, 2), Qt.AspectRatioMode.KeepAspectRatio
        )
        area = QRect(0, 0, size.width(), size.height())
        area.moveCenter(self.rect().center())
        with QPainter(self) as painter:
            if self.image.hasAlphaChannel():
                _paint_chequerboard(painter, area)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, self.image)
            painter.setPen(round_pen(look.theme.line, 1))
            painter.drawRect(QRectF(area))


def _paint_chequerboard(painter: QPainter, area: QRect) -> None:
    for x in range(0, area.width(), _SQUARE):
        for y in range(0, area.height(), _SQUARE):
            square = QRect(area.left() + x, area.top() + y, _SQUARE, _SQUARE)
            color = _SQUARE_COLORS[(x + y) // _SQUARE % 2]
            painter.fillRect(square.intersected(area), QColor(color))
