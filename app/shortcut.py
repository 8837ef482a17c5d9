"""Adds Funfair to a Linux desktop's list of applications, or takes it off."""

import os
import re
import sys
from importlib.resources import files
from pathlib import Path

from funfair.models.storage.files import reason, write_atomically

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Funfair
Comment=Small games and an animation player
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;ArcadeGame;LogicGame;
Keywords=puzzle;animation;crab;gravity;squirrel;
StartupWMClass=Funfair
"""


class ShortcutError(Exception):
    """The launcher could not be added or removed; the message says why."""


def install_shortcut() -> str:
    """Write the launcher and its icon, and return what to tell the user."""
    launcher, icon = _paths()
    entry = _ENTRY.format(command=_command(sys.executable), icon=_escaped(str(icon)))
    picture = files("funfair.resources").joinpath("funfair.svg").read_bytes()
    for path, data in ((icon, picture), (launcher, os.fsencode(entry))):
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        except OSError as error:
            raise ShortcutError(f"can't write {path}: {reason(error)}") from error
    return f"Added Funfair to your applications: {launcher}"


def remove_shortcut() -> str:
    """Delete the launcher and its icon, and return what to tell the user."""
    present = [path for path in _paths() if os.path.lexists(path)]
    for path in present:
        try:
            path.unlink()
        except OSError as error:
            raise ShortcutError(f"can't remove {path}: {reason(error)}") from error
    return "Removed Funfair from your applications." if present else "No launcher is installed."


def _paths() -> tuple[Path, Path]:
    """Return where the launcher and the icon belong."""
    if not sys.platform.startswith("linux"):
        raise ShortcutError("install-shortcut is for Linux; here, start the app with 'funfair'")
    folder = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not folder.is_absolute():  # the XDG specification says to ignore a relative one
        folder = Path.home() / ".local/share"
    launcher = folder / "applications/funfair.desktop"
    return launcher, folder / "icons/hicolor/scalable/apps/funfair.svg"


def _command(python: str) -> str:
    """Return the Exec value that starts the app, whatever the desktop's PATH is."""
    # A venv's Python is a link, and is not resolved: its target would not see the venv.
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", python).replace("%", "%%") + '"'
    if "%" in python:
        quoted = f"env {quoted}"  # GLib looks for the program before it turns %% back into %
    # With -P, nothing in the working folder can pass for one of the app's modules.
    return _escaped(f"{quoted} -P -m funfair.app")


def _escaped(value: str) -> str:
    """Escape a desktop entry's value. For Exec, this comes on top of the quoting."""
    return value.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}))
