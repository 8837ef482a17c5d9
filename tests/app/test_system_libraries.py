import ctypes
import platform
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import PySide6
import pytest

from funfair.app import system_libraries
from funfair.app.system_libraries import (
    FONT,
    LIBRARIES,
    install_line,
    missing_fonts,
    missing_libraries,
)

pytestmark = pytest.mark.every_version

CURSOR = "libxcb-cursor.so.0"
RUNTIME = re.compile(r"(ld-linux.*|lib(c|m|dl|rt|pthread|gcc_s|stdc\+\+))\.so")


@pytest.fixture
def machine(monkeypatch):
    """Return a function that makes this look like another Linux machine."""

    def become(release=None, programs=(), root=False, absent=()):
        def os_release():
            if release is None:
                raise OSError("no os-release")
            return release

        def load(soname):
            if soname in absent:
                raise OSError(f"{soname}: cannot open shared object file")

        monkeypatch.setattr(platform, "system", lambda: "Linux")
        monkeypatch.setattr(platform, "freedesktop_os_release", os_release)
        monkeypatch.setattr(shutil, "which", lambda name: name if name in programs else None)
        monkeypatch.setattr(system_libraries, "is_root", lambda: root)
        monkeypatch.setattr(ctypes, "CDLL", load)

    return become


def test_only_what_fails_to_load_is_missing(machine):
    machine(absent=["libEGL.so.1", CURSOR])
    assert missing_libraries() == ["libEGL.so.1", CURSOR]


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
def test_nothing_is_missing_outside_linux(machine, monkeypatch, system):
    machine(absent=LIBRARIES)
    monkeypatch.setattr(platform, "system", lambda: system)
    assert missing_libraries() == missing_fonts() == []


def test_a_font_is_missing_until_there_is_one(machine, monkeypatch, tmp_path):
    machine()
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "personal"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path))
    folder = tmp_path / "fonts" / "truetype"
    folder.mkdir(parents=True)
    (folder / "fonts.dir").touch()
    assert missing_fonts() == [FONT]
    (folder / "Sans.TTF").touch()
    assert missing_fonts() == []


@pytest.mark.parametrize(
    ("release", "line"),
    [
        (
            {"ID": "linuxmint", "ID_LIKE": "ubuntu debian"},
            "sudo apt-get update && sudo apt-get install -y libxcb-cursor0 fonts-dejavu-core",
        ),
        ({"ID": "fedora"}, "sudo dnf install -y 'libxcb-cursor.so.0()(64bit)' dejavu-sans-fonts"),
        ({"ID": "arch"}, "sudo pacman -S --needed --noconfirm xcb-util-cursor ttf-dejavu"),
        (
            {"ID": "opensuse-leap", "ID_LIKE": "suse opensuse"},
            "sudo zypper install -y 'libxcb-cursor.so.0()(64bit)' dejavu-fonts",
        ),
    ],
)
def test_the_line_suits_the_distribution_whatever_else_is_installed(machine, release, line):
    machine(release, programs=["apt-get", "dnf"])
    assert install_line([CURSOR, FONT]) == line


def test_an_unnamed_distribution_is_known_by_its_program_and_root_needs_no_sudo(machine):
    machine(programs=["pacman"], root=True)
    assert install_line([CURSOR]).startswith("pacman -S ")


def test_a_package_is_named_once(machine):
    machine({"ID": "arch"})
    assert shlex.split(install_line(list(LIBRARIES))).count("libxcb") == 1


def test_an_unknown_system_is_told_what_to_look_for(machine):
    machine({"ID": "nixos"})
    assert install_line([CURSOR]) == f"# Install the packages that provide {CURSOR}"


def test_nothing_missing_needs_no_line():
    assert install_line([]) == ""


def test_it_loads_by_path_with_nothing_installed():
    load = "import runpy, sys; runpy.run_path(sys.argv[1])['missing_libraries']()"
    command = [sys.executable, "-I", "-S", "-c", load, system_libraries.__file__]
    assert subprocess.run(command, check=False).returncode == 0


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("readelf"), reason="needs readelf")
def test_the_list_covers_what_the_installed_qt_links_to():
    qt = Path(PySide6.__file__).parent / "Qt"
    waiting = [qt / "plugins/platforms/libqxcb.so", qt / "lib/libQt6Widgets.so.6"]
    needed = set()
    while waiting:
        section = subprocess.check_output(["readelf", "--dynamic", waiting.pop()], text=True)
        found = set(re.findall(r"\(NEEDED\).*\[(.+)\]", section)) - needed
        needed |= found
        waiting += [qt / "lib" / soname for soname in found if (qt / "lib" / soname).exists()]
    unbundled = {soname for soname in needed if not (qt / "lib" / soname).exists()}
    assert CURSOR in unbundled
    assert {soname for soname in unbundled if not RUNTIME.match(soname)} <= set(LIBRARIES)
