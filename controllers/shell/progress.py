"""Runs the Progress view: shows each game's summary, and exports, imports and resets results."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.services import Services
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.models.storage import progress_file
from funfair.models.storage.files import reason, write_atomically
from funfair.models.storage.progress_file import ProgressFileError
from funfair.models.today import diary
from funfair.views.shell import dialogs
from funfair.views.shell.progress import ProgressDialog

_FILE_NAME = "funfair-progress.json"


class ProgressController(QObject):
    """Lives as long as its dialog."""

    def __init__(
        self, window: QWidget, services: Services, specs: Sequence[TabSpec], tabs: Collection[Tab]
    ) -> None:
        self.dialog = ProgressDialog(window)
        super().__init__(self.dialog)
        self._services = services
        self._store = services.store
        self._tabs = tabs
        self._games = {spec.name: scoring for spec in specs if (scoring := spec.scoring())}
        self._specs = [spec for spec in specs if spec.name in self._games]
        self._games[diary.SCORING.game] = diary.SCORING  # it has no board, but travels too
        self.dialog.export.clicked.connect(self._export)
        self.dialog.import_button.clicked.connect(self._import)
        self.dialog.reset.clicked.connect(self._reset)
        self._show()

    def _show(self) -> None:
        games = self._games
        results = self._store.results
        self.dialog.show_summaries(
            [(spec, games[spec.name].summary(results(spec.name))) for spec in self._specs]
        )

    def _export(self) -> None:
        suggested = self._services.files.last_folder() / _FILE_NAME
        path = dialogs.choose_file_to_save(self.dialog, tr("Export progress"), suggested)
        if path is None:
            return
        if loss := self._services.files.would_replace_work(path):
            self.dialog.tell(loss, False)
            return
        results = [result for game in self._games for result in self._store.results(game)]
        try:
            if not self._store.is_readable():  # or an empty file might replace a good one
                raise ProgressFileError(tr("your progress can't be read"))
            write_atomically(path, progress_file.to_bytes(results))
        except (OSError, ProgressFileError) as error:
            text = tr("{file} was not saved: {reason}. Whatever was there is unharmed.")
            self.dialog.tell(text.format(file=path.name, reason=reason(error)), False)
        else:
            self.dialog.tell(
                tr("Results exported to {}: {:,}.").format(path.name, len(results)), True
            )

    def _import(self) -> None:
        kinds = tr("Progress (*.json);;All files (*)")
        path = dialogs.choose_file_to_open(self.dialog, self._services.files.last_folder(), kinds)
        if path is None:
            return
        try:
            results = progress_file.read_file(path, self._games)
            if (added := self._store.merge(results)) is None:
                raise ProgressFileError(tr("your progress can't be saved"))
        except ProgressFileError as error:
            text = tr("Can't import {file}: {reason}. Nothing was changed.")
            self.dialog.tell(text.format(file=path.name, reason=error), False)
        else:
            text = tr("Results added: {:,}. Already here: {:,}.")
            self._changed(text.format(added, len(results) - added), erased=False)

    def _reset(self) -> None:
        question = tr(
            "Erase every star, medal, streak, score and game in progress? This can't be undone. "
            "Your own levels and your preferences stay."
        )
        answers = {"erase": tr("Erase my progress"), "keep": tr("Keep it")}
        if dialogs.ask(self.dialog, question, answers, "keep") != "erase":
            return
        if self._store.erase():
            self._changed(tr("Your progress has been reset."), erased=True)
        else:
            self.dialog.tell(tr("Your progress can't be written to, so nothing was erased."), False)

    def _changed(self, message: str, erased: bool) -> None:
        for tab in self._tabs:
            tab.progress_changed(erased)
            tab.leave()  # a title screen would start its demo, seen or not
        self._show()
        self.dialog.tell(message, True)
