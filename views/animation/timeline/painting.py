"""Paints the timeline: its rows, names, ruler and playhead."""

from collections.abc import Container

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.i18n.translation import local_number, tr
from funfair.views.animation.drawing.brushes import brush_of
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
_SWATCH = 12
_GAP = 7
_BAR_HEIGHT = ROW_HEIGHT - 4
_LONGEST_LABEL = 80


def label_of(shape: Shape, note: str = "") -> str:
    """Return what a row is called: its name, or else its comment, or else what it is."""
    if isinstance(shape, Copy) and shape.of and not (shape.name or note):
        return (
            f"{local_number(shape.count)} × {shape.of}"
            if shape.count != 1
            else tr("{} again").format(shape.of)
        )
    words = shape.rows[0] if isinstance(shape, Text) else ""
    return (shape.name or note or (words and f"“{words}”") or shape.word())[:_LONGEST_LABEL]


def paint_rows(painter: QPainter, layout: TimelineLayout, selected: Container[int]) -> None:
    """Paint the background and the names, then clip to the frames and paint ruler and rows."""
    theme = look.theme
    painter.fillRect(0, 0, layout.width, layout.height, QColor(theme.field))
    painter.fillRect(0, 0, NAMES_WIDTH, layout.height, QColor(theme.panel))
    painter.fillRect(0, 0, layout.width, RULER_HEIGHT, QColor(theme.panel))
    for row in layout.rows():
        if layout.order.indexes[row] in selected:
            painter.fillRect(0, layout.top_of(row), layout.width, ROW_HEIGHT, QColor(theme.hover))
            painter.fillRect(0, layout.top_of(row), 4, ROW_HEIGHT, QColor(theme.accent))
        _paint_name(painter, layout, row)
    painter.fillRect(0, RULER_HEIGHT - 1, layout.width, 1, QColor(theme.line))
    painter.fillRect(NAMES_WIDTH - 1, 0, 1, layout.height, QColor(theme.line))
    painter.setClipRect(NAMES_WIDTH, 0, layout.width, layout.height)
    painter.setFont(font(_TEXT_PIXELS, bold=False))
    painter.setPen(QColor(theme.muted))
    for frame, text in layout.ticks():
        x = round(layout.x_of(frame))
        painter.fillRect(x, RULER_HEIGHT // 3, 1, layout.height, faded(theme.line, 0.7))
        if x + _GAP + painter.fontMetrics().horizontalAdvance(text) < layout.width:
            painter.drawText(x + _GAP - 2, RULER_HEIGHT - _GAP, text)
    for row in layout.rows():
        _paint_presence(painter, layout, row)
        for mark in layout.marks(row):
            paint_bar(painter, mark, layout.width)
        for mark in layout.marks(row):
            paint_sign(painter, mark)


def paint_pointer(painter: QPainter, layout: TimelineLayout, frame: int, color: str) -> None:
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


def _paint_presence(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    """Paint when an element is shown, and when anything that is folded into its row changes."""
    index = layout.order.indexes[row]
    top = layout.top_of(row) + (ROW_HEIGHT - _BAR_HEIGHT) / 2
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(SKY, 0.3))
    for left, right in layout.bars(row):
        painter.drawRoundedRect(QRectF(left, top, right - left, _BAR_HEIGHT), 4, 4)
    element = layout.element(row)
    if not (element.effects or layout.order.is_unfolded(index)):
        first, last = layout.animation.tree.span(index)
        first = max(first, 1)
        last = min(last, layout.animation.frames + 1)
        if first <= last:
            ends = (min(max(layout.x_of(it), 0), layout.width) for it in (first, last))
            pen = round_pen(faded(look.theme.good, 0.6), 3)
            pen.setStyle(Qt.PenStyle.DotLine)
            painter.setPen(pen)
            painter.drawLine(*(QPointF(x, top + _BAR_HEIGHT / 2) for x in ends))


def _paint_name(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    shape = layout.element(row).shape
    top = layout.top_of(row)
    theme = look.theme
    left = layout.indent_of(row) + FOLD_WIDTH
    middle = top + ROW_HEIGHT / 2
    is_unfolded = layout.order.is_unfolded(layout.order.indexes[row])
    if is_unfolded is not None:
        arrow = ((-4, -2), (0, 2), (4, -2)) if is_unfolded else ((-2, -4), (2, 0), (-2, 4))
        painter.setPen(round_pen(theme.text, 1.8))
        painter.drawPolyline([QPointF(left - _GAP - 1 + x, middle + y) for x, y in arrow])
    _paint_swatch(painter, shape, QRectF(left, middle - _SWATCH / 2, _SWATCH, _SWATCH))
    lettering = font(_TEXT_PIXELS, bold=is_unfolded is not None)
    lettering.setItalic(shape.template)
    painter.setFont(lettering)
    painter.setPen(QColor(theme.muted if shape.template else theme.text))
    left += _SWATCH + _GAP
    room = NAMES_WIDTH - left - _GAP
    label = label_of(shape, layout.note_of(layout.order.indexes[row]))
    text = painter.fontMetrics().elidedText(label, Qt.TextElideMode.ElideRight, room)
    painter.drawText(QRectF(left, top, room, ROW_HEIGHT), Qt.AlignmentFlag.AlignVCenter, text)


def _paint_swatch(painter: QPainter, shape: Shape, box: QRectF) -> None:
    """Paint a shape's colour, or its border's if it has no other; of a group, two empty boxes."""
    painter.setPen(QColor(look.theme.muted))
    paint = shape.initial("color")
    if paint == NO_COLOR:
        paint = shape.initial("border_color")
    painter.setBrush(brush_of(paint, box) if paint else QColor(look.theme.panel))
    if isinstance(shape, Group):
        painter.drawRoundedRect(box.adjusted(3, -1, 1, -3), 2, 2)
        box = box.adjusted(0, 3, -3, 0)
    painter.drawRoundedRect(box, 2, 2)
