"""Joins My Levels and packs to a game: its picker's last groups, and levels from elsewhere."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from funfair.controllers.library.my_levels import MyLevels
from funfair.controllers.library.pack_maker import PackMaker
from funfair.controllers.library.packs import Packs
from funfair.controllers.library.setup import LibrarySetup
from funfair.controllers.library.unsaved_edits import UnsavedEdits
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.models.documents.document import Document
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.proof import NoProofError
from funfair.views.library.sheets import by_line
from funfair.views.widgets.controls import Button, holder, label, row
from funfair.views.widgets.names import shortened
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile

Groups = Mapping[str, Callable[[], Sequence[Tile]]]


class Library(QObject):
    """All the levels of one game that didn't ship with it.

    Attributes:
        deleted: Emitted with the path of a level that is about to be deleted, for the editor.
        relabelled: Likewise, with a path and the labels that its file has been given.
    """

    deleted = Signal(object)
    relabelled = Signal(object, object)

    def __init__(self, parent: QObject, setup: LibrarySetup) -> None:
        super().__init__(parent)
        self._setup = setup
        self.unsaved_edits = UnsavedEdits(setup.services)
        self.mine = MyLevels(
            setup, self.unsaved_edits, self._make_pack, self.deleted.emit, self.relabelled.emit
        )
        self.packs = Packs(self, setup, self.mine.add)
        self.maker = PackMaker(self, setup, self.mine, self.unsaved_edits)
        self.proof_runner = Worker(self)
        self._received: tuple[Level, bytes] | None = None
        self._credit = label(role="muted")
        self._credit.setMinimumWidth(1)
        strip = row(self._credit, Button(tr("Add to My Levels"), "add", self._add_received))
        strip.setStretchFactor(self._credit, 1)
        self._strip = holder(strip)
        setup.page.put_under_stage(self._strip)

    def picker(self, groups: Groups, first: str) -> Picker:
        """Return a picker of a game's own groups, and then My Levels and Packs."""
        self.leave()
        groups = {**groups, self.mine.name: self.mine.tiles, self.packs.name: self.packs.tiles}
        footers = {self.mine.name: self.mine.footer()}
        return Picker(groups, first, self._setup.picture, self._setup.columns, footers)

    def group_of(self, level: Level, is_shipped: bool) -> str:
        """Return the name of the group that a level is in, if it is one of these two."""
        if group := self.packs.group_of(level):
            return group
        return self.mine.name if not is_shipped and self.mine.has(level) else ""

    def playable_levels(self) -> list[Any]:
        """Return those of My Levels that can be played."""
        return [level for _, level in self.mine.levels() if level and not level.fatal_fault()]

    def receive(self, level: Level, document: Document | None = None) -> None:
        """Note a level from a file or a replay. While it is played, one click keeps it."""
        is_code = (
            document and document.format.is_code and document.format.is_code(document.file.text)
        )
        data = document.file.data if document and not is_code else b""
        self._received = None if self.mine.has(level) else (level, data)
        credit = shortened(shown_name(level.name)), by_line(level.author)
        self._credit.setText(" ".join(credit).strip())

    def follow(self, level: Level | None) -> None:
        """Hear which level is being played, if one is."""
        self.leave()
        self._strip.setVisible(self._received is not None and self._received[0] is level)

    def enter(self) -> None:
        """The user is back, perhaps from the editor: show any change in My Levels."""
        self.mine.refresh_if_stale()

    def leave(self) -> None:
        """The user has moved on, so a proof that they asked to see must not start after all."""
        self.proof_runner.cancel()

    def show_proof(self, level: Level, go_back: Callable[[], object]) -> None:
        """Run a level's proof, and if it wins, play it."""

        def ran(outcome: object) -> None:
            if isinstance(outcome, NoProofError):
                self._setup.services.notices.tell(
                    tr("There is nothing to show: {}.").format(outcome), Topic.OPENING
                )
            else:
                self._setup.ways.watch(outcome, go_back)

        self.proof_runner.start(partial(self._setup.replays.run_proof, level), ran, (NoProofError,))

    def _add_received(self) -> None:
        if self._received and self.mine.add(*self._received):
            self._received = None
            self._strip.hide()

    def _make_pack(self) -> None:
        self.maker.show()
