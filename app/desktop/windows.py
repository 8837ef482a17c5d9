"""The Start menu's entry and the file types, for this user alone: it needs no administrator."""

import ctypes
import os
import subprocess
import sys
import sysconfig
from contextlib import suppress
from pathlib import Path

from funfair.app.desktop.launching import (
    FILE_TYPES,
    GUI_PROGRAM,
    FileType,
    ShortcutError,
    window_command,
)
from funfair.models.i18n.translation import tr
from funfair.models.programs import is_bundle
from funfair.models.storage.files import reason

assert sys.platform == "win32"
import winreg  # noqa: E402 - only Windows has it

_CLASSES = r"Software\Classes"
_USER = winreg.HKEY_CURRENT_USER
_ASSOCIATIONS_CHANGED = 0x08000000


def install() -> str:
    """Register the file types, add the entry, and return what to tell the user."""
    from PySide6.QtCore import QFile  # which knows how to write a .lnk

    link = _link()
    try:
        for file_type in FILE_TYPES:
            _register(file_type)
        link.parent.mkdir(parents=True, exist_ok=True)
        link.unlink(missing_ok=True)
    except OSError as error:
        raise ShortcutError(tr("can't write {}: {}").format(link, reason(error))) from error
    _tell_explorer()
    program = QFile(str(_gui_program()))
    if not program.link(str(link)):
        raise ShortcutError(tr("can't write {}: {}").format(link, program.errorString()))
    return tr("Added Funfair to your applications: {}").format(link)


def remove() -> bool:
    """Undo `install`, and return whether there was anything to undo."""
    was_there = _link().exists()
    try:
        _link().unlink(missing_ok=True)
        for file_type in FILE_TYPES:
            with suppress(FileNotFoundError):
                _unregister(file_type)
                was_there = True
    except OSError as error:
        raise ShortcutError(tr("can't remove {}: {}").format(_link(), reason(error))) from error
    _tell_explorer()
    return was_there


def _link() -> Path:
    return Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Funfair.lnk")


def _gui_program() -> Path:
    """Return the program with no console: a shortcut made by Qt can't carry arguments."""
    if is_bundle():
        return Path(sys.executable).with_name(GUI_PROGRAM)
    schemes = sysconfig.get_default_scheme(), "nt_user"
    programs = [Path(sysconfig.get_path("scripts", scheme), GUI_PROGRAM) for scheme in schemes]
    for program in programs:
        if program.exists():
            return program
    return programs[0]


def _names(file_type: FileType) -> tuple[str, str]:
    """Return the extension's key, and Funfair's name for the type."""
    return rf"{_CLASSES}\.{file_type.role}", f"Funfair.{file_type.role}"


def _register(file_type: FileType) -> None:
    extension, name = _names(file_type)
    command = subprocess.list2cmdline(window_command()) + ' "%1"'
    winreg.SetValue(_USER, rf"{_CLASSES}\{name}", winreg.REG_SZ, tr(file_type.description))
    winreg.SetValue(_USER, rf"{_CLASSES}\{name}\shell\open\command", winreg.REG_SZ, command)
    with winreg.CreateKey(_USER, rf"{extension}\OpenWithProgids") as others:
        winreg.SetValueEx(others, name, 0, winreg.REG_SZ, "")
    if not winreg.QueryValue(_USER, extension):  # other games have `.replay` files too
        winreg.SetValue(_USER, extension, winreg.REG_SZ, name)


def _unregister(file_type: FileType) -> None:
    extension, name = _names(file_type)
    for key in (r"\shell\open\command", r"\shell\open", r"\shell", ""):
        winreg.DeleteKey(_USER, rf"{_CLASSES}\{name}{key}")
    with winreg.CreateKey(_USER, rf"{extension}\OpenWithProgids") as others:
        winreg.DeleteValue(others, name)
    if winreg.QueryValue(_USER, extension) == name:
        winreg.SetValue(_USER, extension, winreg.REG_SZ, "")


def _tell_explorer() -> None:
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
