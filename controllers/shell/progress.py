"""Runs the Progress view: shows each game's summary, and exports, imports and resets results."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.user_files import UserFiles
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.models.storage import progress_file
from funfair.models.storage.files import reason, write_atomically
from funfair.models.storage.progress_file import ProgressFileError
from funfair.models.storage.records import RecordRules
from funfair.models.storage.store import Store
from funfair.models.today import diary
from funfair.views.shell import dialogs
from funfair.views.shell.progress import ProgressDialog

_FILE_NAME = "funfair-progress.json"


class ProgressController(QObject):
    """Connects the dialog's buttons to the store. The dialog is its parent."""

    def __init__(
        self,
        window: QWidget,
        store: Store,
        files: UserFiles,
        specs: Sequence[TabSpec],
        tabs: Collection[Tab],
    ) -> None:
        self.dialog = ProgressDialog(window)
        super().__init__(self.dialog)
        self._store = store
        self._files = files
        self._tabs = tabs
        self._games: list[TabSpec] = []
        self._record_rules: dict[str, RecordRules[Any]] = {}
        for spec in specs:
            record_rules = spec.record_rules()
            if record_rules is not None:
                self._games.append(spec)
                self._record_rules[spec.name] = record_rules
        # Daily challenges have no summary here, but their results are exported and imported too.
        self._record_rules[diary.RECORD_RULES.game] = diary.RECORD_RULES
        self.dialog.export.clicked.connect(self._export)
        self.dialog.import_button.clicked.connect(self._import)
        self.dialog.reset.clicked.connect(self._reset)
        self._show_summaries()

    def _show_summaries(self) -> None:
        summaries = []
        for game in self._games:
            results = self._store.results(game.name)
            summaries.append((game, self._record_rules[game.name].summary(results)))
        self.dialog.show_summaries(summaries)

    def _export(self) -> None:
        suggested = self._files.last_folder() / _FILE_NAME
        path = dialogs.choose_file_to_save(self.dialog, tr("Export progress"), suggested)
        if path is None:
            return
        refusal = self._files.would_replace_work(path)
        if refusal:
            self.dialog.tell(refusal, went_well=False)
            return
        results = [result for game in self._record_rules for result in self._store.results(game)]
        try:
            if not self._store.is_readable():  # or an empty file might replace a good one
                raise ProgressFileError(tr("your progress can't be read"))
            write_atomically(path, progress_file.to_bytes(results))
        except (OSError, ProgressFileError) as error:
            text = tr("{file} was not saved: {reason}. Whatever was there is unharmed.")
            self.dialog.tell(text.format(file=path.name, reason=reason(error)), went_well=False)
        else:
            text = tr("Results exported to {}: {:,}.")
            self.dialog.tell(text.format(path.name, len(results)), went_well=True)

    def _import(self) -> None:
        file_filter = tr("Progress (*.json);;All files (*)")
        path = dialogs.choose_file_to_open(self.dialog, self._files.last_folder(), file_filter)
        if path is None:
            return
        try:
            results = progress_file.read_file(path, self._record_rules)
            added = self._store.merge(results)
            if added is None:
                raise ProgressFileError(tr("your progress can't be saved"))
        except ProgressFileError as error:
            text = tr("Can't import {file}: {reason}. Nothing was changed.")
            self.dialog.tell(text.format(file=path.name, reason=error), went_well=False)
        else:
            text = tr("Results added: {:,}. Already here: {:,}.")
            self._announce_change(text.format(added, len(results) - added), erased=False)

    def _reset(self) -> None:
        question = tr(
            "Erase every star, medal, streak, score and game in progress? This can't be undone. "
            "Your own levels and your preferences stay."
        )
        answers = {"erase": tr("Erase my progress"), "keep": tr("Keep it")}
        if dialogs.ask(self.dialog, question, answers, "keep") != "erase":
            return
        if self._store.erase():
            self._announce_change(tr("Your progress has been reset."), erased=True)
        else:
            self.dialog.tell(
                tr("Your progress can't be written to, so nothing was erased."), went_well=False
            )

    def _announce_change(self, message: str, erased: bool) -> None:
        for tab in self._tabs:
            tab.progress_changed(erased)
            tab.leave()  # or a title screen would start its demo, even in a hidden tab
        self._show_summaries()
        self.dialog.tell(message, went_well=True)
