"""All that a released Funfair stored is the first player's, whole, and nobody else's."""

import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from permissions import public_folder, read_only

from funfair.controllers.services.players import player_called, starting_player
from funfair.controllers.services.preferences import Preferences, _Preference
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.models.players.roster import Roster

FIXTURES = Path(__file__).parents[2] / "fixtures"
GAMES = ("get_home", "crab", "gravity", "noisettes")
KILLED = 9

# Dies with no clean-up of any kind, just before its Nth operation on a file in the home.
KILLED_AT = f"""
import os, sys
from funfair.controllers.services.players import starting_player
from funfair.controllers.services.folders import data_folder
from funfair.models.players.roster import Roster

home, left = data_folder(), int(sys.argv[1])

def audit(event, arguments):
    global left
    if event == "fcntl.flock" or any(str(home) in str(argument) for argument in arguments[:2]):
        left -= 1
        if left == 0:
            os._exit({KILLED})

sys.addaudithook(audit)
starting_player()
"""


def contents_of(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder): path.read_bytes() for path in files}


def progress_of(app):
    store = app.services.store
    return [(store.results(game), store.load_all(game, "")) for game in GAMES]


def own_settings(preferences):
    return {
        name: getattr(preferences, name)
        for name, preference in vars(Preferences).items()
        if isinstance(preference, _Preference) and not preference._is_shared
    }


@pytest.mark.parametrize(
    ("release", "name", "unsaved"), [("v1", "", "animation"), ("v1-later", "Zoë", "crab")]
)
def test_an_old_home_is_the_first_players_and_the_second_sees_none_of_it(
    home, launch, release, name, unsaved
):
    shutil.copytree(FIXTURES / release / "home", home)
    old_settings = own_settings(Preferences())
    assert starting_player().name == name
    bo = Roster(home).add("Bo", "owl")

    second = launch(player=bo.number)
    assert progress_of(second) == [([], [])] * len(GAMES)
    assert "recovered" not in second.notice
    assert own_settings(second.services.preferences) | {"last_tab": ""} == own_settings(
        Preferences(99)
    )
    second.services.preferences.volume = 5
    assert second.window.close()

    old_files = contents_of(FIXTURES / release / "home")
    del old_files[Path("preferences.ini")]
    assert old_files.items() <= contents_of(home).items()
    assert own_settings(Preferences(1)) == old_settings
    assert RecoveryCopy(home, unsaved).count_orphans() == 1
    first = launch(player=1)
    assert first.services.players.name == name
    assert any(results for results, _ in progress_of(first))
    assert first.controller.tabs[unsaved].has_unsaved_work()


@pytest.mark.slow
def test_the_migration_survives_being_killed_at_every_file_operation(tmp_path, monkeypatch):
    old = FIXTURES / "v1-later/home"
    had_card = []
    for point in count(1):
        home = shutil.copytree(old, tmp_path / str(point))
        monkeypatch.setenv("FUNFAIR_HOME", str(home))
        status = subprocess.run([sys.executable, "-c", KILLED_AT, str(point)]).returncode
        assert status in (0, KILLED)
        had_card.append((home / "player.json").exists())
        player = starting_player()
        assert (player.number, player.name) == (1, "Zoë")
        assert [player.name for player in Roster(home).players()] == ["Zoë"]
        files = contents_of(home)
        new_files = [path.name for path in files.keys() - contents_of(old).keys()]
        assert contents_of(old).items() <= files.items()
        assert [name for name in new_files if not name.startswith(".funfair-")] == ["player.json"]
        if status == 0:
            break
    assert had_card.count(False) > 5 and had_card.count(True) > 1  # it died before and after


def test_a_name_that_was_cleared_does_not_come_back(home, launch):
    shutil.copytree(FIXTURES / "v1-later/home", home)
    assert launch().services.players.rename("") == ""
    assert starting_player().name == ""


def test_a_home_that_cannot_be_written_still_has_its_players_name(monkeypatch):
    with public_folder() as folder:
        home = shutil.copytree(FIXTURES / "v1-later/home", folder / "home")
        monkeypatch.setenv("FUNFAIR_HOME", str(home))
        with read_only(home):
            assert starting_player().name == player_called("ZOË").name == "Zoë"
        assert not (home / "player.json").exists()


def test_if_everyone_was_removed_by_hand_the_first_player_is_back(home):
    home.mkdir()
    (home / "player.json").write_text('{"name": "Ada", "presence": "removed"}')
    player = starting_player()
    assert player.name == "Ada" and Roster(home).players() == [player]
