"""Paints effects on the timeline: a sign for each kind, a bar for its time, and its repeats."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPolygonF

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Hide, Jump, Show
from funfair.models.animation.effects.motions import (
    Draw,
    Erase,
    Fade,
    Morph,
    Move,
    Rotate,
    Scale,
    Tint,
)
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.timeline.layout import MARK_RADIUS, NAMES_WIDTH, Mark
from funfair.views.style.theme import GOLD, INK, faded, font, look, round_pen

_BAR_COLOR = "#7FD1B9"
_MAX_BAR_HEIGHT = 16
_LABEL_PIXELS = 10
_END_CAP_WIDTH = 3
_MIN_RUN_WIDTH = 5  # narrower repeats are hatched, and not drawn one by one

# The outline of each effect's sign, in units of its radius. Any other effect's sign is a disc.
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
    Draw: ((-1, 1), (-0.8, 0.2), (0.4, -1), (1, -0.4), (-0.2, 0.8)),
    Erase: ((-0.4, -0.7), (1.1, -0.7), (0.4, 0.7), (-1.1, 0.7)),
    Morph: ((0, -1.2), (0.35, -0.4), (1.15, -0.35), (0.55, 0.2), (0.7, 1), (0, 0.55), (-0.7, 1),
            (-0.55, 0.2), (-1.15, -0.35), (-0.35, -0.4)),
}  # fmt: skip


def paint_bar(painter: QPainter, mark: Mark, view_right: float) -> None:
    """Paint the bar that shows how long an effect lasts."""
    if mark.end_x <= mark.x:
        return
    _paint_repeats(painter, mark, view_right)
    bar = _bar_rect(mark, mark.x, mark.end_x, view_right)
    painter.setPen(round_pen(look.theme.good, 1))
    painter.setBrush(QColor(_BAR_COLOR))
    painter.drawRoundedRect(bar, 3, 3)
    end_cap = _bar_rect(mark, mark.end_x - _END_CAP_WIDTH, mark.end_x, view_right)
    painter.fillRect(end_cap, QColor(look.theme.good))
    hidden_by_names = max(NAMES_WIDTH - bar.left(), 0)
    room = bar.adjusted(hidden_by_names + MARK_RADIUS + 3, -2, -4, 2)
    _paint_label(painter, room, mark.effect.word())


def paint_sign(painter: QPainter, mark: Mark) -> None:
    """Paint the sign of an effect's kind, at its start."""
    effect = mark.effect
    centre = QPointF(max(mark.x, 0), mark.y)
    radius = min(MARK_RADIUS, mark.height / 2)
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(round_pen(look.theme.text, 1.2))
    targets = effect.targets()
    paint = targets.get("color")
    if paint is None:
        paint = targets.get("border_color")
    painter.setBrush(QColor(GOLD) if paint is None else brush_of(paint, box))
    outline = _OUTLINES.get(type(effect))
    if outline is not None:
        painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in outline]))
    else:
        painter.drawEllipse(centre, radius - 1, radius - 1)


def paint_chosen(painter: QPainter, mark: Mark, view_right: float) -> None:
    """Paint an effect with a ring round it."""
    paint_bar(painter, mark, view_right)
    rim = MARK_RADIUS + 2
    ring = _bar_rect(mark, mark.x - rim, max(mark.end_x + 2, mark.x + rim), view_right)
    painter.setPen(round_pen(look.theme.focus, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(ring.adjusted(0, -2, 0, 2), 5, 5)
    paint_sign(painter, mark)


def _bar_rect(mark: Mark, left: float, right: float, view_right: float) -> QRectF:
    """Return a stretch of a mark's lane, cut off just outside the view."""
    height = min(mark.height - 2, _MAX_BAR_HEIGHT)
    limit = view_right + MARK_RADIUS
    left = min(max(left, 0), limit)
    right = min(max(right, 0), limit)
    return QRectF(left, mark.y - height / 2, right - left, height)


def _paint_repeats(painter: QPainter, mark: Mark, view_right: float) -> None:
    """Paint the runs after the first as a paler bar, with a slope for each run's direction."""
    run_width = mark.end_x - mark.x
    end = min(mark.finish_x, view_right)
    if mark.effect.runs == 1 or end <= mark.end_x:
        return
    band = _bar_rect(mark, mark.end_x, end, view_right)
    color = look.theme.good
    painter.fillRect(band, faded(_BAR_COLOR, 0.35))
    if run_width < _MIN_RUN_WIDTH:
        painter.fillRect(band, QBrush(faded(color, 0.6), Qt.BrushStyle.BDiagPattern))
        return
    corners = []
    first_run_in_view = max(math.floor((NAMES_WIDTH - mark.x) / run_width), 1)
    for run in range(first_run_in_view, math.ceil((end - mark.x) / run_width)):
        left = mark.x + run * run_width
        right = mark.x + (run + 1) * run_width
        goes_backward = mark.effect.alternates and run % 2 == 1
        if goes_backward:
            corners += [QPointF(left, band.top()), QPointF(right, band.bottom())]
        else:
            corners += [QPointF(left, band.bottom()), QPointF(right, band.top())]
    painter.save()
    painter.setClipRect(band, Qt.ClipOperation.IntersectClip)
    painter.setPen(round_pen(faded(color, 0.7), 1))
    painter.drawPolyline(corners)
    painter.restore()


def _paint_label(painter: QPainter, room: QRectF, text: str) -> None:
    painter.setFont(font(_LABEL_PIXELS, bold=False))
    metrics = painter.fontMetrics()
    if metrics.horizontalAdvance(text) <= room.width() and metrics.height() <= room.height():
        painter.setPen(QColor(INK))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
