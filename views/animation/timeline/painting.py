"""Paints the timeline's rows: their names, and what lies in them."""

from collections.abc import Container

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter

from funfair.models.animation.editing.timeline.bars import Bar
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.geometry import clamp
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.timeline.layout import (
    FOLD_WIDTH,
    NAMES_WIDTH,
    TimelineLayout,
    row_height,
)
from funfair.views.animation.timeline.mark_painting import (
    paint_bar,
    paint_cut,
    paint_ring,
    paint_signs,
    paint_thin_bar,
)
from funfair.views.animation.timeline.marks import MarkKind
from funfair.views.animation.timeline.ruler_painting import paint_ruler
from funfair.views.animation.timeline.waveform import paint_sound
from funfair.views.style.theme import GOLD, SKY, faded, font, look, round_pen

_TEXT_PIXELS = 12
_SWATCH_SIDE = 12
_GAP = 7
_BAR_MARGIN = 2
_SELECTED_STRIPE_WIDTH = 4
_UNFOLDED_ARROW = ((-4, -2), (0, 2), (4, -2))
_FOLDED_ARROW = ((-2, -4), (2, 0), (-2, 4))
# The outlines that stand in place of a swatch, in pixels from its top left.
_PICTOGRAMS: dict[type[Shape], tuple[tuple[float, float], ...]] = {
    Camera: ((0, 2), (8, 2), (8, 5), (12, 2.5), (12, 9.5), (8, 7), (8, 10), (0, 10)),
    Scene: ((0, 3), (11, 0), (11.5, 2), (2, 5), (12, 5), (12, 11.5), (0.5, 11.5)),
    Sound: ((1, 4), (4, 4), (9, 0), (9, 12), (4, 8), (1, 8)),
}


def paint_rows(
    painter: QPainter,
    layout: TimelineLayout,
    frame: int,
    selected: Container[int],
    chosen: Container[Bar],
) -> None:
    """Paint the names, then clip to the frames and paint the ruler and the rows."""
    theme = look.theme
    painter.fillRect(0, 0, NAMES_WIDTH, layout.height, QColor(theme.panel))
    painter.fillRect(0, 0, layout.width, layout.ruler_height, QColor(theme.panel))
    for row in layout.rows():
        index = layout.order.indexes[row]
        is_lane = row in layout.order.lanes
        if index in selected:
            top = layout.top_of(row)
            painter.fillRect(
                0, top, layout.width, row_height(), faded(theme.hover, 0.4 if is_lane else 1)
            )
            painter.fillRect(0, top, _SELECTED_STRIPE_WIDTH, row_height(), QColor(theme.accent))
        if is_lane:
            _paint_lane_name(painter, layout, row)
        else:
            _paint_name(painter, layout, row, is_on=frame in layout.film_bars.frames_on(index))
    painter.fillRect(0, layout.ruler_height - 1, layout.width, 1, QColor(theme.line))
    painter.fillRect(NAMES_WIDTH - 1, 0, 1, layout.height, QColor(theme.line))
    painter.setClipRect(NAMES_WIDTH, 0, layout.width, layout.height)
    paint_ruler(painter, layout, frame)
    for row in layout.rows():
        _paint_row(painter, layout, row, chosen)


def paint_box(painter: QPainter, box: QRectF) -> None:
    """Paint the box that is being dragged round some marks."""
    painter.setPen(round_pen(look.theme.focus, 1))
    painter.setBrush(faded(look.theme.focus, 0.12))
    painter.drawRect(box)


def _paint_row(painter: QPainter, layout: TimelineLayout, row: int, chosen: Container[Bar]) -> None:
    marks = layout.marks(row)
    _paint_visible_bars(painter, layout, row)
    for mark in marks:
        if mark.kind is MarkKind.EFFECTS:
            paint_bar(painter, mark, layout.width)
        elif mark.kind is MarkKind.SOUND:
            paint_sound(painter, layout, mark)
        else:
            paint_thin_bar(painter, mark, layout.width)
    _paint_dots(painter, layout, row)
    _veil_while_off(painter, layout, row)
    end = layout.film_bars.frames_on(layout.order.indexes[row]).stop
    for mark in marks:
        if mark.times.first < end < mark.times.last and 0 < layout.x_of(end) < layout.width:
            paint_cut(painter, mark, layout.x_of(end))
        if all(bar in chosen for bar in mark.bars):
            paint_ring(painter, mark, layout.width)
        paint_signs(painter, mark)


def _paint_visible_bars(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    """Paint a bar over the frames in which a row's element is visible, or its scene is on."""
    shape = layout.element(row).shape
    if row in layout.order.lanes or isinstance(shape, Sound):
        return
    top = layout.top_of(row) + _BAR_MARGIN
    height = row_height() - 2 * _BAR_MARGIN
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(GOLD, 0.45) if isinstance(shape, Scene) else faded(SKY, 0.3))
    for left, right in layout.bars(row):
        painter.drawRoundedRect(QRectF(left, top, right - left, height), 4, 4)


def _veil_while_off(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    """Dim a row after its scene or the film has ended, and hatch it while its scene is off."""
    index = layout.order.indexes[row]
    frames = layout.film_bars.frames_on(index)

    def stretch(left: float, right: float) -> QRectF:
        left = clamp(left, 0, layout.width)
        right = clamp(right, left, layout.width)
        return QRectF(left, layout.top_of(row), right - left, row_height())

    end_x = layout.x_of(frames.stop)
    if any(mark.end_x > end_x for mark in layout.marks(row)):
        painter.fillRect(stretch(end_x + 1, layout.width), faded(look.theme.field, 0.65))
    if layout.element(row).scene is not None:
        hatching = QBrush(faded(look.theme.line, 0.6), Qt.BrushStyle.BDiagPattern)
        painter.fillRect(stretch(layout.x_of(1), layout.x_of(frames.start)), hatching)
        painter.fillRect(stretch(end_x, layout.x_of(layout.animation.frames + 1)), hatching)


def _paint_dots(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    """Dot the frames in which whatever is folded into a row changes."""
    dots = layout.dots(row)
    if dots is None:
        return
    left, right = dots
    left = clamp(left, 0, layout.width)
    right = clamp(right, left + 1, layout.width + 1)
    group_heights = (mark.y for mark in layout.marks(row) if mark.kind is MarkKind.GROUP)
    y = next(group_heights, layout.top_of(row) + row_height() / 2)
    pen = round_pen(look.theme.good, 3)
    pen.setStyle(Qt.PenStyle.DotLine)
    painter.setPen(pen)
    painter.drawLine(QPointF(left, y), QPointF(right, y))


def _paint_lane_name(painter: QPainter, layout: TimelineLayout, row: int) -> None:
    top = layout.top_of(row)
    left = layout.indent_of(row) + FOLD_WIDTH + _SWATCH_SIDE + _GAP
    painter.fillRect(left - _SWATCH_SIDE - _GAP - 4, top, 1, row_height(), QColor(look.theme.line))
    painter.setFont(font(_TEXT_PIXELS, bold=False))
    painter.setPen(QColor(look.theme.muted))
    room = QRectF(left - _GAP, top, NAMES_WIDTH - left + _GAP, row_height())
    painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, layout.label(row))


def _paint_name(painter: QPainter, layout: TimelineLayout, row: int, is_on: bool) -> None:
    index = layout.order.indexes[row]
    shape = layout.element(row).shape
    top = layout.top_of(row)
    theme = look.theme
    left = layout.indent_of(row) + FOLD_WIDTH
    middle = top + row_height() / 2
    is_unfolded = layout.order.is_unfolded(index)
    if is_unfolded is not None:
        arrow = _UNFOLDED_ARROW if is_unfolded else _FOLDED_ARROW
        painter.setPen(round_pen(theme.text, 1.8))
        painter.drawPolyline([QPointF(left - _GAP - 1 + x, middle + y) for x, y in arrow])
    _paint_swatch(
        painter, shape, QRectF(left, middle - _SWATCH_SIDE / 2, _SWATCH_SIDE, _SWATCH_SIDE)
    )
    lettering = font(_TEXT_PIXELS, bold=bool(layout.order.held_by(index)))
    lettering.setItalic(shape.template)
    painter.setFont(lettering)
    painter.setPen(QColor(theme.text if is_on and not shape.template else theme.muted))
    left += _SWATCH_SIDE + _GAP
    room = NAMES_WIDTH - left - _GAP
    text = painter.fontMetrics().elidedText(layout.label(row), Qt.TextElideMode.ElideRight, room)
    painter.drawText(QRectF(left, top, room, row_height()), Qt.AlignmentFlag.AlignVCenter, text)


def _paint_swatch(painter: QPainter, shape: Shape, box: QRectF) -> None:
    """Paint a box of a shape's colour, or else of its border's. A group gets two boxes."""
    painter.setPen(QColor(look.theme.muted))
    if type(shape) in _PICTOGRAMS:
        painter.setBrush(QColor(look.theme.muted))
        outline = _PICTOGRAMS[type(shape)]
        painter.drawPolygon([box.topLeft() + QPointF(x, y) for x, y in outline])
        return
    paint = shape.initial("color")
    if paint == NO_COLOR:
        paint = shape.initial("border_color")
    painter.setBrush(QColor(look.theme.panel) if paint is None else brush_of(paint, box))
    if isinstance(shape, Group):
        painter.drawRoundedRect(box.adjusted(3, -1, 1, -3), 2, 2)
        box = box.adjusted(0, 3, -3, 0)
    painter.drawRoundedRect(box, 2, 2)
