"""A device that no game has heard of can play them all, by being one more `InputSource`."""

import pytest

from funfair.controllers.play.player_input import InputSource
from funfair.controllers.play.screens import Screen
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.realtime.actions import Action, ActionEvent


class Pad(InputSource):
    def __init__(self, player_input):
        super().__init__()
        self.stick = set()
        player_input.add(self)

    def held(self):
        return self.stick

    def press(self, action, index=0):
        self.acted.emit(ActionEvent(action, index))

    def push(self, action):
        self.stick = {ActionEvent(action)}
        self.press(action)


def test_it_turns_gravity_pauses_and_restarts(app):
    player = app.go_to("gravity").player
    player.levels.play_unknown(shipped_levels()[0])
    pad = Pad(player.play.input)
    pad.push(Action.UP)
    app.run(0.5)
    assert (player.play.game.tick, player.play.game.gravity) == (60, (0, -400))
    pad.stick = set()
    pad.press(Action.PAUSE)
    assert player.play.screen is Screen.PAUSED
    pad.press(Action.RESTART)
    assert (player.play.screen, player.play.game.tick) == (Screen.READY, 0)


def test_it_walks_the_crab(app):
    play = app.go_to("crab").player.play
    app.click("New game")
    before = play.game.crab.x
    Pad(play.input).push(Action.RIGHT)
    app.run(0.3)
    assert play.game.crab.x > before


def test_it_moves_the_wall(app):
    play = app.go_to("get_home").play
    action, step = (Action.UP, -1) if play.game.layout.fits(0, -1) else (Action.DOWN, 1)
    Pad(play.input).press(action)
    app.run(0.1)
    assert list(play.game.steps) == [step]


def test_it_slides_a_squirrel(app):
    player = app.go_to("noisettes").player
    position = player.attempt.position
    move, pad = next(iter(position.legal_moves())), Pad(player.board_input.input)
    pad.press(Action.CHOOSE, [each.color for each in position.squirrels].index(move.color))
    pad.press(Action(move.direction))
    assert player.attempt.position == position.after(move)


def test_a_key_tapped_while_watching_does_not_steer_afterwards(app):
    player = app.go_to("gravity").player
    player.levels.play_unknown(shipped_levels()[0])
    app.click("Show me")
    app.press("Down", "Escape", "Space")
    app.run(0.1)
    assert (player.play.game.tick, player.play.game.vy) == (12, 0)


def test_a_move_between_screens_that_is_not_listed_is_a_fault(app):
    screens = app.go_to("crab").player.play.screens
    with pytest.raises(RuntimeError, match="can't follow"):
        screens.go_to(Screen.RESULT)
