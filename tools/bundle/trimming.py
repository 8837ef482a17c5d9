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
"""As PyInstaller lists a file: its place in the bundle, where it comes from, and its kind."""

UNUSED_MODULES = (
    *("av", "numpy", "setuptools", "tkinter", "unittest", "pydoc", "readline"),
    *("ssl", "_ssl", "_hashlib"),
    *("PIL._avif", "PIL._imagingft", "PIL._imagingtk", "PIL.ImageQt"),
    *("PySide6.QtDBus", "PySide6.QtMultimediaWidgets", "PySide6.QtOpenGL"),
)
# Sound needs no plugin. The one that there is plays films, and brings FFmpeg and QML with it.
_PLUGINS = re.compile(
    r"/plugins/(platforms/(lib)?q(xcb|wayland|offscreen|windows|cocoa)|imageformats/(lib)?q(jpeg|svg)"
    r"|iconengines/|platforminputcontexts/lib(compose|ibus)|platformthemes/libqxdg"
    r"|wayland-decoration-client/|wayland-shell-integration/libxdg)"
)
# Of the system's own, only those that a desktop may well lack. The others go with its drivers,
# fonts and sound server, and must be its own.
_SYSTEM_LIBRARIES = re.compile(
    r"lib(python|sqlite3|ffi|bz2|lzma|expat|mpdec|xkbcommon|va\.|va-drm"
    r"|xcb-(cursor|icccm|image|keysyms|render-util|util|xkb))"
)


def is_from_system(source: str) -> bool:
    """Return whether a library belongs to a Linux distribution, rather than to Python."""
    return sys.platform == "linux" and bool(re.match(r"(/usr)?/lib(64)?/(?!python)", source))


def needed_binaries(binaries: Sequence[Entry]) -> list[Entry]:
    """Return Python, its modules, SDL and the plugins in use, with whatever those link to."""
    allowed = [
        entry
        for entry in binaries
        if not is_from_system(entry[1]) or _SYSTEM_LIBRARIES.match(Path(entry[0]).name)
    ]
    needed = [entry for entry in allowed if _is_loaded_by_name(entry)]
    for _, source, kind in needed:  # which grows as it is walked
        links = set() if kind == "SYMLINK" else {_name(name) for name, _ in get_imports(source)}
        needed += [it for it in allowed if _name(it[0]) in links and it not in needed]
    return needed


def needed_data(data: Sequence[Entry], binaries: Sequence[Entry]) -> list[Entry]:
    """Drop the links to libraries that have gone, and Qt's words in languages that we lack."""
    libraries = {_name(place) for place, _, _ in binaries}
    spoken = {f"qtbase_{it.lower()}.qm" for code in languages() for it in (code, code[:2])}

    def is_needed(place: str, kind: str) -> bool:
        if place.endswith(".qm"):
            return _name(place) in spoken
        is_link_to_library = kind == "SYMLINK" and sys.platform == "linux"
        return not is_link_to_library or _name(place) in libraries

    return [entry for entry in data if is_needed(entry[0], entry[2])]


def strip_python(libraries: Path) -> None:
    """Take out the 25 MB of debugging notes that a Python built from source has on Linux."""
    if sys.platform == "linux" and shutil.which("strip"):
        files = (*libraries.glob("libpython*"), *libraries.glob("python3*/lib-dynload/*.so"))
        subprocess.run(["strip", "--strip-debug", *files], check=True)


def _name(path: str) -> str:
    return Path(path).name.lower()


def _is_loaded_by_name(entry: Entry) -> bool:
    place, _, kind = entry
    is_ours = re.match(r"(lib)?(python|sdl2)", _name(place))
    return kind == "EXTENSION" or bool(is_ours or _PLUGINS.search(Path(place).as_posix()))
