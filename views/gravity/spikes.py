"""Paints a block of spikes: a red core, with teeth all round whose tips are on the block's edge."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from funfair.views.gravity.brushes import centred
from funfair.views.style import art

_BED = "#2B1730"
_LIT_FACE = "#FFF1EC"
_SHADED_FACE = "#FF8590"
_CORE = "#E82C4C"
_PLATE = "#9E1836"
_LONGEST_TOOTH = 27
# A tooth's length is a share of the block's thickness, and its width a share of its length.
_STRIP_TOOTH_SHARE = 0.39
_BLOCK_TOOTH_SHARE = 0.25
_LONGEST_STRIP_TOOTH = 14
_TOOTH_WIDTH_SHARE = 0.9
_CLOSEST_TEETH = 15
_MOST_TEETH_A_SIDE = 400
_PLATE_MARGIN = 4
_SKULL_SIZES = (18, 72)

_Tooth = tuple[QPointF, QPointF, QPointF]
"""One end of a tooth's base, its tip, and the other end, clockwise round the block."""


def paint_spikes(painter: QPainter, area: QRectF, tilt: float) -> None:
    """Fill a rectangle that lies lengthwise round the origin. All of it kills, so none is clear.

    `tilt` is how far the painter has been turned, in degrees. A large block's skull is upright.
    """
    core = _core(area.width(), area.height())
    whole, lit = _teeth(area.width(), area.height())
    painter.fillRect(area, QColor(_BED))
    painter.fillPath(whole, QColor(_SHADED_FACE))
    painter.fillPath(lit, QColor(_LIT_FACE))
    painter.fillRect(core, QColor(_CORE))
    plate = core.adjusted(_PLATE_MARGIN, _PLATE_MARGIN, -_PLATE_MARGIN, -_PLATE_MARGIN)
    smallest, largest = _SKULL_SIZES
    if plate.height() >= smallest:
        painter.fillRect(plate, QColor(_PLATE))
        painter.rotate(-tilt)
        art.draw_centred(painter, "gravity/skull", 0, 0, min(plate.height(), largest))


def _core(length: float, thickness: float) -> QRectF:
    """Return what is left of a block inside its teeth."""
    as_strip = min(thickness * _STRIP_TOOTH_SHARE, _LONGEST_STRIP_TOOTH)
    as_block = min(thickness * _BLOCK_TOOTH_SHARE, _LONGEST_TOOTH)
    tooth = max(as_strip, as_block)
    return centred(length - 2 * tooth, thickness - 2 * tooth)


@lru_cache(maxsize=128)
def _teeth(length: float, thickness: float) -> tuple[QPainterPath, QPainterPath]:
    """Return the outline of all a block's teeth, and the half of each that catches the light."""
    outline = []
    lit = QPainterPath()
    for start, tip, end in _teeth_round(centred(length, thickness), _core(length, thickness)):
        outline += [start, tip, end]
        lit.addPolygon([start, tip, (start + end) / 2, start])
    whole = QPainterPath()
    whole.addPolygon(outline)
    return whole, lit


def _teeth_round(area: QRectF, core: QRectF) -> list[_Tooth]:
    """Return a tooth for each corner of a block, and a row of them along each side."""
    reach = area.right() - core.right()
    width = reach * _TOOTH_WIDTH_SHARE
    spacing = max(width, _CLOSEST_TEETH)
    corners = [core.topLeft(), core.topRight(), core.bottomRight(), core.bottomLeft()]
    ways = [QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)]
    margin = min(width, core.height()) / 2  # of each side, for the base of a corner's tooth
    teeth = []
    for index, corner in enumerate(corners):
        along = ways[index]
        outwards = ways[index - 1]
        first = corner + along * margin
        teeth.append((corner - outwards * margin, corner + (outwards - along) * reach, first))
        side = core.width() if along.x() else core.height()
        room = side - 2 * margin
        count = min(math.ceil(room / spacing), _MOST_TEETH_A_SIDE)
        for number in range(count):
            root = first + along * room * (number + 0.5) / count
            half_base = along * min(width, room / count) / 2
            teeth.append((root - half_base, root + outwards * reach, root + half_base))
    return teeth
