"""The signs on a spin box's buttons at finger size, where Qt's arrows would be too small."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from funfair.views.style.theme import FINGER_WIDTH, look, round_pen

_SIGN_RADIUS = 5


def paint_minus_and_plus(widget: QWidget) -> None:
    """Paint the signs of a number's two buttons, which finger.qss puts side by side."""
    plus = QPointF(widget.width() - FINGER_WIDTH / 2, widget.height() / 2)
    minus = plus - QPointF(FINGER_WIDTH, 0)
    across = QPointF(_SIGN_RADIUS, 0)
    down = QPointF(0, _SIGN_RADIUS)
    with QPainter(widget) as painter:
        painter.setPen(
            round_pen(look.theme.muted if widget.isEnabled() else look.theme.disabled, 2)
        )
        painter.drawLine(minus - across, minus + across)
        painter.drawLine(plus - across, plus + across)
        painter.drawLine(plus - down, plus + down)
