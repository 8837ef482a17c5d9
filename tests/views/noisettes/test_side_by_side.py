"""A result's card never hides the solved board."""

import pytest
from attrs import evolve
from inspection import shown
from PySide6.QtCore import QRectF, QSize
from screens import go_to, open_text, win_a_puzzle

from funfair.models.noisettes.catalogue import shipped_levels
from funfair.models.noisettes.replay import recorded
from funfair.models.noisettes.solver import solve

SIZES = (QSize(960, 560), QSize(960, 1000), QSize(1240, 800), QSize(1920, 1080))


@pytest.fixture
def first_tab():
    return "noisettes"


def board_and_card(app):
    shown(app.window)
    stage = app.tab.page.stage
    board = stage.viewportTransform().mapRect(stage.sceneRect())
    return board, QRectF(stage.cards.buttons[0].parentWidget().geometry())


@pytest.mark.parametrize(
    "screen", ["puzzle won", "puzzle won with others", "puzzle pack ending", "puzzle race result"]
)
def test_the_whole_board_is_beside_the_card_at_every_size(app, screen):
    go_to(app, screen)
    for size in SIZES:
        app.window.resize(size)
        board, card = board_and_card(app)
        assert QRectF(app.tab.page.stage.rect()).adjusted(-1, -1, 1, 1).contains(board)
        assert board.right() <= card.left()
        assert board.width() >= 240


def test_a_rival_with_a_wide_name_leaves_the_board_its_room(app):
    app.window.resize(SIZES[0])
    level = shipped_levels()[0]
    open_text(app, evolve(recorded(level, solve(level.start)), player="W" * 40).to_text())
    app.click("Race")
    app.press("Up", "Down")
    win_a_puzzle(app)
    board, card = board_and_card(app)
    assert 240 <= board.right() <= card.left()


def test_the_end_of_a_replay_is_in_view_too(app):
    go_to(app, "puzzle watched")
    app.run(3, step=0.25)
    board, card = board_and_card(app)
    assert board.right() <= card.left()


def test_the_panel_and_the_board_come_back_as_they_were(app):
    shown(app.window)
    page = app.tab.page
    before = page.stage.grid.geometry()
    go_to(app, "puzzle won")
    shown(app.window)
    assert not page.levels.isVisible()
    app.press("Ctrl+Z")
    shown(app.window)
    assert page.levels.isVisible()
    assert page.stage.grid.geometry() == before
