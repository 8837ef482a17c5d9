"""My Levels: the user's own levels, and what can be done with their files."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from attrs import evolve, frozen
from PySide6.QtCore import QObject, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from funfair.controllers.play.level_catalogue import LevelCatalogue, TileAction
from funfair.controllers.play.library.host import LevelHost
from funfair.controllers.play.library.level_tiles import LevelTiles
from funfair.controllers.play.library.ownership import Ownership, copy_name
from funfair.controllers.play.library.unsaved_edits import UnsavedEdits
from funfair.controllers.services.careful_saving import file_to_save
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.players import Players
from funfair.controllers.services.questions import Questions
from funfair.controllers.services.user_files import UserFiles
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.written_level import WrittenLevel
from funfair.models.play.origins import FromMyLevels
from funfair.models.players.level_makers import Making
from funfair.models.storage import own_levels
from funfair.models.storage.files import reason, write_atomically
from funfair.models.text.decoding import read_text_file
from funfair.models.text.lines import cleaned
from funfair.models.text.problems import ReadError
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.library.sheets import NameSheet, level_name
from funfair.views.shell.commands import Choice
from funfair.views.stage.page import Page
from funfair.views.widgets.controls import STRETCH, Button, holder, label, row
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, TileOption, icon_picture

_FIRST_LEVEL_TILE = 1


@frozen
class _DeletedLevel:
    """Where a deleted level's file is now, where it was, its place among the tiles, and whose."""

    aside: Path
    path: Path
    place: int
    making: Making | None


class MyLevels(QObject):
    """A group of the picker. Nothing here destroys a file: a deleted one is only moved aside.

    Attributes:
        deleted: Emitted with the path of a level that is about to be deleted, for the editor.
        relabelled: Likewise, with a path and the labels that its file has been given.
        pack_wanted: Emitted when the user asks to make a pack.
    """

    deleted = Signal(object)
    relabelled = Signal(object, object)
    pack_wanted = Signal()

    def __init__(
        self,
        parent: QObject,
        *,
        page: Page,
        catalogue: LevelCatalogue[Any],
        host: LevelHost,
        tiles: LevelTiles,
        ownership: Ownership,
        unsaved_edits: UnsavedEdits,
        files: UserFiles,
        notices: Notices,
        players: Players,
        questions: Questions,
    ) -> None:
        super().__init__(parent)
        self._page = page
        self._catalogue = catalogue
        self._host = host
        self._tiles = tiles
        self._ownership = ownership
        self._unsaved_edits = unsaved_edits
        self._files = files
        self._notices = notices
        self._players = players
        self._questions = questions
        self._level_type = catalogue.replay_type.LEVEL
        self._folder = own_levels.own_folder(files.folder, self._level_type)
        self._shown: list[tuple[Path, Level | None]] = []
        self._marked_unsaved: list[Path] = []
        self._deleted: list[_DeletedLevel] = []

    @property
    def name(self) -> str:
        """The group's name."""
        return tr("My Levels")

    def show(self, focus: Path | None = None) -> None:
        """Show the group as it is now, with the focus on a level's tile."""
        if self._picker() is None:
            self._host.show_picker(self.name)
        if picker := self._picker():
            paths = own_levels.own_paths(self._folder)
            picker.refresh(_FIRST_LEVEL_TILE + paths.index(focus) if focus in paths else None)

    def refresh_if_stale(self) -> None:
        """Bring the group up to date if it is showing, and its files or marks have changed."""
        if self._picker() is None:
            return
        if self.levels() != self._shown or self._unsaved() != self._marked_unsaved:
            self.show()

    def levels(self) -> list[tuple[Path, Level | None]]:
        """Return each file in order, with its level if it can be read."""
        return own_levels.own_levels(self._files.folder, self._level_type)

    def tiles(self) -> list[Tile]:
        """Return the way to the editor, if the game has one, and then the levels."""
        common = [TileOption(tr("Show in Folder"), self.show_folder)]
        if self._deleted:
            common.insert(0, TileOption(tr("Undo Delete"), self.undo_delete, "Ctrl+Z"))
        self._shown = self.levels()
        self._marked_unsaved = self._unsaved()
        tiles = [self._first_tile(common)]
        makers = self._ownership.chips(self._shown)
        for place, (path, level) in enumerate(self._shown):
            tile = evolve(self._tile(place, path, level, common), maker=makers.get(path))
            if path in self._marked_unsaved:
                tile = evolve(tile, badge=tr("Unsaved"))
            tiles.append(tile)
        return tiles

    def playable_levels(self) -> list[Any]:
        """Return the levels that are complete enough to be played."""
        return [level for _, level in self.levels() if level and not level.fatal_fault()]

    def footer(self) -> QWidget:
        """Return what stands under the tiles."""
        hint = label(tr("A level's dots rename, move, copy, send or delete it."), "muted")
        return holder(
            row(hint, STRETCH, Button(tr("Make a pack…"), "share", self.pack_wanted.emit))
        )

    def has(self, level: Level) -> bool:
        """Return whether My Levels has an equal level, whatever its proof."""
        return self.path_of(level) is not None

    def path_of(self, level: Level) -> Path | None:
        """Return the file of an equal level, whatever its proof, if My Levels has one."""
        for path, own in self.levels():
            if own and evolve(own, proof=level.proof) == level:
                return path
        return None

    def add(self, level: Level, data: bytes = b"") -> bool:
        """Keep a level that came from elsewhere, as the bytes of its own file if it has one."""
        path = own_levels.free_path(self._files.folder, level)
        if not self.has(level):
            if not self._files.write_file(path, data or level.to_text().encode()):
                return False
            own_levels.put_last(path)
            self._ownership.note(path, self._ownership.taken_from(None))
        self._notices.tell(
            tr("{} is in My Levels.").format(level_name(level)), Topic.SAVED, good=True
        )
        return True

    def undo_delete(self) -> None:
        """Bring back the level that was deleted last, to the place that it had."""
        if self._deleted:
            deleted = self._deleted.pop()
            path = own_levels.unused_path(deleted.path)
            with self._changing(path):
                deleted.aside.rename(path)
                if deleted.making is not None:
                    self._ownership.note(path, deleted.making)
                own_levels.put_in_place(path, deleted.place)

    def show_folder(self) -> None:
        """Open the folder in the system's file manager, or else say where it is."""
        if not self._unsaved_edits.may_copy(own_levels.own_paths(self._folder)):
            return
        with self._changing(None):
            self._folder.mkdir(parents=True, exist_ok=True)
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder))
            self._notices.tell(
                tr("Your levels are in {}.").format(self._folder), Topic.SAVED, good=True
            )

    def _first_tile(self, options: list[TileOption]) -> Tile:
        """Return the tile that makes a level; in a game with no editor, it shows the folder."""
        if self._catalogue.has_editor:
            blank = self._level_type(author=self._players.name)
            title = self._catalogue.make_title()
            action: TileAction = partial(self._host.open_editor, blank, None)
            invitation = tr("Build a level of your own! It is kept here, to play and to share.")
        else:
            title = tr("Show in Folder")
            action = self.show_folder
            invitation = tr("Levels that you put in this folder appear here.")
        paint = icon_picture("add")
        return Tile(title=title, paint=paint, action=action, options=options, invitation=invitation)

    def _tile(self, place: int, path: Path, level: Level | None, common: list[TileOption]) -> Tile:
        open_level = partial(self._host.play_own_file, path)
        file_options = [
            TileOption(tr("Move Earlier"), partial(self._move, path, place - 1), "Ctrl+Left"),
            TileOption(tr("Move Later"), partial(self._move, path, place + 1), "Ctrl+Right"),
            TileOption(tr("Delete"), partial(self._delete, path, place, level), "Delete"),
            *common,
        ]
        if level is None:
            warning = icon_picture("warning")
            return Tile(title=path.name, paint=warning, action=open_level, options=file_options)
        options = [
            TileOption(tr("Rename…"), partial(self._ask_name, path, level), "F2"),
            TileOption(tr("Duplicate"), partial(self._duplicate, path, place), "Ctrl+D"),
            TileOption(tr("Export…"), partial(self._export, path), "Ctrl+Shift+S"),
            *file_options,
        ]
        edit = partial(self._host.open_editor, level, path)
        if self._catalogue.has_editor:
            options.insert(0, TileOption(tr("Edit"), edit, "F5"))
        if not level.fatal_fault():
            return self._tiles.tile(
                level, FromMyLevels(), open_level, options, partial(self.show, path), path
            )
        return Tile(
            title=level_name(level),
            caption=tr("Unfinished"),
            paint=self._catalogue.thumbnail(level),
            action=edit if self._catalogue.has_editor else open_level,
            options=options,
        )

    def _unsaved(self) -> list[Path]:
        return [path for path, _ in self._shown if self._unsaved_edits.are_missing_from(path)]

    def _picker(self) -> Picker | None:
        """Return the picker, if it is showing this group."""
        card = self._page.sheet.card
        if card is not None and isinstance(card.body, Picker) and card.body.group == self.name:
            return card.body
        return None

    @contextmanager
    def _changing(self, focus: Path | None) -> Iterator[None]:
        """Say why a change failed, if it did, and show the result either way."""
        self._notices.withdraw(Topic.SAVED)
        try:
            yield
        except (OSError, ReadError) as error:
            self._notices.tell(tr("That couldn't be done: {}.").format(reason(error)), Topic.SAVED)
        self.show(focus)

    def _move(self, path: Path, place: int) -> None:
        with self._changing(path):
            own_levels.put_in_place(path, place)

    def _delete(self, path: Path, place: int, level: Level | None) -> None:
        name = level_name(level) if level else path.name
        if not self._ownership.may_delete(path, name):
            return
        with self._changing(None):
            self.deleted.emit(path)
            making = self._ownership.making_of(path)
            self._deleted.append(_DeletedLevel(own_levels.set_aside(path), path, place, making))
            message = tr("{} is deleted. {}, or Undo Delete under any tile's dots, brings it back.")
            self._notices.tell(
                message.format(name, shortcut_name("Ctrl+Z")), Topic.SAVED, good=True
            )

    def _read(self, path: Path) -> Level:
        """Return the level that a file holds now. Raises `ReadError`."""
        return self._level_type.read(read_text_file(path).text, playable=False).value

    def _write_relabelled(self, source: Path, target: Path, **labels: str) -> bool:
        """Write a file with other labels and all else kept; return False if the user declines."""
        original = read_text_file(source)
        written = WrittenLevel.read(self._level_type, original.text).value
        text = written.edited(evolve(written.level, **labels)).text  # type: ignore[arg-type]
        file = file_to_save(self._questions, level_name(written.level), original, text)
        if file is not None:
            write_atomically(target, file.data)
        return file is not None

    def _duplicate(self, path: Path, place: int) -> None:
        if not self._unsaved_edits.may_copy([path]):
            return
        copy = None
        with self._changing(path):
            level = self._read(path)
            name = copy_name(level)
            target = own_levels.free_path(self._files.folder, evolve(level, name=name))
            if self._write_relabelled(path, target, name=name):
                self._ownership.note(target, self._ownership.taken_from(path))
                own_levels.put_in_place(target, place + 1)
                copy = target
        if copy is not None:
            self.show(copy)

    def _ask_name(self, path: Path, level: Level) -> None:
        if not self._ownership.may_rename(path, level_name(level)):
            return
        sheet = NameSheet(tr("The level's name"), level.name, level.author)

        def rename() -> None:
            name = cleaned(sheet.name.text())
            author = cleaned(sheet.author.text())
            with self._changing(path):
                if self._write_relabelled(path, path, name=name, author=author):
                    self.relabelled.emit(path, {"name": name, "author": author})

        choices = [Choice(tr("Rename"), rename, "edit")]
        self._page.show_sheet(tr("Rename"), sheet, partial(self.show, path), sheet.name, choices)

    def _export(self, path: Path) -> None:
        if not self._unsaved_edits.may_copy([path]):
            return
        with self._changing(path):
            name = f"{own_levels.file_stem(self._read(path))}.txt"
            data = read_text_file(path).data
            copy = self._files.save_as(tr("Export Level"), name, data, "level", [path])
            if copy is not None:
                self._notices.tell(
                    tr("A copy is saved as {}.").format(copy), Topic.SAVED, good=True
                )
