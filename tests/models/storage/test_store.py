import sqlite3
import subprocess
import sys
from contextlib import closing
from random import Random

import pytest
from permissions import public_folder, read_only

from funfair.models.storage import store as store_module
from funfair.models.storage.store import STORE_VERSION, Result, Store, StoreTrouble

pytestmark = pytest.mark.every_version

FIRST = Result("crab", "beach", 3, {"worms": [1, 2]}, "replay: crab\n")
SECOND = Result("crab", "'; DROP TABLE results; --", 4.5)
WRITER = """
import sys
from pathlib import Path
from funfair.models.storage.store import Result, Store

store = Store(Path(sys.argv[1]), print)
print("ready", flush=True)
sys.stdin.read()
for score in range(25):
    store.add(Result("crab", sys.argv[2], score))
"""


@pytest.fixture
def path(tmp_path):
    return tmp_path / "progress.db"


def opened(path):
    told = []
    return Store(path, lambda trouble, _: told.append(trouble)), told


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def test_results_and_slots_outlive_the_window(tmp_path):
    path = tmp_path / "new" / "folder" / "progress.db"
    store, told = opened(path)
    store.check()
    store.add(FIRST, SECOND, Result("other", "beach", 1))
    store.save("crab", "kept", {"level": 2})
    store.save("crab", "emptied", 1)
    store.save("crab", "emptied", None)
    again, _ = opened(path)
    assert again.results("crab") == [FIRST, SECOND]
    assert again.results("crab", SECOND.board) == [SECOND]
    assert again.load("crab", "kept") == {"level": 2}
    assert again.load("crab", "emptied") is again.load("other", "kept") is None
    assert told == []


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:5000]),
        lambda path: path.write_bytes(path.read_bytes().replace(b"CREATE", b"\xffREATE")),
        lambda path: execute(path, "DROP TABLE results"),
        lambda path: execute(path, "UPDATE results SET details = '{'"),
        lambda path: execute(path, "UPDATE results SET details = x'22ff22'"),
    ],
    ids=["overwritten", "cut short", "schema", "table lost", "bad JSON", "bad text"],
)
def test_a_damaged_store_is_set_aside_whole(path, damage):
    opened(path)[0].add(FIRST)
    damage(path)
    damaged = path.read_bytes()
    path.with_stem("progress-damaged-1").write_bytes(b"earlier")
    store, told = opened(path)
    store.check()
    assert store.results("crab") == []
    store.add(SECOND)
    assert told == [StoreTrouble.SET_ASIDE]
    assert path.with_stem("progress-damaged-1").read_bytes() == b"earlier"
    assert path.with_stem("progress-damaged-2").read_bytes() == damaged
    assert opened(path)[0].results("crab") == [SECOND]


def test_no_changed_byte_stops_the_game(tmp_path, path):
    opened(path)[0].add(FIRST)
    good, random = path.read_bytes(), Random(1)
    used = [place for place, byte in enumerate(good) if byte]
    for trial in range(60):
        data = bytearray(good)
        data[random.choice(used)] = random.randrange(256)
        (tmp_path / f"{trial}.db").write_bytes(data)
        store, _ = opened(tmp_path / f"{trial}.db")
        store.check()
        store.results("crab")
        store.add(SECOND)
        assert SECOND in store.results("crab")


def test_a_store_that_another_window_has_just_renewed_is_not_set_aside(path, monkeypatch):
    path.write_bytes(b"not a database" * 99)

    def let_the_other_window_go_first(error):
        monkeypatch.undo()
        opened(path)[0].add(FIRST)
        return store_module._is_damage(error)

    monkeypatch.setattr(store_module, "_is_damage", let_the_other_window_go_first)
    opened(path)[0].add(SECOND)
    assert opened(path)[0].results("crab") == [FIRST, SECOND]


def test_a_newer_store_is_left_untouched(path):
    execute(path, f"PRAGMA user_version = {STORE_VERSION + 1}")
    before = path.read_bytes()
    store, told = opened(path)
    store.check()
    store.add(FIRST)
    store.save("crab", "game", 7)
    assert (store.results("crab"), store.load("crab", "game")) == ([FIRST], 7)
    assert told == [StoreTrouble.NEWER]
    assert path.read_bytes() == before


@pytest.mark.parametrize("earlier", [[], [FIRST]], ids=["no store yet", "a store"])
def test_a_read_only_folder_is_told_once_and_loses_nothing(earlier):
    with public_folder() as folder:
        path = folder / "progress.db"
        opened(path)[0].add(*earlier)
        store, told = opened(path)
        with read_only(folder, *folder.iterdir()):
            store.check()
            assert told == [StoreTrouble.CANNOT_SAVE]
            store.add(SECOND)
            assert store.results("crab") == [*earlier, SECOND]
        store.flush()
        assert told == [StoreTrouble.CANNOT_SAVE]
        assert opened(path)[0].results("crab") == [*earlier, SECOND]


def test_a_locked_store_is_not_taken_for_a_damaged_one(path, monkeypatch):
    monkeypatch.setattr(store_module, "_LOCK_WAIT_SECONDS", 0)
    store, told = opened(path)
    store.check()
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        store.add(FIRST)
    store.add(SECOND)
    assert told == [StoreTrouble.CANNOT_SAVE]
    assert opened(path)[0].results("crab") == [FIRST, SECOND]


def test_two_processes_at_once_lose_nothing(path):
    def start(board):
        command = [sys.executable, "-c", WRITER, str(path), board]
        return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    with start("one") as one, start("two") as two:
        assert one.stdout.readline() == two.stdout.readline() == "ready\n"
        one.stdin.close()
        two.stdin.close()
        assert one.stdout.read() == two.stdout.read() == ""
    for board in ("one", "two"):
        assert [each.score for each in opened(path)[0].results("crab", board)] == list(range(25))
