"""The real speaker, with a PulseAudio server of the test's own whose device comes and goes."""

import os
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from x11 import running, wait_for

PATIENCE = 30_000
DEVICE = "module-null-sink"


@pytest.fixture
def socket(monkeypatch):
    """Where the app looks for a sound server. Its path must be short, unlike pytest's."""
    with TemporaryDirectory() as folder:
        monkeypatch.delenv("FUNFAIR_NO_SOUND")
        monkeypatch.setenv("PULSE_SERVER", f"unix:{folder}/socket")
        monkeypatch.setenv("PIPEWIRE_REMOTE", f"{folder}/none")
        yield Path(folder, "socket")


@pytest.fixture
def server(socket):
    if not all(map(shutil.which, ("pulseaudio", "pactl", "parec"))):
        pytest.skip("needs PulseAudio")
    listen = f"module-native-protocol-unix socket={socket} auth-anonymous=1"
    folders = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(socket.parent))
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", "--disable-shm", "-L", listen]
    with running(command, env=os.environ | folders, stderr=subprocess.DEVNULL):
        wait_for("the sound server", socket.exists)
        yield


@contextmanager
def device(recording):
    """Plug a device in, and yield a function that says whether anything has been heard on it."""
    subprocess.run(["pactl", "load-module", DEVICE], check=True, capture_output=True)
    listen = ["parec", "--device=null.monitor", "--latency-msec=50"]
    with recording.open("wb") as file, running(listen, stdout=file):
        yield lambda: any(recording.read_bytes())
    subprocess.run(["pactl", "unload-module", DEVICE], check=True)


def test_sound_comes_back_with_the_device_and_never_hangs_without_one(server, app, tmp_path):
    sounds = app.services.sounds
    for _ in range(2):
        with device(tmp_path / "recording") as has_heard:
            app.qtbot.waitUntil(lambda: sounds.play("win") or has_heard(), timeout=PATIENCE)
        for name in ("win", "drop"):
            app.qtbot.wait(200)
            sounds.play(name)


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
