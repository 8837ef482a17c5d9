"""The window's commands and menus, as data."""

from collections.abc import Callable, Mapping
from enum import Enum, auto

from attrs import frozen
from PySide6.QtGui import QKeySequence

from funfair.models.i18n.translation import tr
from funfair.views.input.shortcuts import DESCRIBE, Shortcut


class Command(Enum):
    """Something that the menus can ask of the window or of the current tab."""

    OPEN = auto()
    RECENT = auto()
    EXAMPLES = auto()
    LESSONS = auto()
    SAVE = auto()
    SAVE_AS = auto()
    SAVE_REPLAY = auto()
    EXPORT = auto()
    PREFERENCES = auto()
    QUIT = auto()
    NEW = auto()
    EDIT = auto()
    UNDO = auto()
    REDO = auto()
    CUT = auto()
    COPY = auto()
    COPY_FRAME = auto()
    PASTE = auto()
    DUPLICATE = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    FIND = auto()
    REPLACE = auto()
    LEVELS = auto()
    HINT = auto()
    SOLUTION = auto()
    DESCRIBE = auto()
    PLAYERS = auto()
    CALENDAR = auto()
    PROGRESS = auto()
    RESTART = auto()
    PAUSE = auto()
    MUTE = auto()
    FAIRGROUND = auto()
    FULL_SCREEN = auto()
    HELP = auto()
    REFERENCE = auto()
    ABOUT = auto()


Commands = Mapping[Command, Callable[[], object]]
"""The commands that make sense just now, and what each does."""


@frozen
class Choice:
    """A button on a card, or an entry in a menu."""

    text: str
    action: Callable[[], object]
    icon: str = ""


@frozen
class Entry:
    """A line of a menu. A `submenu` is filled each time that it opens."""

    command: Command
    text: str
    shortcuts: tuple[Shortcut, ...] = ()
    submenu: bool = False
    checkable: bool = False
    repeats: bool = False
    """Whether holding the shortcut repeats the command."""


SEPARATOR = None


def menus() -> dict[str, tuple[str, list[Entry | None]]]:
    """Return each menu's title and entries, by its name."""
    standard = QKeySequence.StandardKey
    file_menu = [
        Entry(Command.NEW, tr("&New"), (standard.New,)),
        Entry(Command.OPEN, tr("&Open…"), (standard.Open,)),
        Entry(Command.RECENT, tr("&Recent"), submenu=True),
        Entry(Command.EXAMPLES, tr("E&xamples"), submenu=True),
        Entry(Command.LESSONS, tr("&Lessons"), submenu=True),
        SEPARATOR,
        Entry(Command.SAVE, tr("&Save"), (standard.Save,)),
        Entry(Command.SAVE_AS, tr("Save &As…"), (standard.SaveAs, "Ctrl+Shift+S")),
        Entry(Command.SAVE_REPLAY, tr("Save Re&play…")),
        Entry(Command.EXPORT, tr("&Export…"), ("Ctrl+Shift+E",)),
        SEPARATOR,
        Entry(Command.PREFERENCES, tr("Pre&ferences…"), ("Ctrl+,", standard.Preferences)),
        SEPARATOR,
        Entry(Command.QUIT, tr("&Quit"), (standard.Quit, "Ctrl+Q")),
    ]
    edit_menu = [
        Entry(Command.EDIT, tr("Switch Between &Editing and Playing"), ("F5", "Ctrl+E")),
        SEPARATOR,
        Entry(Command.UNDO, tr("&Undo"), (standard.Undo,), repeats=True),
        Entry(Command.REDO, tr("&Redo"), (standard.Redo, "Ctrl+Shift+Z", "Ctrl+Y"), repeats=True),
        SEPARATOR,
        Entry(Command.CUT, tr("Cu&t"), (standard.Cut,)),
        Entry(Command.COPY, tr("&Copy"), (standard.Copy,)),
        Entry(Command.COPY_FRAME, tr("Copy Fra&me"), ("Ctrl+Shift+C",)),
        Entry(Command.PASTE, tr("&Paste"), (standard.Paste,)),
        Entry(Command.DUPLICATE, tr("Dupl&icate"), ("Ctrl+D",)),
        Entry(Command.DELETE, tr("&Delete")),  # its key belongs to whatever has the focus
        Entry(Command.SELECT_ALL, tr("Select &All"), (standard.SelectAll,)),
        Entry(Command.FIND, tr("&Find…"), (standard.Find,)),
        Entry(Command.REPLACE, tr("Rep&lace…"), (standard.Replace, "Ctrl+H")),
    ]
    # The keys for pause, restart and hint are the user's to choose: `KeyMap` has them.
    game_menu: list[Entry | None] = [
        Entry(Command.PAUSE, tr("&Pause or Resume")),
        Entry(Command.RESTART, tr("&Restart")),
        Entry(Command.LEVELS, tr("&Levels…"), ("Ctrl+L",)),
        SEPARATOR,
        Entry(Command.HINT, tr("&Hint")),
        Entry(Command.SOLUTION, tr("Show &Solution")),
        Entry(Command.DESCRIBE, tr("Describe the &Board"), (DESCRIBE,)),
        SEPARATOR,
        Entry(Command.FAIRGROUND, tr("F&airground"), ("Ctrl+Shift+F",)),
        Entry(Command.PLAYERS, tr("&Who's Playing?…"), ("Ctrl+U",)),
        Entry(Command.CALENDAR, tr("&Calendar of Challenges…"), ("Ctrl+T",)),
        Entry(Command.PROGRESS, tr("Pro&gress…")),
        SEPARATOR,
        Entry(Command.MUTE, tr("&Mute"), ("Ctrl+M",), checkable=True),
    ]
    view_menu: list[Entry | None] = [
        Entry(Command.FULL_SCREEN, tr("&Full Screen"), (standard.FullScreen, "F11")),
    ]
    help_menu: list[Entry | None] = [
        Entry(Command.HELP, tr("&How to Play"), ("F1", standard.HelpContents)),
        Entry(Command.REFERENCE, tr("Animation &Reference"), ("Shift+F1",)),
        Entry(Command.ABOUT, tr("&About Funfair")),
    ]
    return {
        "file": (tr("&File"), file_menu),
        "edit": (tr("&Edit"), edit_menu),
        "game": (tr("&Game"), game_menu),
        "view": (tr("&View"), view_menu),
        "help": (tr("&Help"), help_menu),
    }
