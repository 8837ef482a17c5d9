"""The dark plates that carry Crab's score over the beach, and the cells on them."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.views.crab import energy_bar
from funfair.views.style.theme import DARK, SMOOTH, faded, round_pen
from funfair.views.widgets.painted_button import draw_line
from funfair.views.widgets.tally import TallyToken, paint_tokens

HEIGHT = 50
FADED = 0.25

_PADDING = 14
_GAP = 10
_RADIUS = 14
_CAPTION_HEIGHT = 19


@frozen
class Cell(ABC):
    """A caption over a value, in a width that doesn't change as the value does."""

    caption: str
    width: int

    def spoken(self) -> str:
        """Return the cell in words."""
        return self.caption

    def paint(self, painter: QPainter, area: QRectF) -> None:
        """Paint the caption and the value."""
        caption = QRectF(area.left(), area.top() + 2, area.width(), _CAPTION_HEIGHT)
        draw_line(painter, self.caption, caption, DARK.text, 13, bold=False)
        self.paint_value(painter, area.adjusted(0, _CAPTION_HEIGHT, 0, -3))

    @abstractmethod
    def paint_value(self, painter: QPainter, area: QRectF) -> None:
        """Paint what is under the caption."""


@frozen
class FigureCell(Cell):
    """A number or a time."""

    figure: str

    def spoken(self) -> str:
        return tr("{}: {}").format(self.caption, self.figure)

    def paint_value(self, painter: QPainter, area: QRectF) -> None:
        draw_line(painter, self.figure, area, DARK.text, 22)


@frozen
class TokenCell(Cell):
    """A row of small pictures."""

    tokens: Sequence[TallyToken]

    def paint_value(self, painter: QPainter, area: QRectF) -> None:
        paint_tokens(painter, area, self.tokens)


@frozen
class EnergyCell(Cell):
    """The energy bar."""

    energy: int

    def paint_value(self, painter: QPainter, area: QRectF) -> None:
        energy_bar.paint_energy(painter, area.adjusted(0, 2, 0, -2), self.energy, DARK)


class Plate(QWidget):
    """A row of cells, which a finger goes through.

    Whatever lies over a stage is painted with every frame. So the cells are kept as one picture,
    which is made again only when one of them changes.
    """

    def __init__(self, parent: QWidget, name: str) -> None:
        super().__init__(parent)
        self.cells: Sequence[Cell] = ()
        self.is_faded = False
        self._picture: QPixmap | None = None
        self.setAccessibleName(name)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_cells(self, cells: Sequence[Cell]) -> None:
        """Show some cells, from left to right."""
        if cells != self.cells:
            self.cells = cells
            self._picture = None
            width = sum(cell.width + _GAP for cell in cells) - _GAP + 2 * _PADDING
            self.setFixedSize(width, HEIGHT)
            self.setAccessibleDescription("\n".join(cell.spoken() for cell in cells))
            self.update()

    def set_faded(self, is_faded: bool) -> None:
        """Let what is under the plate show through, or stop doing so."""
        if is_faded != self.is_faded:
            self.is_faded = is_faded
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._picture is None or self._picture.devicePixelRatio() != self.devicePixelRatioF():
            self._picture = self._make_picture()
        with QPainter(self) as painter:
            painter.setOpacity(FADED if self.is_faded else 1)
            painter.drawPixmap(0, 0, self._picture)

    def _make_picture(self) -> QPixmap:
        picture = QPixmap(self.size() * self.devicePixelRatioF())
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        picture.fill(QColor(Qt.GlobalColor.transparent))
        with QPainter(picture) as painter:
            painter.setRenderHints(SMOOTH)
            painter.setPen(round_pen(faded(DARK.text, 0.45), 1))
            painter.setBrush(faded(DARK.window, 0.88))
            edge = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(edge, _RADIUS, _RADIUS)
            left = _PADDING
            for cell in self.cells:
                cell.paint(painter, QRectF(left, 0, cell.width, HEIGHT))
                left += cell.width + _GAP
        return picture
