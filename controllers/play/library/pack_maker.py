"""Gathers some of My Levels into a pack."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.my_levels import MyLevels
from funfair.controllers.play.library.unsaved_edits import UnsavedEdits
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.players import Players
from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.pack import PACK_SUFFIX, Pack, PackTooLargeError, advice_to_maker
from funfair.models.level.prover import prove_each
from funfair.models.storage.store import Store
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import cleaned
from funfair.views.library.sheets import PackMakerSheet, level_name
from funfair.views.shell.commands import Choice
from funfair.views.stage.page import Page

_LAST_PACK_SLOT = "last pack"


class PackMaker(QObject):
    """Proves each level, and writes the pack only if all are proven.

    The sheet opens as it was last filled in, which is what a new edition needs.
    """

    def __init__(
        self,
        parent: QObject,
        *,
        page: Page,
        catalogue: LevelCatalogue[Any],
        mine: MyLevels,
        unsaved_edits: UnsavedEdits,
        files: UserFiles,
        notices: Notices,
        players: Players,
        shell: AppShell,
        store: Store,
    ) -> None:
        super().__init__(parent)
        self.prover = ProcessWorker(self)
        self._page = page
        self._catalogue = catalogue
        self._mine = mine
        self._unsaved_edits = unsaved_edits
        self._files = files
        self._notices = notices
        self._players = players
        self._shell = shell
        self._store = store
        self._proofs: dict[str, str] = {}  # by identity, for a second try after one level failed

    def show(self) -> None:
        """Ask for a name, and which of My Levels go in."""
        offered = {
            path: level
            for path, level in self._mine.levels()
            if level and (self._unsaved_edits.are_missing_from(path) or not level.fatal_fault())
        }
        if not offered:
            self._notices.tell(
                tr("Make a level first: a pack gathers those in My Levels."), Topic.SAVED
            )
            return
        name = str(self._store.load(self._catalogue.game, _LAST_PACK_SLOT) or "")
        titles = [self._title(path, level) for path, level in offered.items()]
        sheet = PackMakerSheet(name, self._players.name, titles)
        self.sheet = sheet
        self.prover.progressed.connect(sheet.show_progress)
        sheet.cancel.clicked.connect(self._cancel)
        sheet.hidden.connect(self._cancel)
        choices = [Choice(tr("Prove and save…"), partial(self._prove, list(offered)), "share")]
        self._page.show_sheet(tr("Make a pack"), sheet, self._mine.show, sheet.names.name, choices)

    def _cancel(self) -> None:
        if self.prover.busy:
            self.prover.close()
            self.sheet.show_status(tr("Cancelled."))

    def _title(self, path: Path, level: Level) -> str:
        name = shown_name(level.name) or tr("Untitled")
        if self._unsaved_edits.are_missing_from(path):
            return tr("{} (unsaved changes)").format(name)
        return name

    def _read_levels(self, offered: Sequence[Path]) -> list[Level] | None:
        """Return the ticked levels as their files hold them now, or else say which one is unfit."""
        saved = dict(self._mine.levels())
        levels = []
        for row in self.sheet.ticked():
            level = saved.get(offered[row])
            if level is None:
                message = tr("{} can't be read now. Leave it out.").format(self.sheet.title_at(row))
                self.sheet.show_status(message, "warning")
                return None
            self.sheet.set_title(row, self._title(offered[row], level))
            if fault := level.fatal_fault():
                message = tr("{} is unfinished: {}.").format(level_name(level), fault.message)
                self.sheet.show_status(message, "warning")
                return None
            levels.append(level)
        return levels

    def _prove(self, offered: Sequence[Path]) -> None:
        sheet = self.sheet
        paths = [offered[row] for row in sheet.ticked()]
        name = cleaned(sheet.names.name.text())
        author = cleaned(sheet.names.author.text())
        if not (name and paths):
            sheet.show_status(tr("Give the pack a name, and tick at least one level."), "warning")
            return
        if not self._unsaved_edits.may_copy(paths):
            return
        levels = self._read_levels(offered)
        if levels is None:
            return

        known = [self._known_proofs(level) for level in levels]
        self._store.save(levels[0].GAME, _LAST_PACK_SLOT, name)
        if not self._players.name and self._players.is_alone():
            self._players.rename(author)
        sheet.show_status(tr("Proving each level…"), is_working=True)
        prove = self._catalogue.level_format.prove
        assert prove is not None
        work = partial(
            prove_each, self._catalogue.replay_type, prove, list(zip(levels, known, strict=True))
        )
        self.prover.start(work, partial(self._proved, levels, name, author))

    def _known_proofs(self, level: Level) -> list[str]:
        """Return the wins that are known of a level, since a search may well find none."""
        run = self._catalogue.best_run(level)
        return [self._proofs.get(level.identity(), ""), level.proof, run.as_proof() if run else ""]

    def _proved(
        self,
        levels: Sequence[Level],
        name: str,
        author: str,
        outcome: tuple[list[Level], str] | ProcessLostError,
    ) -> None:
        self.prover.close()
        if isinstance(outcome, ProcessLostError):
            outcome = [], tr("the prover was stopped")
        proven, failure = outcome
        self._proofs |= {level.identity(): level.proof for level in proven}
        if len(proven) < len(levels):
            message = tr("{} isn't proven: {}. Win it yourself, or leave it out.")
            self.sheet.show_status(
                message.format(level_name(levels[len(proven)]), failure), "warning"
            )
            return
        try:
            text = Pack.of(proven, name, author).to_text()
        except PackTooLargeError as error:
            self.sheet.show_status(str(error), "warning")
            return
        self.sheet.show_status(tr("Every level is proven."), "good")
        file_name = f"{self._catalogue.game}-{plain_words(name) or 'levels'}{PACK_SUFFIX}"
        if path := self._files.save_as(tr("Save Pack"), file_name, text, "pack"):
            self._shell.open_file(path)  # which shows what a friend will see
            self._notices.tell(
                tr("Saved as {}. Send that file.").format(path), Topic.SAVED, good=True
            )
            self._notices.tell(advice_to_maker(proven), Topic.PACK_ADVICE)
