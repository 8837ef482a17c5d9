"""What version 1 gained after its first release. If a test here fails, mend the code."""

import shutil
from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from funfair.app.documents import open_document
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.noisettes.catalogue import shipped_levels as shipped_puzzles
from funfair.models.storage.own_levels import own_levels
from funfair.models.storage.own_packs import own_packs, pack_path
from funfair.models.today.diary import Diary
from funfair.views.shell.commands import Command
from funfair.views.shell.progress import ProgressDialog

pytestmark = pytest.mark.every_version

LATER = Path(__file__).parent / "fixtures" / "v1-later"
DAY = date(2026, 12, 29)


def opened(name):
    document = open_document(LATER / name)  # which runs every proof and replay
    assert not document.warnings
    return document.value


@pytest.fixture
def old_home(home):
    return shutil.copytree(LATER / "home", home)


def test_an_animation_of_groups_copies_paths_and_gradients():
    film = opened("animation.txt")
    assert (film.frames, film.fps, film.size) == (720, 30, (800, 450))
    assert Counter(it.shape.word() for it in film.elements) == {
        "Text": 2,
        "Path": 13,
        "Copy": 5,
        "Group": 3,
        "Circle": 2,
    }


def test_a_beach_of_the_coast():
    level = opened("crab.txt")
    assert (level.name, bool(level.proof), level.tide > 0) == ("Land's End", True, True)
    assert {item.word() for item in level.items} == {
        "Pool",
        "Burrow",
        "Rock",
        "Seaweed",
        "SecondOtter",
        "Otter",
        "Shell",
        "Start",
    }


@pytest.mark.parametrize(
    ("game", "names"),
    [
        ("gravity", ["First Light", "The Old Key"]),
        ("crab", ["Land's End"]),
        ("noisettes", ["First Acorn", "Good Morning"]),
    ],
)
def test_the_packs(game, names):
    pack = opened(f"{game}.pack")
    assert (pack.name, pack.author, [it.name for it in pack.levels]) == ("Été", "Zoë", names)


def test_signed_replays():
    slow, puzzle = opened("gravity.replay"), opened("noisettes.replay")
    assert (slow.player, slow.speed, slow.inputs.ticks) == ("Zoë", 0.5, 60)
    assert (puzzle.player, puzzle.result, puzzle.inputs.ticks) == ("Zoë", "won", 11)


def test_own_levels_keep_their_order_and_a_pack_its_place(old_home):
    assert [level.name for _, level in own_levels(old_home, GravityLevel)] == ["C", "A", "B"]
    ((path, pack),) = own_packs(old_home, GravityLevel)
    assert path == pack_path(old_home, pack) and pack.name == "Été"


def test_a_recovery_copy_of_text_that_could_not_be_read(old_home):
    recovery = RecoveryCopy(old_home, "crab")
    unsaved = recovery.adopt_orphan()
    recovery.discard()
    assert unsaved.file.text == "game: cra" and "Pebble Cove" in unsaved.last_good_text


def test_exported_progress_with_a_days_win(app):
    app.monkeypatch.setattr(
        "funfair.views.shell.dialogs.choose_file_to_open", lambda *_: LATER / "progress.json"
    )
    app.window.commands[Command.PROGRESS].trigger()
    dialog = app.window.findChild(ProgressDialog)
    dialog.import_button.click()
    app.click("Add to my own")
    assert dialog.message.text() == "Results added: 4. Already here: 0."
    assert Diary(app.services.store).streak("noisettes", DAY) == 1


def test_the_window_takes_up_the_language_and_the_games(old_home, launch):
    app = launch()
    chosen = app.services.preferences
    assert (app.services.players.name, chosen.music_volume) == ("Zoë", 20)
    assert app.window.menus["file"].title() == "&Fichier"
    assert Diary(app.services.store).streak("noisettes", DAY) == 1

    journey = app.go_to("get_home").journey
    assert (journey.streak, journey.score, journey.best_score.score) == (1, 100, 100)

    gravity = app.go_to("gravity").player
    gravity.levels.play_unknown(shipped_levels()[1])
    assert (gravity.play.game.tick, gravity.play.loop.slowest) == (60, 0.5)

    puzzles = app.go_to("noisettes").player
    puzzles.levels.play_unknown(shipped_puzzles()[4])
    assert puzzles.attempt.moves == 1
