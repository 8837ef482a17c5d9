"""Decides which libraries the bundle holds. Left to itself, PyInstaller takes half of Qt."""

import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from PyInstaller.depend.bindepend import get_imports

from funfair.models.i18n.catalogs import languages

Entry = tuple[str, str, str]
"""A file as PyInstaller lists it: its place in the bundle, where it comes from, and its kind."""

UNUSED_MODULES = (
    *("av", "numpy", "setuptools", "tkinter", "unittest", "pydoc", "readline"),
    *("ssl", "_ssl", "_hashlib"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
    *("PySide6.QtDBus", "PySide6.QtOpenGL"),
)
# SDL_mixer decodes WAV, Vorbis, MP3 and FLAC itself, and loads the last three of these for Opus.
SDL_LIBRARIES = ("SDL2", "SDL2_mixer", "opusfile", "opus", "ogg")
_PLUGINS = re.compile(
    r"/plugins/(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|imageformats/(lib)?q(jpeg|svg)"
    r"|iconengines/|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdg"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg)"
)
# The bundle holds only the system libraries that a desktop may well lack. The others must be the
# desktop's own, to match its drivers, fonts and sound server.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(python|sqlite3|ffi|bz2|lzma|expat|mpdec|xkbcommon"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util|xkb))"
)


def is_from_system(source: str) -> bool:
    """Return whether a library belongs to a Linux distribution, rather than to Python."""
    return sys.platform == "linux" and bool(re.match(r"(/usr)?/lib(64)?/(?!python)", source))


def needed_binaries(binaries: Sequence[Entry]) -> list[Entry]:
    """Return Python, its modules, SDL and the plugins in use, with whatever those link to."""
    allowed = [entry for entry in binaries if _may_be_bundled(entry)]
    needed = [entry for entry in allowed if _is_loaded_by_name(entry)]
    for _, source, kind in needed:  # the list grows as it is read
        if kind == "SYMLINK":
            continue
        linked_names = {_name(name) for name, _ in get_imports(source)}
        for entry in allowed:
            place, _, _ = entry
            if _name(place) in linked_names and entry not in needed:
                needed.append(entry)
    return needed


def needed_data(data: Sequence[Entry], binaries: Sequence[Entry]) -> list[Entry]:
    """Drop the links to libraries that were left out, and Qt's translations that we don't use."""
    libraries = {_name(place) for place, _, _ in binaries}
    translations = set()
    for code in languages():
        translations.add(f"qtbase_{code.lower()}.qm")
        translations.add(f"qtbase_{code[:2].lower()}.qm")  # pt, for pt_BR

    def is_needed(entry: Entry) -> bool:
        place, _, kind = entry
        if place.endswith(".qm"):
            return _name(place) in translations
        is_link_to_library = kind == "SYMLINK" and sys.platform == "linux"
        return not is_link_to_library or _name(place) in libraries

    return [entry for entry in data if is_needed(entry)]


def strip_python(libraries: Path) -> None:
    """Take out the 25 MB of debug symbols that a Python built from source has on Linux."""
    if sys.platform == "linux" and shutil.which("strip"):
        files = (*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so"))
        subprocess.run(["strip", "--strip-debug", *files], check=True)


def _name(path: str) -> str:
    return Path(path).name.lower()


def _may_be_bundled(entry: Entry) -> bool:
    place, source, _ = entry
    if is_from_system(source):
        return _SYSTEM_LIBRARIES.match(Path(place).name) is not None
    return True


def _is_loaded_by_name(entry: Entry) -> bool:
    """Return whether a library is loaded at run time, so that no other library need link to it."""
    place, _, kind = entry
    is_python_or_sdl = re.match(r"(lib)?(python|sdl2|opus|ogg)", _name(place)) is not None
    is_used_plugin = _PLUGINS.search(Path(place).as_posix()) is not None
    return kind == "EXTENSION" or is_python_or_sdl or is_used_plugin
