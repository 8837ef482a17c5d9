"""With no way to open a window, the program says why and exits 1 instead of aborting."""

import os
import subprocess
import sys

import pytest

from funfair.app.system_libraries import FONT, install_line
from funfair.models.storage.shipped import shipped_text

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack these")

DISPLAY_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_SESSION_TYPE")
DEAD_DISPLAY = "no-such-display"  # with no number it names no server, so none is contacted


def python(*arguments, **variables):
    environment = {name: os.environ[name] for name in os.environ if name not in DISPLAY_VARIABLES}
    return subprocess.run(
        [sys.executable, *arguments],
        env=environment | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )


def refusal(*arguments, **variables):
    done = python("-m", "funfair.app", *arguments, **variables)
    assert done.returncode == 1, done.stderr
    assert "funfair: " in done.stderr
    assert "Traceback" not in done.stderr
    return done.stderr


def test_no_display():
    message = refusal()
    assert "there is no display" in message
    assert "xvfb" in message


def test_playing_with_no_display(tmp_path):
    path = tmp_path / "animation1.txt"
    path.write_text(shipped_text("animation", path.name))
    assert "there is no display" in refusal("play", path)


@pytest.mark.every_version
def test_a_dead_display():
    assert f"the display '{DEAD_DISPLAY}' can't be reached" in refusal(DISPLAY=DEAD_DISPLAY)


@pytest.mark.parametrize("platform", [{}, {"QT_QPA_PLATFORM": "wayland"}])
def test_a_dead_wayland_socket(tmp_path, platform):
    message = refusal(WAYLAND_DISPLAY="wayland-gone", XDG_RUNTIME_DIR=str(tmp_path), **platform)
    assert "the Wayland display 'wayland-gone' can't be reached" in message
    assert "''" not in message


def test_an_unknown_platform():
    assert "nonesuch" in refusal(QT_QPA_PLATFORM="nonesuch")


@pytest.mark.parametrize("library", ["libxcb-cursor.so.0", "libEGL.so.1"])
def test_a_missing_library_is_named_with_its_install_line(tmp_path, library):
    (tmp_path / library).touch()  # the loader finds this first, and can't load it
    message = refusal(DISPLAY=DEAD_DISPLAY, LD_LIBRARY_PATH=str(tmp_path))
    assert f"missing: {library}." in message
    assert install_line([library]) in message


def test_with_no_font_qt_starts_and_the_user_is_told_what_to_install(tmp_path):
    config = tmp_path / "fonts.conf"
    config.write_text("<fontconfig/>")
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_DATA_DIRS"), str(tmp_path))
    script = "from funfair.app.display import start_qt; start_qt(windowless=True)"
    done = python("-c", script, FONTCONFIG_FILE=str(config), **folders)
    assert done.returncode == 0
    assert install_line([FONT]) in done.stderr
