"""Paints the timeline: its rows, marks, ruler and playhead."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from funfair.models.animation.effects import ChangeColor, Effect, Hide, Jump, Show
from funfair.models.animation.motions import Fade, Move, Rotate, Scale, Tint
from funfair.views.animation.timeline_layout import (
    MARK_RADIUS,
    NAMES_WIDTH,
    ROW_HEIGHT,
    RULER_HEIGHT,
    Mark,
    TimelineLayout,
)
from funfair.views.style.theme import GOLD, SKY, faded, font, look, round_pen

_TEXT_PIXELS = 12
_NUMBER_WIDTH = 54
_SWATCH = 12
_GAP = 7
_BAR_HEIGHT = 14
_SPAN_HEIGHT = 4

# Each kind has an outline of its own, in radii. One that has none here is a disc.
_OUTLINES: dict[type[Effect], tuple[tuple[float, float], ...]] = {
    Show: ((0, -1), (1, 0.8), (-1, 0.8)),
    Hide: ((0, 1), (1, -0.8), (-1, -0.8)),
    Jump: ((0, -1), (1, 0), (0, 1), (-1, 0)),
    Move: ((-0.8, -1), (1, 0), (-0.8, 1), (-0.3, 0)),
    Fade: ((-0.8, -0.9), (0.8, -0.9), (0.2, 0), (0.8, 0.9), (-0.8, 0.9), (-0.2, 0)),
    Scale: ((-0.8, -0.8), (0.8, -0.8), (0.8, 0.8), (-0.8, 0.8)),
    Rotate: ((-0.3, -1), (0.3, -0.3), (1, -0.3), (0.3, 0.3), (0.3, 1), (-0.3, 0.3), (-1, 0.3),
             (-0.3, -0.3)),
    Tint: ((0, -1.2), (0.8, 0.2), (0.5, 0.9), (-0.5, 0.9), (-0.8, 0.2)),
}  # fmt: skip


def paint_rows(painter: QPainter, layout: TimelineLayout, selected: int | None) -> None:
    """Paint the background and the names, then clip to the frames and paint ruler and rows."""
    theme = look.theme
    painter.setFont(font(_TEXT_PIXELS, bold=False))
    painter.fillRect(0, 0, layout.width, layout.height, QColor(theme.field))
    painter.fillRect(0, 0, NAMES_WIDTH, layout.height, QColor(theme.panel))
    painter.fillRect(0, 0, layout.width, RULER_HEIGHT, QColor(theme.panel))
    for row in layout.rows():
        if row == selected:
            painter.fillRect(0, layout.top_of(row), layout.width, ROW_HEIGHT, QColor(theme.hover))
            painter.fillRect(0, layout.top_of(row), 4, ROW_HEIGHT, QColor(theme.accent))
        _paint_name(painter, layout, row)
    painter.fillRect(0, RULER_HEIGHT - 1, layout.width, 1, QColor(theme.line))
    painter.fillRect(NAMES_WIDTH - 1, 0, 1, layout.height, QColor(theme.line))
    painter.setClipRect(NAMES_WIDTH, 0, layout.width, layout.height)
    for frame in layout.ticks():
        x = round(layout.x_of(frame))
        painter.fillRect(x, RULER_HEIGHT // 3, 1, layout.height, faded(theme.line, 0.7))
        painter.setPen(QColor(theme.muted))
        if x + _GAP + painter.fontMetrics().horizontalAdvance(f"{frame:,}") < layout.width:
            painter.drawText(x + _GAP - 2, RULER_HEIGHT - _GAP, f"{frame:,}")
    for row in layout.rows():
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(SKY, 0.55))
        top = layout.top_of(row) + (ROW_HEIGHT - _BAR_HEIGHT) / 2
        for left, right in layout.bars(row):
            painter.drawRoundedRect(QRectF(left, top, right - left, _BAR_HEIGHT), 4, 4)
        for mark in layout.marks(row):
            _paint_span(painter, layout, mark)
        for mark in layout.marks(row):
            _paint_head(painter, layout, mark)


def paint_chosen_mark(painter: QPainter, layout: TimelineLayout, mark: Mark) -> None:
    """Paint a mark with a ring round it."""
    painter.setPen(round_pen(look.theme.focus, 2))
    painter.setBrush(QColor(look.theme.field))
    painter.drawEllipse(_centre(layout, mark), MARK_RADIUS + 3.5, MARK_RADIUS + 3.5)
    _paint_head(painter, layout, mark)


def paint_pointer(painter: QPainter, layout: TimelineLayout, frame: int, color: str) -> None:
    """Paint a line down through a frame, under a flag with its number."""
    x, text = layout.x_of(frame), f"{frame:,}"
    if not NAMES_WIDTH <= x <= layout.width:
        return
    painter.setPen(round_pen(color, 2))
    painter.drawLine(QLineF(x, RULER_HEIGHT / 2, x, layout.height))
    painter.setFont(font(_TEXT_PIXELS))
    width = painter.fontMetrics().horizontalAdvance(text) + 2 * _GAP
    left = min(max(x - width / 2, NAMES_WIDTH + 1), layout.width - width - 1)
    flag = QRectF(left, 4, width, RULER_HEIGHT - 8)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(flag, _GAP, _GAP)
    painter.setPen(QColor(look.theme.on_accent))
    painter.drawText(flag, Qt.AlignmentFlag.AlignCenter, text)


def _paint_name(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    shape, top = layout.animation.elements[row].shape, layout.top_of(row)
    middle = Qt.AlignmentFlag.AlignVCenter
    painter.setPen(QColor(look.theme.muted))
    number = QRectF(0, top, _NUMBER_WIDTH, ROW_HEIGHT)
    painter.drawText(number, middle | Qt.AlignmentFlag.AlignRight, str(row + 1))
    swatch = QRectF(_NUMBER_WIDTH + _GAP, top + (ROW_HEIGHT - _SWATCH) / 2, _SWATCH, _SWATCH)
    painter.setBrush(QColor(*shape.initial("color")))
    painter.drawRoundedRect(swatch, 3, 3)
    painter.setPen(QColor(look.theme.text))
    left = swatch.right() + _GAP
    painter.drawText(QRectF(left, top, NAMES_WIDTH - left, ROW_HEIGHT), middle, shape.word())


def _centre(layout: TimelineLayout, mark: Mark) -> QPointF:
    return QPointF(max(mark.x, 0), layout.top_of(mark.element) + ROW_HEIGHT / 2)


def _paint_span(painter: QPainter, layout: TimelineLayout, mark: Mark) -> None:
    if mark.end_x > mark.x:
        start = _centre(layout, mark)
        end = QPointF(min(mark.end_x, layout.width + MARK_RADIUS), start.y())
        painter.setPen(round_pen(faded(look.theme.good, 0.6), _SPAN_HEIGHT))
        painter.drawLine(start, end)
        painter.setPen(round_pen(look.theme.good, 2))
        painter.drawLine(end - QPointF(0, _SPAN_HEIGHT), end + QPointF(0, _SPAN_HEIGHT))


def _paint_head(painter: QPainter, layout: TimelineLayout, mark: Mark) -> None:
    effect, centre = mark.effect, _centre(layout, mark)
    painter.setPen(round_pen(look.theme.text, 1.2))
    painter.setBrush(
        QColor(*effect.color) if isinstance(effect, ChangeColor | Tint) else QColor(GOLD)
    )
    if outline := _OUTLINES.get(type(effect)):
        painter.drawPolygon(QPolygonF([centre + QPointF(*each) * MARK_RADIUS for each in outline]))
    else:
        painter.drawEllipse(centre, MARK_RADIUS - 1, MARK_RADIUS - 1)
