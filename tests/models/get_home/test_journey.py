from funfair.models.get_home.controls import controls_for
from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.game import GetHome
from funfair.models.get_home.journey import Journey
from funfair.models.get_home.rounds import journey_round
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.storage.store import Store


def test_only_a_longer_streak_is_a_new_best(tmp_path):
    store = Store(tmp_path / "progress.sqlite3", lambda *_: None)
    journey = Journey(store)
    assert [journey.win_round(1.0), journey.win_round(1.0)] == [True, True]
    assert (journey.lose_round(), journey.streak) == (2, 0)
    journey.begin_round(GetHomeReplay(mode=JOURNEY, round=2))
    assert [journey.win_round(0.5), journey.win_round(0.5)] == [False, True]
    best = Journey(store).best
    assert (best.score, best.details.speed) == (3, 0.5)


def test_a_tap_near_a_wall_chooses_it_and_a_direction_is_itself():
    layout = journey_round(1, 3)
    wall = layout.walls[-1]
    events = [
        ActionEvent(Action.POINT, place=(wall.blocks[0].right + 10, 0)),
        ActionEvent(Action.POINT, place=(0, 0)),
        ActionEvent(Action.UP),
        ActionEvent(Action.CONFIRM),
    ]
    assert [controls_for(each, GetHome(layout)) for each in events] == [
        [str(wall.group + 1)],
        [],
        ["U"],
        [],
    ]
