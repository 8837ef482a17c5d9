"""The size and the number in a row of a picker's tiles."""

from math import ceil

import pytest
from PySide6.QtCore import QSize

from funfair.views.widgets.controls import SPACING
from funfair.views.widgets.picker import LEVEL_PICTURE
from funfair.views.widgets.tile_arrangement import arrange


@pytest.mark.parametrize(("usual", "columns"), [(LEVEL_PICTURE, 4), (QSize(124, 124), 6)])
@pytest.mark.parametrize("width", [890, 954, 1073, 1514])
def test_all_tiles_fit_the_room_or_else_part_of_a_row_shows(usual, columns, width):
    for height in range(190, 760, 13):
        room = QSize(width, height)
        for count in range(1, 70):
            found = arrange(count, usual, columns, room)
            assert found.size.boundedTo(room) == found.size
            assert found.picture.width() >= usual.width() // 2
            assert found.picture.width() / found.picture.height() == pytest.approx(
                usual.width() / usual.height(), abs=0.03
            )
            pitch = found.tile.height() + SPACING
            if ceil(count / found.columns) * pitch - SPACING > found.size.height():
                assert 0.2 < found.size.height() % pitch / pitch < 0.75
                assert found.size.height() > pitch


def test_fewer_tiles_are_larger_and_take_no_more_height_than_they_need():
    room = QSize(1073, 490)
    few = arrange(3, LEVEL_PICTURE, 4, room)
    many = arrange(9, LEVEL_PICTURE, 4, room)
    assert few.picture.width() > 1.5 * many.picture.width()
    assert (few.columns, few.size.height()) == (3, few.tile.height())
    assert many.columns == 5
