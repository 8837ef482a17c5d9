"""All that the sandbox needs to know about a game."""

from collections.abc import Callable, Sequence

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from funfair.models.level.medals import TimedLevel
from funfair.models.level.prover import LevelProver
from funfair.views.editing.scene import LevelPainters
from funfair.views.style.theme import INK


@frozen(kw_only=True)
class SandboxAdapter:
    """One game's part in the sandbox. Its palette and properties come from the level's own keys.

    Attributes:
        blank: An empty map.
        painters: Draw the game's levels.
        shipped: Returns the levels that may be copied.
        prover: Finds wins and medal times.
        verdict_on: Returns words for a prover's error that rules out any win, and otherwise "".
        legend: Returns a line that explains the painters' overlay, if there is one.
    """

    blank: TimedLevel
    painters: LevelPainters
    shipped: Callable[[], Sequence[TimedLevel]]
    prover: LevelProver
    verdict_on: Callable[[Exception], str] = lambda _: ""
    legend: Callable[[], str] = lambda: ""

    def paint_thumbnail(self, level: TimedLevel, painter: QPainter, area: QRectF) -> None:
        """Paint a whole level, fitted and centred."""
        width, height = level.size
        scale = min(area.width() / width, area.height() / height)
        painter.fillRect(area, QColor(INK))
        painter.translate(area.center())
        painter.scale(scale, scale)
        painter.translate(-width / 2, -height / 2)
        painter.setClipRect(0, 0, width, height)
        self.painters.ground(painter, level)
        self.painters.paint_items(painter, level, level.items)
