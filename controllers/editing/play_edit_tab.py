"""A tab that has both a game and an editor for its levels, one of them showing at a time."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject
from PySide6.QtWidgets import QStackedWidget, QWidget

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.library.library import Library
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.controllers.shell.tab import Offer, Tab
from funfair.models.documents.document import Document
from funfair.models.level.level import Level
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError
from funfair.models.today.challenge import Challenge
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections


class PlayEditTab(Tab):
    """Passes the window's requests to whichever is showing. The editor is built on first use."""

    def __init__(
        self,
        player: Tab,
        level_type: type[Level],
        build_editor: Callable[[QObject], LevelEditor[Any]],
        try_level: Callable[[Any], object],
        level_on_trial: Callable[[], Level | None],
        library: Library,
    ) -> None:
        """Take a game's controller, and its ways to play the editor's level and to say so."""
        super().__init__(player.parent(), player.services)
        self._level_type = level_type
        self._build_editor = build_editor
        self._try_level = try_level
        self._level_on_trial = level_on_trial
        self._library = library
        self._stack = QStackedWidget()
        self._editor: LevelEditor[Any] | None = None
        self._came_from_a_file = self._has_saved = False
        self._tried: Level | None = None
        self.player = self._install(player)
        self.current = player
        self.page = player.page
        library.deleted.connect(self._note_deletion)
        library.relabelled.connect(self._note_labels)
        recovery = RecoveryCopy(self.services.files.folder, level_type.GAME)
        if recovery.count_orphans() and self.editor.recover():
            self._show(self.editor)

    @property
    def editor(self) -> LevelEditor[Any]:
        """The editor's controller."""
        if self._editor is None:
            self._editor = self._build_editor(self)
            self._install(self._editor)
            self._editor.left.connect(self._go_back)
            self._editor.tried.connect(self._try)
            self._editor.file.saved.connect(self._note_save)
            self._editor.file.changed.connect(self._update_marks)
            self._library.unsaved_edits.editor = self._editor
        return self._editor

    def edit(self, level: Level | None = None, path: Path | None = None) -> None:
        """Go to the editor: with a level and the file it came from, or else as it was left."""
        editor = self.editor
        if path is not None and path == editor.file.path:
            editor.file.look_at_disk()  # it has that file already, perhaps with unsaved edits
        elif level is not None and not editor.start_on(level, path):
            return
        if level is not None:
            self._came_from_a_file = path is not None
            self._has_saved = False
        self._tried = self._level_on_trial() if level is None else None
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

    def open(self, document: Document) -> bool:
        """Edit a level if the editor is showing; otherwise play it."""
        if self.current is self._editor and document.format.role == "level":
            return self.editor.start_on(document.value, document.path)
        self.show_player()
        return self.player.open(document)

    def play_challenge(self, challenge: Challenge) -> None:
        self.show_player()
        self.player.play_challenge(challenge)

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

    def progress_changed(self, erased: bool) -> None:
        """Tell the game, even if the editor is showing."""
        self.player.progress_changed(erased)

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
        self._try_level(level)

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
        self._has_saved = True

    def _update_marks(self) -> None:
        """A level can be saved while My Levels is showing, and its tile must then say so."""
        if self.current is self.player:
            self._library.mine.refresh_if_stale()

    def _go_back(self) -> None:
        """Go to the game, and bring its level up to date: as saved, or else as it is edited."""
        self.show_player()
        tried = self._tried
        edited = self.editor.level
        if self._came_from_a_file and self._has_saved and (path := self.editor.file.path):
            self._has_saved = False
            with suppress(ReadError):  # it can't be played yet
                document = self.services.files.read_document(read_text_file(path), path)
                if isinstance(document.value, self._level_type):
                    self.player.open(document)
        elif tried is not None and tried != edited and not edited.fatal_fault():
            self._try_level(edited)

    def _go_to_my_levels(self) -> None:
        self._go_back()
        self._library.mine.show(self.editor.file.path)

    def _install(self, part: Tab) -> Tab:
        self._stack.addWidget(part.widget())
        part.changed.connect(self.changed)
        return part

    def _show(self, part: Tab) -> None:
        if part is not self.current:
            self.current.leave()
            self.current = part
            self.page = part.page
            self._stack.setCurrentWidget(part.widget())
            part.enter()
        part.take_focus()
        self.changed.emit()
