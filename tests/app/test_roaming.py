"""The move from AppData/Local to the roaming profile, on any system."""

import errno
import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from attrs import evolve
from killed_moves import KILLED, move, move_and_die, start, status_of
from PySide6.QtCore import QByteArray, QSettings

from funfair.controllers.services import folders
from funfair.controllers.services.recovery import RecoveryCopy, UnsavedWork
from funfair.models.players.level_makers import LevelMakers, Making
from funfair.models.players.player import Player, Presence
from funfair.models.players.roster import Roster
from funfair.models.storage.changes import Changes
from funfair.models.storage.moving import has_data_to_move
from funfair.models.storage.store import Result, Store
from funfair.models.text.decoding import TextFile

STORE = "progress.sqlite3"
LEVEL = "levels/gravity/gravity-hill.txt"
PACK = "packs/gravity/0123.pack"
WRITE_AND_DIE = """
import os, sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.execute("PRAGMA cache_size = 1")
database.execute("BEGIN")
database.execute("UPDATE results SET score = 0")
for number in range(200):
    database.execute("INSERT INTO slots VALUES ('crab', ?, ?)", (number, "1" * 2000))
os._exit(0)
"""


@pytest.fixture
def old(tmp_path):
    return tmp_path / "Local/funfair"


@pytest.fixture
def new(tmp_path):
    return tmp_path / "Roaming/funfair"


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)


def store_in(folder):
    return Store(folder / STORE, lambda trouble, detail: pytest.fail(detail))


def scores_in(folder):
    return [result.score for result in store_in(folder).results("crab")]


def settings_in(folder):
    return QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)


def set_preferences(folder, values):
    settings = settings_in(folder)
    for key, value in values.items():
        settings.setValue(key, value)
    settings.sync()


def play_on(folder, computer, score):
    """Leave what a pupil would: each computer's things have the same names as the other's."""
    write(folder / LEVEL, f"level of {computer}")
    write(folder / PACK, f"pack of {computer}")
    store = store_in(folder)
    store.add(Result("crab", "normal", 1), Result("crab", "normal", score))
    store.save("crab", "game", f"game of {computer}")
    store.save("gravity", f"run/{computer} speed", 0.5)
    store.save("gravity", f"run/{computer}", "run")
    set_preferences(folder, {"volume": score, computer: 1, "recent_files": [str(folder / LEVEL)]})


def leave_unsaved_work(folder):
    copy = RecoveryCopy(folder, "gravity")
    copy.keep(UnsavedWork(TextFile("unsaved"), folder / LEVEL, sources=(folder / PACK,)))
    write(copy.make_folder_aside() / "cat.png", "a picture")
    copy._lock.unlock()


def told_of(data_move):
    told = []
    notices = SimpleNamespace(
        tell=lambda text, topic, lasting: told.append(text),
        tell_store_trouble=lambda trouble, detail: told.append(detail),
    )
    data_move.tell(notices)
    return " ".join(told)


def contents(folder):
    """Return all that a folder holds, but for scratch files, which the next save removes."""
    found = {}
    for path in folder.rglob("*"):
        if path.suffix == ".sqlite3":
            with closing(sqlite3.connect(path)) as database:
                found[path.relative_to(folder)] = list(database.iterdump())
        elif path.suffix == ".ini":  # on Windows, Qt writes the keys in no fixed order
            found[path.relative_to(folder)] = sorted(path.read_bytes().splitlines())
        elif path.is_file() and not path.name.startswith(".funfair-"):
            found[path.relative_to(folder)] = path.read_bytes()
    return found


def test_everything_moves_and_stored_paths_follow(old, new, tmp_path):
    play_on(old, "b", 20)
    leave_unsaved_work(old)
    elsewhere = [str(tmp_path / "film.txt"), str(old / "saved here.txt")]
    geometry = QByteArray(b"\0\1\xff")
    set_preferences(old, {"recent_files": [str(old / LEVEL), *elsewhere], "geometry": geometry})
    set_preferences(old, {"last_folder": str(old / "levels"), "keys": ["a", "b"]})
    before = contents(old)

    assert told_of(move(old, new)) == ""

    assert scores_in(new) == [1, 20]
    assert store_in(new).load("crab", "game") == "game of b"
    settings = settings_in(new)
    assert settings.value("recent_files") == [str(new / LEVEL), *elsewhere]
    assert settings.value("last_folder") == str(new / "levels")
    assert (settings.value("geometry"), settings.value("keys")) == (geometry, ["a", "b"])
    copy = RecoveryCopy(new, "gravity")
    unsaved = copy.adopt_orphan()
    assert (unsaved.path, unsaved.sources) == (new / LEVEL, (new / PACK,))
    assert unsaved.path.read_text() == "level of b"
    assert (copy.folder_aside() / "cat.png").read_text() == "a picture"
    assert contents(old / "before-move") == before
    assert not has_data_to_move(old, new)


def test_the_program_and_the_log_stay(old, new):
    staying = ["funfair-gui.exe", "_internal/levels/one.txt", "funfair.log"]
    for name in staying:
        write(old / name, "stays")
    assert not has_data_to_move(old, new)
    play_on(old, "b", 20)
    move(old, new)
    assert all((old / name).exists() and not (new / name).exists() for name in staying)


def test_a_second_computer_adds_its_work_and_replaces_nothing(old, new):
    play_on(new, "a", 10)
    play_on(old, "b", 20)
    leave_unsaved_work(old)

    told = told_of(move(old, new))

    assert scores_in(new) == [1, 10, 20]
    assert store_in(new).load("crab", "game") == "game of a"
    assert store_in(new).load("gravity", "run/b speed") == 0.5
    assert store_in(new).load("gravity", "run/b") == "run"
    (spare,) = Roster(new).players(Presence.REMOVED)
    assert spare.shown_name in told
    assert store_in(Roster(new).folder_of(spare.number)).load("crab", "game") == "game of b"
    assert [path.read_text() for path in sorted(new.glob("packs/*/*"))] == [
        "pack of b",
        "pack of a",
    ]
    level_of_b = RecoveryCopy(new, "gravity").adopt_orphan().path
    assert (level_of_b.read_text(), (new / LEVEL).read_text()) == ("level of b", "level of a")
    settings = settings_in(new)
    assert [int(settings.value(key)) for key in ("volume", "a", "b")] == [10, 1, 1]
    assert settings.value("recent_files") == [str(new / LEVEL), str(level_of_b)]


def test_what_an_older_funfair_writes_later_is_added_too(old, new):
    play_on(old, "b", 20)
    move(old, new)
    store_in(new).save("gravity", "run/b", None)
    store_in(old).add(Result("crab", "normal", 30))
    store_in(old).save("gravity", "run/b", "at full speed")
    assert told_of(move(old, new)) == ""
    assert scores_in(new) == [1, 20, 30]
    assert store_in(new).load("gravity", "run/b") == "at full speed"
    assert store_in(new).load("gravity", "run/b speed") is None


def test_players_are_matched_by_who_they_are_and_not_by_number(old, new):
    for folder, names in ((new, ["Ann", "Bo"]), (old, ["Cy", "Di", "bo"])):
        for number, name in enumerate(names, 1):
            Roster(folder).save(Player(number=number, name=name))
            store_in(Roster(folder).folder_of(number)).add(Result("crab", name, ord(name[0])))
    set_preferences(old, {"theme": "dark", "player-2/volume": 5, "last_player": 2})
    move(old, new)
    roster = Roster(new)
    scores = {
        player.name: scores_in(roster.folder_of(player.number)) for player in roster.players()
    }
    assert scores == {"Ann": [65], "Bo": [66, 98], "Cy": [67], "Di": [68]}
    settings = settings_in(new)
    assert set(settings.allKeys()) == {"player-3/theme", "player-4/volume", "last_player"}
    assert int(settings.value("last_player")) == roster.named("Di").number


def test_a_nameless_first_player_takes_the_name_from_the_other_computer(old, new):
    Roster(new).save(Player(number=1))
    Roster(old).save(Player(number=1, name="Ann"))
    move(old, new)
    assert [player.name for player in Roster(new).players()] == ["Ann"]


def test_work_is_not_hidden_in_a_player_who_was_erased(old, new):
    ann = Roster(old).save(Player(number=1, name="Ann"))
    Roster(new).save(evolve(ann, name="", presence=Presence.ERASED))
    store_in(old).add(Result("crab", "normal", 20))
    move(old, new)
    assert scores_in(Roster(new).folder_of(Roster(new).named("Ann").number)) == [20]


@pytest.mark.parametrize("place", ["", "players/2"])
def test_a_write_that_was_cut_short_is_undone(old, new, place):
    store_in(old / place).add(Result("crab", "normal", 20))
    subprocess.run([sys.executable, "-c", WRITE_AND_DIE, old / place / STORE], check=True)
    assert (old / place / f"{STORE}-journal").stat().st_size > 0
    move(old, new)
    assert scores_in(new / place) == [20]
    assert not list(old.rglob("*-journal"))


def test_damaged_files_are_kept(old, new):
    store_in(new).add(Result("crab", "normal", 10))
    damaged = [STORE, "progress-damaged-1.sqlite3", "recovery/gravity-1.json"]
    for name in damaged:
        write(old / name, f"{name} is damaged" * 20)
    assert move(old, new).error is None
    assert scores_in(new) == [10]
    for name in (f"players/2/{STORE}", *damaged[1:]):
        assert "is damaged" in (new / name).read_text()


def test_a_damaged_store_in_the_new_place_is_set_aside_and_told(old, new):
    play_on(old, "b", 20)
    write(new / STORE, "damaged" * 50)
    assert "progress-damaged-1" in told_of(move(old, new))
    assert scores_in(new) == [1, 20]


def test_a_newer_store_in_the_new_place_is_left_alone(old, new):
    play_on(old, "b", 20)
    new.mkdir(parents=True)
    with closing(sqlite3.connect(new / STORE)) as database:
        database.execute("PRAGMA user_version = 99")
    before = contents(old), contents(new)
    assert move(old, new).error is not None
    assert (contents(old), contents(new)) == before


def test_nothing_is_renamed_from_one_volume_to_the_other(old, new, monkeypatch):
    def within_a_volume(rename):
        def checked(source, target):
            assert Path(source).is_relative_to(old) == Path(target).is_relative_to(old)
            rename(source, target)

        return checked

    play_on(old, "b", 20)
    monkeypatch.setattr(os, "rename", within_a_volume(os.rename))
    monkeypatch.setattr(os, "replace", within_a_volume(os.replace))
    move(old, new)
    assert scores_in(new) == [1, 20]


@pytest.mark.parametrize(("call", "code"), [("rename", errno.EACCES), ("fsync", errno.ENOSPC)])
def test_whichever_step_is_refused_the_old_place_is_whole(old, new, monkeypatch, call, code):
    play_on(old, "b", 20)
    leave_unsaved_work(old)
    before = contents(old)
    real = getattr(os, call)
    for refused in count():
        calls = count()

        def refuse_one(*arguments, calls=calls, refused=refused):
            if next(calls) == refused:
                raise OSError(code, os.strerror(code))
            real(*arguments)

        monkeypatch.setattr(os, call, refuse_one)
        data_move = move(old, new)
        if data_move.error is None:
            break
        assert contents(old) == before
        assert os.strerror(code) in told_of(data_move)
    assert refused > 4
    assert contents(new).keys() == before.keys()


def test_a_store_that_is_being_written_stays(old, new, monkeypatch):
    play_on(old, "b", 20)
    before = contents(old)
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda path, **_: connect(path, timeout=0))
    with closing(connect(old / STORE)) as database:
        database.execute("BEGIN IMMEDIATE")
        assert "locked" in told_of(move(old, new))
    assert (contents(old), contents(new)) == (before, {})


def test_nothing_moves_while_another_window_has_unsaved_work(old, new):
    play_on(old, "b", 20)
    copy = RecoveryCopy(old, "gravity")
    copy.keep(UnsavedWork(TextFile("unsaved"), None))
    assert "unsaved work" in told_of(move(old, new))
    assert (scores_in(old), contents(new)) == ([1, 20], {})
    copy.discard()
    move(old, new)
    assert scores_in(new) == [1, 20]


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows won't rename an open file")
def test_a_file_that_is_open_stays_with_all_the_rest(old, new):
    play_on(old, "b", 20)
    before = contents(old)
    with (old / "preferences.ini").open():
        assert move(old, new).error is not None
    assert (contents(old), contents(new)) == (before, {})


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_an_old_folder_that_is_a_link_to_the_new_is_left(old, new):
    play_on(new, "a", 10)
    old.parent.mkdir()
    old.symlink_to(new)
    assert not has_data_to_move(old, new)


@pytest.mark.slow
@pytest.mark.parametrize("is_second_computer", [False, True])
def test_being_killed_at_any_step_changes_nothing(old, new, tmp_path, is_second_computer):
    new.mkdir(parents=True)
    play_on(old, "b", 20)
    leave_unsaved_work(old)
    Roster(old).add("Bo", "owl")
    LevelMakers((old / LEVEL).parent).note(old / LEVEL, Making(owner=2, maker=2))
    if is_second_computer:
        play_on(new, "a", 10)
        Roster(new).add("Cy", "frog")
    starts = {folder: shutil.copytree(folder, folder.with_name("start")) for folder in (old, new)}
    move(old, new)
    expected = contents(old), contents(new)

    stride = 12 if sys.platform == "win32" else 1  # there, each process is slow to start
    for last_step in count(step=stride):
        for folder, copy in starts.items():
            shutil.rmtree(folder)
            shutil.copytree(copy, folder)
        status = status_of(start(move_and_die, old, new, last_step))
        assert move(old, new).error is None
        assert (contents(old), contents(new)) == expected, last_step
        if status != KILLED:
            break
    assert status == 0
    assert last_step > 50


def test_an_older_funfair_may_run_after_a_move_was_killed(old, new):
    play_on(old, "b", 20)
    assert status_of(start(move_and_die, old, new, 15)) == KILLED
    assert not (old / STORE).exists()
    play_on(old, "c", 30)
    move(old, new)
    assert scores_in(new) == [1, 20, 30]
    assert {path.read_text() for path in new.glob("levels/*/*")} == {"level of b", "level of c"}


def test_launches_at_once_move_it_once(old, new):
    play_on(old, "b", 20)
    for number in range(30):
        write(old / f"levels/noisettes/{number}.txt", str(number))
    before = contents(old)
    launches = [start(move_and_die, old, new, None) for _ in range(3)]
    assert [status_of(launch) for launch in launches] == [0, 0, 0]
    assert contents(new).keys() == before.keys()
    assert contents(old / "before-move") == before
    assert list(old.iterdir()) == [old / "before-move"]


@pytest.fixture
def windows(old, new, monkeypatch):
    monkeypatch.delenv("FUNFAIR_HOME")
    monkeypatch.setenv("APPDATA", str(new.parent))
    monkeypatch.setattr(folders, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(folders, "_qt_folder", lambda location: old)


def test_the_window_opens_on_the_moved_data(windows, old, new, launch):
    store_in(old).add(Result("crab", "normal", 20))
    set_preferences(old, {"signature": "Ann", "volume": 20})
    services = launch().services
    assert (services.files.folder, services.store.path) == (new, new / STORE)
    assert (services.players.name, services.preferences.volume) == ("Ann", 20)
    assert json.loads((new / "player.json").read_text())["name"] == "Ann"
    assert scores_in(new) == [20]


def test_the_window_keeps_to_the_old_place_and_says_so(windows, old, new, launch):
    set_preferences(old, {"volume": 20})
    write(new.parent, "a file is in the way")
    app = launch()
    assert (app.services.files.folder, app.services.preferences.volume) == (old, 20)
    assert "Your work stays on this computer" in app.notice


def test_funfair_home_is_never_moved(windows, old, new, home, monkeypatch):
    play_on(old, "b", 20)
    monkeypatch.setenv("FUNFAIR_HOME", str(home))
    assert (folders.data_folder(), folders.preferences_folder()) == (home, home)
    assert folders.latest_move() is None
    assert not new.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="only there do Qt's folders follow HOME")
def test_linux_has_its_usual_folders(user_folder, new, monkeypatch):
    monkeypatch.delenv("FUNFAIR_HOME")
    monkeypatch.setenv("APPDATA", str(new.parent))
    assert folders.data_folder() == user_folder / ".local/share/funfair"
    assert folders.preferences_folder() == user_folder / ".config/funfair"


def scores_by_name(folder):
    roster = Roster(folder)
    return {
        player.shown_name: scores_in(roster.folder_of(player.number)) for player in roster.players()
    }


def add_players(folder, *players):
    """Each is a name, a token and a score."""
    for number, (name, token, score) in enumerate(players, 1):
        Roster(folder).save(Player(number=number, name=name, token=token * 16))
        store_in(Roster(folder).folder_of(number)).add(Result("crab", "normal", score))


@pytest.mark.parametrize(
    ("players_here", "expected"),
    [
        ([("", "b", 20), ("Ann", "c", 30)], {"Ann": [10, 30], "Player 2": [20]}),
        ([("Ann", "b", 20), ("Annie", "a", 30)], {"Ann": [10, 30], "Ann 2": [20]}),
    ],
)
def test_two_players_of_one_computer_never_become_one(old, new, players_here, expected):
    add_players(new, ("Ann", "a", 10))
    add_players(old, *players_here)
    move(old, new)
    assert scores_by_name(new) == expected


def test_a_name_from_before_there_were_players_says_whose_the_results_are(old, new):
    add_players(new, ("", "a", 10), ("Zoë", "b", 20))
    store_in(old).add(Result("crab", "normal", 30))
    set_preferences(old, {"signature": "zoë"})
    move(old, new)
    assert scores_by_name(new) == {"Player 1": [10], "Zoë": [20, 30]}
    assert not settings_in(new).contains("signature")


def test_the_preferences_of_a_deleted_folder_go_to_nobody_else(old, new):
    add_players(new, ("Ann", "a", 10), ("Bo", "b", 20))
    set_preferences(old, {"player-2/game_speed": 0.5})
    move(old, new)
    assert settings_in(new).allKeys() == []


@pytest.mark.parametrize("are_makers_recorded", [False, True])
def test_each_level_keeps_its_maker(old, new, are_makers_recorded):
    add_players(new, ("Ann", "a", 10), ("Bo", "b", 20))
    add_players(old, ("Cy", "c", 30), ("Ann", "a", 40))
    for folder in (old, new):
        write(folder / LEVEL, f"level in {folder}")
        if are_makers_recorded:
            LevelMakers((folder / LEVEL).parent).note(folder / LEVEL, Making(owner=2, maker=1))
    move(old, new)
    roster = Roster(new)
    names = {
        file_name: (roster.player(making.owner).name, roster.player(making.maker).name)
        for file_name, making in LevelMakers((new / LEVEL).parent).makings().items()
    }
    assert names == {
        "gravity-hill.txt": ("Bo" if are_makers_recorded else "Ann", "Ann"),
        "gravity-hill-2.txt": ("Ann" if are_makers_recorded else "Cy", "Cy"),
    }
    assert len(list(new.glob("levels/*.makers"))) == 1


def test_a_reset_can_still_be_undone_after_a_merge(old, new):
    store_in(new).add(Result("crab", "normal", 10))
    store_in(old).add(Result("crab", "normal", 20))
    Changes(store_in(old)).reset()
    told = told_of(move(old, new))
    (spare,) = Roster(new).players(Presence.REMOVED)
    assert spare.shown_name in told
    folder = Roster(new).folder_of(spare.number)
    changes = Changes(store_in(folder))
    assert changes.undo_reset(*changes.resets())
    assert (scores_in(new), scores_in(folder)) == ([10], [20])
