"""What the level editors share: a level with its history, its file, and the clipboard."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services import Services
from funfair.controllers.tab import Commands, Tab
from funfair.controllers.workfile import WorkFile
from funfair.models.history import History
from funfair.models.level import Level
from funfair.models.own_levels import free_path
from funfair.models.text.decoding import TextFile, read_text_file
from funfair.models.text.problems import Problem, ReadError
from funfair.views.commands import Command
from funfair.views.i18n import tr

LevelT = TypeVar("LevelT", bound=Level)

_MOST_LINES_LISTED = 5


class LevelEditor(Tab, Generic[LevelT]):
    """Every edit makes a new level, so undo is a list of them.

    Attributes:
        left: Emitted when the user wants to go back to the game.
        tried: Emitted with the level when the user wants to play it.
    """

    left = Signal()
    tried = Signal(object)

    def __init__(self, parent: QObject, services: Services, blank: LevelT) -> None:
        super().__init__(parent, services)
        self.history = History(blank)
        self._blank = blank
        self._unread: tuple[Problem, ...] = ()
        self.file = WorkFile(self, services, blank.GAME, self.text)
        self.file.choose_path = self._place_among_own_levels
        self.file.may_save = self.may_save
        self.file.changed.connect(self.changed)
        self.file.saved.connect(self._saved)
        self.file.reloaded.connect(self._load_text)
        self.file.begin(TextFile(self.text()), None)

    @property
    def level(self) -> LevelT:
        """The level as it is now."""
        return self.history.present

    def text(self) -> str:
        """Return the level as the text of a file."""
        return self.level.to_text()

    def start_on(self, level: LevelT, path: Path | None) -> bool:
        """Edit a level and the file that it came from, unless the user keeps their unsaved one."""
        if not self.file.may_discard():
            return False
        self._reset(level)
        try:
            file = read_text_file(path) if path else TextFile(self.text())
            self._unread = self._blank.read(file.text, playable=False).warnings
        except ReadError:
            file, path, self._unread = TextFile(self.text()), None, ()  # it has gone since
        self.file.begin(file, path)
        if self._unread:
            message = tr("Some lines of this file can't be read, and saving would drop them: {}")
            self.services.tell(message.format(_listed(self._unread, " ")), "open")
        return True

    def recover(self) -> bool:
        """Take up a level that a crash left unsaved, if there is one."""
        text = self.file.recover()
        if text is not None:
            self._load_text(text)
        return text is not None

    def change(self, level: LevelT) -> None:
        """Make an edit, as one undo step."""
        if level != self.level:
            self.history.push(level)
            self._changed()

    def step(self, steps: int) -> None:
        """Undo, with -1, or redo, with 1."""
        self.history.go_to(self.history.cursor + steps)
        self._changed()

    def try_level(self) -> None:
        """Play the level as it stands, if it can be played."""
        if fault := next((each for each in self.level.faults() if each.fatal), None):
            self.services.tell(tr("It can't be played yet: {}.").format(fault.message), "edit")
        else:
            self.services.tell("", "edit")
            self.tried.emit(self.level)

    def may_save(self) -> bool:
        """Warn before a save drops lines that couldn't be read."""
        return not self._unread or self.may_drop(self._unread)

    def may_drop(self, unread: Sequence[Problem]) -> bool:
        """Ask whether to go on without some lines that can't be read."""
        question = tr("Funfair can't read these lines, and would drop them:")
        answers = {"drop": tr("Go on without them"), "cancel": tr("Cancel")}
        listed = _listed(unread, "\n")
        return self.services.ask(f"{question}\n\n{listed}", answers, "cancel") == "drop"

    def commands(self) -> Commands:
        """Offer saving, exporting, undo, and trying the level."""
        commands: dict[Command, Callable[[], object]] = {
            Command.NEW: lambda: self.start_on(self._blank, None),
            Command.SAVE: self.file.save,
            Command.SAVE_AS: self.file.save_as,
            Command.EXPORT: lambda: self.services.exporter.export_level(self.level),
            Command.EDIT: self.try_level,
        }
        if self.history.can_undo:
            commands[Command.UNDO] = lambda: self.step(-1)
        if self.history.can_redo:
            commands[Command.REDO] = lambda: self.step(1)
        return commands

    def subtitle(self) -> str:
        """Return the file's name."""
        return self.file.title()

    def may_close(self) -> bool:
        """Ask about unsaved edits."""
        return self.file.may_discard()

    def close(self) -> None:
        """Stop watching the file."""
        super().close()
        self.file.close()

    def show_level(self, is_new: bool) -> None:
        """Bring the page up to date; `is_new` if it is another level altogether."""
        raise NotImplementedError

    def _saved(self) -> None:
        self._unread = ()
        self.services.tell(tr("Saved as {}").format(self.file.path), "save")

    def _changed(self) -> None:
        self.show_level(is_new=False)
        self.file.touch()
        self.changed.emit()

    def _reset(self, level: LevelT) -> None:
        self.history = History(level)
        self.show_level(is_new=True)
        self.changed.emit()

    def _load_text(self, text: str) -> None:
        try:
            loaded = self._blank.read(text, playable=False)
        except ReadError as error:
            self._unread = (Problem(error.line or 1, error.message),)
            self.services.tell(tr("The file on disk can't be read: {}.").format(error), "open")
        else:
            self._unread = loaded.warnings
            self._reset(loaded.value)

    def _place_among_own_levels(self) -> Path:
        return free_path(self.services.folder, self.level)


def _listed(problems: Sequence[Problem], separator: str) -> str:
    lines = [tr("Line {}: {}.").format(each.line, each.message) for each in problems]
    if len(lines) > _MOST_LINES_LISTED:
        lines[_MOST_LINES_LISTED:] = [tr("And {} more.").format(len(lines) - _MOST_LINES_LISTED)]
    return separator.join(lines)
