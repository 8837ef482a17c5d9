"""The launcher, its icon and the file types, as freedesktop.org describes them."""

import os
import re
import shutil
import subprocess
from collections.abc import Iterator
from html import escape
from importlib.resources import files
from pathlib import Path

from funfair.app.desktop.launching import FILE_TYPES, FileType, ShortcutError, window_command
from funfair.models.i18n.catalogs import ENGLISH, languages, read_catalog
from funfair.models.i18n.translation import tr, translatable
from funfair.models.storage.files import reason, write_atomically

_LAUNCHER = "applications/funfair.desktop"
_ICON = "icons/hicolor/scalable/apps/funfair.svg"
_TYPES = "mime/packages/funfair.xml"
_INDEXERS = {"update-mime-database": "mime", "update-desktop-database": "applications"}
_COMMENT = translatable("Small games and an animation player")
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Funfair
Comment={comment}
{translations}Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;ArcadeGame;LogicGame;
Keywords=puzzle;animation;crab;gravity;squirrel;
MimeType={types};
StartupNotify=true
StartupWMClass=Funfair
"""
# Git and Java have `.pack` files too, so the first line decides.
_TYPE = """\
  <mime-type type="{type.mime_type}">
    <comment>{type.description}</comment>{translations}
    <sub-class-of type="text/plain"/>
    <icon name="funfair"/>
    <glob pattern="*.{type.role}"/>
    <magic><match type="string" offset="0" value="{type.role}: "/></magic>
  </mime-type>
"""
_TYPES_FILE = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
{}</mime-info>
"""


def install() -> str:
    """Write the three files, and return what to tell the user."""
    folder = _data_home()
    declarations = "".join(_declaration(file_type) for file_type in FILE_TYPES)
    contents = {
        _ICON: files("funfair.resources").joinpath("funfair.svg").read_bytes(),
        _LAUNCHER: os.fsencode(_entry(folder / _ICON)),
        _TYPES: _TYPES_FILE.format(declarations).encode(),
    }
    for name, data in contents.items():
        path = folder / name
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        except OSError as error:
            raise ShortcutError(tr("can't write {}: {}").format(path, reason(error))) from error
    told = tr("Added Funfair to your applications: {}").format(folder / _LAUNCHER)
    if failed := _update_indexes(folder):
        advice = tr("Funfair's files won't open by double-click: {} is missing, or failed.")
        told += "\n" + advice.format(failed[0])
    return told


def remove() -> bool:
    """Delete the files, and return whether there were any."""
    folder = _data_home()
    paths = (folder / name for name in (_LAUNCHER, _ICON, _TYPES))
    present = [path for path in paths if os.path.lexists(path)]
    for path in present:
        try:
            path.unlink()
        except OSError as error:
            raise ShortcutError(tr("can't remove {}: {}").format(path, reason(error))) from error
    if present:
        _update_indexes(folder)
    return bool(present)


def _data_home() -> Path:
    folder = Path(os.environ.get("XDG_DATA_HOME", ""))
    # The XDG specification says to ignore a relative one.
    return folder if folder.is_absolute() else Path.home() / ".local/share"


def _update_indexes(folder: Path) -> list[str]:
    """Run the programs that index launchers and file types, and return those that failed."""
    failed = []
    for program, part in _INDEXERS.items():
        if not shutil.which(program):
            failed.append(program)
            continue
        result = subprocess.run([program, folder / part], capture_output=True, check=False)
        if result.returncode != 0:
            failed.append(program)
    return failed


def _entry(icon: Path) -> str:
    return _ENTRY.format(
        comment=_COMMENT,
        translations="".join(f"Comment[{code}]={text}\n" for code, text in _translations(_COMMENT)),
        command=_command(*window_command()),
        icon=_escaped(str(icon)),
        types=";".join(file_type.mime_type for file_type in FILE_TYPES),
    )


def _declaration(file_type: FileType) -> str:
    comments = (
        f'<comment xml:lang="{code}">{escape(text)}</comment>'
        for code, text in _translations(file_type.description)
    )
    return _TYPE.format(type=file_type, translations="".join(comments))


def _translations(text: str) -> Iterator[tuple[str, str]]:
    """Yield a text in each other language: the desktop chooses among them."""
    for code in languages():
        if code != ENGLISH:
            yield code, read_catalog(code).gettext(text)


def _command(program: str, *arguments: str) -> str:
    """Return the Exec value that starts a program."""
    quoted = '"' + re.sub(r'(["`$\\])', r"\\\1", program).replace("%", "%%") + '"'
    if "%" in program:
        quoted = f"env {quoted}"  # GLib looks for the program before it turns %% back into %
    return _escaped(" ".join([quoted, *arguments]))


def _escaped(value: str) -> str:
    """Escape a desktop entry's value. For Exec, this comes on top of the quoting."""
    return value.translate(str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"}))
