"""The base of the level editors: a level with its history, its file, and the clipboard."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Generic, TypeVar

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.play.library.ownership import EditChoice, Ownership, copy_name
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.recovery import UnsavedWork
from funfair.controllers.services.services import Services
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.models.level.history import History
from funfair.models.level.level import Level
from funfair.models.level.written_level import WrittenLevel
from funfair.models.players.level_makers import Making
from funfair.models.storage.own_levels import free_path, put_last
from funfair.models.text.decoding import TextFile, read_text_file
from funfair.models.text.encoding_warning import SHOWN_IN_GAMES, with_encoding_warning
from funfair.models.text.lines import TextLine, normal_name, opening_lines
from funfair.models.text.problems import Loaded, ReadError, quoted
from funfair.views.library.sheets import level_name
from funfair.views.shell.commands import Command, Commands

LevelT = TypeVar("LevelT", bound=Level)


class LevelEditor(Tab, Generic[LevelT]):
    """An editor of levels. Every edit makes a new level with its text, and undo keeps them all.

    What is being typed counts as part of the work at once: `text` includes it, and every command
    first takes it up, through `commit_typing`.

    Attributes:
        left: Emitted when the user wants to go back to the game.
        tried: Emitted with the level when the user wants to play it.
    """

    left = Signal()
    tried = Signal(object)

    def __init__(self, parent: QObject, services: Services, blank: LevelT) -> None:
        super().__init__(parent, services)
        self._blank = blank
        self.history = History(WrittenLevel.of(self.blank))
        self._last_saved_path: Path | None = None
        self._is_first_save = False
        self._ownership = Ownership(services, type(blank))
        self._making: Making | None = None  # None for a level that the player has begun
        self._known_path: Path | None = None  # a save anywhere else makes a new file
        self.file = EditedFile(
            self, self, blank.GAME, services.files, services.notices, services.questions
        )
        self.file.changed.connect(self.changed)
        self.file.saved.connect(self._on_saved)

    @property
    def level(self) -> LevelT:
        """The level as it is now."""
        return self.history.present.level

    @property
    def blank(self) -> LevelT:
        """An empty level, by the user."""
        return evolve(self._blank, author=self.services.players.name)

    def text(self) -> str:
        """Return the level as the text of a file, with whatever is being typed."""
        return self.history.present.edited(self.with_typing()).text

    def last_good_text(self) -> str:
        """Return the level as the text of a file, without what is being typed."""
        return self.history.present.text

    def replace_text(self, text: str) -> bool:
        """Edit the level that a text holds, and return whether it holds one."""
        return self._show_file(TextFile(text))

    def work_name(self) -> str:
        """Return the level's name, for questions and notices."""
        return level_name(self.with_typing())

    def place_to_save(self) -> Path:
        """Return a place in My Levels. A file elsewhere is written only if Save As chose it."""
        path = self.file.path
        if path and (self._ownership.holds(path) or path == self._last_saved_path):
            return path
        self._is_first_save = True
        return free_path(self.services.files.folder, self.level)

    def input_files(self) -> Iterable[Path]:
        """Return no files: a level is made from nothing but its own text."""
        return ()

    def begin_blank(self) -> None:
        """Show the empty level. An editor calls this once its page is built."""
        self.show_level(is_new=True)
        self.file.begin(TextFile(self.text()), None)

    def start_on(self, level: LevelT, path: Path | None) -> bool:
        """Edit a level, unless the user keeps their unsaved one.

        If it came from a file, what that file holds now is edited instead: it may be newer.
        """
        choice = self._ownership.edit_choice(path, level)
        if choice is EditChoice.NOTHING or not self.file.may_discard():
            return False
        is_new = path is None and level in (self.blank, type(level)(author=self.blank.author))
        self._making = None if is_new else self._ownership.taken_from(path)
        if choice is EditChoice.A_COPY:
            level = evolve(level, name=copy_name(level))
            path = None
        self._known_path = path
        self._last_saved_path = None
        file = _read_if_possible(path)
        if path and file and self._show_file(file):
            self.file.begin(file, path)
        else:
            self._reset(WrittenLevel.of(level))
            self.file.begin(TextFile(self.text()), None)
        if path and self.file.path is None:
            self.file.detach()
            message = tr("{} can't be read now, so this is the level as it was, unsaved.")
            self.services.notices.tell(message.format(level_name(level)), Topic.OPENING)
        return True

    def start_on_copy(self, written: WrittenLevel[LevelT]) -> None:
        """Edit a level that has no file yet, unless the user keeps their unsaved one."""
        if self.file.may_discard():
            self._making = self._ownership.taken_from(None)
            self._known_path = None
            self._reset(written)
            self.file.begin(TextFile(written.text), None)
            self.file.detach()

    def read(self, text: str, may_be_part: bool = False) -> Loaded[WrittenLevel[LevelT]]:
        """Read a level of this game, playable or not. Raises `ReadError`.

        With `may_be_part`, the text may be some items with no header.
        """
        game = _game_line(text)
        own_names = (self._blank.GAME, normal_name(self._blank.TITLE))
        if game and normal_name(game.value) not in own_names:
            raise ReadError(
                tr("its game is {}, not {}").format(quoted(game.value), quoted(self._blank.GAME))
            )
        loaded = WrittenLevel.read(type(self._blank), text)
        if game is None and not (may_be_part and loaded.value.level.items):
            raise ReadError(
                tr("it holds no level, which begins 'game: {}'").format(self._blank.GAME)
            )
        return loaded

    def recover(self) -> bool:
        """Take up a level that a crash left unsaved, if there is one."""
        if self.file.recover(self._show_recovered) is None:
            return False
        self._known_path = self.file.path
        if self.file.path is not None or self.level.author != self.blank.author:
            self._making = self._ownership.taken_from(self.file.path)
        return True

    def unsaved_path(self) -> Path | None:
        """Return the level's file, if it has one that lacks some edits."""
        return self.file.path if self.file.modified else None

    def saved_level(self) -> LevelT | None:
        """Return the level that the edits began from."""
        try:
            return self.read(self.file.original.text).value.level
        except ReadError:
            return None

    def save(self) -> bool:
        """Save the level, and return whether that was done."""
        return self.file.save()

    def change(self, level: LevelT) -> None:
        """Make an edit, as one undo step. If play could differ after it, the proof lapses."""
        if level.proof and level.without_labels() != self.level.without_labels():
            level = evolve(level, proof="")
        self.rewrite(self.history.present.edited(level))

    def keep_proof(self, proof: str) -> None:
        """Write a proof into the level. That is no undo step, and leaves any typing alone."""
        self.history.amend(self.history.present.edited(evolve(self.level, proof=proof)))
        self.file.touch()
        self.changed.emit()

    def take_text(self, written: WrittenLevel[LevelT]) -> None:
        """Rewrite the level with a text from the user. With another author, it is from outside."""
        if written.level.author != self.level.author and self._making is None:
            self._making = self._ownership.taken_from(None)
        self.rewrite(written)

    def rewrite(self, written: WrittenLevel[LevelT]) -> None:
        """Put another text in the level's place, as one undo step."""
        if written != self.history.present:
            self.history.push(written)
            self._show_edit()

    def step(self, steps: int) -> None:
        """Undo, with -1, or redo, with 1."""
        self.history.go_to(self.history.cursor + steps)
        self._show_edit()

    def try_level(self, variant: LevelT | None = None) -> None:
        """Play the level as it stands, or a variant of it, if that can be played."""
        level = variant or self.level
        if fault := level.fatal_fault():
            self.services.notices.tell(
                tr("It can't be played yet: {}.").format(fault.message), Topic.LEVEL_EDITOR
            )
        else:
            self.services.notices.withdraw(Topic.LEVEL_EDITOR)
            self.tried.emit(level)

    def may_save(self) -> bool:
        """Return whether the work is fit to be saved, saying why if not."""
        return self.commit_typing()

    def after_typing(self, action: Callable[[], object]) -> Callable[[], None]:
        """Wrap an action so that any typing is entered first. If that fails, it isn't done."""

        def commit_and_act() -> None:
            if self.commit_typing():
                action()

        return commit_and_act

    def commands(self) -> Commands:
        """Offer the editing commands, none of which can pass over what is being typed."""
        actions = self.editing_commands()
        return {command: self.after_typing(action) for command, action in actions.items()}

    def editing_commands(self) -> Commands:
        """Return saving, exporting, undo, and trying the level."""
        commands: dict[Command, Callable[[], object]] = {
            Command.NEW: lambda: self.start_on(self.blank, None),
            Command.SAVE: self.file.save,
            Command.SAVE_AS: self.file.save_as,
            Command.EXPORT: lambda: self.services.shell.export(self.level, self.level.GAME),
            Command.EDIT: self.try_level,
        }
        if self.history.can_undo:
            commands[Command.UNDO] = lambda: self.step(-1)
        if self.history.can_redo:
            commands[Command.REDO] = lambda: self.step(1)
        return commands

    def subtitle(self) -> str:
        return self.file.title()

    def may_close(self) -> bool:
        return self.file.may_discard()

    def close(self) -> None:
        super().close()
        self.file.close()

    def show_level(self, is_new: bool) -> None:
        """Bring the page up to date; `is_new` if it is another level altogether."""
        raise NotImplementedError

    def with_typing(self) -> LevelT:
        """Return the level as it would be if what is being typed were entered."""
        raise NotImplementedError

    def commit_typing(self) -> bool:
        """Make an edit of what is being typed, and return whether that could be done."""
        self.change(self.with_typing())
        return True

    def show_unreadable(self, text: str) -> None:
        """Show recovered text that is no level, in an editor where such text can be typed."""

    def _on_saved(self) -> None:
        path = self.file.path
        assert path is not None
        self._last_saved_path = path
        if self._ownership.holds(path) and self._is_first_save:
            put_last(path)
        self._is_first_save = False
        if self._ownership.holds(path) and path != self._known_path:
            self._ownership.note(path, self._making or self._ownership.made_here())
        self._known_path = path
        if self._ownership.holds(path):
            message = tr("Saved in My Levels, as {}.").format(path.name)
        else:
            message = tr("Saved as {}.").format(path)
        self.services.notices.tell(message, Topic.SAVED, good=True)

    def _show_edit(self) -> None:
        self.services.notices.withdraw(Topic.SAVED)
        self.show_level(is_new=False)
        self.file.touch()
        self.changed.emit()

    def _reset(self, written: WrittenLevel[LevelT]) -> None:
        self.services.notices.withdraw(Topic.SAVED)
        self.history = History(written)
        self.show_level(is_new=True)
        self.changed.emit()

    def _show_recovered(self, unsaved: UnsavedWork) -> None:
        if not self.replace_text(unsaved.file.text):
            self.replace_text(unsaved.last_good_text)
            self.show_unreadable(unsaved.file.text)

    def _show_file(self, file: TextFile) -> bool:
        try:
            loaded = self.read(file.text)
        except ReadError:
            return False
        self._reset(loaded.value)
        if self.page.isVisible():
            warnings = with_encoding_warning(loaded.warnings, file, SHOWN_IN_GAMES)
            self.services.notices.tell_warnings(tr("This level"), warnings)
        return True


def _read_if_possible(path: Path | None) -> TextFile | None:
    if path is None:
        return None
    try:
        return read_text_file(path)
    except ReadError:
        return None


def _game_line(text: str) -> TextLine | None:
    """Return the `game:` line of a text's header, if it has one."""
    for line in opening_lines(text):
        if line.name == "game":
            return line
    return None
