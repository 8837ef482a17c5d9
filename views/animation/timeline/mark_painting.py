"""Paints effects on the timeline: a sign for each kind, a bar for its time, and its repeats."""

import math
from collections.abc import Sequence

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
from funfair.models.i18n.translation import local_number
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.timeline.layout import NAMES_WIDTH
from funfair.views.animation.timeline.marks import FAN_STEP, MARK_RADIUS, Mark, MarkKind
from funfair.views.style.theme import GOLD, INK, faded, font, look, round_pen

_BAR_COLOR = "#7FD1B9"
_BAR_HEIGHTS = {MarkKind.EFFECTS: 16, MarkKind.SUMMARY: 8, MarkKind.GROUP: 12, MarkKind.SOUND: 20}
_FINGER_BAR_SCALE = 1.5
_TEAR_STROKES = 5
_STACK_OFFSET = 2.5
_LABEL_PIXELS = 11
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
    """Paint the bar that shows how long some effects last. Several look like a stack of cards."""
    if mark.end_x <= mark.x:
        return
    _paint_repeats(painter, mark, view_right)
    bar = bar_rect(mark, mark.x, mark.end_x, view_right)
    painter.setPen(round_pen(look.theme.good, 1))
    painter.setBrush(QColor(_BAR_COLOR))
    if len(mark.effects) > 1:
        painter.drawRoundedRect(bar.translated(0, -_STACK_OFFSET), 3, 3)
    painter.drawRoundedRect(bar, 3, 3)
    end_cap = bar_rect(mark, mark.end_x - _END_CAP_WIDTH, mark.end_x, view_right)
    painter.fillRect(end_cap, QColor(look.theme.good))
    room = bar.adjusted(0, -2, -_END_CAP_WIDTH - 1, 2)
    room.setLeft(max(mark.last_sign_x(), NAMES_WIDTH) + MARK_RADIUS + 3)
    _paint_label(painter, room, mark.effects)


def paint_thin_bar(painter: QPainter, mark: Mark, view_right: float) -> None:
    """Paint the bar by which a group, or all of an element's effects, are dragged."""
    bar = bar_rect(mark, mark.x - 2, mark.finish_x + 2, view_right)
    painter.setPen(round_pen(faded(look.theme.good, 0.8), 1))
    painter.setBrush(faded(_BAR_COLOR, 0.3))
    painter.drawRoundedRect(bar, bar.height() / 2, bar.height() / 2)


def paint_signs(painter: QPainter, mark: Mark) -> None:
    """Paint the sign of each effect with which a mark starts."""
    radius = min(MARK_RADIUS, mark.height / 2)
    for place, effect in enumerate(mark.signed_effects()):
        _paint_sign(painter, effect, QPointF(max(mark.x + place * FAN_STEP, 0), mark.y), radius)


def paint_ring(painter: QPainter, mark: Mark, view_right: float) -> None:
    """Paint a ring round a mark that is chosen."""
    if mark.kind is MarkKind.EFFECTS:
        rim = MARK_RADIUS + 2
        right = max(mark.end_x + 2, mark.last_sign_x() + rim)
        ring = bar_rect(mark, mark.x - rim, right, view_right).adjusted(0, -2, 0, 2)
    else:
        ring = bar_rect(mark, mark.x - 3, mark.finish_x + 3, view_right).adjusted(0, -1, 0, 1)
    painter.setPen(round_pen(look.theme.focus, 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(ring, 5, 5)


def paint_cut(painter: QPainter, mark: Mark, x: float) -> None:
    """Paint a tear down a mark, where the end of its scene cuts it."""
    top = mark.y - mark.height / 2 + 1
    drop = (mark.height - 2) / _TEAR_STROKES
    corners = [
        QPointF(x + (2 if stroke % 2 else -2), top + stroke * drop)
        for stroke in range(_TEAR_STROKES + 1)
    ]
    painter.setPen(round_pen(look.theme.accent, 1.6))
    painter.drawPolyline(corners)


def bar_rect(mark: Mark, left: float, right: float, view_right: float) -> QRectF:
    """Return a stretch of a mark's bar, cut off just outside the view."""
    scale = _FINGER_BAR_SCALE if look.for_fingers else 1
    height = min(mark.height - 2, _BAR_HEIGHTS[mark.kind] * scale)
    limit = view_right + MARK_RADIUS
    left = min(max(left, 0), limit)
    right = min(max(right, 0), limit)
    return QRectF(left, mark.y - height / 2, right - left, height)


def _paint_sign(painter: QPainter, effect: Effect, centre: QPointF, radius: float) -> None:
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


def _paint_repeats(painter: QPainter, mark: Mark, view_right: float) -> None:
    """Paint the runs after the first as a paler bar, with a slope for each run's direction."""
    run_width = mark.end_x - mark.x
    end = min(mark.finish_x, view_right)
    if end <= mark.end_x:
        return
    band = bar_rect(mark, mark.end_x, end, view_right)
    color = look.theme.good
    painter.fillRect(band, faded(_BAR_COLOR, 0.35))
    if len(mark.effects) > 1 or run_width < _MIN_RUN_WIDTH:
        painter.fillRect(band, QBrush(faded(color, 0.6), Qt.BrushStyle.BDiagPattern))
        return
    corners = []
    first_run_in_view = max(math.floor((NAMES_WIDTH - mark.x) / run_width), 1)
    for run in range(first_run_in_view, math.ceil((end - mark.x) / run_width)):
        left = mark.x + run * run_width
        right = mark.x + (run + 1) * run_width
        goes_backward = mark.effects[0].alternates and run % 2 == 1
        if goes_backward:
            corners += [QPointF(left, band.top()), QPointF(right, band.bottom())]
        else:
            corners += [QPointF(left, band.bottom()), QPointF(right, band.top())]
    painter.save()
    painter.setClipRect(band, Qt.ClipOperation.IntersectClip)
    painter.setPen(round_pen(faded(color, 0.7), 1))
    painter.drawPolyline(corners)
    painter.restore()


def _paint_label(painter: QPainter, room: QRectF, effects: Sequence[Effect]) -> None:
    """Name the kinds of effect if they fit, or as many as do, or else count the effects."""
    painter.setFont(font(_LABEL_PIXELS, bold=False))
    words = list(dict.fromkeys(effect.word() for effect in effects))
    texts = [", ".join(words)]
    texts += [", ".join(words[:count]) + "…" for count in range(len(words) - 1, 0, -1)]
    if len(effects) > 1:
        texts.append(local_number(len(effects)))
    for text in texts:
        if painter.fontMetrics().horizontalAdvance(text) <= room.width():
            painter.setPen(QColor(INK))
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter, text)
            return
