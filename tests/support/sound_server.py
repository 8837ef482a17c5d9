"""A PulseAudio server of a test's own, whose device comes and goes."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from x11 import running, wait_for

from funfair.models.sounds.recording import SAMPLE_RATE

DEVICE = "module-null-sink"
LISTEN = ["parec", "--device=null.monitor", f"--rate={SAMPLE_RATE}"]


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
    with sound_server(socket):
        yield


@contextmanager
def sound_server(socket):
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
    # With rewinds, it would mix two seconds ahead, and be heard that much later.
    load = ["pactl", "load-module", DEVICE, "norewinds=1", f"rate={SAMPLE_RATE}"]
    subprocess.run(load, check=True, capture_output=True)
    with recording.open("wb") as file, running([*LISTEN, "--latency-msec=50"], stdout=file):
        yield lambda: any(recording.read_bytes())
    subprocess.run(["pactl", "unload-module", DEVICE], check=True)
