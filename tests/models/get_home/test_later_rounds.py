import pytest
from attrs import evolve

from funfair.models.geometry import Box
from funfair.models.get_home.bot import steady_win
from funfair.models.get_home.controls import controls_for
from funfair.models.get_home.formats import CLASSIC, JOURNEY, GetHomeReplay
from funfair.models.get_home.game import SPRING_TICKS, GetHome
from funfair.models.get_home.journey import Journey
from funfair.models.get_home.later_rounds import hurried_round
from funfair.models.get_home.layout import Layout, MovableWall, Quirk
from funfair.models.get_home.rounds import journey_round
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.models.realtime.inputs import Inputs
from funfair.models.storage.store import Store

WALL = MovableWall((Box(500, 280, 532, 360),))
ROUND = Layout(hero_top=300, speed=2, walls=(WALL,), may_hurry=True)


def played(layout, *runs):
    game = GetHome(layout)
    for control in Inputs(runs):
        game.step(control)
    return game


@pytest.mark.slow
@pytest.mark.parametrize("number", [1, 5, 11, 12, 15, 18, 21, 40, 500])
def test_every_round_is_won_at_five_presses_a_second(number):
    for seed in range(12):
        start = GetHomeReplay(seed=seed, mode=JOURNEY, round=number)
        inputs = steady_win(start.start().layout)
        assert evolve(start, inputs=inputs).play().status == "won"
        pauses = [ticks for control, ticks in inputs.runs[:-1] if control == "N"]
        assert pauses[0] >= 24 and min(pauses) >= 11


@pytest.mark.parametrize(
    ("number", "quirk", "season"),
    [(12, Quirk.HEAVY, "autumn"), (15, Quirk.SPRINGY, "winter"), (18, Quirk.SUNKEN, "night")],
)
def test_each_new_idea_comes_alone_with_new_scenery(number, quirk, season):
    for seed in range(12):
        layout = hurried_round(seed, number)
        assert (set(layout.quirks) - {None}, layout.season) == ({quirk}, season)


def test_the_first_rounds_have_the_walls_that_they_had():
    assert all(hurried_round(7, n).walls == journey_round(7, n).walls for n in range(1, 12))


@pytest.mark.parametrize("start", [{"mode": CLASSIC}, {"mode": JOURNEY, "rules": 1}])
def test_pip_is_hurried_only_on_a_journey_of_today(start):
    calm, urged = (GetHomeReplay(inputs=Inputs(((it, 20),)), **start).play() for it in "NH")
    assert calm.report() == urged.report() and urged.points == 0


def test_hurrying_earns_three_times_as_much_before_the_way_is_clear():
    safe = played(ROUND, ("U", 1), ("H", 30), ("N", 900))
    daring = played(ROUND, ("H", 30), ("U", 1), ("N", 900))
    calm = played(ROUND, ("U", 1), ("N", 900))
    assert (calm.points, safe.points, daring.points) == (100, 130, 190)
    assert safe.tick == daring.tick == calm.tick - 60
    assert played(ROUND, ("H", 900)).points == 0


def test_a_heavy_wall_takes_two_pushes_the_same_way():
    heavy = evolve(ROUND, quirks=(Quirk.HEAVY,))
    steps = [played(heavy, *((it, 1) for it in keys)).steps for keys in ("U", "UU", "UD", "UUU")]
    assert steps == [[0], [-1], [0], [-1]]


def test_a_springy_wall_goes_back_two_seconds_after_its_last_move():
    springy = evolve(ROUND, quirks=(Quirk.SPRINGY,))
    moves = ("U", 1), ("N", 30), ("U", 1)
    assert played(springy, *moves, ("N", SPRING_TICKS - 1)).steps == [-2]
    assert played(springy, *moves, ("N", SPRING_TICKS)).steps == [0]


def test_a_sunken_wall_cannot_be_moved_until_it_has_risen():
    sunken = evolve(ROUND, quirks=(Quirk.SUNKEN,))
    assert played(sunken, ("U", 1), ("N", 900)).status == "lost"
    assert played(sunken, ("N", 100), ("U", 1), ("N", 900)).status == "won"


@pytest.mark.parametrize(("sign", "expected"), [(1, [["U"], ["D"]]), (-1, [["D"], ["U"]])])
def test_a_tap_on_an_arrow_moves_that_wall_its_way(sign, expected):
    game = GetHome(evolve(ROUND, walls=(evolve(WALL, sign=sign),)))
    taps = (ActionEvent(Action.POINT, place=(516, y)) for y in (298, 342))
    assert [controls_for(tap, game) for tap in taps] == expected


def test_the_best_score_is_kept_apart_from_the_best_streak(tmp_path):
    store = Store(tmp_path / "progress.sqlite3", lambda *_: None)
    journey = Journey(store)
    journey.win_round(1.0, 100)
    journey.win_round(1.0, 100)
    journey.begin_round(GetHomeReplay(mode=JOURNEY))
    journey.win_round(1.0, 350)
    assert (Journey(store).best.score, Journey(store).best_score.score) == (2, 350)
