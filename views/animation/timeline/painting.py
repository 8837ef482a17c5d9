"""Paints the timeline: its rows, names, ruler and playhead."""

from collections.abc import Container

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.geometry import clamp
from funfair.models.i18n.translation import local_number
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.timeline.labels import label_of
from funfair.views.animation.timeline.layout import (
    FOLD_WIDTH,
    NAMES_WIDTH,
    ROW_HEIGHT,
    RULER_HEIGHT,
    TimelineLayout,
)
from funfair.views.animation.timeline.mark_painting import paint_bar, paint_sign
from funfair.views.style.theme import SKY, faded, font, look, round_pen

_TEXT_PIXELS = 12
_SWATCH_SIDE = 12
_GAP = 7
_BAR_HEIGHT = ROW_HEIGHT - 4
_SELECTED_STRIPE_WIDTH = 4
_UNFOLDED_ARROW = ((-4, -2), (0, 2), (4, -2))
_FOLDED_ARROW = ((-2, -4), (2, 0), (-2, 4))


def paint_rows(painter: QPainter, layout: TimelineLayout, selected: Container[int]) -> None:
    """Paint the background and the names, then clip to the frames and paint ruler and rows."""
    theme = look.theme
    painter.fillRect(0, 0, layout.width, layout.height, QColor(theme.field))
    painter.fillRect(0, 0, NAMES_WIDTH, layout.height, QColor(theme.panel))
    painter.fillRect(0, 0, layout.width, RULER_HEIGHT, QColor(theme.panel))
    for row in layout.rows():
        if layout.order.indexes[row] in selected:
            top = layout.top_of(row)
            painter.fillRect(0, top, layout.width, ROW_HEIGHT, QColor(theme.hover))
            painter.fillRect(0, top, _SELECTED_STRIPE_WIDTH, ROW_HEIGHT, QColor(theme.accent))
        _paint_name(painter, layout, row)
    painter.fillRect(0, RULER_HEIGHT - 1, layout.width, 1, QColor(theme.line))
    painter.fillRect(NAMES_WIDTH - 1, 0, 1, layout.height, QColor(theme.line))
    painter.setClipRect(NAMES_WIDTH, 0, layout.width, layout.height)
    _paint_ruler(painter, layout)
    for row in layout.rows():
        _paint_visible_bars(painter, layout, row)
        _paint_folded_activity(painter, layout, row)
        for mark in layout.marks(row):
            paint_bar(painter, mark, layout.width)
        for mark in layout.marks(row):
            paint_sign(painter, mark)


def paint_frame_flag(painter: QPainter, layout: TimelineLayout, frame: int, color: str) -> None:
    """Paint a line down through a frame, under a flag with its number."""
    x = layout.x_of(frame)
    text = local_number(frame)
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


def _paint_ruler(painter: QPainter, layout: TimelineLayout) -> None:
    painter.setFont(font(_TEXT_PIXELS, bold=False))
    painter.setPen(QColor(look.theme.muted))
    for frame, text in layout.ticks():
        x = round(layout.x_of(frame))
        painter.fillRect(x, RULER_HEIGHT // 3, 1, layout.height, faded(look.theme.line, 0.7))
        if x + _GAP + painter.fontMetrics().horizontalAdvance(text) < layout.width:
            painter.drawText(x + _GAP - 2, RULER_HEIGHT - _GAP, text)


def _paint_visible_bars(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    """Paint a bar over the frames in which a row's element is visible."""
    top = layout.top_of(row) + (ROW_HEIGHT - _BAR_HEIGHT) / 2
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(SKY, 0.3))
    for left, right in layout.bars(row):
        painter.drawRoundedRect(QRectF(left, top, right - left, _BAR_HEIGHT), 4, 4)


def _paint_folded_activity(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    """In a row with no effects, dot the frames in which whatever is folded into it changes."""
    index = layout.order.indexes[row]
    if layout.element(row).effects or layout.order.is_unfolded(index):
        return
    first, last = layout.animation.tree.span(index)
    first = max(first, 1)
    last = min(last, layout.animation.frames + 1)
    if first > last:
        return
    left = clamp(layout.x_of(first), 0, layout.width)
    right = clamp(layout.x_of(last), 0, layout.width)
    y = layout.top_of(row) + ROW_HEIGHT / 2
    pen = round_pen(faded(look.theme.good, 0.6), 3)
    pen.setStyle(Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def _paint_name(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    shape = layout.element(row).shape
    top = layout.top_of(row)
    theme = look.theme
    left = layout.indent_of(row) + FOLD_WIDTH
    middle = top + ROW_HEIGHT / 2
    is_unfolded = layout.order.is_unfolded(layout.order.indexes[row])
    if is_unfolded is not None:
        arrow = _UNFOLDED_ARROW if is_unfolded else _FOLDED_ARROW
        painter.setPen(round_pen(theme.text, 1.8))
        painter.drawPolyline([QPointF(left - _GAP - 1 + x, middle + y) for x, y in arrow])
    _paint_swatch(
        painter, shape, QRectF(left, middle - _SWATCH_SIDE / 2, _SWATCH_SIDE, _SWATCH_SIDE)
    )
    lettering = font(_TEXT_PIXELS, bold=is_unfolded is not None)
    lettering.setItalic(shape.template)
    painter.setFont(lettering)
    painter.setPen(QColor(theme.muted if shape.template else theme.text))
    left += _SWATCH_SIDE + _GAP
    room = NAMES_WIDTH - left - _GAP
    label = label_of(shape, layout.note_of(layout.order.indexes[row]))
    text = painter.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, room)
    painter.drawText(QRectF(left, top, room, ROW_HEIGHT), Qt.AlignmentFlag.AlignVCenter, text)


def _paint_swatch(painter: QPainter, shape: Shape, box: QRectF) -> None:
    """Paint a box of a shape's colour, or else of its border's. A group gets two boxes."""
    painter.setPen(QColor(look.theme.muted))
    paint = shape.initial("color")
    if paint == NO_COLOR:
        paint = shape.initial("border_color")
    painter.setBrush(QColor(look.theme.panel) if paint is None else brush_of(paint, box))
    if isinstance(shape, Group):
        painter.drawRoundedRect(box.adjusted(3, -1, 1, -3), 2, 2)
        box = box.adjusted(0, 3, -3, 0)
    painter.drawRoundedRect(box, 2, 2)
