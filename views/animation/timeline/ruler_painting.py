"""Paints the timeline's ruler, and the lines that run down from it."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.models.i18n.translation import local_number
from funfair.views.animation.timeline.layout import (
    NAMES_WIDTH,
    SCENE_NAMES_HEIGHT,
    TICKS_HEIGHT,
    TimelineLayout,
)
from funfair.views.style.theme import faded, font, look, round_pen

_TEXT_PIXELS = 12
_SCENE_NAME_PIXELS = 11
_GAP = 7


def paint_ruler(painter: QPainter, layout: TimelineLayout, frame: int) -> None:
    """Paint the times, and under them the scenes in view. That of a frame stands out."""
    _paint_ticks(painter, layout)
    film = layout.animation
    shot = film.shot_at(layout.frame_at(NAMES_WIDTH))
    while shot.scene is not None and layout.x_of(shot.frames.start) <= layout.width:
        _paint_scene(painter, layout, shot.scene, is_on=frame in shot.frames)
        if shot is film.shots[-1]:
            break
        shot = film.shot_at(shot.frames.stop)


def paint_frame_flag(
    painter: QPainter, layout: TimelineLayout, frame: int, color: str, has_line: bool = True
) -> None:
    """Paint a line down through a frame, under a flag with its number."""
    x = layout.x_of(frame)
    text = local_number(frame)
    if not NAMES_WIDTH <= x <= layout.width:
        return
    painter.setPen(round_pen(color, 2))
    painter.drawLine(QLineF(x, TICKS_HEIGHT / 2, x, layout.height if has_line else TICKS_HEIGHT))
    painter.setFont(font(_TEXT_PIXELS))
    width = painter.fontMetrics().horizontalAdvance(text) + 2 * _GAP
    left = min(max(x - width / 2, NAMES_WIDTH + 1), layout.width - width - 1)
    flag = QRectF(left, 4, width, TICKS_HEIGHT - 8)
    painter.setBrush(QColor(color))
    painter.drawRoundedRect(flag, _GAP, _GAP)
    painter.setPen(QColor(look.theme.on_accent))
    painter.drawText(flag, Qt.AlignmentFlag.AlignCenter, text)


def paint_snap_line(painter: QPainter, layout: TimelineLayout, frame: int) -> None:
    """Paint a dashed line down through the frame that a drag has snapped to."""
    x = layout.x_of(frame)
    if NAMES_WIDTH <= x <= layout.width:
        pen = round_pen(look.theme.text, 1.5)
        pen.setStyle(Qt.PenStyle.DashLine)
        painter.setPen(pen)
        painter.drawLine(QLineF(x, TICKS_HEIGHT, x, layout.height))


def paint_read_out(painter: QPainter, text: str) -> None:
    """Paint a drag's times in the corner above the names, where they hide nothing."""
    corner = QRectF(3, 3, NAMES_WIDTH - 7, TICKS_HEIGHT - 6)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(look.theme.focus))
    painter.drawRoundedRect(corner, _GAP, _GAP)
    painter.setFont(font(_TEXT_PIXELS))
    painter.setPen(QColor(look.theme.on_accent))
    text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(corner.width()))
    painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, text)


def _paint_ticks(painter: QPainter, layout: TimelineLayout) -> None:
    painter.setFont(font(_TEXT_PIXELS, bold=False))
    painter.setPen(QColor(look.theme.muted))
    for frame, text in layout.ticks():
        x = round(layout.x_of(frame))
        painter.fillRect(x, TICKS_HEIGHT // 3, 1, layout.height, faded(look.theme.line, 0.7))
        if x + _GAP + painter.fontMetrics().horizontalAdvance(text) < layout.width:
            painter.drawText(x + _GAP - 2, TICKS_HEIGHT - _GAP, text)


def _paint_scene(painter: QPainter, layout: TimelineLayout, scene: int, is_on: bool) -> None:
    theme = look.theme
    frames = layout.film_bars.frames_on(scene)
    left = max(layout.x_of(frames.start), 0)
    right = min(layout.x_of(frames.stop), layout.width + 1)
    band = QRectF(left, TICKS_HEIGHT, right - left, SCENE_NAMES_HEIGHT - 1)
    painter.fillRect(band, QColor(theme.hover if is_on else theme.window))
    for x in (left, right):
        painter.fillRect(round(x), TICKS_HEIGHT, 1, layout.height, QColor(theme.muted))
    band.setLeft(max(left, NAMES_WIDTH) + _GAP - 2)
    if band.width() > _GAP:
        painter.setFont(font(_SCENE_NAME_PIXELS, bold=is_on))
        painter.setPen(QColor(theme.text))
        name = layout.label_of_element(scene)
        text = painter.fontMetrics().elidedText(
            name, Qt.TextElideMode.ElideRight, int(band.width())
        )
        painter.drawText(band, Qt.AlignmentFlag.AlignVCenter, text)
