import sqlite3
import sys
from contextlib import closing

import pytest

from funfair.models.gravity.records import RECORD_RULES
from funfair.models.noisettes import records as puzzle_records
from funfair.models.players.player import Player
from funfair.models.players.standings import Standings, next_rival, own_standing
from funfair.models.storage.store import ReadOnlyStore, Result, Store

URI_SIGNS = "#1%41" if sys.platform == "win32" else "#1%41?"  # no name on Windows has a `?`


@pytest.fixture
def store(tmp_path):
    return lambda name: Store(tmp_path / f"{name} {URI_SIGNS}.sqlite3", tell=print)


@pytest.fixture
def standings(store):
    def make(rules=RECORD_RULES):
        names = enumerate(["Bo", "Cy", "Di"], 2)
        others = {Player(number=n, name=name): ReadOnlyStore(store(name).path) for n, name in names}
        return Standings(rules, Player(number=1, name="Ada"), store("Ada"), others)

    return make


def win(store, *scores, board="gate"):
    store.add(*(Result("gravity", board, score, {}, f"run {score}") for score in scores))


def lines(bests):
    return [(line.place, line.player.name, line.best.score) for line in bests]


def test_each_players_best_is_ranked_and_equals_share_a_place(store, standings):
    win(store("Ada"), 50, 30)
    win(store("Bo"), 40, 20)
    win(store("Cy"), 30)
    win(store("Di"), 60)
    win(store("Di"), 1, board="other")
    bests = standings().bests("gate")
    assert lines(bests) == [(1, "Bo", 20), (2, "Ada", 30), (2, "Cy", 30), (4, "Di", 60)]
    assert own_standing(bests).player.name == "Ada"
    assert lines(standings().top("gate", 4))[2:] == [(2, "Cy", 30), (4, "Bo", 40)]


def test_a_board_that_no_other_player_is_on_has_no_bests(store, standings):
    win(store("Ada"), 50)
    assert standings().has_others and standings().bests("gate") == []


@pytest.mark.parametrize(("own", "rival"), [((), "Bo"), ((5,), "Bo"), ((25,), "Cy"), ((99,), "Di")])
def test_the_next_rival_is_the_player_just_ahead(store, standings, own, rival):
    win(store("Ada"), *own)
    for name, score in [("Bo", 10), ("Cy", 20), ("Di", 30)]:
        win(store(name), score)
    assert next_rival(standings().bests("gate")).player.name == rival


def test_a_replay_is_read_only_when_wanted_and_may_have_gone(store, standings):
    win(store("Bo"), 40, 20)
    win(store("Ada"), 30)
    everyone = standings()
    bo, ada = everyone.bests("gate")
    assert bo.best.replay == ""
    assert [everyone.with_replay(line).replay for line in (bo, ada)] == ["run 20", "run 30"]
    store("Bo").path.unlink()
    win(store("Bo"), 70, 80)
    assert everyone.with_replay(bo).replay == ""


def test_a_shown_solution_and_a_damaged_result_are_nobodys(store, standings):
    store("Bo").add(Result("noisettes", "p", 3, {"help": 2}))
    store("Cy").add(Result("noisettes", "p", 3, {"help": 2}), Result("noisettes", "p", 9))
    store("Di").add(Result("noisettes", "p", 3, {"stars": "many"}), Result("noisettes", "p", "x"))
    assert lines(standings(puzzle_records.RECORD_RULES).bests("p")) == [(1, "Cy", 9)]


@pytest.mark.parametrize("trouble", ["empty", "garbage", "cut", "newer", "locked", "unmigrated"])
def test_a_store_in_trouble_is_passed_over_and_left_as_it_is(store, standings, tmp_path, trouble):
    win(store("Bo"), 10)
    win(store("Cy"), 20)
    store("Ada").check()
    path = store("Bo").path
    contents = {"empty": b"", "garbage": b"no store" * 99, "cut": path.read_bytes()[:5000]}
    statements = {
        "newer": "PRAGMA user_version = 99",
        "locked": "BEGIN EXCLUSIVE",
        "unmigrated": "DROP TABLE results; DROP TABLE slots; PRAGMA user_version = 0",
    }
    if trouble in contents:
        path.write_bytes(contents[trouble])
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(statements.get(trouble, ""))
        before = {file: file.stat().st_size for file in tmp_path.glob("*sqlite3*")}
        assert lines(standings().bests("gate")) == [(1, "Cy", 20)]
        assert {file: file.stat().st_size for file in tmp_path.glob("*sqlite3*")} == before


def test_no_call_writes_to_a_read_only_store(store):
    win(store("Bo"), 10)
    path = store("Bo").path
    before = path.read_bytes()
    theirs = ReadOnlyStore(path)
    theirs.check()
    win(theirs, 5)
    theirs.save("gravity", "slot", 1)
    assert theirs.merge([Result("gravity", "gate", 7)]) is None
    assert not theirs.change(lambda database: database.execute("DELETE FROM results"))
    assert path.read_bytes() == before
