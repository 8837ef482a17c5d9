"""A tab that has both a game and an editor for its levels, one of them showing at a time."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtWidgets import QWidget

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.play.level_player import LevelPlayer
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.controllers.tab import Offer, Tab
from funfair.models.documents.document import Document
from funfair.models.level.level import Level
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError
from funfair.models.today.challenge import Challenge
from funfair.views.rules.picture import Illustration
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.widgets.stack import Stack


class _OnReturn(Enum):
    """Whether the game opens the editor's file when the user comes back from the editor."""

    NOTHING = auto()
    PLAY_FILE_IF_SAVED = auto()  # the level came from a file, and hasn't been saved since
    PLAY_FILE = auto()


class PlayEditTab(Tab):
    """Passes the window's requests to whichever is showing. The editor is built on first use."""

    def __init__(self, player: Tab, levels: LevelPlayer[Any]) -> None:
        """Take a game's controller, and the `LevelPlayer` that it holds."""
        super().__init__(player.parent(), player.services)
        self._levels = levels
        self._library = levels.library
        self._stack = Stack()
        self._editor: LevelEditor[Any] | None = None
        self._on_return = _OnReturn.NOTHING
        self._is_trial_waiting = False  # whether the game was left on the editor's level
        self.player = self._install(player)
        self.current = player
        self.page = player.page
        levels.edit_wanted.connect(self.edit)
        self._library.mine.deleted.connect(self._note_deletion)
        self._library.mine.relabelled.connect(self._note_labels)

    @abstractmethod
    def build_editor(self) -> LevelEditor[Any]:
        """Return a new editor of the game's levels."""

    def recover_unsaved_level(self) -> None:
        """Open the editor on any level that a crash left unsaved. Call this once, when built."""
        recovery = RecoveryCopy(self.services.files.player_folder, self._levels.catalogue.game)
        if recovery.count_orphans() and self.editor.recover():
            self._show(self.editor)

    @property
    def editor(self) -> LevelEditor[Any]:
        """The editor's controller."""
        if self._editor is None:
            self._editor = self.build_editor()
            self._install(self._editor)
            self._editor.left.connect(self._go_back)
            self._editor.tried.connect(self._try)
            self._editor.file.saved.connect(self._note_save)
            self._editor.file.changed.connect(self._update_marks)
            self._library.unsaved_edits.follow(self._editor)
        return self._editor

    def edit(self, level: Level | None = None, path: Path | None = None) -> None:
        """Go to the editor: with a level and the file it came from, or else as it was left."""
        editor = self.editor
        if path is not None and path == editor.file.path:
            editor.file.look_at_disk()  # it has that file already, perhaps with unsaved edits
        elif level is not None and not editor.start_on(level, path):
            return
        if level is not None:
            self._on_return = _OnReturn.NOTHING if path is None else _OnReturn.PLAY_FILE_IF_SAVED
            self._is_trial_waiting = False
        else:
            self._is_trial_waiting = self._levels.on_trial
        self._show(editor)

    def show_player(self) -> None:
        """Go to the game."""
        self._show(self.player)

    def widget(self) -> QWidget:
        return self._stack

    def take_focus(self) -> None:
        self.current.take_focus()

    def commands(self) -> Commands:
        """Add saving while a level is being tried, and the levels while it is being edited."""
        added: dict[Command, Callable[[], object]] = {}
        if self.has_unsaved_work():
            added[Command.SAVE] = self.editor.file.save
        if self.current is self._editor:
            added[Command.LEVELS] = self.editor.after_typing(self._go_to_my_levels)
        return {**added, **self.current.commands()}

    def subtitle(self) -> str:
        return self.current.subtitle()

    def music(self) -> str:
        return self.current.music()

    def help(self) -> HelpSections:
        return self.current.help()

    def illustrations(self) -> Sequence[Illustration]:
        return self.current.illustrations()

    def open(self, document: Document) -> bool:
        """Edit a level if the editor is showing; otherwise play it."""
        if self.current is self._editor and document.format.role == "level":
            return self.editor.start_on(document.value, document.path)
        self.show_player()
        return self.player.open(document)

    def play_challenge(self, challenge: Challenge) -> None:
        self.show_player()
        self.player.play_challenge(challenge)

    def carry_on(self, slot: str) -> None:
        self.show_player()
        self.player.carry_on(slot)

    def show_unsaved_work(self) -> None:
        self.edit()

    def open_unfinished(self, path: Path) -> Offer:
        """Edit a level of this game that can't be played yet, if the editor is showing."""
        if self.current is not self._editor:
            return Offer.NOT_FOR_IT
        try:
            level = self.editor.read(read_text_file(path).text).value.level
        except ReadError:
            return Offer.NOT_FOR_IT
        self.services.notices.withdraw(Topic.OPENING)
        return Offer.TAKEN if self.editor.start_on(level, path) else Offer.DECLINED

    def enter(self) -> None:
        self.current.enter()

    def leave(self) -> None:
        self.current.leave()

    def save_progress(self) -> None:
        """Tell the game, even if the editor is showing."""
        self.player.save_progress()

    def progress_changed(self, replaced: bool) -> None:
        """Tell the game, even if the editor is showing."""
        self.player.progress_changed(replaced)

    def may_send(self, sent: object) -> bool:
        return self._library.unsaved_edits.may_send(sent)

    def has_unsaved_work(self) -> bool:
        """Count the editor's, even if the game is showing."""
        return self._editor is not None and self._editor.file.modified

    def may_close(self) -> bool:
        """Ask about an unsaved level, even if the game is showing."""
        return self._editor is None or self._editor.may_close()

    def close(self) -> None:
        self.player.close()
        if self._editor is not None:
            self._editor.close()

    def _try(self, level: Level) -> None:
        self.show_player()
        self._levels.try_level(level)

    def _note_deletion(self, path: Path) -> None:
        """Let the editor forget a level that is being deleted, unless it has unsaved edits."""
        editor = self._editor
        if editor and editor.file.path == path and not editor.file.modified:
            editor.start_on(editor.blank, None)

    def _note_labels(self, path: Path, labels: dict[str, str]) -> None:
        """Give the editor's level the name that its file has been given, and keep its edits."""
        editor = self._editor
        if editor and editor.file.path == path:
            editor.change(evolve(editor.level, **labels))
            editor.file.rebase(read_text_file(path))

    def _note_save(self) -> None:
        if self._on_return is _OnReturn.PLAY_FILE_IF_SAVED:
            self._on_return = _OnReturn.PLAY_FILE

    def _update_marks(self) -> None:
        """A level can be saved while My Levels is showing, and its tile must then say so."""
        if self.current is self.player:
            self._library.mine.refresh_if_stale()

    def _go_back(self) -> None:
        """Go to the game, and bring its level up to date: as saved, or else as it is edited."""
        self.show_player()
        path = self.editor.file.path
        edited = self.editor.level
        if self._on_return is _OnReturn.PLAY_FILE and path is not None:
            self._on_return = _OnReturn.PLAY_FILE_IF_SAVED
            self._play_file(path)
        elif self._is_trial_waiting and edited != self._levels.level and not edited.fatal_fault():
            self._levels.try_level(edited)

    def _play_file(self, path: Path) -> None:
        try:
            document = self.services.files.read_document(read_text_file(path), path)
        except ReadError:
            return  # the level can't be played yet
        if isinstance(document.value, self._levels.catalogue.replay_type.LEVEL):
            self.player.open(document)

    def _go_to_my_levels(self) -> None:
        self._go_back()
        self._library.mine.show(self.editor.file.path)

    def _install(self, part: Tab) -> Tab:
        self._stack.add_page(part.widget())
        part.changed.connect(self.changed)
        return part

    def _show(self, part: Tab) -> None:
        if part is not self.current:
            self.current.leave()
            self.current = part
            self.page = part.page
            self._stack.show_page(part.widget())
            part.enter()
        part.take_focus()
        self.changed.emit()
