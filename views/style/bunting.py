"""Paints bunting."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from funfair.views.style.theme import CREAM, FESTIVE, faded

_SEGMENTS = 12


def paint_swag(painter: QPainter, area: QRectF, flags: int, flag_length: int, number: int) -> None:
    """Paint one hanging curve of string, which sags to the foot of an area, and its flags.

    `number` counts the swags from the left, so that the colours go on from one to the next.
    """

    def on_string(share: float) -> QPointF:
        sag = 4 * area.height() * share * (1 - share)
        return area.topLeft() + QPointF(share * area.width(), sag)

    painter.setPen(QPen(faded(CREAM, 0.5), 1))
    painter.drawPolyline([on_string(step / _SEGMENTS) for step in range(_SEGMENTS + 1)])
    painter.setPen(Qt.PenStyle.NoPen)
    for flag in range(flags):
        start = on_string((flag + 0.18) / flags)
        end = on_string((flag + 0.82) / flags)
        tip = (start + end) / 2 + QPointF(0, flag_length)
        painter.setBrush(QColor(FESTIVE[(number * flags + flag) % len(FESTIVE)]))
        painter.drawPolygon([start, end, tip])
