"""Summaries, the progress file, and merging it into the store."""

import json
from pathlib import Path

import pytest

from funfair.app.tabs import TABS
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.replay import GravityReplay
from funfair.models.players import progress_file
from funfair.models.players.player import Player
from funfair.models.players.progress_file import (
    Owner,
    ProgressFile,
    ProgressFileError,
    read_file,
    to_bytes,
)
from funfair.models.players.progress_signature import is_progress_file
from funfair.models.storage.changes import Changes
from funfair.models.storage.store import Result, Store

FIXTURE = Path(__file__).parents[2] / "fixtures" / "progress-1.json"
TOKEN = "0123456789abcdef"
BO = Player(number=2, name="Bo", picture="owl", token=TOKEN)
GAMES = {tab.name: tab.record_rules() for tab in TABS if tab.record_rules()}


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "progress.sqlite3", lambda *_: None)


def summary(game):
    results = [each for each in read_file(FIXTURE, GAMES).results if each.game == game]
    return [(each.value, each.slower) for each in GAMES[game].summary(results)]


def test_the_first_format_still_opens_and_sums_up():
    assert summary("get_home") == [(7, True), (5, True), (7, True), (7, True), (None, False)]
    assert summary("crab") == [(5100, True), (5100, True), (4200, False), (None, False), (0, False)]
    assert summary("gravity") == [(2, False), (1, False), (1, False), (1, False)]
    assert summary("noisettes") == [(5, False), (1, False), (2, False), (0, False)]


def test_a_slower_game_that_is_not_the_best_leaves_no_mark():
    results = [Result("get_home", "journey", 9), Result("get_home", "journey", 3, {"speed": 0.5})]
    assert not any(each.slower for each in GAMES["get_home"].summary(results))


def test_results_survive_the_store_and_the_file(store, tmp_path):
    results = read_file(FIXTURE, GAMES).results
    store.merge(results)
    path = tmp_path / "out.json"
    path.write_bytes(to_bytes([each for game in GAMES for each in store.results(game)], BO))
    assert read_file(path, GAMES) == ProgressFile(
        results, Owner(name="Bo", picture="owl", token=TOKEN)
    )


def test_merging_adds_only_what_is_missing(store):
    one = Result("crab", "easy", 5, {"won": True, "name": "A"})
    reordered = Result("crab", "easy", 5, {"name": "A", "won": True})
    store.add(one)
    assert store.merge([reordered, reordered]) == 1
    assert store.merge([one, one]) == 0
    assert store.results("crab") == [one, one]


def test_a_store_that_cannot_be_written_says_so(tmp_path):
    (tmp_path / "file").touch()
    store = Store(tmp_path / "file" / "progress.sqlite3", lambda *_: None)
    store.add(kept := Result("crab", "easy", 5))
    assert store.merge([Result("crab", "easy", 6)]) is None
    assert not Changes(store).reset()
    assert store.results("crab") == [kept]


@pytest.mark.parametrize(
    "change",
    [
        *({"score": it} for it in ("7", True, None, -1, 1.5, float("nan"), 10**30)),
        *({"details": it} for it in ([], {"speed": "slow"}, {"speed": None}, {"a": [1]})),
        *({"details": {"name": it}} for it in (7, "x" * 21, "\ud800")),
        *({"game": "noisettes", "details": {"stars": it}} for it in ("3", 4, 2.5, None)),
        {"game": "noisettes", "details": {"seconds": "soon"}},
        {"board": "easy/own", "details": {}},
        {"board": "\ud800"},
        {"game": "chess"},
        {"replay": None},
    ],
    ids=ascii,
)
def test_one_bad_result_refuses_the_file(tmp_path, change):
    whole = json.loads(FIXTURE.read_bytes())
    whole["results"][2] |= change
    (path := tmp_path / "bad.json").write_text(json.dumps(whole))
    with pytest.raises(ProgressFileError, match="result 3"):
        read_file(path, GAMES)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "line 1"),
        (FIXTURE.read_bytes()[:200], "damaged at line"),
        (b"\xff\xfe\xfd", "not JSON"),
        (b"[" * 100_000, "not JSON"),
        (b"[]", "not a Funfair progress file"),
        (b'{"format": "funfair-progress", "version": 2}', "newer Funfair"),
        (b'{"format": "funfair-progress", "version": "1", "results": []}', "version"),
        (b'{"format": "funfair-progress", "version": 1, "results": [3]}', "result 1"),
    ],
    ids=range(8),
)
def test_a_file_that_is_not_ours_is_refused(tmp_path, data, words):
    (path := tmp_path / "bad.json").write_bytes(data)
    with pytest.raises(ProgressFileError, match=words):
        read_file(path, GAMES)


def test_the_size_limit_holds_both_ways(monkeypatch):
    results = read_file(FIXTURE, GAMES).results
    monkeypatch.setattr(progress_file, "MOST_BYTES", 100)
    with pytest.raises(ProgressFileError, match="larger than"):
        read_file(FIXTURE, GAMES)
    with pytest.raises(ProgressFileError, match="larger than"):
        to_bytes(results, BO)


@pytest.mark.parametrize(
    ("card", "owner"),
    [
        ("Bo", None),
        ({"name": 7, "picture": ["owl"], "token": "../x"}, Owner()),
        ({"name": "\ud800", "picture": "../icons/add", "token": TOKEN}, Owner(token=TOKEN)),
        ({"name": " a\nb" + "c" * 99, "later": 1}, Owner(name="a b" + "c" * 37)),
    ],
    ids=range(4),
)
def test_a_damaged_owner_costs_no_result(tmp_path, card, owner):
    whole = json.loads(FIXTURE.read_bytes()) | {"player": card}
    (path := tmp_path / "odd.json").write_text(json.dumps(whole))
    assert read_file(path, GAMES) == ProgressFile(read_file(FIXTURE, GAMES).results, owner)


def test_a_file_with_no_owner_gives_the_names_that_it_carries():
    def run_by(name):
        return GravityReplay(levels=shipped_levels()[:1], player=name).to_text()

    results = [Result("crab", "easy", 5, {"name": "Al"}), Result("gravity", "a", 5, {}, run_by(""))]
    results += [Result("gravity", "a", 5, {}, run_by(name)) for name in ("Zoë #1", "ZOË #1")]
    assert ProgressFile(results).names() == ["Zoë #1", "Al"]


def test_a_file_is_named_after_its_player_and_is_never_a_path():
    names = [progress_file.file_name(Player(number=1, name=name)) for name in ("../Zoë B", "")]
    assert names == ["funfair-progress-zoe-b.json", "funfair-progress.json"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_progress_file_is_known_by_its_opening(tmp_path, encoding):
    path = tmp_path / "any.txt"
    path.write_text(FIXTURE.read_text()[:200], encoding)
    assert is_progress_file(path)
    path.write_text('frames: 1\nText\ntext: {"format": "funfair-progress"}', encoding)
    assert not is_progress_file(path)
    assert not is_progress_file(tmp_path)
