"""A big round picture to click, with or without a name under it."""

import re

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent

from funfair.views.players.portrait import draw_portrait
from funfair.views.style import art
from funfair.views.style.theme import SMOOTH, font, look, round_pen
from funfair.views.widgets.controls import Button, draw_ring, set_tip

_PADDING = 7
_RADIUS = 16
_CAPTION_WIDTH = 112
_CAPTION_PIXELS = 15
_CAPTION_HEIGHT = 40
_BADGE_SIDE = 26
_BADGE_ICON_SIDE = 16


class PortraitButton(Button):
    """A picture as a button. When it is marked, it has a ring and a tick.

    Attributes:
        is_marked: Whether it is the current player, or the chosen picture.
        shows_pencil: Whether a pencil says that a click will change the player.
    """

    def __init__(self, picture: str, name: str, side: int, has_caption: bool = True) -> None:
        """Show one of `PICTURES`, or with no picture a plus sign."""
        super().__init__(name)
        self.setText("")  # the caption is painted here, to fit the button
        self.is_marked = False
        self.shows_pencil = False
        self._picture = picture
        self._side = side
        self._lines = _caption_lines(name) if has_caption else []
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        size = QSize(side, side)
        if has_caption:
            size = QSize(_CAPTION_WIDTH, side + _CAPTION_HEIGHT)
        self.setFixedSize(size + QSize(2 * _PADDING, 2 * _PADDING))
        if " ".join(self._lines) != name:
            set_tip(self, name)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = look.theme
        circle = QRectF((self.width() - self._side) / 2, _PADDING, self._side, self._side)
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            if self.isDown() or self.underMouse() or self.hasFocus():
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(theme.line if self.isDown() else theme.hover))
                painter.drawRoundedRect(QRectF(self.rect()), _RADIUS, _RADIUS)
            self._paint_picture(painter, circle)
            if self.is_marked or self.isChecked():
                painter.setPen(round_pen(theme.good, 4))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawEllipse(circle)
                _paint_badge(painter, circle.right(), circle.bottom(), "tick", theme.good)
            if self.shows_pencil:
                _paint_badge(
                    painter, circle.right(), circle.top() + _BADGE_SIDE, "edit", theme.text
                )
            painter.setPen(QColor(theme.text))
            painter.setFont(font(_CAPTION_PIXELS))
            caption = QRectF(0, circle.bottom() + 3, self.width(), self.height())
            painter.drawText(caption, Qt.AlignmentFlag.AlignHCenter, "\n".join(self._lines))
            if self.hasFocus():
                draw_ring(painter, QRectF(self.rect()), theme.text, _RADIUS)

    def _paint_picture(self, painter: QPainter, circle: QRectF) -> None:
        if self._picture:
            draw_portrait(painter, self._picture, circle)
            return
        pen = round_pen(look.theme.muted, 2)
        pen.setDashPattern([3, 4])
        painter.setPen(pen)
        painter.setBrush(QColor(look.theme.field))
        painter.drawEllipse(circle.adjusted(3, 3, -3, -3))
        middle = circle.center()
        art.draw_centred(
            painter, "icons/add", middle.x(), middle.y(), self._side / 2, look.theme.accent
        )


def _paint_badge(painter: QPainter, right: float, bottom: float, icon: str, color: str) -> None:
    badge = QRectF(right - _BADGE_SIDE, bottom - _BADGE_SIDE, _BADGE_SIDE, _BADGE_SIDE)
    painter.setPen(round_pen(look.theme.panel, 2))
    painter.setBrush(QColor(color))
    painter.drawEllipse(badge)
    middle = badge.center()
    art.draw_centred(
        painter, f"icons/{icon}", middle.x(), middle.y(), _BADGE_ICON_SIDE, look.theme.panel
    )


def _caption_lines(name: str) -> list[str]:
    """Return a name on one line or two. Cuts keep its end, which tells namesakes apart."""
    metrics = QFontMetrics(font(_CAPTION_PIXELS))
    lines = [name]
    if metrics.horizontalAdvance(name) > _CAPTION_WIDTH:
        lines = re.split(r" |(?<=-)(?=\S)", name, maxsplit=1)  # at a space, or after a hyphen
    return [
        metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, _CAPTION_WIDTH) for line in lines
    ]
