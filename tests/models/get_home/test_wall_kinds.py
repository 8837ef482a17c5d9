import pytest

from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.later_rounds import hurried_round
from funfair.models.get_home.practice import MOST_ROUNDS, rounds_reached
from funfair.models.get_home.wall_kinds import FIRST_ROUND_OF_KIND, MetKinds, WallKind, kinds_in
from funfair.models.storage.changes import Changes
from funfair.models.storage.store import Result, Store


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "progress.sqlite3", lambda *_: None)


@pytest.mark.parametrize("seed", range(3))
def test_each_kind_first_appears_in_the_round_that_is_said_to_bring_it(seed):
    first_rounds = {}
    for number in range(1, 19):
        for kind in kinds_in(hurried_round(seed, number)):
            first_rounds.setdefault(kind, number)
    assert first_rounds == FIRST_ROUND_OF_KIND


def test_a_kind_is_new_once_and_again_after_a_reset_which_can_be_undone(store):
    layout = hurried_round(1, 3)
    met = MetKinds(store)
    assert met.new_in(layout) == [WallKind.SEVERAL, WallKind.GAP]
    met.add(WallKind.SEVERAL)
    assert MetKinds(store).new_in(layout) == [WallKind.GAP]
    changes = Changes(store)
    changes.reset()
    assert met.new_in(layout) == [WallKind.SEVERAL, WallKind.GAP]
    met.add(WallKind.GAP)
    (reset,) = changes.resets()
    assert not changes.has_rival_games(reset)
    changes.undo_reset(reset)
    assert met.new_in(layout) == []


@pytest.mark.parametrize(
    ("streak", "score", "new"),
    [(11, 5000, [WallKind.HEAVY]), (12, 1200, []), (30, None, [WallKind.HEAVY])],
)
def test_an_old_streak_has_met_the_kinds_that_it_got_past(store, streak, score, new):
    store.add(Result("get_home", "journey", streak))
    if score:  # version 1 of the rules had no score, and no quirks
        store.add(Result("get_home", "journey-score", score))
    assert MetKinds(store).new_in(hurried_round(1, 12)) == new


@pytest.mark.parametrize(("streak", "last"), [(0, 1), (7, 8), (10**12, MOST_ROUNDS)])
def test_the_rounds_reached_are_those_won_and_the_next(streak, last):
    assert [start.round for start in rounds_reached(streak)] == list(range(1, last + 1))


def test_a_round_that_was_just_played_keeps_its_walls_but_not_its_score():
    lost = GetHomeReplay(seed=77, mode=JOURNEY, round=3, score=400)
    offered = rounds_reached(5, lost)[2]
    assert offered.start().layout == lost.start().layout and offered.score is None
    assert rounds_reached(1, lost) == rounds_reached(1)
