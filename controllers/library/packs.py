"""Packs: looking at one, running its proofs, playing it through, and keeping it in the picker."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import define, evolve
from PySide6.QtCore import QObject

from funfair.controllers.library.setup import LibrarySetup
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.models.documents.document import Document
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr, tr_n
from funfair.models.level.level import Level
from funfair.models.level.pack import Pack, PackCheck
from funfair.models.storage.files import reason
from funfair.models.storage.own_levels import set_aside
from funfair.models.storage.own_packs import kept_pack, own_packs, pack_path
from funfair.models.text.decoding import read_text_file
from funfair.models.text.problems import Problem, ReadError, for_recipient
from funfair.views.library.sheets import PackSheet, by_line, level_count
from funfair.views.shell.commands import Choice, Command
from funfair.views.widgets.names import shortened
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, TileOption, icon_picture


@define
class _OpenPack:
    """A pack's file, and the running of its proofs.

    Attributes:
        is_refused: Whether its proofs have passed the limit of work, so that no more are run.
    """

    document: Document
    check: PackCheck
    playing: int | None = None
    is_refused: bool = False


class Packs(QObject):
    """A group of the picker, and the sheet of the pack that was opened last.

    Results belong to levels, not to packs, so they outlast new editions and removal.
    """

    def __init__(
        self, parent: QObject, setup: LibrarySetup, add_level: Callable[[Level], object]
    ) -> None:
        super().__init__(parent)
        self.checker = Worker(self)
        self._setup = setup
        self._services = setup.services
        self._add_level = add_level
        self._open: _OpenPack | None = None

    @property
    def name(self) -> str:
        """The group's name."""
        return tr("Packs")

    def tiles(self) -> list[Tile]:
        """Return the way to open a pack, those that have been added, and any other that is open."""
        choose = partial(self._services.shell.run_command, Command.OPEN)
        first = Tile(title=tr("Open a pack…"), paint=icon_picture("open"), action=choose)
        found = own_packs(self._services.files.folder, self._setup.replays.LEVEL)
        tiles = [first, *(self._pack_tile(*each) for each in found)]
        if self._open and all(pack != self._pack for _, pack in found):
            paint = self._setup.paint(self._pack.levels[0])
            tiles.append(
                Tile(
                    title=_title(self._pack), caption=tr("Not added"), paint=paint, action=self.show
                )
            )
        return tiles

    def open(self, document: Document) -> None:
        """Show a pack, and run its proofs."""
        self.checker.cancel()
        self._open = _OpenPack(document, PackCheck(self._setup.replays, document.value))
        self._services.notices.tell_warnings(document.name, for_recipient(document.warnings))
        self.show()

    def show(self) -> None:
        """Cover the game with the open pack."""
        setup = self._setup
        pack = self._pack
        setup.ways.show_picker(self.name)
        picker = Picker({self.name: self._level_tiles}, self.name, setup.picture, setup.columns)
        sheet = self.sheet = PackSheet(picker)
        wins = sum(map(setup.is_won, pack.levels))
        won = tr_n("{} won", "{} won", wins).format(wins)
        facts = by_line(pack.author), level_count(len(pack.levels)), won
        sheet.facts.setText(" · ".join(filter(None, facts)))
        sheet.cancel.clicked.connect(self._cancel)
        sheet.hidden.connect(self._cancel)
        sheet.shown.connect(self._check)
        self.checker.progressed.connect(sheet.show_progress)
        choices = [
            Choice(tr("Play"), partial(self._play, self._first_unwon()), "play"),
            self._keeping_choice(),
        ]
        back = partial(setup.ways.show_picker, self.name)
        setup.page.show_sheet(_title(pack), sheet, back, choices=choices)
        self._check()

    def ways_on(self, level: Level) -> list[Choice]:
        """Return Next and the way back to the pack, for a card, if the level came from it."""
        index = self._place_of(level)
        if index is None:
            return []
        back = Choice(tr("Back to the pack"), self.show, "levels")
        if index + 1 == len(self._pack.levels):
            return [back]
        return [Choice(tr("Next level"), partial(self._play, index + 1), "right"), back]

    def group_of(self, level: Level) -> str:
        """Return this group's name if a level came from a pack, and otherwise nothing."""
        return "" if self._place_of(level) is None else self.name

    def _place_of(self, level: Level) -> int | None:
        """Find a level in the open pack, or else open an added pack that has it."""
        if (
            self._open
            and self._open.playing is not None
            and self._pack.levels[self._open.playing] == level
        ):
            return self._open.playing
        added = (
            own_packs(self._services.files.folder, type(level))
            if level.proof and not self._open
            else ()
        )
        for path, pack in added:
            if pack and level in pack.levels:
                with suppress(ReadError):
                    document = self._services.files.read_document(read_text_file(path), path)
                    check = PackCheck(self._setup.replays, document.value)
                    self._open = _OpenPack(document, check, playing=pack.levels.index(level))
                    return self._open.playing
        return None

    @property
    def _state(self) -> _OpenPack:
        assert self._open is not None
        return self._open

    @property
    def _pack(self) -> Pack:
        pack: Pack = self._state.document.value
        return pack

    def _pack_tile(self, path: Path, pack: Pack | None) -> Tile:
        open_it = partial(self._services.shell.open_file, path)
        back = partial(self._setup.ways.show_picker, self.name)
        options = [TileOption(tr("Remove"), partial(self._remove, path, back), "Delete")]
        if pack is None:
            return Tile(
                title=path.name, paint=icon_picture("warning"), action=open_it, options=options
            )
        won = sum(map(self._setup.is_won, pack.levels))
        return Tile(
            title=_title(pack),
            caption=tr_n("{:,} of {:,} won", "{:,} of {:,} won", won).format(won, len(pack.levels)),
            awards=["star"] * (won == len(pack.levels)),
            tip=by_line(pack.author),
            paint=self._setup.paint(pack.levels[0]),
            action=open_it,
            options=options,
        )

    def _level_tiles(self) -> list[Tile]:
        checked = dict(enumerate(self._state.check.problems))
        suggested = self._first_unwon()
        tiles = []
        for index, level in enumerate(self._pack.levels):
            keep = TileOption(tr("Add to My Levels"), partial(self._add_level, level), "Ctrl+S")
            tile = self._setup.tile(level, partial(self._play, index), [keep], self.show)
            if checked.get(index):
                tile = evolve(tile, caption=tr("Unproven"))
            elif not tile.caption:
                tile = evolve(
                    tile,
                    caption=self._setup.proven_caption(level)
                    if index in checked
                    else tr("Not checked"),
                )
            title = f"{index + 1}. {shown_name(level.name) or tr('Untitled')}"
            tiles.append(evolve(tile, title=title, suggested=index == suggested))
        return tiles

    def _first_unwon(self) -> int:
        return next((n for n, it in enumerate(self._pack.levels) if not self._setup.is_won(it)), 0)

    def _play(self, index: int) -> None:
        self._state.playing = index
        self._setup.ways.play(self._pack.levels[index].fresh_copy())

    def _check(self) -> None:
        state = self._state
        if self.checker.busy:
            return
        if state.is_refused or len(state.check.problems) == len(self._pack.levels):
            self._show_verdict()
            return
        self.sheet.show_status(tr("Running its proofs…"), is_working=True)
        self.checker.start(state.check.run, self._checked, (ReadError,))

    def _checked(self, refusal: ReadError | None) -> None:
        state = self._state
        damage = for_recipient(state.document.warnings)
        if refusal is None:
            problems = [*damage, *filter(None, state.check.problems)]
        else:
            state.is_refused = True
            problems = [Problem(refusal.line or 1, refusal.message), *damage]
        self._services.notices.tell_warnings(_title(self._pack), problems)
        self.sheet.picker.refresh()
        self._show_verdict()

    def _cancel(self) -> None:
        if self.checker.busy:
            self.checker.cancel()
            self._show_verdict()
            if self.sheet.isVisible():
                self.sheet.picker.refresh()

    def _show_verdict(self) -> None:
        checked = self._state.check.problems
        total = len(self._pack.levels)
        unproven = sum(map(bool, checked))
        if self._state.is_refused:
            self.sheet.show_status(tr("Its proofs are too long to check."), "warning")
        elif len(checked) < total:
            self.sheet.show_status(
                tr_n("Only {:,} was checked.", "Only {:,} were checked.", len(checked)).format(
                    len(checked)
                ),
                "warning",
            )
        elif unproven:
            self.sheet.show_status(
                tr_n("{:,} unproven.", "{:,} unproven.", unproven).format(unproven), "warning"
            )
        elif self._pack.count not in (None, total):
            told = tr("Proven, but it should have {}.").format(level_count(self._pack.count or 0))
            self.sheet.show_status(told, "warning")
        else:
            self.sheet.show_status(tr("Proven: it can be finished."), "good")

    def _keeping_choice(self) -> Choice:
        path = pack_path(self._services.files.folder, self._pack)
        kept = kept_pack(self._setup.replays.LEVEL, path)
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
        if self._services.files.write_file(path, self._state.document.file.data):
            self._services.notices.tell(
                tr("It is now under Packs, among the levels."), Topic.SAVED, good=True
            )
        self.show()

    def _remove(self, path: Path, then: Callable[[], object]) -> None:
        try:
            set_aside(path)
        except OSError as error:
            self._tell_failure(error)
        else:
            self._services.notices.tell(
                tr("The pack is removed. Your results are kept."), Topic.SAVED, good=True
            )
        then()

    def _tell_failure(self, error: OSError) -> None:
        self._services.notices.tell(
            tr("That couldn't be done: {}.").format(reason(error)), Topic.SAVED
        )


def _title(pack: Pack) -> str:
    return shortened(pack.name) or tr("A pack")
