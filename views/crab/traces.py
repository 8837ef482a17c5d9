"""Short-lived marks of play: footprints in the sand, and points that float up."""

from collections import deque

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from funfair.views.style.theme import CREAM, PLUM, faded, font, look

_TRACK_SECONDS = 2.2
_TRACK_OPACITY = 0.3
_MOST_PRINTS = 28
_FEET_BELOW_CENTRE = 18
_POINTS_SECONDS = 1.2
_POINTS_RISE = 44
_TAG = QRectF(-46, -16, 92, 32)


class Footprints:
    """One creature's footprints: `stride` px apart, and `spread` px to each side in turn."""

    def __init__(self, stride: float, spread: float, size: float) -> None:
        self._stride = stride
        self._spread = spread
        self._size = size
        self._prints: deque[tuple[QPointF, float]] = deque(maxlen=_MOST_PRINTS)
        self._steps = 0

    def clear(self) -> None:
        """Remove every footprint."""
        self._prints.clear()

    def follow(
        self, x: float, y: float, facing: tuple[float, float], walked: float, time: float
    ) -> None:
        """Leave a print if the creature has taken another step."""
        steps = int(walked / self._stride)
        if steps > self._steps:
            aside = self._spread if steps % 2 else -self._spread
            place = QPointF(x - facing[1] * aside, y + facing[0] * aside + _FEET_BELOW_CENTRE)
            self._prints.append((place, time))
        self._steps = steps
        while self._prints and time - self._prints[0][1] > _TRACK_SECONDS:
            self._prints.popleft()

    def paint(self, painter: QPainter, time: float) -> None:
        """Paint the prints, the older the fainter."""
        painter.save()
        painter.setBrush(QColor(PLUM))
        for place, time_made in self._prints:
            painter.setOpacity(_TRACK_OPACITY * (1 - (time - time_made) / _TRACK_SECONDS))
            painter.drawEllipse(place, self._size, 0.75 * self._size)
        painter.restore()


class FloatingPoints:
    """The points for the worms that were just eaten."""

    def __init__(self) -> None:
        # Each has its text, its place, and its age from 0 to 1.
        self._tags: list[tuple[str, QPointF, float]] = []

    def __bool__(self) -> bool:
        return bool(self._tags)

    def add(self, points: int, x: float, y: float) -> None:
        """Show some points at a place."""
        self._tags.append((f"+{points}", QPointF(x, y), 0))

    def clear(self) -> None:
        """Remove every tag."""
        self._tags.clear()

    def advance(self, seconds: float) -> None:
        """Age the tags, which makes them rise and fade, and drop those that have gone."""
        older = ((text, place, age + seconds / _POINTS_SECONDS) for text, place, age in self._tags)
        self._tags = [(text, place, age) for text, place, age in older if age < 1]

    def paint(self, painter: QPainter) -> None:
        """Paint each number on a dark tag, which reads on any ground."""
        for text, place, age in self._tags:
            rise = 0 if look.reduced_motion else _POINTS_RISE * age * (2 - age)
            tag = _TAG.translated(place.x(), max(place.y() - rise, _TAG.height()))
            painter.save()
            painter.setOpacity(min(1, 4 * (1 - age)))
            painter.setBrush(faded(PLUM, 0.9))
            painter.drawRoundedRect(tag, _TAG.bottom(), _TAG.bottom())
            painter.setPen(QColor(CREAM))
            painter.setFont(font(21))
            painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, text)
            painter.restore()
