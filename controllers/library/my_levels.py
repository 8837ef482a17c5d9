"""My Levels: the user's own levels, and what can be done with their files."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QWidget

from funfair.controllers.library.setup import LibrarySetup
from funfair.controllers.library.unsaved_edits import UnsavedEdits
from funfair.controllers.services.careful_saving import file_to_save
from funfair.controllers.services.notices import Topic
from funfair.models.i18n.level_words import shown_name
from funfair.models.i18n.translation import tr
from funfair.models.level.level import Level
from funfair.models.level.written_level import WrittenLevel
from funfair.models.storage import own_levels as files
from funfair.models.storage.files import reason, write_atomically
from funfair.models.text.decoding import read_text_file
from funfair.models.text.lines import cleaned
from funfair.models.text.problems import ReadError
from funfair.views.input.shortcuts import shortcut_name
from funfair.views.library.sheets import NameSheet, level_name
from funfair.views.shell.commands import Choice
from funfair.views.widgets.controls import STRETCH, Button, holder, label, row
from funfair.views.widgets.picker import Picker
from funfair.views.widgets.tile import Tile, TileOption, icon_picture

_FIRST_LEVEL_TILE = 1


class MyLevels:
    """A group of the picker. Nothing here destroys a file: a deleted one is only moved aside."""

    def __init__(
        self,
        setup: LibrarySetup,
        unsaved_edits: UnsavedEdits,
        make_pack: Callable[[], object],
        deleted: Callable[[Path], object],
        relabelled: Callable[[Path, dict[str, str]], object],
    ) -> None:
        self._setup = setup
        self._services = setup.services
        self._kind = setup.replays.LEVEL
        self._make_pack = make_pack
        self._tell_deleted = deleted
        self._tell_relabelled = relabelled
        self._unsaved_edits = unsaved_edits
        self._shown: list[tuple[Path, Level | None]] = []
        self._marked: list[Path] = []
        self._folder = files.own_folder(setup.services.files.folder, self._kind)
        self._deleted: list[tuple[Path, Path, int]] = []  # where each is, was, and stood

    @property
    def name(self) -> str:
        """The group's name."""
        return tr("My Levels")

    def show(self, focus: Path | None = None) -> None:
        """Show the group as it is now, with the focus on a level's tile."""
        if self._picker() is None:
            self._setup.ways.show_picker(self.name)
        if picker := self._picker():
            paths = files.own_paths(self._folder)
            picker.refresh(_FIRST_LEVEL_TILE + paths.index(focus) if focus in paths else None)

    def refresh_if_stale(self) -> None:
        """Bring the group up to date if it is showing, and its files or marks have changed."""
        if self._picker() and (self.levels() != self._shown or self._unsaved() != self._marked):
            self.show()

    def levels(self) -> list[tuple[Path, Level | None]]:
        """Return each file in order, with its level if it can be read."""
        return files.own_levels(self._services.files.folder, self._kind)

    def tiles(self) -> list[Tile]:
        """Return the way to the editor, and then the levels."""
        common = [TileOption(tr("Undo Delete"), self.undo_delete, "Ctrl+Z")] * bool(self._deleted)
        common.append(TileOption(tr("Show in Folder"), self.show_folder))
        make = partial(
            self._setup.ways.edit, self._kind(author=self._services.preferences.signature), None
        )
        first = Tile(
            title=self._setup.make_title, paint=icon_picture("add"), action=make, options=common
        )
        self._shown = self.levels()
        self._marked = self._unsaved()
        tiles = [first]
        for place, (path, level) in enumerate(self._shown):
            tile = self._tile(place, path, level, common)
            tiles.append(evolve(tile, badge=tr("Unsaved")) if path in self._marked else tile)
        return tiles

    def footer(self) -> QWidget:
        """Return what stands under the tiles."""
        hint = label(tr("A level's dots rename, move, copy, send or delete it."), "muted")
        return holder(row(hint, STRETCH, Button(tr("Make a pack…"), "share", self._make_pack)))

    def has(self, level: Level) -> bool:
        """Return whether there is one just like this, but perhaps for its proof."""
        return any(own and evolve(own, proof=level.proof) == level for _, own in self.levels())

    def add(self, level: Level, data: bytes = b"") -> bool:
        """Keep a level that came from elsewhere, as the bytes of its own file if it has one."""
        path = files.free_path(self._services.files.folder, level)
        if not self.has(level):
            if not self._services.files.write_file(path, data or level.to_text().encode()):
                return False
            files.put_last(path)
        self._services.notices.tell(
            tr("{} is in My Levels.").format(level_name(level)), Topic.SAVED, good=True
        )
        return True

    def undo_delete(self) -> None:
        """Bring back the level that was deleted last, to the place that it had."""
        if self._deleted:
            aside, path, place = self._deleted.pop()
            path = files.unused_path(path)
            with self._changing(path):
                files.put_in_place(aside.rename(path), place)

    def show_folder(self) -> None:
        """Open the folder in the system's file manager, or else say where it is."""
        if not self._unsaved_edits.may_copy(files.own_paths(self._folder)):
            return
        with self._changing(None):
            self._folder.mkdir(parents=True, exist_ok=True)
            QDesktopServices.openUrl(QUrl.fromLocalFile(self._folder))
            self._services.notices.tell(
                tr("Your levels are in {}.").format(self._folder), Topic.SAVED, good=True
            )

    def _tile(self, place: int, path: Path, level: Level | None, common: list[TileOption]) -> Tile:
        setup = self._setup
        open_it = partial(self._services.shell.open_file, path)
        options = [
            TileOption(tr("Move Earlier"), partial(self._move, path, place - 1), "Ctrl+Left"),
            TileOption(tr("Move Later"), partial(self._move, path, place + 1), "Ctrl+Right"),
            TileOption(tr("Delete"), partial(self._delete, path, place, level), "Delete"),
            *common,
        ]
        if level is None:
            return Tile(
                title=path.name, paint=icon_picture("warning"), action=open_it, options=options
            )
        edit = partial(setup.ways.edit, level, path)
        options[:0] = [
            TileOption(tr("Edit"), edit, "F5"),
            TileOption(tr("Rename…"), partial(self._ask_name, path, level), "F2"),
            TileOption(tr("Duplicate"), partial(self._duplicate, path, place), "Ctrl+D"),
            TileOption(tr("Export…"), partial(self._export, path), "Ctrl+Shift+S"),
        ]
        if not level.fatal_fault():
            return setup.tile(level, open_it, options, partial(self.show, path))
        return Tile(
            title=level_name(level),
            caption=tr("Unfinished"),
            paint=setup.paint(level),
            action=edit,
            options=options,
        )

    def _unsaved(self) -> list[Path]:
        return [path for path, _ in self._shown if self._unsaved_edits.are_to(path)]

    def _picker(self) -> Picker | None:
        card = self._setup.page.sheet.card
        body = card and card.body
        return body if isinstance(body, Picker) and body.group == self.name else None

    @contextmanager
    def _changing(self, focus: Path | None) -> Iterator[None]:
        """Say why a change failed, if it did, and show the result either way."""
        self._services.notices.withdraw(Topic.SAVED)
        try:
            yield
        except (OSError, ReadError) as error:
            self._services.notices.tell(
                tr("That couldn't be done: {}.").format(reason(error)), Topic.SAVED
            )
        self.show(focus)

    def _move(self, path: Path, place: int) -> None:
        with self._changing(path):
            files.put_in_place(path, place)

    def _delete(self, path: Path, place: int, level: Level | None) -> None:
        with self._changing(None):
            self._tell_deleted(path)
            self._deleted.append((files.set_aside(path), path, place))
            told = tr("{} is deleted. {}, or Undo Delete under any tile's dots, brings it back.")
            name = level_name(level) if level else path.name
            self._services.notices.tell(
                told.format(name, shortcut_name("Ctrl+Z")), Topic.SAVED, good=True
            )

    def _read(self, path: Path) -> Level:
        """Return the level that a file holds now. Raises `ReadError`."""
        return self._kind.read(read_text_file(path).text, playable=False).value

    def _write_relabelled(self, source: Path, target: Path, **labels: str) -> bool:
        """Write a file with other labels and all else kept; return False if the user declines."""
        original = read_text_file(source)
        written = WrittenLevel.read(self._kind, original.text).value
        text = written.edited(evolve(written.level, **labels)).text  # type: ignore[arg-type]
        file = file_to_save(self._services.questions, level_name(written.level), original, text)
        if file is not None:
            write_atomically(target, file.data)
        return file is not None

    def _duplicate(self, path: Path, place: int) -> None:
        if not self._unsaved_edits.may_copy([path]):
            return
        copy = None
        with self._changing(path):
            level = self._read(path)
            name = tr("{} (copy)").format(shown_name(level.name) or tr("Untitled"))
            target = files.free_path(self._services.files.folder, evolve(level, name=name))
            if self._write_relabelled(path, target, name=name):
                files.put_in_place(target, place + 1)
                copy = target
        if copy is not None:
            self.show(copy)

    def _ask_name(self, path: Path, level: Level) -> None:
        sheet = NameSheet(tr("The level's name"), level.name, level.author)

        def rename() -> None:
            name = cleaned(sheet.name.text())
            author = cleaned(sheet.author.text())
            with self._changing(path):
                if self._write_relabelled(path, path, name=name, author=author):
                    self._tell_relabelled(path, {"name": name, "author": author})

        choices = [Choice(tr("Rename"), rename, "edit")]
        self._setup.page.show_sheet(
            tr("Rename"), sheet, partial(self.show, path), sheet.name, choices
        )

    def _export(self, path: Path) -> None:
        if not self._unsaved_edits.may_copy([path]):
            return
        with self._changing(path):
            name = f"{files.file_stem(self._read(path))}.txt"
            data = read_text_file(path).data
            if copy := self._services.files.save_as(
                tr("Export Level"), name, data, "level", [path]
            ):
                self._services.notices.tell(
                    tr("A copy is saved as {}.").format(copy), Topic.SAVED, good=True
                )
