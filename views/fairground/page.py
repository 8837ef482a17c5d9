"""The fairground's page: the stalls, and under them the rows of tickets."""

from collections.abc import Sequence
from itertools import zip_longest

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from funfair.models.documents.document import TabInfo
from funfair.models.i18n.translation import tr
from funfair.views.fairground import stall
from funfair.views.fairground.scenery import paint_scenery
from funfair.views.fairground.stall import Stall
from funfair.views.fairground.ticket import Ticket, TicketFace
from funfair.views.input.focus import focus_toward
from funfair.views.style import art
from funfair.views.style.theme import BARK, CREAM, INK, SMOOTH, faded, round_pen
from funfair.views.widgets.controls import ARROW_KEYS
from funfair.views.widgets.painted_button import draw_line

TICKETS_IN_A_ROW = 4

# The page is laid out in units of its own, and scaled until it just fits one way.
_LEAST_HEIGHT = 490
_SIDE_MARGIN = 26
_COLUMN = stall.WIDTH + 2
_ROW = Ticket.HEIGHT + 1
_PATH = 8  # between the stalls and the first row
_FOOT_MARGIN = 6
_SKY_SHARE = 0.75  # of any height that is to spare
_PLAYER_WIDTH = 196


class FairgroundPage(QWidget):
    """A still picture with real buttons on it. The arrows move among them.

    Attributes:
        challenges: A ticket for each game's challenge of the day.
        waiting: The tickets for what can be continued.
        player: The ticket that says who is playing.
    """

    def __init__(self, tabs: Sequence[TabInfo], challenges: int) -> None:
        super().__init__()
        self.setAccessibleName(tr("Fairground"))
        self.stalls = [Stall(tab, number) for number, tab in enumerate(tabs)]
        self.challenges = [Ticket() for _ in range(challenges)]
        self.waiting = [Ticket() for _ in range(TICKETS_IN_A_ROW)]
        self.player = Ticket()
        self._buttons = [*self.stalls, *self.challenges, *self.waiting, self.player]
        for button in self._buttons:
            button.setParent(self)
        self._scale = 1.0
        self._stalls_area = QRectF()
        self._signposts: list[tuple[QRectF, str, str]] = []

    def show_tickets(self, challenges: Sequence[TicketFace], waiting: Sequence[TicketFace]) -> None:
        """Fill the two rows. A row with nothing in it leaves its room to the sky."""
        for ticket, face in zip(self.challenges, challenges, strict=True):
            ticket.show_face(face)
        for ticket, waiting_face in zip_longest(self.waiting, waiting):
            ticket.show_face(waiting_face)
        self._lay_out()
        self.update()

    def take_focus(self) -> None:
        """Give the keyboard to the button that had it last, or else to the first stall."""
        last = self.focusWidget()
        if last is None or last.isHidden():
            last = self.stalls[0]
        last.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        focus = self.focusWidget()
        if event.key() in ARROW_KEYS and focus is not None:
            focus_toward(focus, self._buttons, *ARROW_KEYS[event.key()])
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            painter.scale(self._scale, self._scale)
            paint_scenery(painter, QSizeF(self.size()) / self._scale, self._stalls_area)
            for area, icon, text in self._signposts:
                _paint_signpost(painter, area, icon, text)

    def _lay_out(self) -> None:
        columns = max(len(self.stalls), len(self.challenges) + 1, TICKETS_IN_A_ROW + 1)
        least_width = columns * _COLUMN + 2 * _SIDE_MARGIN
        self._scale = min(self.width() / least_width, self.height() / _LEAST_HEIGHT)
        size = QSizeF(self.size()) / self._scale
        all_rows = (
            (self.challenges, "calendar", tr("Today's challenges")),
            (self.waiting, "play", tr("Carry on")),
        )
        rows = [row for row in all_rows if any(ticket.face for ticket in row[0])]
        lawn = _PATH + len(rows) * _ROW + _FOOT_MARGIN
        lawn += (size.height() - _LEAST_HEIGHT) * (1 - _SKY_SHARE)
        self._place_stalls(size.width() / 2, size.height() - lawn)
        self._signposts = []
        left = (size.width() - columns * _COLUMN) / 2
        for number, (tickets, icon, text) in enumerate(rows):
            top = self._stalls_area.bottom() + _PATH + number * _ROW
            first = QRectF(left, top, stall.WIDTH, Ticket.HEIGHT)
            self._signposts.append((first, icon, text))
            for column, ticket in enumerate(tickets, 1):
                self._place(ticket, first.translated(column * _COLUMN, 0))
        player = QRectF(0, 0, _PLAYER_WIDTH, Ticket.HEIGHT)
        self._place(self.player, player.translated(size.width() - _PLAYER_WIDTH - 6, 6))

    def _place_stalls(self, middle: float, foot: float) -> None:
        width = len(self.stalls) * _COLUMN
        self._stalls_area = QRectF(middle - width / 2, foot - Stall.HEIGHT, width, Stall.HEIGHT)
        first = QRectF(self._stalls_area.topLeft(), QSizeF(stall.WIDTH, Stall.HEIGHT))
        for column, button in enumerate(self.stalls):
            self._place(button, first.translated(column * _COLUMN, 0))

    def _place(self, button: QWidget, area: QRectF) -> None:
        button.setGeometry(QRectF(area.topLeft() * self._scale, area.size() * self._scale).toRect())


def _paint_signpost(painter: QPainter, area: QRectF, icon: str, text: str) -> None:
    """Paint a wooden arrow that points at a row of tickets."""
    board = area.adjusted(10, 12, -6, -12)
    arrow = QPainterPath(board.topLeft())
    arrow.lineTo(board.right() - 12, board.top())
    arrow.lineTo(board.right(), board.center().y())
    arrow.lineTo(board.right() - 12, board.bottom())
    arrow.lineTo(board.bottomLeft())
    arrow.closeSubpath()
    post = QRectF(board.center().x() - 9, area.top() + 4, 9, area.height() - 2)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(QColor(BARK).darker(130))
    painter.drawRoundedRect(post, 2, 2)
    painter.strokePath(arrow.translated(0, 2), round_pen(faded(INK, 0.25), 6))
    painter.strokePath(arrow, round_pen(BARK, 6))
    painter.fillPath(arrow, QColor(BARK))
    art.draw_centred(painter, f"icons/{icon}", board.left() + 12, board.center().y(), 18, CREAM)
    draw_line(painter, text, board.adjusted(26, 0, -8, 0), CREAM, 15)
