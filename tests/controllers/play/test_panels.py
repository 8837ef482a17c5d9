"""The boards beside the games."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel

from funfair.controllers.play.screens import Screen
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.rules import TICKS_PER_SECOND
from funfair.models.get_home.formats import GetHomeReplay
from funfair.models.gravity.catalogue import shipped_levels, shipped_replay
from funfair.models.i18n.translation import clock_time
from funfair.views.shell.window import SMALLEST_SIZE
from funfair.views.widgets.tally import Tally, TallyToken


def test_the_chapter_shows_its_medals_and_where_the_player_is(app):
    player = app.go_to("gravity").player
    player.campaign.add_win(shipped_replay(8), 0, 1)
    player.play.begin(shipped_replay(10).rewound(), "")
    first, second, third, *_ = player.page.chapter.tokens
    medal = player.campaign.medal(shipped_levels()[8])
    assert first == TallyToken(f"awards/{medal}")
    assert second == TallyToken("awards/orb", is_earned=False)
    assert third == TallyToken("awards/orb", is_earned=False, is_current=True)
    assert player.page.chapter_name.text() == "The Clockwork Deep"


def test_nuts_light_up_as_they_are_hidden(app):
    nuts = app.go_to("noisettes").player.page.nuts
    assert [it.is_earned for it in nuts.tokens] == [False, False]
    app.press("Left")
    assert [it.is_earned for it in nuts.tokens] == [True, False]


def squeezed(page):
    QApplication.processEvents()
    kinds = QAbstractButton, QLabel, Tally
    shown = [it for kind in kinds for it in page.findChildren(kind) if it.isVisible()]
    return [
        it.accessibleName() or it.text()
        for it in shown
        if it.height() < it.minimumSizeHint().height()
        or not it.parentWidget().rect().contains(it.geometry())
    ]


@pytest.mark.parametrize("height", [SMALLEST_SIZE.height(), 700, 715, 768])
def test_nothing_is_cut_off_in_a_small_window(app, height):
    app.window.resize(SMALLEST_SIZE.width(), height)
    tab = app.go_to("get_home")
    for number in range(1, 22):
        tab.play.begin(GetHomeReplay(seed=1, mode="journey", round=number, score=0), "")
        assert squeezed(tab.page) == []
    player = app.go_to("crab").player
    player.play.keeper.games.keep("game", player.play.loop.recording.start)
    player.show_title()
    assert squeezed(player.page) == []
    player.levels.play_unknown(coast_levels()[0])
    assert squeezed(player.page) == []
    player = app.go_to("gravity").player
    player.play.begin(shipped_replay(20).rewound(), "")
    assert squeezed(player.page) == []
    assert squeezed(app.go_to("noisettes").page) == []


def test_a_beach_by_itself_shows_the_clock_that_its_medal_goes_by(app):
    player = app.go_to("crab").player
    player.levels.play_unknown(coast_levels()[0])
    game = player.play.game
    while not game.interlude:
        game.step("N")
    game.step("N")
    player.play.board_changed.emit()
    assert game.level_ticks < TICKS_PER_SECOND < game.tick
    assert player.page.time.figure.text() == clock_time(game.tick / TICKS_PER_SECOND)


def test_the_hurry_button_sets_off_as_space_does(app):
    tab = app.go_to("get_home")
    app.click("Journey")
    app.click("Hold to hurry")
    assert tab.play.screen is Screen.PLAYING
