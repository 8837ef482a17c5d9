from importlib import import_module
from itertools import count
from types import SimpleNamespace

import pytest
from make_sounds import EFFECTS
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QSlider

from funfair.controllers.gravity.sounds import CUES, MUSIC
from funfair.controllers.play.screens import Screen
from funfair.controllers.services import sounds
from funfair.models.crab.coast import coast_levels
from funfair.models.gravity import catalogue
from funfair.models.gravity.physics.events import Bounced
from funfair.models.music.score import pieces
from funfair.models.realtime.game import Event
from funfair.models.sounds.orders import PlayEffect, PlayMusic, StopEffects
from funfair.views.gravity.looks import LOOKS
from funfair.views.shell.commands import Command


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for the speaker's process, and notes its orders. Each comes a second later."""
    speaker = SimpleNamespace(names=[], volumes=[], music=[])

    def send(_process, order):
        match order:
            case PlayMusic("", volume):
                speaker.music.append((volume,))
            case PlayMusic(piece, volume):
                assert piece in pieces()
                speaker.music.append((piece, volume))
            case PlayEffect(name, volume):
                assert name in EFFECTS
                speaker.names.append(name)
                speaker.volumes.append(volume)
            case _:
                assert order == StopEffects()
                speaker.names.append("(stop)")

    monkeypatch.setattr(sounds.SpeakerProcess, "send", send)
    monkeypatch.setattr(sounds, "monotonic", count().__next__)
    return speaker


@pytest.mark.parametrize("module", ["get_home.game", "crab.events", "gravity.physics.events"])
def test_every_event_has_a_sound_that_exists(module):
    members = vars(import_module(f"funfair.models.{module}")).values()
    kinds = {each for each in members if isinstance(each, type) and issubclass(each, Event)}
    cues = import_module(f"funfair.controllers.{module.split('.')[0]}.sounds").CUES
    assert set(cues) == kinds - {Event}
    assert {cue.name for cue in cues.values()} <= set(EFFECTS)


def test_bounces_are_as_loud_as_they_are_fast(app, speaker):
    app.services.preferences.volume = 100
    bounces = [Bounced(0, 0, speed, 0, 1) for speed in (5, 100, 400, 9000)]
    app.services.sounds.play_events(bounces, CUES)
    soft, firm, hardest = speaker.volumes
    assert 0 < soft < firm < hardest == 1


@pytest.mark.parametrize(("volume", "played"), [(-5, []), (0, []), (50, [0.25]), (900, [1])])
def test_volume(app, speaker, volume, played):
    app.services.preferences.volume = volume
    app.services.sounds.play("win")
    assert speaker.volumes == played


def test_quick_repeats_are_dropped(app, speaker, monkeypatch):
    monkeypatch.setattr(sounds, "monotonic", iter([1, 1.01, 1.02, 1.1]).__next__)
    for name in ("bounce", "bounce", "win", "bounce"):
        app.services.sounds.play(name)
    assert speaker.names == ["bounce", "win", "bounce"]


def test_mute_cuts_sound_short_and_is_remembered(launch, speaker):
    app = launch()
    app.services.sounds.play("win")
    app.press("Ctrl+M")
    app.services.sounds.play("hint")
    assert speaker.names == ["win", "(stop)"]
    app.window.close()
    app = launch()
    app.window.menus["game"].aboutToShow.emit()
    assert app.window.commands[Command.MUTE].isChecked()
    app.press("Ctrl+M")
    app.services.sounds.play("hint")
    assert speaker.names[-1] == "hint"
    assert not app.window.commands[Command.MUTE].isChecked()


@pytest.mark.parametrize("name", ["crab", "gravity"])
def test_demos_are_silent(app, speaker, name):
    tab = app.go_to(name)
    app.run(6, step=0.05)
    assert tab.player.play.screen is Screen.TITLE
    assert speaker.names == []


def test_a_real_time_game_is_heard(app, speaker):
    player = app.go_to("gravity").player
    player.play.watch(catalogue.shipped_replay(0), lambda: None)
    app.run(30, step=0.05)
    assert speaker.names[-1] == "win"


def test_cache_noisettes_is_heard(app, speaker):
    app.go_to("noisettes")
    app.press("H")
    app.qtbot.waitUntil(lambda: speaker.names == ["hint"])
    app.press("Left", "Left", "Space", "Up", "Up")
    assert set(speaker.names) == {"hint", "slide", "blocked", "drop", "win"}


def test_the_tests_never_open_a_real_device(app):
    assert not app.services.sounds.speaker.wake()


def test_each_game_has_its_music_and_the_animation_player_has_none(app, speaker):
    app.services.preferences.music_volume = 100
    for name in ("get_home", "crab", "gravity", "noisettes", "animation"):
        app.go_to(name)
    assert speaker.music == [("meadow", 1), ("beach", 1), ("wood", 1), ("grove", 1), (0,)]


def test_each_chapter_and_campaign_has_its_own_music(app, speaker):
    player = app.go_to("gravity").player
    for index in (8, 16, 0):
        player.play.begin(catalogue.shipped_replay(index).rewound(), "")
    assert [order[0] for order in speaker.music] == ["wood", "clockwork", "sky", "wood"]
    assert set(MUSIC) == set(LOOKS)
    assert set(MUSIC.values()) <= set(pieces())
    app.go_to("crab").player.levels.play_unknown(coast_levels()[0])
    assert speaker.music[-1][0] == "coast"


def test_music_has_its_own_volume_and_obeys_mute(app, speaker):
    app.go_to("noisettes")
    app.press("Ctrl+M", "Ctrl+M", "Ctrl+,")
    (slider,) = (it for it in app.window.findChildren(QSlider) if it.accessibleName() == "Music")
    app.qtbot.keyClick(slider, Qt.Key.Key_End)
    app.qtbot.keyClick(slider, Qt.Key.Key_Home)
    usual = ("grove", pytest.approx(0.55**2))
    assert speaker.music == [usual, (0,), usual, ("grove", 1), (0,)]
    app.services.sounds.play("win")
    assert speaker.volumes == [pytest.approx(0.7**2)]


def test_music_waits_while_another_app_is_in_front(app, speaker):
    app.go_to("noisettes")
    changed = QApplication.instance().applicationStateChanged
    changed.emit(Qt.ApplicationState.ApplicationInactive)
    changed.emit(Qt.ApplicationState.ApplicationActive)
    playing, waiting, again = speaker.music
    assert (waiting, again) == ((0,), playing)
