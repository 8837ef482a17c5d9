import math

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import Burrow, CrabLevel, CrabStart, Otter, Rock
from funfair.models.crab.rules import CRAB_RADIUS
from funfair.models.crab.steering import Steering
from funfair.models.realtime.actions import Action, ActionEvent

ITEMS = CrabStart(x=100, y=500), Rock(x=220, y=500), Burrow(x=800, y=150), Otter(x=820, y=120)


def new_game():
    return CrabGame((CrabLevel(items=ITEMS),), "easy", 1)


def test_a_tap_sends_the_crab_round_a_rock_and_is_then_forgotten():
    game, steering = new_game(), Steering()
    for action in (Action.POINT, Action.LET_GO, Action.DRAG):
        steering.follow(ActionEvent(action, place=(340, 500) if action is Action.POINT else (0, 0)))
    while steering.target and game.tick < 600:
        game.step(steering.control(game, ()))
    assert steering.target is None
    assert math.dist(game.crab.place, (340, 500)) < CRAB_RADIUS


def test_a_held_pointer_is_followed_until_a_direction_takes_over():
    game, steering = new_game(), Steering()
    steering.follow(ActionEvent(Action.POINT, place=(340, 500)))
    steering.follow(ActionEvent(Action.DRAG, place=(100, 300)))
    assert steering.control(game, ()) == "T100X300"
    assert steering.control(game, [ActionEvent(Action.LEFT)]) == "L"
    assert steering.control(game, ()) == "N"
