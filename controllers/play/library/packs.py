"""Packs: looking at one, playing from it, and keeping it in the picker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.level_catalogue import LevelCatalogue
from funfair.controllers.play.library.host import LevelHost
from funfair.controllers.play.library.kept_packs import KeptPacks
from funfair.controllers.play.library.level_tiles import LevelTiles
from funfair.controllers.play.library.my_levels import MyLevels
from funfair.controllers.play.library.pack_checker import PackChecker
from funfair.controllers.play.library.pack_endings import PackEndings
from funfair.controllers.play.library.results_sender import ResultsSender
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.shell import AppShell
from funfair.controllers.services.user_files import UserFiles
from funfair.models.documents.document import Document
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack, PackCheck
from funfair.models.play.origins import FromPack, Origin
from funfair.models.play.own_wins import PackWins, best_first
from funfair.models.storage.own_packs import packs_folder
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import Problem, ReadError, for_recipient
from funfair.views.library.sheets import PackSheet, by_line, pack_title
from funfair.views.library.totals import total_words
from funfair.views.shell.commands import Choice, Command
from funfair.views.stage.page import Page
from funfair.views.widgets.picker import Picker, level_count
from funfair.views.widgets.tile import Tile, TileOption, icon_picture


class Packs(QObject):
    """The picker's group of packs, and the sheet of the pack that was opened last.

    Results belong to levels, not to packs, so they outlast new editions and removal.

    Attributes:
        edition_wanted: Emitted with a pack, and the way back, when the user asks for a new edition.
        table_wanted: Emitted with a pack's document, when the user asks for a class's results.
        files_dropped: Emitted with an added pack's file, and the files dropped on its tile.
    """

    edition_wanted = Signal(object, object)
    table_wanted = Signal(object)
    files_dropped = Signal(object, object)

    def __init__(
        self,
        parent: QObject,
        *,
        page: Page,
        catalogue: LevelCatalogue[Any],
        host: LevelHost,
        tiles: LevelTiles,
        mine: MyLevels,
        kept: KeptPacks,
        sender: ResultsSender,
        endings: PackEndings,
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
        self._kept = kept
        self._sender = sender
        self._endings = endings
        self._files = files
        self._notices = notices
        self._shell = shell
        self._open_document: Document | None = None

    @property
    def name(self) -> str:
        """The group's name."""
        return tr("Packs")

    @property
    def open_document(self) -> Document | None:
        """The pack that was opened last."""
        return self._open_document

    def tiles(self) -> list[Tile]:
        """Return the way to open a pack, those that have been added, and any other that is open."""
        choose = partial(self._shell.run_command, Command.OPEN)
        invitation = tr(
            "A pack is a set of levels in one file. "
            "Open one from a friend or a teacher, or make your own in My Levels."
        )
        paint = icon_picture("open")
        tiles = [Tile(title=tr("Open a pack…"), paint=paint, action=choose, invitation=invitation)]
        added = self._kept.listed()
        tiles += [self._pack_tile(path, pack) for path, pack in added]
        if self._open_document is not None and all(pack != self._pack for _, pack in added):
            paint = self._catalogue.thumbnail(self._pack.levels[0])
            title = pack_title(self._pack)
            tile = Tile(title=title, caption=tr("Not added"), paint=paint, action=self.show)
            take_files = partial(self._shell.drop_files, on_pack=self._document)
            options = self._tile_options(self._pack)
            tiles.append(evolve(tile, options=options, take_files=take_files))
        return tiles

    def open(self, document: Document) -> None:
        """Show a pack that has just been read, and run its proofs."""
        self._take_up(document)
        self._notices.tell_warnings(document.name, for_recipient(document.warnings))
        self.show()

    def go_back_to(self, origin: FromPack) -> None:
        """Show the pack that a level came from, even if another has been opened since."""
        self.keep_open(origin.document)
        self.show()

    def keep_open(self, document: Document) -> None:
        """Make a pack the open one, without showing it."""
        if document != self._open_document:
            self._take_up(document)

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

    def in_reach(self, origin: Origin) -> list[Pack]:
        """Return the packs that a win may complete. A level that is raced may be in any of them."""
        packs = [pack for _, pack in self._kept.listed() if pack is not None]
        if self._open_document is not None:
            packs.insert(0, self._pack)
        if isinstance(origin, FromPack):
            packs.insert(0, origin.pack)
        return packs

    def onwards_from(self, origin: FromPack) -> Choice | None:
        """Return the button that leads on from a win which has yet to be recorded, if any does."""
        index = self._wins_on(origin.pack).level_after(origin.index)
        if index is None:
            return None
        text = tr("Next level") if index == origin.index + 1 else tr("Next level to win")
        return Choice(text, partial(self._play, evolve(origin, index=index)), "right")

    def show(self) -> None:
        """Cover the game with the open pack."""
        pack = self._pack
        self._show_group()
        wins = self._wins_on(pack)
        groups = {self.name: partial(self._level_tiles, wins)}
        picker = Picker(
            groups, self.name, self._catalogue.tile_picture, self._catalogue.tile_columns
        )
        edition = self._kept.edition_place(pack)
        self.sheet = PackSheet(picker, self._makers_choices(edition.before))
        facts = [
            tr("An earlier edition") if edition.is_replaced else "",
            by_line(pack.author),
            level_count(len(pack.levels)),
            self._count_words(wins.levels_won),
        ]
        if count := len(wins.unsendable):
            facts.append(tr("to win again before sending: {:,}").format(count))
        self.sheet.show_facts(" · ".join(fact for fact in facts if fact))
        if wins.is_complete:
            see_ending = partial(self._endings.show_again, wins, self.show)
            self.sheet.show_total(total_words(wins), see_ending)
        self.sheet.cancel.clicked.connect(self._cancel_check)
        self.sheet.hidden.connect(self._cancel_check)
        self.sheet.shown.connect(self._resume_check)
        self.checker.progressed.connect(self.sheet.show_progress)
        choices = self._players_choices(wins)
        self._page.show_sheet(pack_title(pack), self.sheet, self._show_group, choices=choices)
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

    def _wins_on(self, pack: Pack) -> PackWins:
        return PackWins.of(pack, self._catalogue.own_wins)

    def _count_words(self, count: int) -> str:
        if self._host.two_players:
            return tr_n("{} won alone", "{} won alone", count).format(count)
        return tr_n("{} won", "{} won", count).format(count)

    def _players_choices(self, wins: PackWins) -> list[Choice]:
        """Return the buttons under the sheet, the likeliest first."""
        first_level = FromPack(self._document, self._place_to_play(wins))
        play_text = tr("Play together") if self._host.two_players else tr("Play")
        play = Choice(play_text, partial(self._play, first_level), "play")
        send_results = partial(self._sender.send, wins.pack, self.show)
        send = Choice(tr("Send my results…"), send_results, "share")
        if wins.is_complete:
            return [send, play, self._add_or_remove_choice()]
        return [play, send, self._add_or_remove_choice()]

    def _makers_choices(self, earlier: Path | None) -> list[Choice]:
        """Return the buttons under the tiles, which are for whoever hands the pack out."""
        new_edition = partial(self.edition_wanted.emit, self._pack, self.show)
        show_table = partial(self.table_wanted.emit, self._document)
        choices = [
            Choice(tr("Class results"), show_table, "players"),
            Choice(tr("New edition…"), new_edition, "edit"),
        ]
        if earlier is not None:
            open_earlier = partial(self._shell.open_file, earlier)
            choices.append(Choice(tr("Earlier edition"), open_earlier, "open"))
        return choices

    def _tile_options(self, pack: Pack) -> list[TileOption]:
        send = partial(self._sender.send, pack, self._show_group)
        new_edition = partial(self.edition_wanted.emit, pack, self._show_group)
        return [
            TileOption(tr("Send My Results…"), send),
            TileOption(tr("New Edition…"), new_edition),
        ]

    def _pack_tile(self, path: Path, pack: Pack | None) -> Tile:
        open_pack = partial(self._shell.open_file, path)
        remove = partial(self._remove, path, self._show_group)
        options = [TileOption(tr("Remove"), remove, "Delete")]
        if pack is None:
            warning = icon_picture("warning")
            return Tile(title=path.name, paint=warning, action=open_pack, options=options)
        options = [*self._tile_options(pack), *options]
        wins = self._wins_on(pack).levels_won
        total = len(pack.levels)
        return Tile(
            title=pack_title(pack),
            caption=tr_n("{:,} of {:,} won", "{:,} of {:,} won", wins).format(wins, total),
            awards=["star"] if wins == total else [],
            tip=by_line(pack.author),
            paint=self._catalogue.thumbnail(pack.levels[0]),
            action=open_pack,
            options=options,
            take_files=partial(self.files_dropped.emit, path),
        )

    def _level_tiles(self, wins: PackWins) -> list[Tile]:
        problems = self.checker.check.problems
        suggested = self._place_to_play(wins)
        unsendable = wins.unsendable
        tiles = []
        for index, level in enumerate(self._pack.levels):
            keep = TileOption(tr("Add to My Levels"), partial(self._mine.add, level), "Ctrl+S")
            origin = FromPack(self._document, index)
            tile = self._tiles.tile(level, origin, partial(self._play, origin), [keep], self.show)
            if wins.wins[index] and not tile.caption and not self._catalogue.is_won(level):
                best = best_first(wins.wins[index])[0]
                tile = evolve(tile, caption=self._catalogue.won_elsewhere_caption(best))
            if index in unsendable:
                tile = evolve(tile, caption=tr("Win again"))
            if index >= len(problems):
                caption = tile.caption or tr("Not checked")
            elif problems[index] is None:
                caption = tile.caption or self._catalogue.proven_caption(level)
            else:
                caption = tr("Unproven")
            title = f"{index + 1}. {shown_name(level.name) or tr('Untitled')}"
            tiles.append(evolve(tile, title=title, caption=caption, suggested=index == suggested))
        return tiles

    def _place_to_play(self, wins: PackWins) -> int:
        """Return the place of the level to play next. Two players go by their own wins."""
        unwon = wins.unwon or wins.unsendable
        if self._host.two_players:
            levels = enumerate(wins.pack.levels)
            unwon = [index for index, level in levels if not self._catalogue.is_won(level)]
        return min(unwon, default=0)

    def _play(self, origin: FromPack) -> None:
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
        self._notices.tell_warnings(pack_title(self._pack), problems)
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
        kept = self._kept.kept_edition(self._pack)
        if kept == self._pack:
            remove = partial(self._remove, self._kept.path_of(self._pack), self.show)
            return Choice(tr("Remove from Packs"), remove, "delete")
        text = tr("Add to Packs") if kept is None else tr("Replace my edition")
        return Choice(text, self._add, "add")

    def _add(self) -> None:
        if self._kept.add(self._pack, self._document.file.data):
            message = tr("It is now under Packs, among the levels.")
            self._notices.tell(message, Topic.SAVED, good=True)
        self.show()

    def _remove(self, path: Path, then: Callable[[], object]) -> None:
        self._kept.remove(path)
        then()
