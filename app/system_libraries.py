"""Find which of Qt's system libraries a Linux machine lacks, and say how to install them.

Standard library only: the set-up script loads this file by its path, before anything is installed.
"""

import os
import platform
import shlex
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple


class Packages(NamedTuple):
    """The package that holds a library. dnf and zypper need no name: they find it by soname."""

    apt: str
    pacman: str


# What Qt's xcb plugin, QtGui and QtWidgets link to, beyond the C and C++ runtimes and what
# PySide6 bundles. A test compares this list with the installed Qt.
LIBRARIES = {
    "libdbus-1.so.3": Packages("libdbus-1-3", "dbus"),
    "libEGL.so.1": Packages("libegl1", "libglvnd"),
    "libfontconfig.so.1": Packages("libfontconfig1", "fontconfig"),
    "libfreetype.so.6": Packages("libfreetype6", "freetype2"),
    "libGL.so.1": Packages("libgl1", "libglvnd"),
    "libglib-2.0.so.0": Packages("libglib2.0-0", "glib2"),
    "libgthread-2.0.so.0": Packages("libglib2.0-0", "glib2"),
    "libX11-xcb.so.1": Packages("libx11-xcb1", "libx11"),
    "libX11.so.6": Packages("libx11-6", "libx11"),
    "libxcb-cursor.so.0": Packages("libxcb-cursor0", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Packages("libxcb-icccm4", "xcb-util-wm"),
    "libxcb-image.so.0": Packages("libxcb-image0", "xcb-util-image"),
    "libxcb-keysyms.so.1": Packages("libxcb-keysyms1", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Packages("libxcb-randr0", "libxcb"),
    "libxcb-render-util.so.0": Packages("libxcb-render-util0", "xcb-util-renderutil"),
    "libxcb-render.so.0": Packages("libxcb-render0", "libxcb"),
    "libxcb-shape.so.0": Packages("libxcb-shape0", "libxcb"),
    "libxcb-shm.so.0": Packages("libxcb-shm0", "libxcb"),
    "libxcb-sync.so.1": Packages("libxcb-sync1", "libxcb"),
    "libxcb-util.so.1": Packages("libxcb-util1", "xcb-util"),
    "libxcb-xfixes.so.0": Packages("libxcb-xfixes0", "libxcb"),
    "libxcb-xkb.so.1": Packages("libxcb-xkb1", "libxcb"),
    "libxcb.so.1": Packages("libxcb1", "libxcb"),
    "libxkbcommon-x11.so.0": Packages("libxkbcommon-x11-0", "libxkbcommon-x11"),
    "libxkbcommon.so.0": Packages("libxkbcommon0", "libxkbcommon"),
    "libz.so.1": Packages("zlib1g", "zlib"),
    "libzstd.so.1": Packages("libzstd1", "zstd"),
}

# In a list of sonames, this means any font: with none, Qt starts but draws boxes for letters.
FONT = "a font"
FONT_SUFFIXES = {".otf", ".ttc", ".ttf"}


class PackageManager(NamedTuple):
    """How one family of distributions installs packages."""

    program: str
    distributions: tuple[str, ...]
    install: tuple[str, ...]
    font: str


APT = PackageManager("apt-get", ("debian", "ubuntu"), ("install", "-y"), "fonts-dejavu-core")
DNF = PackageManager("dnf", ("fedora", "rhel"), ("install", "-y"), "dejavu-sans-fonts")
PACMAN = PackageManager("pacman", ("arch",), ("-S", "--needed", "--noconfirm"), "ttf-dejavu")
ZYPPER = PackageManager("zypper", ("suse", "opensuse"), ("install", "-y"), "dejavu-fonts")
PACKAGE_MANAGERS = (APT, DNF, PACMAN, ZYPPER)


def missing_libraries() -> list[str]:
    """Return the sonames that Qt needs and that can't be loaded; none outside Linux."""
    if platform.system() != "Linux":
        return []
    return [soname for soname in LIBRARIES if not _can_load(soname)]


def missing_fonts() -> list[str]:
    """Return `[FONT]` on a Linux machine with no font at all, and otherwise nothing."""
    if platform.system() != "Linux":
        return []
    files = (file for folder in _font_folders() for file in folder.rglob("*"))
    return [] if any(file.suffix.lower() in FONT_SUFFIXES for file in files) else [FONT]


def install_commands(libraries: Sequence[str]) -> list[list[str]]:
    """Return the commands that root runs to install `libraries`; none on an unknown system."""
    manager = _package_manager()
    if manager is None or not libraries:
        return []
    packages = dict.fromkeys(_package(manager, library) for library in libraries)
    install = [manager.program, *manager.install, *packages]
    # Only apt has to be told to fetch its lists, and a new machine has none.
    return [[manager.program, "update"], install] if manager is APT else [install]


def install_line(libraries: Sequence[str]) -> str:
    """Return the line that this user can paste into a shell to install `libraries`.

    Args:
        libraries: What `missing_libraries` and `missing_fonts` found.

    Returns:
        The line, empty if nothing is asked for. With no known package manager, it is a shell
        comment that names what to look for.
    """
    if not libraries:
        return ""
    commands = install_commands(libraries)
    if not commands:
        return f"# Install the packages that provide {', '.join(libraries)}"
    prefix = "" if is_root() else "sudo "
    return " && ".join(prefix + shlex.join(command) for command in commands)


def is_root() -> bool:
    """Tell whether this process may install packages."""
    return hasattr(os, "geteuid") and os.geteuid() == 0


def _can_load(soname: str) -> bool:
    import ctypes  # every start looks for a font here, but only a failed one needs this

    try:
        ctypes.CDLL(soname)
    except OSError:
        return False
    return True


def _font_folders() -> list[Path]:
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    personal = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share"
    folders = [Path(folder, "fonts") for folder in (*shared.split(os.pathsep), personal)]
    return [*folders, Path.home() / ".fonts"]


def _package_manager() -> PackageManager | None:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        release = {}
    family = {release.get("ID"), *release.get("ID_LIKE", "").split()}
    # The distribution's own manager comes first: openSUSE can have an apt-get, and Debian a dnf.
    for manager in PACKAGE_MANAGERS:
        if family.intersection(manager.distributions):
            return manager
    for manager in PACKAGE_MANAGERS:
        if shutil.which(manager.program):
            return manager
    return None


def _package(manager: PackageManager, library: str) -> str:
    if library == FONT:
        return manager.font
    if manager is APT:
        return LIBRARIES[library].apt
    if manager is PACMAN:
        return LIBRARIES[library].pacman
    # Every RPM declares its libraries in this form, whatever the package is called.
    return f"{library}()(64bit)" if sys.maxsize > 2**32 else library
