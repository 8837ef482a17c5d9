"""The players' cards and folders."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st
from permissions import public_folder, read_only

from funfair.models.players.player import LONGEST_NAME, PICTURES, Player, Presence, tidy_name
from funfair.models.players.roster import Roster, is_token


@pytest.fixture
def roster(home):
    return Roster(home)


def write(path, contents="x"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
    return path


def names(roster, presence=Presence.PRESENT):
    return [player.shown_name for player in roster.players(presence)]


def test_an_empty_home_has_one_player_and_reading_it_writes_nothing(roster, home):
    assert roster.players() == [Player(number=1)]
    assert roster.starting_player(7).shown_name == "Player 1"
    assert not roster.has_card(1) and not home.exists()


def test_each_new_player_has_a_folder_a_token_and_a_picture_of_their_own(roster, home):
    added = [roster.add(f"P{n}", roster.unused_picture()) for n in range(len(PICTURES) - 1)]
    assert Roster(home).players()[1:] == added
    assert [player.picture for player in roster.players()] == list(PICTURES)
    assert len({player.token for player in added if is_token(player.token)}) == len(added)
    assert roster.store_path(1) == home / "progress.sqlite3"
    assert roster.store_path(2) == home / "players/2/progress.sqlite3"
    assert roster.starting_player(3) == added[1]


@pytest.mark.parametrize("spelling", ["zoë b", "ZOË  B", "Zoe\u0308 B", "\uff3aoë\u00a0B"])
def test_a_name_is_the_same_in_any_case_or_coding(roster, spelling):
    zoe = roster.add("Zoë B", "owl")
    assert roster.named(spelling) == zoe
    assert roster.named("Zoe B") is None
    assert roster.name_refusal(spelling) == "There is already a player called Zoë B."
    assert roster.name_refusal(spelling, zoe.number) == ""


def test_only_a_player_who_is_alone_may_have_no_name(roster):
    assert roster.name_refusal("", 1) == ""
    roster.add("Bo", "owl")
    assert roster.name_refusal("", 1) == "Each player needs a name."


@pytest.mark.parametrize("name", ["Bo", "W" * LONGEST_NAME])
def test_an_unused_name_can_always_be_had(roster, name):
    for _ in range(12):
        unused = roster.unused_name(name)
        assert roster.name_refusal(unused) == ""
        assert roster.player(roster.add(unused, "owl").number).name == unused


@given(st.text(st.characters(codec=None), max_size=60))
def test_a_tidy_name_is_one_short_line_that_stays_as_it_is(typed):
    name = tidy_name(typed)
    assert tidy_name(name) == name == name.encode().decode()
    assert len(name) <= LONGEST_NAME and len(name.splitlines()) <= 1


@pytest.mark.parametrize(
    "card",
    [
        b"",
        b'{"name": "B',
        b"\xff\xfe\x00",
        b"[1]",
        pytest.param(b"[" * 100_000, id="deep"),
        b'{"name": 3, "picture": [], "token": "../x", "presence": {}}',
        b'{"name": "\\ud800\\u0007"}',
    ],
)
def test_a_damaged_card_hides_nobody_and_can_be_mended(roster, home, card):
    write(home / "players/2/player.json", card)
    assert roster.players()[1] == Player(number=2)
    roster.save(evolve(roster.player(2), name="Bo"))
    assert names(roster) == ["Player 1", "Bo"]


def test_a_store_whose_card_is_lost_is_still_a_player(roster, home):
    write(home / "players/3/progress.sqlite3")
    assert names(roster) == ["Player 1", "Player 3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_card_may_be_edited_by_hand(roster, home, encoding):
    write(home / "player.json", '{"name": " Zoë\\nB ", "picture": "owl"}'.encode(encoding))
    assert roster.players() == [Player(number=1, name="Zoë B", picture="owl")]


def test_a_newer_card_keeps_what_this_release_does_not_know(roster, home):
    card = {"version": 9, "name": "Bo", "picture": "dragon", "presence": "away", "hat": [1]}
    path = write(home / "players/2/player.json", json.dumps(card))
    saved = roster.save(evolve(roster.player(2), name="Bob"))
    assert saved.picture == PICTURES[0]
    assert json.loads(path.read_text()) == {**card, "name": "Bob", "token": saved.token}


@pytest.mark.parametrize("folder", ["1\u0662", "\u0662", "2²", "02", "0", "2 copy", "9" * 30, "1"])
def test_a_folder_that_funfair_did_not_name_is_nobodys(roster, home, folder):
    write(home / "players" / folder / "player.json", '{"name": "Stray"}')
    assert names(roster) == ["Player 1"]
    assert roster.add("Bo", "owl").number == 2


def test_a_folder_that_a_killed_window_left_empty_is_nobodys(roster, home):
    (home / "players/2").mkdir(parents=True)
    assert roster.add("Bo", "owl").number == 3
    assert names(roster) == ["Player 1", "Bo"]


def test_windows_that_add_at_once_lose_nobody(home):
    wanted = [f"P{n}" for n in range(24)]
    with ThreadPoolExecutor(8) as windows:
        added = list(windows.map(lambda name: Roster(home).add(name, "owl"), wanted))
    assert set(Roster(home).players()[1:]) == set(added)
    assert len({player.number for player in added}) == len(wanted)


def test_a_read_only_home_is_read_and_refuses_changes():
    with public_folder() as folder:
        roster = Roster(folder)
        bo = roster.add("Bo", "owl")
        with read_only(folder, *folder.rglob("*")):
            with pytest.raises(PermissionError):
                roster.add("Cy", "owl")
            with pytest.raises(PermissionError):
                roster.save(evolve(bo, name="Bob"))
            assert roster.players()[1:] == [bo]


def test_a_file_in_place_of_the_players_folder_is_an_error(roster, home):
    write(home / "players")
    with pytest.raises(FileExistsError):
        roster.add("Bo", "owl")


def test_a_removed_player_frees_their_name_and_is_never_started_as(roster):
    bo = roster.add("Bo", "owl")
    roster.save(evolve(bo, presence=Presence.REMOVED))
    assert (names(roster), names(roster, Presence.REMOVED)) == (["Player 1"], ["Bo"])
    assert roster.name_refusal("Bo") == ""
    assert roster.starting_player(bo.number).number == 1
    roster.save(Player(number=1, presence=Presence.REMOVED))
    assert roster.starting_player(1).presence is Presence.PRESENT


@pytest.mark.parametrize(("number", "other"), [(1, 2), (2, 1)])
def test_erasing_deletes_all_that_is_the_players_and_nothing_else(roster, home, number, other):
    roster.save(Player(number=1, name="Name1"))
    roster.add("Name2", "owl")
    own_names = ["progress.sqlite3", "progress.sqlite3-journal", "progress-damaged-1.sqlite3"]
    own_names += ["recovery/crab-1.json", "recovery/animation-1.files/photo.png"]
    own = [write(roster.folder_of(number) / name) for name in own_names]
    kept = [write(roster.folder_of(other) / name) for name in own_names]
    shared = ["levels/crab/a.txt", "packs/crab/a.pack", "preferences.ini", "progress.json"]
    kept += [write(home / name) for name in shared]
    assert set(own[:3]) <= set(roster.files_in_use())
    roster.erase(number)
    assert not any(path.exists() for path in own)
    assert all(path.exists() for path in kept)
    assert "Name" not in (roster.folder_of(number) / "player.json").read_text()
    assert (names(roster), names(roster, Presence.REMOVED)) == ([f"Name{other}"], [])
    assert roster.add("Cy", "owl").number == 3
