"""A tab that has both a game and an editor for its levels, one of them showing at a time."""

from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QStackedWidget, QWidget

from funfair.controllers.level_editor import LevelEditor
from funfair.controllers.recovery import Recovery
from funfair.controllers.services import Services
from funfair.controllers.tab import Commands, Tab
from funfair.models.documents import Document
from funfair.models.formats import opening_lines
from funfair.models.level import Level
from funfair.models.text.decoding import read_text_file
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError
from funfair.views.dialogs import HelpSections


class Workshop(Tab):
    """Passes the window's requests to whichever is showing. The editor is built on first use."""

    LEVEL: ClassVar[type[Level]]

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        self._stack = QStackedWidget()
        self._editor: LevelEditor[Any] | None = None
        self.player = self._install(self.build_player())
        self.current, self.page = self.player, self.player.page
        if Recovery(services.folder, self.LEVEL.GAME).has_copies() and self.editor.recover():
            self._show(self.editor)

    def build_player(self) -> Tab:
        """Return the game's controller."""
        raise NotImplementedError

    def build_editor(self) -> LevelEditor[Any]:
        """Return the editor's controller."""
        raise NotImplementedError

    @property
    def editor(self) -> LevelEditor[Any]:
        """The editor's controller."""
        if self._editor is None:
            self._editor = self.build_editor()
            self._install(self._editor)
            self._editor.left.connect(self.show_player)
        return self._editor

    def edit(self, level: Level | None = None, path: Path | None = None) -> None:
        """Go to the editor: with a level and the file it came from, or else as it was left."""
        if level is None or self.editor.start_on(level, path):
            self._show(self.editor)

    def show_player(self) -> None:
        """Go to the game."""
        self._show(self.player)

    def widget(self) -> QWidget:
        """Return the stack of both pages."""
        return self._stack

    def take_focus(self) -> None:
        """Pass it on."""
        self.current.take_focus()

    def commands(self) -> Commands:
        """Pass it on."""
        return self.current.commands()

    def subtitle(self) -> str:
        """Pass it on."""
        return self.current.subtitle()

    def help(self) -> HelpSections:
        """Pass it on."""
        return self.current.help()

    def open(self, document: Document) -> bool:
        """Edit a level if the editor is showing; otherwise play it."""
        if self.current is self._editor and document.format.role == "level":
            return self.editor.start_on(document.value, document.path)
        self.show_player()
        return self.player.open(document)

    def open_unfinished(self, path: Path) -> bool:
        """Edit a level of this game that can't be played yet, if the editor is showing."""
        if self.current is not self._editor:
            return False
        try:
            text = read_text_file(path).text
            games = (normal_name(line.value) for line in opening_lines(text) if line.name == "game")
            if self.LEVEL.GAME not in games:
                return False
            level = self.LEVEL.read(text, playable=False).value
        except ReadError:
            return False
        self.services.tell("", "open")
        self.edit(level, path)
        return True

    def enter(self) -> None:
        """Pass it on."""
        self.current.enter()

    def leave(self) -> None:
        """Pass it on."""
        self.current.leave()

    def progress_changed(self, erased: bool) -> None:
        """Tell the game, even if the editor is showing."""
        self.player.progress_changed(erased)

    def may_close(self) -> bool:
        """Ask about an unsaved level, even if the game is showing."""
        return self._editor is None or self._editor.may_close()

    def close(self) -> None:
        """Close both."""
        self.player.close()
        if self._editor is not None:
            self._editor.close()

    def _install(self, part: Tab) -> Tab:
        self._stack.addWidget(part.widget())
        part.changed.connect(self.changed)
        return part

    def _show(self, part: Tab) -> None:
        if part is not self.current:
            self.current.leave()
            self.current, self.page = part, part.page
            self._stack.setCurrentWidget(part.widget())
            part.enter()
        part.take_focus()
        self.changed.emit()
