"""Paints a sound on the timeline, as its waveform."""

import math
from functools import lru_cache
from weakref import ReferenceType, ref

from PySide6.QtCore import QLineF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from funfair.models.animation.shapes.sound import Sound
from funfair.models.sounds.peaks import Peaks, peaks_of
from funfair.views.animation.timeline.layout import NAMES_WIDTH, TimelineLayout
from funfair.views.animation.timeline.mark_painting import bar_rect
from funfair.views.animation.timeline.marks import MARK_RADIUS, Mark
from funfair.views.style.theme import faded, look, round_pen

_MOST_KEPT = 64


def paint_sound(painter: QPainter, layout: TimelineLayout, mark: Mark) -> None:
    """Paint a sound's bar, with a line for each column of the screen's pixels."""
    sound = layout.animation.elements[mark.element].shape
    assert isinstance(sound, Sound)
    bar = bar_rect(mark, mark.x, max(mark.end_x, mark.x + MARK_RADIUS), layout.width)
    color = look.theme.warning if sound.recording is None else look.theme.focus
    painter.setPen(round_pen(faded(color, 0.6), 1))
    painter.setBrush(faded(color, 0.1))
    painter.drawRoundedRect(bar, 3, 3)
    left = max(bar.left(), NAMES_WIDTH)
    density = painter.device().devicePixelRatioF()
    width = math.floor((bar.right() - left) * density)
    if sound.recording is None or width < 1:
        return
    seconds_a_pixel = 1 / (layout.frame_width * layout.animation.fps)
    picture = _waveform(
        ref(peaks_of(sound.recording)),
        start=(left - mark.x) * seconds_a_pixel,
        seconds_each=seconds_a_pixel / density,
        size=(width, round(bar.height() * density)),
        volume=sound.volume,
        color=color,
    )
    picture.setDevicePixelRatio(density)
    painter.drawImage(round(left), round(bar.top()), picture)


@lru_cache(maxsize=_MOST_KEPT)
def _waveform(
    weak_peaks: ReferenceType[Peaks],
    *,
    start: float,
    seconds_each: float,
    size: tuple[int, int],
    volume: float,
    color: str,
) -> QImage:
    """The picture is kept while the playhead passes over it, but must not keep its sound."""
    peaks = weak_peaks()
    assert peaks is not None
    width, height = size
    middle = height / 2
    lines = []
    for x, peak in enumerate(peaks.columns(start, seconds_each, width)):
        reach = peak * volume * middle
        lines.append(QLineF(x, middle - reach, x, middle + reach))
    picture = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setPen(QPen(QColor(color), 1))
        painter.drawLines(lines)
    return picture
