"""The real speaker, with a PulseAudio server of the test's own whose device comes and goes."""

import subprocess
import sys

import pytest
from sound_server import device

PATIENCE = 30_000


def test_sound_comes_back_with_the_device_and_never_hangs_without_one(server, app, tmp_path):
    sounds = app.services.sounds
    for _ in range(2):
        with device(tmp_path / "recording") as has_heard:
            app.qtbot.waitUntil(lambda: sounds.play("win") or has_heard(), timeout=PATIENCE)
        for name in ("win", "drop"):
            app.qtbot.wait(200)
            sounds.play(name)


@pytest.mark.every_version
def test_music_reaches_the_device_and_mute_ends_it(server, app, tmp_path):
    recording = tmp_path / "recording"
    with device(recording) as has_heard:
        app.go_to("noisettes")
        app.qtbot.waitUntil(has_heard, timeout=PATIENCE)
        app.press("Ctrl+M")
        streams = ["pactl", "list", "short", "sink-inputs"]
        app.qtbot.waitUntil(lambda: not subprocess.check_output(streams), timeout=PATIENCE)


@pytest.mark.skipif(sys.platform != "linux", reason="only there does Qt need libpulse")
def test_without_the_library_play_goes_on_in_silence(socket, app, monkeypatch, tmp_path, capfd):
    (tmp_path / "libpulse.so.0").touch()  # the loader finds this first, and can't load it
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    tab = app.go_to("noisettes")
    app.press("Left", "Space", "Up", "Up")
    assert tab.player.attempt.position.won
    app.qtbot.waitUntil(lambda: not app.services.sounds.speaker.wake(), timeout=PATIENCE)
    assert capfd.readouterr() == ("", "")
