"""A game's tables of results, one for each pack, and which of them some files belong in."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.play.level_game import LevelGame
from funfair.controllers.play.library.packs import Packs
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.user_files import UserFiles
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.play.origins import FromPack
from funfair.models.results.delivery import answers, pack_answered
from funfair.models.results.results_file import SentResults
from funfair.models.storage.own_packs import earlier_editions, own_packs
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import ReadError, for_recipient, quoted
from funfair.views.library.sheets import PackSheet
from funfair.views.widgets.file_drop import FileDrop

if TYPE_CHECKING:
    from funfair.controllers.play.classroom.pack_table import PackTable


class Classroom(QObject):
    """Keeps the tables until the window closes. Nothing of them is stored.

    Attributes:
        tables: A table for each pack that has had one shown.
    """

    def __init__(
        self,
        parent: QObject,
        game: LevelGame[Any],
        packs: Packs,
        files: UserFiles,
        notices: Notices,
        shell: AppShell,
    ) -> None:
        super().__init__(parent)
        self.tables: list[PackTable] = []
        self._game = game
        self._packs = packs
        self._files = files
        self._notices = notices
        self._shell = shell
        self._without_pack: list[Document] = []
        packs.table_wanted.connect(self.show)
        packs.files_dropped.connect(self._drop_on_tile)
        FileDrop(game.page.sheet, self._drop_on_sheet, lambda: self.pack_in_front() is not None)

    @property
    def busy(self) -> bool:
        """Whether some files are being marked, or a run is being read."""
        return any(table.marker.busy or table.run_reader.busy for table in self.tables)

    def pack_in_front(self) -> Document | None:
        """Return the pack whose sheet or table is covering the game, if one is."""
        card = self._game.page.sheet.card
        if card is not None and isinstance(card.body, PackSheet):
            return self._packs.open_document
        for table in self.tables:
            if table.sheet is not None:
                return table.document
        return None

    def show(self, pack: Document, paths: Sequence[Path] = ()) -> None:
        """Show a pack's table, and add some files and folders to it."""
        table = self._table_of(evolve(pack, handed_in=()))
        table.show()
        self._packs.keep_open(table.document)
        table.add(paths)

    def open_pack(self, pack: Document) -> bool:
        """Show a pack's table and return True, if results came with it or have waited for it."""
        paths = list(pack.handed_in)
        for results in list(self._without_pack):
            if answers(results.value, pack.value):
                self._without_pack.remove(results)
                paths += _files_of(results)
        if paths:
            self._notices.tell_warnings(pack.name, for_recipient(pack.warnings))
            self.show(pack, paths)
        return bool(paths)

    def open_results(self, results: Document) -> None:
        """Add someone's results to their pack's table, or else keep them until that is opened."""
        sent: SentResults = results.value
        pack = self._pack_for(sent)
        if pack is not None:
            self.show(pack, _files_of(results))
            return
        self._without_pack.append(results)
        message = tr("These results are for the pack {}. Open that pack, and they will be shown.")
        self._notices.tell(message.format(quoted(sent.pack_name or tr("Untitled"))), Topic.OPENING)

    def close(self) -> None:
        """Stop all work."""
        for table in self.tables:
            table.close()

    def _drop_on_sheet(self, paths: Sequence[Path]) -> None:
        self._shell.drop_files(paths, self.pack_in_front())

    def _drop_on_tile(self, pack_file: Path, paths: Sequence[Path]) -> None:
        self._shell.drop_files(paths, self._added_pack(pack_file))

    def _table_of(self, pack: Document) -> "PackTable":
        from funfair.controllers.play.classroom.pack_table import PackTable  # few players need it

        for table in self.tables:
            if table.pack == pack.value:
                return table
        table = PackTable(
            self,
            pack,
            game=self._game,
            files=self._files,
            notices=self._notices,
            go_back=partial(self._packs.go_back_to, FromPack(pack, 0)),
        )
        self.tables.append(table)
        return table

    def _pack_for(self, sent: SentResults) -> Document | None:
        """Return the pack in front if it will do, or else the edition that the results are for."""
        in_front = self.pack_in_front()
        if in_front is not None and answers(sent, in_front.value):
            return in_front
        packs = [table.document for table in reversed(self.tables)]
        if self._packs.open_document is not None:
            packs.insert(0, self._packs.open_document)
        return pack_answered([*packs, *self._added_packs_for(sent)], sent)

    def _added_packs_for(self, sent: SentResults) -> list[Document]:
        documents = []
        folder = self._files.folder
        kind = self._game.catalogue.replay_type.LEVEL
        for path, pack in own_packs(folder, kind):
            if pack is not None and answers(sent, pack):
                documents.append(self._added_pack(path))
                for earlier, _ in earlier_editions(folder, kind, pack):
                    documents.append(self._added_pack(earlier))
        return [document for document in documents if document is not None]

    def _added_pack(self, path: Path) -> Document | None:
        """Return one of the added packs, unless its file has since been damaged or removed."""
        try:
            document = self._files.read_document(read_text_file(path), path)
        except ReadError:
            return None
        return document if document.format.role == "pack" else None


def _files_of(results: Document) -> Sequence[Path]:
    """Return the folders that someone's results were found in, or else their own file."""
    return results.handed_in or results.inputs
