"""Packs: looking at one, playing from it, and keeping it in the picker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.host import LevelHost
from funfair.controllers.play.library.level_tiles import LevelTiles
from funfair.controllers.play.library.my_levels import MyLevels
from funfair.controllers.play.library.pack_checker import PackChecker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.user_files import UserFiles
from funfair.models.documents.document import Document
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack, PackCheck
from funfair.models.play.origins import FromPack
from funfair.models.storage.files import reason
from funfair.models.storage.own_levels import set_aside
from funfair.models.storage.own_packs import kept_pack, own_packs, pack_path, packs_folder
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import Problem, ReadError, for_recipient
from funfair.views.library.sheets import PackSheet, by_line, level_count
from funfair.views.shell.commands import Choice, Command
from funfair.views.stage.page import Page
from funfair.views.widgets.names import shortened
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, TileOption, icon_picture


class Packs(QObject):
    """The picker's group of packs, and the sheet of the pack that was opened last.

    Results belong to levels, not to packs, so they outlast new editions and removal.
    """

    def __init__(
        self,
        parent: QObject,
        *,
        page: Page,
        catalogue: LevelCatalogue[Any],
        host: LevelHost,
        tiles: LevelTiles,
        mine: MyLevels,
        files: UserFiles,
        notices: Notices,
        shell: AppShell,
    ) -> None:
        super().__init__(parent)
        self.checker = PackChecker(self)
        self.checker.finished.connect(self._show_check)
        self._page = page
        self._catalogue = catalogue
        self._host = host
        self._tiles = tiles
        self._mine = mine
        self._files = files
        self._notices = notices
        self._shell = shell
        self._level_type = catalogue.replay_type.LEVEL
        self._open_document: Document | None = None

    @property
    def name(self) -> str:
        """The group's name."""
        return tr("Packs")

    def tiles(self) -> list[Tile]:
        """Return the way to open a pack, those that have been added, and any other that is open."""
        choose = partial(self._shell.run_command, Command.OPEN)
        tiles = [Tile(title=tr("Open a pack…"), paint=icon_picture("open"), action=choose)]
        added = own_packs(self._files.folder, self._level_type)
        tiles += [self._pack_tile(path, pack) for path, pack in added]
        if self._open_document is not None and all(pack != self._pack for _, pack in added):
            paint = self._catalogue.thumbnail(self._pack.levels[0])
            title = _title(self._pack)
            tiles.append(Tile(title=title, caption=tr("Not added"), paint=paint, action=self.show))
        return tiles

    def open(self, document: Document) -> None:
        """Show a pack that has just been read, and run its proofs."""
        self._take_up(document)
        self._notices.tell_warnings(document.name, for_recipient(document.warnings))
        self.show()

    def go_back_to(self, origin: FromPack) -> None:
        """Show the pack that a level came from, even if another has been opened since."""
        if origin.document != self._open_document:
            self._take_up(origin.document)
        self.show()

    def origin_in(self, file_name: str, level: Level) -> FromPack | None:
        """Return a level's place in one of the added packs, if it is still there."""
        path = packs_folder(self._files.folder, self._catalogue.game) / Path(file_name).name
        try:
            document = self._files.read_document(read_text_file(path), path)
        except ReadError:
            return None
        if not isinstance(document.value, Pack):
            return None
        for index, packed in enumerate(document.value.levels):
            if level in (packed, evolve(packed, proof="")):  # a kept run's level has no proof
                return FromPack(document, index)
        return None

    def show(self) -> None:
        """Cover the game with the open pack."""
        pack = self._pack
        self._show_group()
        groups = {self.name: self._level_tiles}
        picker = Picker(
            groups, self.name, self._catalogue.tile_picture, self._catalogue.tile_columns
        )
        self.sheet = PackSheet(picker)
        wins = self._count_wins(pack)
        facts = [
            by_line(pack.author),
            level_count(len(pack.levels)),
            tr_n("{} won", "{} won", wins).format(wins),
        ]
        self.sheet.facts.setText(" · ".join(fact for fact in facts if fact))
        self.sheet.cancel.clicked.connect(self._cancel_check)
        self.sheet.hidden.connect(self._cancel_check)
        self.sheet.shown.connect(self._resume_check)
        self.checker.progressed.connect(self.sheet.show_progress)
        choices = [
            Choice(tr("Play"), partial(self._play, self._first_unwon()), "play"),
            self._add_or_remove_choice(),
        ]
        self._page.show_sheet(_title(pack), self.sheet, self._show_group, choices=choices)
        self._resume_check()

    @property
    def _document(self) -> Document:
        assert self._open_document is not None
        return self._open_document

    @property
    def _pack(self) -> Pack:
        pack: Pack = self._document.value
        return pack

    def _take_up(self, document: Document) -> None:
        self._open_document = document
        self.checker.load(PackCheck(self._catalogue.replay_type, document.value))

    def _show_group(self) -> None:
        self._host.show_picker(self.name)

    def _count_wins(self, pack: Pack) -> int:
        return len([level for level in pack.levels if self._catalogue.is_won(level)])

    def _pack_tile(self, path: Path, pack: Pack | None) -> Tile:
        open_pack = partial(self._shell.open_file, path)
        remove = partial(self._remove, path, self._show_group)
        options = [TileOption(tr("Remove"), remove, "Delete")]
        if pack is None:
            warning = icon_picture("warning")
            return Tile(title=path.name, paint=warning, action=open_pack, options=options)
        wins = self._count_wins(pack)
        total = len(pack.levels)
        return Tile(
            title=_title(pack),
            caption=tr_n("{:,} of {:,} won", "{:,} of {:,} won", wins).format(wins, total),
            awards=["star"] if wins == total else [],
            tip=by_line(pack.author),
            paint=self._catalogue.thumbnail(pack.levels[0]),
            action=open_pack,
            options=options,
        )

    def _level_tiles(self) -> list[Tile]:
        problems = self.checker.check.problems
        suggested = self._first_unwon()
        tiles = []
        for index, level in enumerate(self._pack.levels):
            keep = TileOption(tr("Add to My Levels"), partial(self._mine.add, level), "Ctrl+S")
            origin = FromPack(self._document, index)
            tile = self._tiles.tile(level, origin, partial(self._play, index), [keep], self.show)
            if index >= len(problems):
                caption = tile.caption or tr("Not checked")
            elif problems[index] is None:
                caption = tile.caption or self._catalogue.proven_caption(level)
            else:
                caption = tr("Unproven")
            title = f"{index + 1}. {shown_name(level.name) or tr('Untitled')}"
            tiles.append(evolve(tile, title=title, caption=caption, suggested=index == suggested))
        return tiles

    def _first_unwon(self) -> int:
        for index, level in enumerate(self._pack.levels):
            if not self._catalogue.is_won(level):
                return index
        return 0

    def _play(self, index: int) -> None:
        origin = FromPack(self._document, index)
        self._host.play(origin.copy_of_level(), origin)

    def _resume_check(self) -> None:
        if self.checker.busy:
            return
        if self.checker.is_done:
            self._show_verdict()
        else:
            self.sheet.show_status(tr("Running its proofs…"), is_working=True)
            self.checker.start()

    def _cancel_check(self) -> None:
        if self.checker.busy:
            self.checker.cancel()
            self._show_verdict()
            if self.sheet.isVisible():
                self.sheet.picker.refresh()

    def _show_check(self) -> None:
        damage = for_recipient(self._document.warnings)
        refusal = self.checker.refusal
        if refusal is None:
            problems = [*damage, *self._unproven()]
        else:
            problems = [Problem(refusal.line or 1, refusal.message), *damage]
        self._notices.tell_warnings(_title(self._pack), problems)
        self.sheet.picker.refresh()
        self._show_verdict()

    def _unproven(self) -> list[Problem]:
        return [problem for problem in self.checker.check.problems if problem is not None]

    def _show_verdict(self) -> None:
        warning = self._warning()
        if warning:
            self.sheet.show_status(warning, "warning")
        else:
            self.sheet.show_status(tr("Proven: it can be finished."), "good")

    def _warning(self) -> str:
        """Return why the open pack can't be called proven, or nothing if it can."""
        checked = len(self.checker.check.problems)
        unproven = len(self._unproven())
        stated_count = self._pack.count
        if self.checker.refusal is not None:
            return tr("Its proofs are too long to check.")
        if not self.checker.check.is_complete:
            return tr_n("Only {:,} was checked.", "Only {:,} were checked.", checked).format(
                checked
            )
        if unproven:
            return tr_n("{:,} unproven.", "{:,} unproven.", unproven).format(unproven)
        if stated_count is not None and stated_count != len(self._pack.levels):
            return tr("Proven, but it should have {}.").format(level_count(stated_count))
        return ""

    def _add_or_remove_choice(self) -> Choice:
        path = pack_path(self._files.folder, self._pack)
        kept = kept_pack(self._level_type, path)
        if kept == self._pack:
            return Choice(tr("Remove from Packs"), partial(self._remove, path, self.show), "delete")
        text = tr("Add to Packs") if kept is None else tr("Replace my edition")
        return Choice(text, partial(self._add, path), "add")

    def _add(self, path: Path) -> None:
        """Keep the pack. Any other edition is copied aside, in case it was the better one."""
        try:
            if path.exists():
                set_aside(path, keep=True)
        except OSError as error:
            self._tell_failure(error)
            return
        if self._files.write_file(path, self._document.file.data):
            message = tr("It is now under Packs, among the levels.")
            self._notices.tell(message, Topic.SAVED, good=True)
        self.show()

    def _remove(self, path: Path, then: Callable[[], object]) -> None:
        try:
            set_aside(path)
        except OSError as error:
            self._tell_failure(error)
        else:
            message = tr("The pack is removed. Your results are kept.")
            self._notices.tell(message, Topic.SAVED, good=True)
        then()

    def _tell_failure(self, error: OSError) -> None:
        self._notices.tell(tr("That couldn't be done: {}.").format(reason(error)), Topic.SAVED)


def _title(pack: Pack) -> str:
    return shortened(pack.name) or tr("A pack")
