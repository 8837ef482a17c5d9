"""One pack's table of results: its sheet, its order, watching a run, and saving it."""

from collections.abc import Callable, Sequence
from functools import partial
from os.path import realpath
from pathlib import Path
from typing import Any

from PySide6.QtCore import QModelIndex, QObject, QTimer

from funfair.controllers.play.classroom.marker import Marker
from funfair.controllers.play.level_game import LevelGame
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.user_files import UserFiles
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import Pack
from funfair.models.play.context import PlayContext
from funfair.models.play.origins import FromPack
from funfair.models.results.gradebook import Gradebook
from funfair.models.results.marking import run_of
from funfair.models.results.ordering import FIRST_LEVEL_COLUMN, Ordering
from funfair.models.results.reports import csv_bytes
from funfair.models.results.table import ClassTable
from funfair.models.text.file_names import plain_words
from funfair.models.text.problems import ReadError
from funfair.views.classroom.sheet import ClassSheet
from funfair.views.classroom.table_view import TablePlace
from funfair.views.library.sheets import pack_title
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Choice


class PackTable(QObject):
    """Outlives its sheet, which is made afresh each time. It stores nothing.

    Attributes:
        document: The pack's file, as it was read.
        run_reader: Reads a run from its file again, to watch it.
    """

    def __init__(
        self,
        parent: QObject,
        document: Document,
        *,
        game: LevelGame[Any],
        files: UserFiles,
        notices: Notices,
        go_back: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.document = document
        self.marker = Marker(self, game.catalogue.replay_type, document)
        self.marker.changed.connect(self._refresh)
        self.marker.failed.connect(self._tell_failure)
        self.run_reader = Worker(self)
        self._game = game
        self._page = game.page
        self._files = files
        self._notices = notices
        self._go_back = go_back
        self._ordering = Ordering()
        self._sheet: ClassSheet | None = None
        self._shown: Gradebook | None = None

    @property
    def pack(self) -> Pack:
        """The pack whose levels are the columns."""
        pack: Pack = self.document.value
        return pack

    @property
    def sheet(self) -> ClassSheet | None:
        """The sheet, if it is covering the game."""
        card = self._page.sheet.card
        return self._sheet if card is not None and card.body is self._sheet else None

    def show(self) -> None:
        """Cover the game with the table."""
        if self.sheet is not None:
            return
        self._game.pause_for_picker()
        title = pack_title(self.pack)
        has_heading = not self._page.is_short  # a short page needs that room for rows
        sheet = ClassSheet(self.pack, "" if has_heading else title)
        self._sheet = sheet
        self._shown = None
        sheet.sort_wanted.connect(self._sort)
        sheet.table.watch_wanted.connect(self._read_run)
        sheet.cancel.clicked.connect(self.marker.cancel)
        self.marker.progressed.connect(sheet.show_progress)
        choices = [
            Choice(tr("Add files…"), self._choose_files, "add"),
            Choice(tr("Add a folder…"), self._choose_folder, "open"),
            Choice(tr("Save as CSV…"), self._save, "save"),
            Choice(tr("Clear", "a table"), self.marker.clear, "delete"),
        ]
        self._page.show_sheet(title, sheet, self._go_back, sheet, choices, has_heading)
        self._refresh()
        self._page.sheet.take_focus()

    def add(self, paths: Sequence[Path]) -> None:
        """Mark some files and folders. In the other process, only a real path means the same."""
        self.marker.add([Path(realpath(path)) for path in paths])

    def close(self) -> None:
        """Stop all work."""
        self.run_reader.cancel()
        self.marker.cancel()

    def _refresh(self) -> None:
        sheet = self.sheet
        if sheet is None:
            return
        gradebook = self.marker.gradebook
        focus = sheet.window().focusWidget()
        had_rows = bool(sheet.table.cells.rows)
        if gradebook is not self._shown:
            self._shown = gradebook
            sheet.show_rows(self._ordering.sort(gradebook.rows), self._ordering)
            sheet.table.fit_columns()
            sheet.show_remarks(gradebook.remarks)
        sheet.show_working(self.marker.busy)
        _, _, save, clear, _ = self._page.sheet.buttons
        save.setEnabled(bool(gradebook.rows))
        clear.setEnabled(bool(gradebook.rows or gradebook.remarks))
        if focus is not None and self._page.sheet.isAncestorOf(focus):
            has_gone = not (focus.isVisible() and focus.isEnabled())
            if has_gone or (gradebook.rows and not had_rows):
                sheet.setFocus()

    def _sort(self, column: int) -> None:
        self._ordering = self._ordering.after_choosing(column)
        if self.sheet is not None:
            self.sheet.show_rows(self._ordering.sort(self.marker.gradebook.rows), self._ordering)
            self.sheet.tell_order(self._ordering)

    def _choose_files(self) -> None:
        kinds = tr("Results and replays (*.results *.replay);;All files (*)")
        self.add(dialogs.choose_files(self._page, tr("Open"), self._files.last_folder(), kinds))

    def _choose_folder(self) -> None:
        folder = dialogs.choose_folder(self._page, tr("Open"), self._files.last_folder())
        if folder is not None:
            self.add([folder])

    def _save(self) -> None:
        gradebook = self.marker.gradebook
        table = ClassTable(self.pack, tuple(self._ordering.sort(gradebook.rows)))
        name = f"{plain_words(self.pack.name) or self.pack.pack}.csv"
        path = self._files.choose_file_to_save(tr("Save the table"), name)
        if path is None:
            return
        inputs = [*self.document.inputs, *gradebook.files]
        if refusal := self._files.would_replace_work(path, inputs=inputs):
            self._notices.tell(refusal, Topic.NOT_SAVED)
        elif self._files.write_file(path, csv_bytes(table)):
            self._notices.tell(tr("Saved as {}.").format(path.name), Topic.SAVED, good=True)

    def _read_run(self, index: QModelIndex) -> None:
        assert self.sheet is not None
        cells = self.sheet.table.cells
        win = cells.win_at(index)
        assert win is not None
        read = partial(run_of, self._game.catalogue.replay_type, self.pack, win)
        origin = FromPack(self.document, index.column() - FIRST_LEVEL_COLUMN)
        watch = partial(self._watch, origin, cells.description(index), win.path)
        self.run_reader.start(lambda _: read(), watch, (ReadError,))

    def _watch(
        self, origin: FromPack, caption: str, path: Path, run: LevelReplay[Any, Any] | ReadError
    ) -> None:
        sheet = self.sheet
        if sheet is None or not sheet.isVisible():
            return  # the user has moved on
        if isinstance(run, ReadError):
            message = tr("Can't open {file}: {reason}.").format(file=path.name, reason=run.message)
            self._notices.tell(message, Topic.OPENING)
            return
        context = PlayContext(origin.copy_of_level(), origin)
        self._game.watch(context, run, partial(self._come_back, sheet.table.place), caption)

    def _come_back(self, place: TablePlace) -> None:
        self._game.stop_watching()
        self.show()
        assert self._sheet is not None
        table = self._sheet.table
        table.go_to(place)
        QTimer.singleShot(0, table, partial(table.go_to, place))  # once it has its size

    def _tell_failure(self) -> None:
        self._notices.tell(tr("The marking was stopped, so nothing was added."), Topic.OPENING)
