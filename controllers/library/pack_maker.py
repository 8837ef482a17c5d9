"""Gathers some of My Levels into a pack."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.library.setup import LibrarySetup
from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.pack import PACK_SUFFIX, Pack, PackTooLargeError
from funfair.models.level.prover import prove_each
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import cleaned
from funfair.views.library.sheets import PackMakerSheet, level_name
from funfair.views.shell.commands import Choice
from funfair.views.widgets.names import shortened

_LAST_PACK_SLOT = "last pack"


class PackMaker(QObject):
    """Proves each level, and writes the pack only if all are proven.

    The sheet opens as it was last filled in, which is what a new edition needs.
    """

    def __init__(self, parent: QObject, setup: LibrarySetup) -> None:
        super().__init__(parent)
        self.prover = ProcessWorker(self)
        self._setup, self._services = setup, setup.services
        self._proofs: dict[str, str] = {}  # by identity, for a second try after one level failed

    def show(self, levels: Sequence[Level], back: Callable[[], object]) -> None:
        """Ask for a name, and which of some levels go in."""
        services = self._services
        if not levels:
            services.tell(tr("Make a level first: a pack gathers those in My Levels."), "saved")
            return
        name = str(services.store.load(levels[0].GAME, _LAST_PACK_SLOT) or "")
        titles = [shown_name(level.name) or tr("Untitled") for level in levels]
        sheet = self.sheet = PackMakerSheet(name, services.preferences.signature, titles)
        self.prover.progressed.connect(sheet.show_progress)
        sheet.cancel.clicked.connect(self._cancel)
        sheet.hidden.connect(self._cancel)
        choices = [Choice(tr("Prove and save…"), partial(self._prove, levels), "share")]
        self._setup.page.show_sheet(tr("Make a pack"), sheet, back, sheet.names.name, choices)

    def _cancel(self) -> None:
        if self.prover.busy:
            self.prover.close()
            self.sheet.show_status(tr("Cancelled."))

    def _prove(self, offered: Sequence[Level]) -> None:
        sheet = self.sheet
        levels = [offered[row] for row in sheet.ticked()]
        known = [self._known_proofs(level) for level in levels]
        name, author = cleaned(sheet.names.name.text()), cleaned(sheet.names.author.text())
        if not (name and levels):
            sheet.show_status(tr("Give the pack a name, and tick at least one level."), "warning")
            return

        self._services.store.save(levels[0].GAME, _LAST_PACK_SLOT, name)
        self._services.preferences.signature = self._services.preferences.signature or shortened(
            author
        )
        sheet.show_status(tr("Proving each level…"), is_working=True)
        prove = self._setup.level_format.prove
        assert prove is not None
        work = partial(
            prove_each, self._setup.replays, prove, list(zip(levels, known, strict=True))
        )
        self.prover.start(work, partial(self._proved, levels, name, author))

    def _known_proofs(self, level: Level) -> list[str]:
        """Return the wins that are known of a level, since a search may well find none."""
        run = self._setup.best_run(level)
        return [self._proofs.get(level.identity(), ""), level.proof, run.as_proof() if run else ""]

    def _proved(
        self,
        levels: Sequence[Level],
        name: str,
        author: str,
        outcome: tuple[list[Level], str] | ProcessLostError,
    ) -> None:
        self.prover.close()
        proven, failure = (
            ([], tr("the prover was stopped")) if isinstance(outcome, Exception) else outcome
        )
        self._proofs |= {level.identity(): level.proof for level in proven}
        if len(proven) < len(levels):
            told = tr("{} isn't proven: {}. Win it yourself, or leave it out.")
            self.sheet.show_status(told.format(level_name(levels[len(proven)]), failure), "warning")
            return
        try:
            text = Pack.of(proven, name, author).to_text()
        except PackTooLargeError as error:
            self.sheet.show_status(str(error), "warning")
            return
        self.sheet.show_status(tr("Every level is proven."), "good")
        file_name = f"{self._setup.replays.LEVEL.GAME}-{plain_words(name) or 'levels'}{PACK_SUFFIX}"
        if path := self._services.save_as(tr("Save Pack"), file_name, text, "pack"):
            self._services.open_file(path)  # which shows what a friend will see
            self._services.tell(tr("Saved as {}. Send that file.").format(path), "saved", good=True)
