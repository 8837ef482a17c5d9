"""Works out how large a picker's tiles are, and how many stand in a row."""

from math import ceil, floor

from attrs import frozen
from PySide6.QtCore import QSize

from funfair.views.widgets.controls import SCROLL_BAR_ROOM, SPACING
from funfair.views.widgets.tile import AROUND_PICTURE

# A scale is a picture's size, as a multiple of its usual size.
_LEAST_SCALE = 0.6
_MOST_SCALE = 2.0
_GAIN_FOR_A_ROW = 1.25  # tiles take more rows only if that makes them this much larger
_ROOM_FOR_WORDS = 156
# When the tiles scroll, between these shares of the next row show.
_LEAST_PEEP = 0.25
_MOST_PEEP = 0.7


@frozen(kw_only=True)
class Arrangement:
    """Tiles of one size, in rows.

    Attributes:
        columns: How many tiles stand in a row.
        picture: The size of a tile's picture.
        tile: The size of a tile. Under a small picture it stays wide enough for its words.
        size: The room that is used. If there are more rows than it holds, they scroll.
    """

    columns: int
    picture: QSize
    tile: QSize
    size: QSize


def arrange(count: int, usual: QSize, least_columns: int, room: QSize) -> Arrangement:
    """Return the largest tiles that all fit a room, or if those would be tiny, ones that scroll.

    `usual` is a picture's usual size. Tiles that scroll have at least `least_columns` in a row.
    """
    best = None
    best_scale = 0.0
    for rows in range(1, count + 1):
        columns = ceil(count / rows)
        width = _share(room.width(), columns) - AROUND_PICTURE.width()
        height = _share(room.height(), rows) - AROUND_PICTURE.height()
        scale = min(width / usual.width(), height / usual.height(), _MOST_SCALE)
        words_fit = width >= min(usual.width(), _ROOM_FOR_WORDS)
        if words_fit and scale >= _LEAST_SCALE and scale > best_scale * _GAIN_FOR_A_ROW:
            best_scale = scale
            picture, tile = _sizes(usual, scale, width)
            size = QSize(_span(tile.width(), columns), _span(tile.height(), rows))
            best = Arrangement(columns=columns, picture=picture, tile=tile, size=size)
    return best or _scrolling(usual, least_columns, room)


def _scrolling(usual: QSize, least_columns: int, room: QSize) -> Arrangement:
    """Return rows that fill the room's width, and end part of the way down a row."""
    across = room.width() - SCROLL_BAR_ROOM
    least_pitch = min(usual.width(), _ROOM_FOR_WORDS) + AROUND_PICTURE.width() + SPACING
    columns = max((across + SPACING) // least_pitch, least_columns)
    width = _share(across, columns) - AROUND_PICTURE.width()
    tallest = room.height() / (1 + _LEAST_PEEP) - SPACING - AROUND_PICTURE.height()
    scale = max(min(width / usual.width(), tallest / usual.height()), _LEAST_SCALE)
    picture, tile = _sizes(usual, scale, width)
    pitch = tile.height() + SPACING
    whole_rows = max(floor(room.height() / pitch - _LEAST_PEEP), 1)
    height = min(room.height(), round((whole_rows + _MOST_PEEP) * pitch))
    size = QSize(_span(tile.width(), columns) + SCROLL_BAR_ROOM, height)
    return Arrangement(columns=columns, picture=picture, tile=tile, size=size)


def _sizes(usual: QSize, scale: float, room_for_words: int) -> tuple[QSize, QSize]:
    """Return the size of a picture, and of its tile."""
    picture = QSize(floor(usual.width() * scale), floor(usual.height() * scale))
    words = QSize(min(usual.width(), room_for_words), 0)
    return picture, picture.expandedTo(words) + AROUND_PICTURE


def _share(length: int, count: int) -> int:
    """Return the length of each of some tiles that fill a length."""
    return (length + SPACING) // count - SPACING


def _span(length: int, count: int) -> int:
    """Return the length of some tiles, with the gaps between them."""
    return count * (length + SPACING) - SPACING
