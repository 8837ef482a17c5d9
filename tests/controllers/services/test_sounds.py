from importlib import import_module
from itertools import count
from types import SimpleNamespace

import pytest
from make_sounds import EFFECTS

from funfair.controllers.gravity.sounds import CUES
from funfair.controllers.play.screens import Screen
from funfair.controllers.services import sounds
from funfair.models.gravity import catalogue
from funfair.models.gravity.physics.events import Bounced
from funfair.models.realtime.game import Event
from funfair.views.shell.commands import Command


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for the speaker's process, and notes its orders. Each comes a second later."""
    speaker = SimpleNamespace(names=[], volumes=[])

    def send(_process, line):
        name, _, volume = line.partition(" ")
        assert name in (*EFFECTS, "stop")
        speaker.names.append(name if volume else f"({name})")
        speaker.volumes += [float(volume)] if volume else []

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
