"""A piece's picture shows exactly the squares that it covers."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter

from funfair.models.noisettes.board import CELLS, COLORS, FACINGS, Squirrel
from funfair.views.noisettes.painting import SCENE, cell_rect, paint_squirrel


def coverage(image, cell):
    square = image.copy(cell_rect(*cell).toRect()).convertToFormat(QImage.Format.Format_Alpha8)
    alphas = bytes(square.constBits())
    return sum(alphas) / (255 * len(alphas))


@pytest.mark.parametrize("selected", [False, True])
@pytest.mark.parametrize("facing", FACINGS)
@pytest.mark.parametrize("color", COLORS)
def test_a_squirrel_paints_its_own_squares_and_no_others(qapp, color, facing, selected):
    squirrel = Squirrel(color, (1, 1), facing)
    image = QImage(SCENE, SCENE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        paint_squirrel(painter, squirrel, selected)

    assert {cell for cell in CELLS if coverage(image, cell) > 0} == set(squirrel.cells)
    assert all(coverage(image, cell) > 0.8 for cell in squirrel.cells)


@pytest.mark.parametrize("facing", FACINGS)
@pytest.mark.parametrize("color", COLORS)
def test_having_a_nut_shows_in_the_heads_square_alone(qapp, color, facing):
    images = []
    for has_nut in (True, False):
        image = QImage(SCENE, SCENE, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            paint_squirrel(painter, Squirrel(color, (1, 1), facing, has_nut))
        images.append(image)

    holding, happy = images
    squares = {cell: cell_rect(*cell).toRect() for cell in CELLS}
    changed = {cell for cell, area in squares.items() if holding.copy(area) != happy.copy(area)}
    assert changed == {(1, 1)}
