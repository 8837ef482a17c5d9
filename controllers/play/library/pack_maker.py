"""Gathers some of My Levels into a pack, or into a new edition of one."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.kept_packs import KeptPacks
from funfair.controllers.play.library.my_levels import MyLevels
from funfair.controllers.play.library.unsaved_edits import UnsavedEdits
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.players import Players
from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker
from funfair.controllers.services.questions import Questions
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level.edition import Offer, Source, edition_offers
from funfair.models.level.level import Level
from funfair.models.level.pack import PACK_SUFFIX, Pack, PackTooLargeError, advice_to_maker
from funfair.models.level.prover import prove_each
from funfair.models.players.player import name_key
from funfair.models.storage.own_levels import unused_path
from funfair.models.storage.own_packs import pack_file_name
from funfair.models.storage.store import Store
from funfair.models.text.file_names import plain_words
from funfair.models.text.lines import cleaned
from funfair.views.library.sheets import PackMakerSheet, level_name, pack_title
from funfair.views.shell.commands import Choice
from funfair.views.stage.page import Page
from funfair.views.widgets.names import shortened
from funfair.views.widgets.picker import level_count

_PACKED_FROM_SLOT = "packed from/{}"
"""For a pack that this player made, the name of each level's file, by the level's identity."""


class PackMaker(QObject):
    """Proves each level, and writes the pack only if all are proven.

    A pack that has been made is added to Packs, where its maker can read results and renew it.
    """

    def __init__(
        self,
        parent: QObject,
        *,
        page: Page,
        catalogue: LevelCatalogue[Any],
        mine: MyLevels,
        kept: KeptPacks,
        unsaved_edits: UnsavedEdits,
        files: UserFiles,
        notices: Notices,
        players: Players,
        questions: Questions,
        shell: AppShell,
        store: Store,
    ) -> None:
        super().__init__(parent)
        self.prover = ProcessWorker(self)
        self._page = page
        self._catalogue = catalogue
        self._mine = mine
        self._kept = kept
        self._questions = questions
        self._unsaved_edits = unsaved_edits
        self._files = files
        self._notices = notices
        self._players = players
        self._shell = shell
        self._store = store
        self._proofs: dict[str, str] = {}  # by identity, for a second try after one level failed
        self._offers: Sequence[Offer] = ()
        self._old_edition: Pack | None = None

    def show(self) -> None:
        """Ask for a new pack's name, and which of My Levels go in."""
        offers = [
            Offer(level, Source.MY_LEVELS, path)
            for path, level in self._mine.levels()
            if level and self._may_be_finished(path, level)
        ]
        if not offers:
            self._notices.tell(
                tr("Make a level first: a pack gathers those in My Levels."), Topic.SAVED
            )
            return
        self._old_edition = None
        sheet = PackMakerSheet("", self._players.name)
        self._show_sheet(tr("Make a pack"), sheet, offers, self._mine.show)

    def show_edition(self, pack: Pack, go_back: Callable[[], object]) -> None:
        """Start from a pack's name, author and levels."""
        mine = {path: level for path, level in self._mine.levels() if level}
        offers = []
        for offer in edition_offers(pack, mine, self._packed_from(pack) or {}):
            if offer.is_ticked or not offer.path or self._may_be_finished(offer.path, offer.level):
                offers.append(offer)
        self._old_edition = pack
        self._proofs |= {level.identity(): level.proof for level in pack.levels}
        self._show_sheet(tr("New edition"), PackMakerSheet(pack.name, pack.author), offers, go_back)
        notes = []
        if self._kept.kept_edition(pack) is not None:
            notes.append(tr("It will replace the edition under Packs."))
        if any(offer.source is Source.EDITED for offer in offers):
            notes.append(tr("An edited level must be won again. Other results still count."))
        self.sheet.show_status(" ".join(notes))

    def _show_sheet(
        self,
        title: str,
        sheet: PackMakerSheet,
        offers: Sequence[Offer],
        go_back: Callable[[], object],
    ) -> None:
        self.sheet = sheet
        self._offers = offers
        for offer in offers:
            sheet.add_level(self._title(offer), offer.is_ticked)
        self.prover.progressed.connect(sheet.show_progress)
        sheet.cancel.clicked.connect(self._cancel)
        sheet.hidden.connect(self._cancel)
        choices = [Choice(tr("Prove and save…"), self._prove, "share")]
        focus = sheet.levels if sheet.names.name.text() else sheet.names.name
        self._page.show_sheet(title, sheet, go_back, focus, choices)

    def _may_be_finished(self, path: Path, level: Level) -> bool:
        return self._unsaved_edits.are_missing_from(path) or not level.fatal_fault()

    def _packed_from(self, pack: Pack) -> dict[str, str] | None:
        """Return the files that a pack was made from, or None if this player didn't make it."""
        slot = _PACKED_FROM_SLOT.format(pack_file_name(pack))
        stored = self._store.load(self._catalogue.game, slot)
        return stored if isinstance(stored, dict) else None

    def _cancel(self) -> None:
        if self.prover.busy:
            self.prover.close()
            self.sheet.show_status(tr("Cancelled."))

    def _title(self, offer: Offer) -> str:
        name = shown_name(offer.level.name) or tr("Untitled")
        if offer.path and self._unsaved_edits.are_missing_from(offer.path):
            return tr("{} (unsaved changes)").format(name)
        patterns = {
            Source.MY_LEVELS: "{}",
            Source.EDITED: tr("{} (edited since)"),
            Source.RELABELLED: tr("{} (edited since, but plays the same)"),
            Source.PACK: tr("{} (the pack's copy)"),
        }
        return patterns[offer.source].format(name)

    def _read_levels(self) -> list[Level] | None:
        """Return the ticked levels as their files hold them now, or else say which one is unfit."""
        saved = dict(self._mine.levels())
        levels = []
        for number in self.sheet.ticked():
            offer = self._offers[number]
            level = saved.get(offer.path) if offer.path else offer.level.fresh_copy()
            if level is None:
                message = tr("{} can't be read now. Leave it out.")
                self.sheet.show_status(message.format(self.sheet.title_of(number)), "warning")
                return None
            self.sheet.set_title(number, self._title(evolve(offer, level=level)))
            if fault := level.fatal_fault():
                message = tr("{} is unfinished: {}.").format(level_name(level), fault.message)
                self.sheet.show_status(message, "warning")
                return None
            levels.append(level)
        return levels

    def _may_keep_author(self) -> bool:
        """Return whether to go on, asking first if the edition would be in someone else's name."""
        old = self._old_edition
        author = self.sheet.names.author
        if old is None or not old.author or name_key(author.text()) != name_key(old.author):
            return True
        is_own_name = name_key(old.author) == name_key(self._players.name)
        if is_own_name or self._packed_from(old) is not None:
            return True
        question = tr("This pack is by {}. Should your edition go out under that name?")
        answers = {"keep": tr("Yes, that's me"), "own": tr("Change the author")}
        if self._questions.ask(question.format(shortened(old.author)), answers, "own") == "keep":
            return True
        author.setText(self._players.name)
        author.setFocus()
        self.sheet.show_status(tr("With another author, it is a pack of its own."))
        return False

    def _may_replace_namesake(self, draft: Pack) -> bool:
        """Return whether to go on, asking first if the pack would be an edition of another."""
        old = self._old_edition
        kept = self._kept.kept_edition(draft)
        if kept is None or kept == old:
            return True
        question = tr(
            "Packs already has {name}, with {levels}. "
            "This one would replace it, here and for whoever you send it to."
        ).format(name=pack_title(kept), levels=level_count(len(kept.levels)))
        answers = {
            "edition": tr("Start from that pack"),
            "replace": tr("Replace it"),
            "cancel": tr("Cancel"),
        }
        answer = self._questions.ask(question, answers)
        if answer == "edition":
            self.show_edition(kept, self._mine.show)
        return answer == "replace"

    def _prove(self) -> None:
        sheet = self.sheet
        paths = [self._offers[number].path for number in sheet.ticked()]
        name = cleaned(sheet.names.name.text())
        author = cleaned(sheet.names.author.text())
        if not (name and paths):
            sheet.show_status(tr("Give the pack a name, and tick at least one level."), "warning")
            return
        if not self._unsaved_edits.may_copy([path for path in paths if path]):
            return
        levels = self._read_levels()
        if levels is None:
            return
        draft = Pack.of(levels, name, author)
        if not (self._may_keep_author() and self._may_replace_namesake(draft)):
            return

        known = [self._known_proofs(level) for level in levels]
        files = {
            level.identity(): path.name for level, path in zip(levels, paths, strict=True) if path
        }
        if not self._players.name and self._players.is_alone():
            self._players.rename(author)
        sheet.show_status(tr("Proving each level…"), is_working=True)
        prove = self._catalogue.level_format.prove
        assert prove is not None
        work = partial(
            prove_each, self._catalogue.replay_type, prove, list(zip(levels, known, strict=True))
        )
        self.prover.start(work, partial(self._proved, draft, files))

    def _known_proofs(self, level: Level) -> list[str]:
        """Return the wins that are known of a level, since a search may well find none."""
        run = self._catalogue.best_run(level)
        return [self._proofs.get(level.identity(), ""), level.proof, run.as_proof() if run else ""]

    def _proved(
        self,
        draft: Pack,
        files: dict[str, str],
        outcome: tuple[list[Level], str] | ProcessLostError,
    ) -> None:
        levels = draft.levels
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
            text = Pack.of(proven, draft.name, draft.author).to_text()
        except PackTooLargeError as error:
            self.sheet.show_status(str(error), "warning")
            return
        self.sheet.show_status(tr("Every level is proven."), "good")
        file_name = f"{self._catalogue.game}-{plain_words(draft.name) or 'levels'}{PACK_SUFFIX}"
        free_name = unused_path(self._files.last_folder() / file_name).name
        if path := self._files.save_as(tr("Save Pack"), free_name, text, "pack"):
            slot = _PACKED_FROM_SLOT.format(pack_file_name(draft))
            self._store.save(self._catalogue.game, slot, files)
            message = tr("Saved as {}. Send that file.").format(path)
            if self._kept.add(draft, text.encode()):
                message += " " + self._where_kept(draft)
            self._shell.open_file(path)  # which shows what a friend will see
            self._notices.tell(message, Topic.SAVED, good=True)
            self._notices.tell(advice_to_maker(proven), Topic.PACK_ADVICE)

    def _where_kept(self, draft: Pack) -> str:
        """Say that a pack has just been added to Packs, and whether in place of another edition."""
        kept = self._kept.kept_edition(draft)
        if kept is None or self._kept.edition_place(kept).before is None:
            return tr("A copy is under Packs.")
        return tr("It replaces the one under Packs, which “Earlier edition” still opens.")
