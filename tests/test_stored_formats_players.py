"""What version 1 gained with players and scenes. If a test here fails, mend the code."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from classroom import Lesson

from funfair.app.documents import open_document
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.models.documents.formats import InspectRequest
from funfair.models.get_home.later_rounds import hurried_round
from funfair.models.get_home.wall_kinds import MetKinds
from funfair.models.gravity.level import GravityLevel
from funfair.models.play.origins import FromDaily
from funfair.models.players.level_makers import LevelMakers, Making
from funfair.models.players.player import Presence
from funfair.models.players.roster import Roster
from funfair.models.storage.changes import Changes
from funfair.models.storage.own_packs import earlier_editions, own_packs
from funfair.models.storage.store import Store
from funfair.views.shell.import_preview import ImportPreview
from funfair.views.style.theme import look

pytestmark = pytest.mark.every_version

PLAYERS = Path(__file__).parent / "fixtures" / "v1-players"
DAY = date(2026, 12, 31)


def opened(name):
    document = open_document(PLAYERS / name)
    assert not document.warnings
    return document


def names(pack):
    return [level.name for level in pack.levels]


@pytest.fixture
def old_home(home):
    return shutil.copytree(PLAYERS / "home", home)


def store_of(home, number):
    return Store(Roster(home).store_path(number), pytest.fail)


def scores(store, game):
    return [result.score for result in store.results(game)]


def test_each_format_has_a_version():
    records = [*PLAYERS.rglob("*.json"), *PLAYERS.rglob("*.makers"), *PLAYERS.rglob("*.order")]
    assert [json.loads(path.read_bytes())["version"] for path in records] == [1] * 8
    for name in ("gravity.results", "gravity.pack", "noisettes.replay"):
        assert (PLAYERS / name).read_text(encoding="utf-8").splitlines()[1] == "version: 1"


def film_at(frame):
    document = opened("animation.txt")
    report = document.format.report(document.value, InspectRequest(frame=frame))
    return json.loads(json.dumps(report))


def holds(report, **values):
    return {name: report[name] for name in values} == values


def test_the_scenes_camera_and_sound_of_a_film():
    dawn = film_at(11)
    assert dawn["scenes"] == [
        {"name": "Dawn", "start": 1, "frames": 20},
        {"name": "Dusk", "start": 21, "frames": 30},
    ]
    assert dawn["camera"] == {"x": 200, "y": 80, "zoom": 2, "angle": 10}
    assert dawn["sounds"] == [{"file": "chime.wav", "start": 3, "volume": 0.5, "frames": 3}]
    assert holds(dawn, frames=50, scene=1, background=[255, 248, 236])
    assert holds(film_at(45), scene=2, camera=None, background=[0, 127, 255])


def test_the_strokes_clips_and_morphs_of_a_film():
    circle, star, text, group, path, image = film_at(45)["elements"]
    assert holds(circle, template=True, visible=False)
    assert holds(star, tips=6, innerR=30, clip="window", join="bevel", borderColor=[255, 0, 0, 128])
    assert star["color"].startswith("radial-gradient(50% 30% at 30% 70% turned 20deg from 25% 60%")
    assert star["morphed"].startswith("M 0 -60 C 15.913 -60")
    assert holds(text, fixed=True, width=90, letterSpacing=2)
    assert holds(group, delay=4, visible=True)
    assert holds(path, cap="butt", join="miter", miterLimit=2, dash=[8, 4], dashOffset=3)
    assert holds(path, color="none", fillRule="evenodd", arrow="end", drawn=0.8, erased=0.5)
    assert holds(image, file="tile.svg", height=40, smooth=False)


def test_a_replay_that_took_a_hint():
    replay = opened("noisettes.replay").value
    assert (replay.player, replay.helped, replay.result) == ("Léon", "hints", "won")


def test_results_are_played_on_their_pack():
    pack = opened("gravity.pack").value
    table = Lesson("gravity", pack.levels, pack.name, pack.author).mark(PLAYERS / "gravity.results")
    (row,) = table.rows
    assert (row.name, table.remarks) == ("Léon", ())
    assert [(win.speed, win.played_as) for win in row.wins] == [(0.5, "Léo"), (1, "")]
    assert row.total.ticks == 165 + 167


def test_exported_progress_makes_its_player(app):
    app.drop(PLAYERS / "progress.json")
    preview = app.window.findChild(ImportPreview)
    assert preview.heading.text() == "The progress of Léon"
    preview.destinations[0].button.click()
    players = app.services.players
    leon = players.roster.named("Léon")
    assert leon.token == Roster(PLAYERS / "home").player(2).token
    assert scores(players.store_of(leon), "gravity") == [165, 167]


def test_the_present_the_removed_and_the_erased_players(old_home):
    roster = Roster(old_home)
    cards = [roster.player(number) for number in (1, 2, 3, 4)]
    assert [(card.name, card.presence, len(card.token)) for card in cards] == [
        ("Zoë", Presence.PRESENT, 16),
        ("Léon", Presence.PRESENT, 16),
        ("Maya", Presence.REMOVED, 16),
        ("", Presence.ERASED, 0),
    ]
    assert (cards[2].picture, scores(store_of(old_home, 3), "get_home")) == ("owl", [3])


def test_each_player_has_their_own_preferences(old_home):
    def chosen(preferences):
        return preferences.control_size, preferences.show_properties, preferences.theme

    assert chosen(Preferences(1)) == ("automatic", True, "system")
    assert (Preferences().player, chosen(Preferences())) == (2, ("large", False, "dark"))


def test_the_makers_of_levels(old_home):
    assert LevelMakers(old_home / "levels" / "gravity").makings() == {
        "gravity-drop-1.txt": Making(owner=1),
        "gravity-drop-2.txt": Making(owner=1),
        "gravity-slide.txt": Making(owner=2, maker=2, signed="Léo"),
    }


def test_a_pack_and_its_earlier_edition(old_home):
    (_, falls), (_, spare) = own_packs(old_home, GravityLevel)
    ((_, earlier),) = earlier_editions(old_home, GravityLevel, falls)
    assert (falls.name, falls.author, spare.name) == ("Falls", "Zoë", "Spare")
    assert (names(falls), names(earlier)) == (["Drop 2", "Drop 1"], ["Drop 1", "Drop 2"])


def test_an_import_and_the_reset_before_it_can_be_undone(old_home):
    store = store_of(old_home, 1)
    changes = Changes(store)
    imported = changes.last_import()
    (reset,) = changes.resets()
    assert (imported.source, imported.results, reset.results) == ("progress-1.json", 10, 4)
    assert changes.undo_import(imported) and changes.undo_reset(reset)
    assert (scores(store, "get_home"), scores(store, "today")) == ([100, 1], [11])
    packed_from = store.load("gravity", "packed from/940a7a6c66b1c710.pack")
    assert packed_from["7e3725af367127f1"] == "gravity-drop-1.txt"


def test_the_kinds_of_wall_that_a_player_has_met(old_home):
    layout = hurried_round(1, 12)
    assert MetKinds(store_of(old_home, 2)).new_in(layout) == []
    assert MetKinds(store_of(old_home, 3)).new_in(layout) != []


def test_a_recovery_copy_with_a_sound_kept_aside(old_home):
    recovery = RecoveryCopy(old_home / "players" / "2", "animation")
    unsaved = recovery.adopt_orphan()
    sound = (recovery.folder_aside() / "chime.wav").read_bytes()
    recovery.discard_all()
    assert (unsaved.name, unsaved.sources) == ("untitled.txt", (Path("chime.wav"),))
    assert "Sound\nfile: chime.wav" in unsaved.file.text
    assert sound == (PLAYERS / "chime.wav").read_bytes()


def test_the_window_takes_up_the_last_players_games(old_home, launch):
    app = launch()
    assert (app.services.players.name, look.for_fingers) == ("Léon", True)
    film = app.go_to("animation")
    assert film.editing and "chime.wav" in film.text()

    gravity = app.go_to("gravity")
    gravity.carry_on("run/7e3725af367127f1")
    origin = gravity.player.play.run.context.origin
    assert (gravity.player.play.game.tick, origin.pack.name, origin.index) == (30, "Falls", 1)

    puzzles = app.go_to("noisettes").player
    assert puzzles.attempt.moves == 1
    assert puzzles.run.context.origin == FromDaily(DAY, begun_on=DAY)
