"""Resets and imports can be undone, and survive a kill."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from funfair.models.storage.changes import Changes, Prefer
from funfair.models.storage.store import Result, Store

A, B, C = (Result("crab", "easy", 5, {"name": name}, f"run of {name}") for name in "ABC")

# Dies with no clean-up, just before the Nth statement that an action gives to SQLite.
KILLED = """
import os, signal, sqlite3, sys
from pathlib import Path
from funfair.models.storage.changes import Changes
from funfair.models.storage.store import Store

def connect(*arguments, real=sqlite3.connect, **options):
    database = real(*arguments, **options)
    database.execute("PRAGMA cache_size = 1")  # so that pages reach the file before the commit
    database.set_trace_callback(count_down)
    return database

def count_down(statement):
    global left
    left -= 1
    if left < 0:
        os.kill(os.getpid(), signal.SIGKILL)

for step, path in enumerate(sys.argv[1:]):
    if os.fork() == 0:
        left = step
        sqlite3.connect = connect
        changes = Changes(Store(Path(path), print))
        changes.reset()
        changes.undo_reset(changes.resets()[-1])
        os._exit(0)
    print(os.wait()[1])
    sys.stdout.flush()
"""


def store_at(path):
    return Store(path, lambda *trouble: pytest.fail(str(trouble)))


@pytest.fixture
def store(tmp_path):
    return store_at(tmp_path / "progress.sqlite3")


@pytest.fixture
def changes(store):
    return Changes(store)


def test_undoing_a_reset_keeps_what_was_won_since_and_the_order(store, changes):
    store.add(A, A, B)
    store.save("crab", "game", "old")
    assert changes.reset()
    assert (store.results("crab"), store.load("crab", "game")) == ([], None)
    store.add(C)
    store.save("gravity", "game", "new")
    restarted = Changes(store_at(store.path))
    (reset,) = restarted.resets()
    assert reset.results == 3 and not restarted.has_rival_games(reset)
    assert restarted.undo_reset(reset)
    assert restarted.undo_reset(reset)  # as from a second window
    assert store.results("crab") == [A, A, B, C]
    assert (store.load("crab", "game"), store.load("gravity", "game")) == ("old", "new")
    assert changes.resets() == []
    with closing(sqlite3.connect(store.path)) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)


def test_resets_are_undone_one_by_one_and_an_empty_one_does_not_count(store, changes):
    for result in (A, B):
        store.add(result)
        changes.reset()
    changes.reset()
    for expected in ([B], [A, B]):
        changes.undo_reset(changes.resets()[-1])
        assert store.results("crab") == expected


@pytest.mark.parametrize(
    ("prefer", "expected"),
    [(Prefer.EARLIER, ["old", 0.5, None]), (Prefer.LATER, ["new", 1, "daily"])],
)
def test_a_game_comes_back_with_its_own_speed_and_origin(store, changes, prefer, expected):
    names = ("game", "game speed", "game origin")
    store.save("crab", "game", "old")
    store.save("crab", "game speed", 0.5)
    store.save("crab", "ended", "old")
    changes.reset()
    for name, value in zip((*names, "ended"), ("new", 1, "daily", None), strict=True):
        store.save("crab", name, value)
    (reset,) = changes.resets()
    assert changes.has_rival_games(reset)
    changes.undo_reset(reset, prefer)
    assert [store.load("crab", name) for name in (*names, "ended")] == [*expected, "old"]


def test_undoing_an_import_takes_out_only_what_it_added(store, changes):
    store.add(A)
    assert changes.import_results([A, A, B], "caf\udce9.json") == 2
    assert changes.import_results([B], "again.json") == 0
    store.add(C)
    imported = changes.last_import()
    assert (imported.results, imported.source) == (2, "caf?.json")
    assert changes.undo_import(imported)
    assert (store.results("crab"), changes.last_import()) == ([A, C], None)


@pytest.mark.parametrize("backup", [[A], [A, B]])
def test_a_backup_is_not_doubled_by_undoing_a_reset_nor_taken_out_after_it(store, changes, backup):
    store.add(A)
    changes.reset()
    changes.import_results(backup, "backup.json")
    changes.undo_reset(changes.resets()[-1])
    assert store.results("crab") == backup
    if imported := changes.last_import():
        changes.undo_import(imported)
    assert store.results("crab") == [A]


def test_an_import_can_be_undone_until_it_is_kept_but_not_while_it_is_erased(changes):
    changes.import_results([A], "a.json")
    changes.import_results([A, B], "b.json")
    changes.reset()
    assert changes.last_import() is None
    changes.undo_reset(changes.resets()[-1])
    assert changes.last_import().source == "b.json"
    changes.keep_import(changes.last_import())
    assert changes.last_import() is None


def test_what_is_discarded_is_gone_from_the_file(store, changes):
    changes.import_results([A], "a.json")
    changes.reset()
    store.add(B)
    assert changes.discard_resets(changes.resets()[-1])
    assert (changes.resets(), store.results("crab")) == ([], [B])
    assert b"run of A" not in store.path.read_bytes()


def test_nothing_is_erased_if_the_disk_has_no_room_for_the_copy(store, monkeypatch):
    large = Result("crab", "easy", 5, {}, "x" * 200_000)
    store.add(large)
    connect = sqlite3.connect

    def connect_to_a_full_disk(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 70")
        return database

    monkeypatch.setattr(sqlite3, "connect", connect_to_a_full_disk)
    changes = Changes(Store(store.path, lambda *_: None))
    assert not changes.reset()
    assert (store.results("crab"), changes.resets()) == ([large], [])


@pytest.mark.skipif(sys.platform == "win32", reason="it forks")
def test_a_kill_at_any_statement_of_a_reset_or_its_undoing_loses_nothing(store, tmp_path):
    results = [A, Result("crab", "easy", 6, {}, "x" * 100_000)]
    store.add(*results)
    store.save("crab", "game", "old")
    copies = [shutil.copy(store.path, tmp_path / f"{step}.sqlite3") for step in range(60)]
    command = [sys.executable, "-c", KILLED, *map(str, copies)]
    statuses = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split()
    assert (statuses[0], statuses[-1]) == ("9", "0")  # the kills cover every statement
    for path in copies:
        survivor = store_at(path)
        survivor.check()
        for reset in Changes(survivor).resets():
            Changes(survivor).undo_reset(reset)
        assert (survivor.results("crab"), survivor.load("crab", "game")) == (results, "old")
