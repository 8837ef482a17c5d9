"""Sizes and places the card that holds a picker."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QWidget

from funfair.views.widgets.picker import Picker

_SHARE_OF_PAGE = 0.92
_ALWAYS_FILLED = QSize(1000, 560)  # up to this size, nothing is spared to show the game behind
_LARGEST = QSize(1560, 900)


def picker_card_place(card: QWidget, picker: Picker, page: QRect) -> QRect:
    """Arrange a picker's tiles for the room on a page, and return where its card belongs.

    With several groups only the card's foot moves, so the switcher stays under the pointer.
    """
    size = (page.size() * _SHARE_OF_PAGE).expandedTo(_ALWAYS_FILLED)
    room = QRect(0, 0, 0, 0)
    room.setSize(size.boundedTo(_LARGEST).boundedTo(page.size()))
    room.moveCenter(page.center())
    layout = card.layout()
    assert layout is not None
    sides = 2 * (layout.contentsMargins().left() + card.contentsMargins().left())
    height = room.height() - _height_round_tiles(card, picker, room.width())
    tiles = picker.area.fit_into(QSize(room.width() - sides, height))
    has_groups = not picker.switcher.isHidden()
    width = room.width()
    if not has_groups:
        width = min(max(tiles.width() + sides, card.sizeHint().width()), width)
    height = tiles.height() + _height_round_tiles(card, picker, width)
    if height > room.height():  # on the narrower card, some words would take another line
        width = room.width()
        height = min(tiles.height() + _height_round_tiles(card, picker, width), room.height())
    place = QRect(0, 0, width, height)
    place.moveCenter(room.center())
    if has_groups:
        place.moveTop(room.top())
    return place


def _height_round_tiles(card: QWidget, picker: Picker, width: int) -> int:
    """Return the height that all but the tiles need, on a card of some width."""
    height = card.heightForWidth(width) if card.hasHeightForWidth() else card.sizeHint().height()
    return height - picker.area.sizeHint().height()
