"""Paints effects on the timeline: a sign for each kind, a bar for its time, and its repeats."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QPainter, QPolygonF

from funfair.models.animation.effects.effect import Effect
from funfair.models.animation.effects.instant import Hide, Jump, Show
from funfair.models.animation.effects.motions import Fade, Move, Rotate, Scale, Tint
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.timeline.layout import MARK_RADIUS, NAMES_WIDTH, Mark
from funfair.views.style.theme import GOLD, INK, faded, font, look, round_pen

_BAR_COLOR = "#7FD1B9"
_TALLEST_BAR = 16
_LABEL_PIXELS = 10
_NARROWEST_RUN = 5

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


def paint_bar(painter: QPainter, mark: Mark, right: float) -> None:
    """Paint an effect's time, up to the right of the view."""
    if mark.end_x <= mark.x:
        return
    _paint_repeats(painter, mark, right)
    bar = _bar(mark, mark.x, mark.end_x, right)
    painter.setPen(round_pen(look.theme.good, 1))
    painter.setBrush(QColor(_BAR_COLOR))
    painter.drawRoundedRect(bar, 3, 3)
    painter.fillRect(_bar(mark, mark.end_x - 3, mark.end_x, right), QColor(look.theme.good))
    room = bar.adjusted(max(NAMES_WIDTH - bar.left(), 0) + MARK_RADIUS + 3, -2, -4, 2)
    _paint_label(painter, room, mark.effect.word())


def paint_sign(painter: QPainter, mark: Mark) -> None:
    """Paint the sign of an effect's kind, at its start."""
    effect = mark.effect
    centre = QPointF(max(mark.x, 0), mark.y)
    radius = min(MARK_RADIUS, mark.height / 2)
    box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    painter.setPen(round_pen(look.theme.text, 1.2))
    targets = effect.targets()
    paint = targets.get("color") or targets.get("border_color")
    painter.setBrush(brush_of(paint, box) if paint else QColor(GOLD))
    if outline := _OUTLINES.get(type(effect)):
        painter.drawPolygon(QPolygonF([centre + QPointF(*each) * radius for each in outline]))
    else:
        painter.drawEllipse(centre, radius - 1, radius - 1)


def paint_chosen(painter: QPainter, mark: Mark, right: float) -> None:
    """Paint an effect with a ring round it."""
    paint_bar(painter, mark, right)
    rim = MARK_RADIUS + 2
    ring = _bar(mark, mark.x - rim, max(mark.end_x + 2, mark.x + rim), right)
    painter.setPen(round_pen(look.theme.focus, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(ring.adjusted(0, -2, 0, 2), 5, 5)
    paint_sign(painter, mark)


def _bar(mark: Mark, left: float, end: float, right: float) -> QRectF:
    height = min(mark.height - 2, _TALLEST_BAR)
    left, end = (min(max(x, 0), right + MARK_RADIUS) for x in (left, end))
    return QRectF(left, mark.y - height / 2, end - left, height)


def _paint_repeats(painter: QPainter, mark: Mark, right: float) -> None:
    """Each further run is a paler bar, with a slope that shows which way it goes."""
    length = mark.end_x - mark.x
    end = min(mark.finish_x, right)
    if mark.effect.runs == 1 or end <= mark.end_x:
        return
    band = _bar(mark, mark.end_x, end, right)
    good = look.theme.good
    painter.fillRect(band, faded(_BAR_COLOR, 0.35))
    if length < _NARROWEST_RUN:
        painter.fillRect(band, QBrush(faded(good, 0.6), Qt.BrushStyle.BDiagPattern))
    else:
        corners = []
        first = max(math.floor((NAMES_WIDTH - mark.x) / length), 1)
        for run in range(first, math.ceil((end - mark.x) / length)):
            heights = [band.bottom(), band.top()][
                :: -1 if mark.effect.alternates and run % 2 else 1
            ]
            corners += [QPointF(mark.x + (run + at) * length, y) for at, y in enumerate(heights)]
        painter.save()
        painter.setClipRect(band, Qt.ClipOperation.IntersectClip)
        painter.setPen(round_pen(faded(good, 0.7), 1))
        painter.drawPolyline(corners)
        painter.restore()


def _paint_label(painter: QPainter, room: QRectF, text: str) -> None:
    painter.setFont(font(_LABEL_PIXELS, bold=False))
    metrics = painter.fontMetrics()
    if metrics.horizontalAdvance(text) <= room.width() and metrics.height() <= room.height():
        painter.setPen(QColor(INK))
        painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
