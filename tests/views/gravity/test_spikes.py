"""Spikes point outwards on every side, and reach the edge of what kills."""

from itertools import groupby

import pytest
from PySide6.QtGui import QImage, QPainter

from funfair.models.gravity.obstacles.solids import Spike
from funfair.views.gravity.painting import paint_item

SCALE = 4


def teeth_along(colors):
    return sum(1 for is_lit, _ in groupby(color.red() > 200 for color in colors) if is_lit)


@pytest.mark.parametrize(("width", "height"), [(130, 130), (70, 70), (160, 24), (30, 160)])
def test_teeth_reach_each_side_and_none_goes_past_it(qapp, width, height):
    image = QImage(200 * SCALE, 200 * SCALE, QImage.Format.Format_RGB32)
    image.fill(0)
    with QPainter(image) as painter:
        painter.scale(SCALE, SCALE)
        paint_item(painter, Spike(x=20, y=20, width=width, height=height))

    def teeth_on_each_side(inset):
        across = range((20 + inset) * SCALE, (20 + width - inset) * SCALE)
        down = range((20 + inset) * SCALE, (20 + height - inset) * SCALE)
        rows = [[image.pixelColor(x, y) for x in across] for y in (down[0], down[-1])]
        columns = [[image.pixelColor(x, y) for y in down] for x in (across[0], across[-1])]
        return [teeth_along(line) for line in rows + columns]

    assert min(teeth_on_each_side(2)) >= 2
    assert max(teeth_on_each_side(2)) >= max(width, height) // 25
    assert teeth_on_each_side(-1) == [0, 0, 0, 0]
