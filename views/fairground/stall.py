"""A stall: the button that leads to a tab, under a striped awning."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.views.style import art
from funfair.views.style.lettering import draw_title
from funfair.views.style.theme import BARK, CREAM, GOLD, INK, RED, faded, font, round_pen
from funfair.views.widgets.controls import set_tip
from funfair.views.widgets.painted_button import PaintedButton

WIDTH = 180

# Each stall's paint, and how far its roof bulges: below 0 it is a tent, and above 0 a dome.
_AWNINGS = (
    ("#1F8A7D", 0.75),
    ("#D9483F", -0.2),
    ("#2B7FC0", 0.4),
    ("#7058B5", -0.35),
    ("#D06F1B", 0.9),
    ("#C2477F", 0.1),
)
_STRIPES = 7
_PEAK = QPointF(WIDTH / 2, 24)
_EAVES = QRectF(6, 62, WIDTH - 12, 12)
_WINDOW = QRectF(16, 62, WIDTH - 32, 106)
_COUNTER = QRectF(10, 166, WIDTH - 20, 70)
_SIGN = QRectF(14, 157, WIDTH - 28, 29)
_INVITATION = QRectF(19, 187, WIDTH - 38, 44)
_HOVER_LIFT = 3


class Stall(PaintedButton):
    """Shows a tab's picture, its name, and a line that says what one does there."""

    HEIGHT = 244

    def __init__(self, tab: TabInfo, number: int) -> None:
        """`number` counts the stalls from the left, and chooses the awning."""
        super().__init__(tr(tab.title))
        self._tab = tab
        self._invitation = tr(tab.invitation) if tab.invitation else tr("Come in and play.")
        color, self._bulge = _AWNINGS[number % len(_AWNINGS)]
        self._color = QColor(color)
        set_tip(self, "")  # first, as that sets the description too
        self.setAccessibleDescription(self._invitation)

    def paint(self, painter: QPainter, area: QRectF) -> None:
        painter.setBrush(faded(INK, 0.2))
        painter.drawEllipse(QRectF(2, _COUNTER.bottom() - 8, WIDTH - 4, 15))
        if self.underMouse() and not self.isDown():
            painter.translate(0, -_HOVER_LIFT)
        if self.hasFocus():
            self._paint_focus_ring(painter)
        self._paint_window(painter)
        self._paint_awning(painter)
        self._paint_counter(painter)

    def _paint_focus_ring(self, painter: QPainter) -> None:
        outline = self._stripe(_EAVES.left(), _EAVES.right(), scallop=0)
        outline.addRoundedRect(_COUNTER, 6, 6)
        outline.addRect(_WINDOW.adjusted(-4, 0, 4, 0))
        painter.strokePath(outline, round_pen(INK, 11))
        painter.strokePath(outline, round_pen(GOLD, 8))

    def _paint_window(self, painter: QPainter) -> None:
        if self._tab.stall_picture:
            art.draw_once(painter, self._tab.stall_picture, _WINDOW)
        else:
            painter.fillRect(_WINDOW, self._color.darker(170))
            art.draw_centred(painter, self._tab.icon, WIDTH / 2, _WINDOW.center().y(), 68)
        for left in (_WINDOW.left() - 4, _WINDOW.right() - 2):
            painter.fillRect(QRectF(left, _WINDOW.top(), 6, _WINDOW.height()), QColor(BARK))

    def _paint_awning(self, painter: QPainter) -> None:
        top = _PEAK - QPointF(0, 18)
        painter.setPen(round_pen(BARK, 2))
        painter.drawLine(_PEAK, top)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(RED))
        painter.drawPolygon([top, top + QPointF(18, 5), top + QPointF(0, 10)])
        width = _EAVES.width() / _STRIPES
        for number in range(_STRIPES):
            left = _EAVES.left() + number * width
            stripe = self._stripe(left, left + width, _EAVES.height())
            painter.fillPath(stripe.translated(0, 2), faded(INK, 0.18))
            painter.fillPath(stripe, QColor(CREAM) if number % 2 else self._color)
        painter.setPen(round_pen(GOLD, 3))
        painter.drawLine(_EAVES.topLeft(), _EAVES.topRight())
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(GOLD))
        painter.drawEllipse(_PEAK, 4, 4)

    def _stripe(self, left: float, right: float, scallop: float) -> QPainterPath:
        """Return a stripe of the awning, from the peak to the eaves and round its scallop."""
        stripe = QPainterPath(_PEAK)
        stripe.quadTo(self._bend_towards(left), QPointF(left, _EAVES.top()))
        stripe.arcTo(QRectF(left, _EAVES.top() - scallop, right - left, 2 * scallop), 180, 180)
        stripe.lineTo(right, _EAVES.top())
        stripe.quadTo(self._bend_towards(right), _PEAK)
        return stripe

    def _bend_towards(self, across: float) -> QPointF:
        """Return the control point of the curve from the peak to a place on the eaves."""
        span = QPointF(across, _EAVES.top()) - _PEAK
        return _PEAK + QPointF(span.x() * (1 + self._bulge), span.y() * (1 - self._bulge)) / 2

    def _paint_counter(self, painter: QPainter) -> None:
        painter.setBrush(self._color)
        painter.drawRoundedRect(_COUNTER, 6, 6)
        painter.setBrush(QColor(CREAM))
        painter.drawRoundedRect(_COUNTER.adjusted(3, 3, -3, -3), 4, 4)
        painter.setBrush(self._color.darker(135))
        painter.setPen(round_pen(GOLD, 1.6))
        painter.drawRoundedRect(_SIGN, 9, 9)
        draw_title(painter, tr(self._tab.title), _SIGN.adjusted(6, 4, -6, -3), CREAM)
        painter.setFont(font(13))
        painter.setPen(QColor(INK))
        flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(_INVITATION, flags, self._invitation)
