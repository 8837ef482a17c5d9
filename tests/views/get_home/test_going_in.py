"""Pip goes in at the door, and is then seen only through the window."""

import pytest
from get_home_player import winning_inputs
from PySide6.QtCore import QRect
from PySide6.QtGui import QImage, QPainter

from funfair.models.get_home.game import GetHome
from funfair.models.get_home.rounds import classic_round
from funfair.models.realtime.game import Status
from funfair.models.realtime.ghost import Ghost
from funfair.views.get_home.renderer import SIZE, GetHomeRenderer

pytestmark = pytest.mark.usefixtures("qapp")

WINDOW = QRect(35, 29, 38, 33)
LONG_WALL = QRect(28, 9, 42, 66)  # with its roof
YELLOW = "#ffd45c"


def won(layout):
    game = GetHome(layout)
    for control in winning_inputs(layout):
        game.step(control)
    assert game.status is Status.WON
    return game


def home_picture(game, ghost=None):
    image = QImage(*SIZE, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        GetHomeRenderer(game, ghost).paint(painter)
    home = game.layout.home
    return image.copy(int(home.left), int(home.top), 78, 78)


def changed(before, after):
    places = [(x, y) for x in range(78) for y in range(78) if LONG_WALL.contains(x, y)]
    return [place for place in places if before.pixel(*place) != after.pixel(*place)]


@pytest.mark.parametrize("seed", range(3))
def test_the_wall_and_roof_hide_pip_but_for_the_window(seed):
    layout = classic_round(seed)
    after = home_picture(won(layout))
    places = changed(home_picture(GetHome(layout)), after)
    assert all(WINDOW.contains(*place) for place in places)
    assert sum(after.pixelColor(*place).name() == YELLOW for place in places) > 200


def test_a_ghost_that_is_home_first_is_inside_too():
    layout = classic_round(0)
    ghost = Ghost()
    ghost.world = won(layout)
    places = changed(home_picture(GetHome(layout)), home_picture(GetHome(layout), ghost))
    assert len(places) > 200
    assert all(WINDOW.contains(*place) for place in places)
