"""The colour and symbol that linked switches, doors and teleporters share."""

import math
from collections.abc import Iterable

from attrs import frozen
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from funfair.views.gravity.brushes import NO_PEN


def _star(points: int, waist: float) -> QPolygonF:
    corners = []
    for corner in range(2 * points):
        angle = math.pi * corner / points
        reach = waist if corner % 2 else 1
        corners.append(QPointF(reach * math.sin(angle), -reach * math.cos(angle)))
    return QPolygonF(corners)


def _outline(*corners: tuple[float, float]) -> QPolygonF:
    return QPolygonF([QPointF(*corner) for corner in corners])


_COLORS = ("#B9A2FF", "#5FE0D0", "#FF9EC7", "#FFD95E", "#8EC5FF", "#FFA66B", "#C5F07A", "#F2EEFF")
_SYMBOLS = (
    _outline((0, -1), (0.75, 0), (0, 1), (-0.75, 0)),  # diamond
    _star(5, 0.48),
    _star(3, 0.5),  # triangle
    _outline((-0.7, -0.7), (0.7, -0.7), (0.7, 0.7), (-0.7, 0.7)),  # square
    _outline((-0.7, -0.85), (0.7, -0.85), (-0.7, 0.85), (0.7, 0.85)),  # hourglass
    _star(12, 1),  # disc
    _star(4, 0.32),
    _star(8, 0.6),
)


@frozen
class Badge:
    """One of the pairs of a colour and a symbol."""

    number: int

    @classmethod
    def of(cls, link: str) -> "Badge":
        """Return the badge that a link has unless another has taken it."""
        return cls(sum(map(ord, link)) % len(_COLORS))

    @property
    def color(self) -> str:
        """The badge's colour."""
        return _COLORS[self.number % len(_COLORS)]

    def paint(self, painter: QPainter, radius: float, color: str) -> None:
        """Draw the badge's symbol round the origin."""
        # Once the colours run out, they come round again with other symbols.
        symbol = _SYMBOLS[(self.number + self.number // len(_COLORS)) % len(_SYMBOLS)]
        painter.save()
        painter.scale(radius, radius)
        painter.setPen(NO_PEN)
        painter.setBrush(QColor(color))
        painter.drawPolygon(symbol)
        painter.restore()


def deal_badges(links: Iterable[str]) -> dict[str, Badge]:
    """Give each link a badge of its own."""
    badges = {}
    taken: set[int] = set()
    # For each preferred number, the search for a free one goes on from where it last stopped.
    next_to_try = list(range(len(_COLORS)))
    for link in dict.fromkeys(links):
        preferred = Badge.of(link).number
        number = next_to_try[preferred]
        while number in taken:
            number += 1
        next_to_try[preferred] = number + 1
        taken.add(number)
        badges[link] = Badge(number)
    return badges
