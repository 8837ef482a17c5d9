from itertools import pairwise
from random import Random

import pytest
from attrs import evolve

from funfair.models.geometry import Box
from funfair.models.get_home.controls import wall_near
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.game import SPRING_TICKS, GetHome
from funfair.models.get_home.layout import Layout, MovableWall, Quirk
from funfair.models.get_home.steering import DRAG_TICKS, Steering
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.game import NO_INPUT
from funfair.models.realtime.replay import Recording

FIRST = MovableWall((Box(400, 280, 432, 400),))
SECOND = MovableWall((Box(500, 280, 532, 400),), group=1)
ROUND = Layout(hero_top=300, speed=0.5, walls=(FIRST, SECOND))


class Player:
    def __init__(self, layout=ROUND):
        self.game = GetHome(layout)
        self.steering = Steering()

    def act(self, action, x=0, y=0, pointer=0):
        self.steering.take(ActionEvent(action, place=(x, y), pointer=pointer), self.game)

    def drag(self, x, start_y, end_y, pointer=0):
        self.act(Action.POINT, x, start_y, pointer)
        self.act(Action.DRAG, x, end_y, pointer)

    def run(self, ticks=60):
        """Play some ticks, and return the press in each tick that has one."""
        presses = {}
        for _ in range(ticks):
            if press := self.steering.next_press(self.game):
                presses[self.game.tick] = press
            self.game.step(press or NO_INPUT)
        return presses

    def presses(self, ticks=60):
        return "".join(self.run(ticks).values())


def test_a_wall_follows_a_drag_there_and_back_at_ten_presses_a_second():
    player = Player()
    player.drag(416, 290, 500)  # by its top, where a tap would move it up
    assert player.run() == {0: "D", DRAG_TICKS: "D", 2 * DRAG_TICKS: "D"}
    player.act(Action.DRAG, 50, 220)
    assert player.presses() == "UUUU"
    player.act(Action.LET_GO, 50, 220)
    assert player.presses() == ""


def test_a_flicked_wall_goes_as_far_as_the_pointer_went_and_stops_at_the_edge():
    player = Player()
    player.drag(416, 340, -900)
    player.act(Action.LET_GO, 416, -900)
    assert player.presses() == "UUUU"


def test_a_trembling_hand_neither_rattles_a_wall_nor_spoils_a_tap():
    player = Player()
    player.drag(416, 390, 380)
    player.act(Action.LET_GO, 416, 380)
    assert player.presses() == "D"
    player.drag(416, 400, 450)
    for y in (432, 438, 432, 438):
        player.run(10)
        player.act(Action.DRAG, 416, y)
        assert player.game.steps == [2, 0]


def test_a_tap_on_another_wall_only_chooses_it_and_one_on_the_grass_does_nothing():
    player = Player()
    for x in (100, 516):
        player.act(Action.POINT, x, 290)
        player.act(Action.LET_GO, x, 290)
    player.act(Action.DRAG, 516, 600)  # a mouse that only hovers
    assert player.presses() == "2"


def test_a_tap_moves_its_own_wall_though_another_was_chosen_meanwhile():
    player = Player()
    player.act(Action.POINT, 416, 290)
    player.act(Action.RIGHT)
    player.act(Action.LET_GO, 416, 290)
    assert player.presses() == "R1U"


def test_two_fingers_drag_two_walls_by_turns():
    player = Player(evolve(ROUND, quirks=(Quirk.HEAVY, None)))
    player.drag(416, 340, 270, pointer=1)
    player.drag(516, 340, 480, pointer=2)
    presses = player.run()
    assert "".join(presses.values()) == "2DD1UU"
    assert player.game.steps == [-1, 2]
    assert all(later - tick == DRAG_TICKS for tick, later in pairwise(list(presses)[1:]))


def test_of_two_fingers_on_chained_walls_the_later_has_them():
    player = Player(evolve(ROUND, walls=(FIRST, evolve(SECOND, group=0, sign=-1))))
    player.drag(416, 340, 410, pointer=1)
    player.drag(516, 340, 480, pointer=2)
    assert player.presses() == "UU"  # which takes the second wall down


def test_a_held_wall_waits_to_rise_and_is_drawn_back_after_it_springs():
    sunken = Player(evolve(ROUND, quirks=(Quirk.SUNKEN, None)))
    sunken.drag(416, 340, 410)
    assert sunken.presses(100) == "" and sunken.presses(100) == "D"
    springy = Player(evolve(ROUND, quirks=(Quirk.SPRINGY, None)))
    springy.drag(416, 340, 410)
    assert springy.run(200) == {0: "D", SPRING_TICKS + 1: "D"}


def test_a_stopped_game_lets_go_and_a_new_round_forgets_the_presses():
    player = Player()
    player.drag(416, 340, 480)
    player.steering.let_go()
    assert player.presses() == ""
    player.act(Action.UP)
    player.steering.clear()
    assert player.presses() == ""


def test_a_press_between_close_walls_takes_the_nearer():
    close = evolve(SECOND, blocks=(Box(459, 280, 491, 400),))
    layout = evolve(ROUND, walls=(FIRST, close))
    assert [wall_near(x, layout) for x in (375, 444, 447, 516)] == [None, FIRST, close, None]


@pytest.mark.parametrize("number", [3, 8, 12, 15, 18, 24])
def test_any_dragging_replays_exactly(number):
    chance = Random(number)
    recording = Recording(GetHomeReplay(seed=number, mode=JOURNEY, round=number))
    steering = Steering()
    for _ in range(200):
        action = chance.choice([Action.POINT, Action.DRAG, Action.DRAG, Action.LET_GO])
        place = chance.uniform(200, 700), chance.uniform(-50, 750)
        steering.take(ActionEvent(action, place=place, pointer=chance.randrange(3)), recording.game)
        recording.step(steering.next_press(recording.game) or NO_INPUT)
    replay = GetHomeReplay.read(recording.replay().to_text()).value
    again = replay.start()
    for control in replay.inputs:
        again.step(control)
    assert replay.inputs.presses(again.tick) > 5
    assert again.report() == recording.game.report()
