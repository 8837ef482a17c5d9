"""A ticket: a small button on the fairground, with a picture and two lines."""

from collections.abc import Callable

from attrs import frozen
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from funfair.views.style import art
from funfair.views.style.theme import GOLD, INK, faded, look, round_pen
from funfair.views.widgets.painted_button import PaintedButton, draw_line

_RING = 5  # room round the ticket for its focus ring
_NOTCH = 4
_PICTURE = 30
_MARK = 18


@frozen(kw_only=True)
class TicketFace:
    """What a ticket shows and does. Pictures are named as in `resources`.

    Attributes:
        name: All that it says, for a screen reader.
        mark: A small picture after the title, such as a tick.
        caption_mark: A small picture before the caption.
    """

    picture: str
    title: str
    caption: str
    name: str
    action: Callable[[], object]
    mark: str = ""
    caption_mark: str = ""


class Ticket(PaintedButton):
    """Its face can be changed, so it keeps the focus when the fairground is brought up to date."""

    HEIGHT = 54

    def __init__(self) -> None:
        super().__init__()
        self.face: TicketFace | None = None
        self.clicked.connect(self._act)

    def show_face(self, face: TicketFace | None) -> None:
        """Show a face, or without one hide."""
        self.face = face
        self.setVisible(face is not None)
        if face is not None:
            self.relabel(face.name)
        self.update()

    def paint(self, painter: QPainter, area: QRectF) -> None:
        if self.face is None:
            return
        card = area.adjusted(_RING, _RING, -_RING, -_RING)
        self._paint_card(painter, card)
        theme = look.theme
        middle = card.center().y()
        art.draw_centred(painter, self.face.picture, card.left() + 23, middle, _PICTURE, theme.text)
        title = QRectF(card.left() + 44, card.top() + 4, card.width() - 51, _MARK)
        caption = title.translated(0, _MARK)
        if self.face.mark:
            title.adjust(0, 0, -_MARK, 0)
            place = QRectF(title.right(), title.top(), _MARK, _MARK)
            art.draw(painter, self.face.mark, place, theme.accent)
        if self.face.caption_mark:
            art.draw_centred(painter, self.face.caption_mark, caption.left() + 6, middle + 8, 14)
            caption.adjust(15, 0, 0, 0)
        draw_line(painter, self.face.title, title, theme.text, 14)
        draw_line(painter, self.face.caption, caption, theme.muted, 12, bold=False)

    def _paint_card(self, painter: QPainter, card: QRectF) -> None:
        shape = QPainterPath()
        shape.addRoundedRect(card, 8, 8)
        if self.hasFocus():
            painter.strokePath(shape, round_pen(INK, 2 * _RING - 1))
            painter.strokePath(shape, round_pen(GOLD, 2 * _RING - 4))
            painter.fillPath(shape, QColor(GOLD))
        notches = QPainterPath()
        for side in (card.left(), card.right()):
            notches.addEllipse(side - _NOTCH, card.center().y() - _NOTCH, 2 * _NOTCH, 2 * _NOTCH)
        shape = shape.subtracted(notches)
        painter.fillPath(shape.translated(0, 2), faded(INK, 0.22))
        painter.fillPath(shape, QColor(look.theme.hover if self.underMouse() else look.theme.panel))
        painter.strokePath(shape, round_pen(look.theme.line, 1.2))

    def _act(self) -> None:
        if self.face is not None:
            self.face.action()
