import os
import subprocess
import sys
from importlib import import_module
from itertools import count
from pathlib import Path
from types import SimpleNamespace

import pytest
from make_sounds import EFFECTS

from funfair.controllers import sounds
from funfair.controllers.gravity.sounds import CUES
from funfair.controllers.realtime import Phase
from funfair.models.game import Event
from funfair.models.gravity import catalogue
from funfair.models.gravity.events import Bounced
from funfair.views.commands import Command


@pytest.fixture
def speaker(monkeypatch):
    """Stands in for QtMultimedia, and notes what is played. Each play comes a second later."""
    speaker = SimpleNamespace(names=[], volumes=[], plugged_in=True)

    class Effect:
        def __init__(self, parent):
            self.path = None

        def setSource(self, url):
            self.path = Path(url.toLocalFile())
            assert self.path.is_file()

        def setVolume(self, volume):
            speaker.volumes.append(volume)

        def play(self):
            speaker.names.append(self.path.stem)

        def stop(self):
            speaker.names.append("(stop)")

    device = SimpleNamespace(isNull=lambda: not speaker.plugged_in)
    devices = SimpleNamespace(defaultAudioOutput=lambda: device)
    library = SimpleNamespace(QSoundEffect=Effect, QMediaDevices=devices)
    monkeypatch.setattr(sounds, "_multimedia", lambda: library)
    monkeypatch.setattr(sounds, "monotonic", count().__next__)
    return speaker


@pytest.mark.parametrize("module", ["get_home.game", "crab.events", "gravity.events"])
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


def test_a_device_may_be_plugged_in_later(app, speaker):
    for speaker.plugged_in in (False, True):
        app.services.sounds.play("win")
    assert speaker.names == ["win"]


@pytest.mark.parametrize("name", ["crab", "gravity"])
def test_demos_are_silent(app, speaker, name):
    tab = app.go_to(name)
    app.run(6, step=0.05)
    assert tab.player.phase is Phase.DEMO
    assert speaker.names == []


def test_a_real_time_game_is_heard(app, speaker):
    player = app.go_to("gravity").player
    player.watch(catalogue.shipped_replay(0), lambda: None)
    app.run(30, step=0.05)
    assert speaker.names[-1] == "win"


def test_cache_noisettes_is_heard(app, speaker):
    app.go_to("noisettes")
    app.press("H")
    app.qtbot.waitUntil(lambda: speaker.names == ["hint"])
    app.press("Left", "Left", "Space", "Up", "Up")
    assert set(speaker.names) == {"hint", "slide", "blocked", "drop", "win"}


def test_without_the_library_play_goes_on_in_silence(app, monkeypatch, capfd):
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", None)
    monkeypatch.delenv("FUNFAIR_NO_SOUND")
    tab = app.go_to("noisettes")
    app.press("Left", "Space", "Up", "Up")
    assert tab.player.attempt.position.won
    assert capfd.readouterr() == ("", "")


def test_the_tests_never_load_the_real_library():
    assert sounds._multimedia() is None


NO_DEVICE = """
from PySide6.QtCore import QCoreApplication, QTimer
from funfair.controllers import sounds
from funfair.controllers.preferences import Preferences

application = QCoreApplication([])
library = sounds._multimedia()
if library is None:
    try:
        import PySide6.QtMultimedia
    except ImportError:
        raise SystemExit(77)
    raise SystemExit("QtMultimedia is there, but Funfair did not load it")
if library.QMediaDevices.audioOutputs():
    raise SystemExit(77)
sounds.Sounds(application, Preferences()).play("win")
application.processEvents()
assert not any(timer.isActive() for timer in application.findChildren(QTimer))
"""


def test_the_real_library_says_nothing_without_a_device(tmp_path):
    nowhere = {"PULSE_SERVER": f"unix:{tmp_path}/none", "PIPEWIRE_REMOTE": f"{tmp_path}/none"}
    environment = {**os.environ, **nowhere, "FUNFAIR_NO_SOUND": ""}
    command = [sys.executable, "-c", NO_DEVICE]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    if done.returncode == 77:
        pytest.skip("needs QtMultimedia, and no sound device")
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
