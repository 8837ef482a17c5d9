"""Runs the Progress view: shows each game's summary, exports results, and starts an import."""

from collections.abc import Collection, Sequence
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.services import Services
from funfair.controllers.shell.progress.games import Games
from funfair.controllers.shell.progress.importing import ImportController
from funfair.controllers.shell.progress.undoing import UndoController
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.models.players import progress_file
from funfair.models.players.player import Player
from funfair.models.players.progress_file import ProgressFileError
from funfair.models.storage.files import reason, write_atomically
from funfair.views.shell import dialogs
from funfair.views.shell.progress import ProgressDialog


class ProgressController(QObject):
    """Connects the dialog's buttons to the store. The dialog is its parent."""

    def __init__(
        self, window: QWidget, services: Services, specs: Sequence[TabSpec], tabs: Collection[Tab]
    ) -> None:
        self.dialog = ProgressDialog(window)
        super().__init__(self.dialog)
        self._window = window
        self._services = services
        self._tabs = tabs
        self._games = Games(specs)
        self._imported_for = services.players.current
        self._undoing = UndoController(self.dialog, services.store, services.players, tabs)
        self._undoing.changed.connect(self._announce_change)
        self.dialog.export.clicked.connect(self._export)
        self.dialog.import_button.clicked.connect(self._choose_file)
        self.dialog.play_as.clicked.connect(self._play_as_owner)
        self._refresh()

    def preview(self, path: Path) -> None:
        """Show what a file holds, and ask where its results should go."""
        try:
            file = progress_file.read_file(path, self._games.record_rules)
        except ProgressFileError as error:
            text = tr("Can't import {file}: {reason}. Nothing was changed.")
            self.dialog.tell(text.format(file=path.name, reason=error), went_well=False)
            return
        importing = ImportController(self.dialog, self._services, self._games, file, path.name)
        importing.imported.connect(self._announce_import)
        importing.dialog.open()

    def _refresh(self) -> None:
        players = self._services.players
        self.dialog.show_owner(players.current if players.others() else None)
        results = self._games.results_in(self._services.store)
        self.dialog.show_summaries(self._games.summaries(results))
        self._undoing.show_offers()

    def _export(self) -> None:
        files = self._services.files
        players = self._services.players
        suggested = files.last_folder() / progress_file.file_name(players.current)
        path = dialogs.choose_file_to_save(self.dialog, tr("Export progress"), suggested)
        if path is None:
            return
        refusal = files.would_replace_work(path)
        if refusal:
            self.dialog.tell(refusal, went_well=False)
            return
        if not players.current.token:  # a player gets one when their card is first written
            stored = players.roster.player(players.current.number)
            players.save(evolve(players.current, token=stored.token))
        results = self._games.results_in(self._services.store)
        try:
            if not self._services.store.is_readable():  # or an empty file might replace a good one
                raise ProgressFileError(tr("your progress can't be read"))
            write_atomically(path, progress_file.to_bytes(results, players.current))
        except (OSError, ProgressFileError) as error:
            text = tr("{file} was not saved: {reason}. Whatever was there is unharmed.")
            self.dialog.tell(text.format(file=path.name, reason=reason(error)), went_well=False)
        else:
            text = tr("Results exported to {}: {:,}.")
            self.dialog.tell(text.format(path.name, len(results)), went_well=True)

    def _choose_file(self) -> None:
        file_filter = tr("Progress (*.json);;All files (*)")
        folder = self._services.files.last_folder()
        path = dialogs.choose_file_to_open(self.dialog, folder, file_filter)
        if path is not None:
            self.preview(path)

    def _announce_import(self, message: str, player: Player) -> None:
        self._announce_change(message, replaced=False)  # others' results show in a level's bests
        if player.number != self._services.players.current.number:
            self._imported_for = player
            self.dialog.play_as.show()

    def _announce_change(self, message: str, replaced: bool) -> None:
        for tab in self._tabs:
            tab.progress_changed(replaced)
            tab.leave()  # or a title screen would start its demo, even in a hidden tab
        self._refresh()
        self.dialog.tell(message, went_well=True)
        self.dialog.close_button.setFocus()

    def _play_as_owner(self) -> None:
        shell = self._services.shell
        player = self._imported_for
        self.dialog.accept()
        QTimer.singleShot(0, self._window, lambda: shell.switch_player(player))
