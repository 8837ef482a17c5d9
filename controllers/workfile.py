"""The file that an editor works on: saving, prompting, recovery, and changes on disk."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, QTimer, Signal

from funfair.controllers.recovery import Recovery, Unsaved
from funfair.controllers.services import Services
from funfair.models.files import reason
from funfair.models.text.decoding import TextFile, TextStyle, read_text_file
from funfair.models.text.problems import ReadError
from funfair.views.i18n import tr

_RECOVERY_MILLISECONDS = 1000
_SETTLE_MILLISECONDS = 150


class WorkFile(QObject):
    """Every editor's file. The editor gives its work as text, and calls `touch` when it changes.

    Attributes:
        changed: Emitted when the name, or whether there are unsaved edits, may have changed.
        reloaded: Emitted with the new text when the file on disk has taken the editor's place.
        saved: Emitted after each save.
        choose_path: Asks where a file that has no place yet should go.
        may_save: Asked before each save, for an editor that has something to warn of.
    """

    changed = Signal()
    reloaded = Signal(str)
    saved = Signal()

    def __init__(
        self, parent: QObject, services: Services, kind: str, text: Callable[[], str]
    ) -> None:
        super().__init__(parent)
        self.path: Path | None = None
        self.name = ""
        self.modified = False
        self.choose_path: Callable[[], Path | None] = self._ask_for_path
        self.may_save: Callable[[], bool] = lambda: True
        self._services = services
        self._text = text
        self._style = TextStyle()
        self._on_disk: str | None = None
        self._unedited: str | None = None
        self._asking = False
        self._recovery = Recovery(services.folder, kind)
        self._watcher: QFileSystemWatcher | None = None
        self._recovery_timer = QTimer(self, singleShot=True, interval=_RECOVERY_MILLISECONDS)
        self._recovery_timer.timeout.connect(self.keep_copy)
        self._disk_timer = QTimer(self, singleShot=True, interval=_SETTLE_MILLISECONDS)
        self._disk_timer.timeout.connect(self._look_at_disk)

    def title(self) -> str:
        """Return the name, marked if there are unsaved edits."""
        return f"{self.name} •" if self.modified else self.name

    def begin(self, file: TextFile, path: Path | None, name: str = "") -> None:
        """Start on a file, once the editor shows it."""
        self._on_disk, self._unedited = file.text, self._text()
        self._recovery.discard()
        self._adopt(file.style, path, name, modified=False)

    def recover(self) -> str | None:
        """Take up what a crash left unsaved, and return its text for the editor to show."""
        unsaved = self._recovery.adopt_orphan()
        if unsaved is None:
            return None
        self._on_disk = self._unedited = None
        self._adopt(unsaved.file.style, unsaved.path, "", modified=True)
        self._on_disk = on_disk.text if (on_disk := self._read_disk()) else None
        message = tr("Funfair didn't close properly. Your unsaved work on {} has been recovered.")
        self._services.tell(message.format(self.name), "recovery")
        return unsaved.file.text

    def detach(self) -> None:
        """Forget the file: the work is now something else, and unsaved."""
        self._on_disk = self._unedited = None
        self._adopt(TextStyle(), None, "", modified=False)
        self.touch()

    def touch(self) -> None:
        """Note an edit."""
        modified = self._text() != self._unedited
        if modified != self.modified:
            self.modified = modified
            self.changed.emit()
        if not self._recovery_timer.isActive():  # steady typing must not put the copy off
            self._recovery_timer.start()

    def keep_copy(self) -> None:
        """Bring the recovery copy up to date."""
        if not self.modified:
            self._recovery.discard()
            return
        try:
            self._recovery.keep(Unsaved(TextFile(self._text(), self._style), self.path))
        except OSError as error:
            message = tr("Funfair can't keep a recovery copy of your work ({}). Save often.")
            self._services.tell(message.format(reason(error)), "recovery")

    def save(self) -> bool:
        """Save, asking where if need be; return whether it was saved."""
        return self.may_save() and self._write(self.path or self.choose_path())

    def save_as(self) -> bool:
        """Save under another name; return whether it was saved."""
        return self.may_save() and self._write(self._ask_for_path())

    def may_discard(self) -> bool:
        """Return whether the work may be replaced or closed, asking first if it is unsaved."""
        if not self.modified:
            return True
        answer = self._services.ask(
            tr("{} has changes that aren't saved.").format(self.name),
            {"save": tr("Save"), "discard": tr("Discard them"), "cancel": tr("Cancel")},
        )
        return self.save() if answer == "save" else answer == "discard"

    def close(self) -> None:
        """Stop watching, and drop the recovery copy: the user has had their say."""
        self._recovery.discard()
        self._disk_timer.stop()
        self._adopt(self._style, None, self.name, modified=False)

    def _ask_for_path(self) -> Path | None:
        return self._services.choose_file_to_save(tr("Save As"), str(self.path or self.name))

    def _write(self, path: Path | None) -> bool:
        text = self._text()
        if path is None or not self._services.write_file(path, self._style.encode(text)):
            return False
        self._services.remember_file(path)
        self.begin(TextFile(text, self._style), path.absolute())
        self.saved.emit()
        return True

    def _adopt(self, style: TextStyle, path: Path | None, name: str, modified: bool) -> None:
        self._style, self.path, self.modified = style, path, modified
        self.name = path.name if path else name or tr("untitled.txt")
        self._recovery_timer.stop()
        self._watch()
        self.changed.emit()

    def _watch(self) -> None:
        if self._watcher is None:
            if self.path is None:
                return
            self._watcher = QFileSystemWatcher(self)
            self._watcher.fileChanged.connect(lambda: self._disk_timer.start())
            self._watcher.directoryChanged.connect(lambda: self._disk_timer.start())
        # An editor's atomic save replaces the file, which only its folder's watch survives.
        paths = (self.path, self.path.parent) if self.path else ()
        wanted = {str(path) for path in paths if os.access(path, os.R_OK)}
        watched = {*self._watcher.files(), *self._watcher.directories()}
        for path in watched - wanted:
            self._watcher.removePath(path)
        for path in wanted - watched:
            self._watcher.addPath(path)

    def _read_disk(self) -> TextFile | None:
        try:
            return read_text_file(self.path) if self.path and self.path.is_file() else None
        except (ReadError, OSError):
            return None

    def _look_at_disk(self) -> None:
        if self._asking:
            self._disk_timer.start()
            return
        self._watch()
        file = self._read_disk()
        if file is None or file.text == self._on_disk:
            return
        self._on_disk = file.text
        if self.modified and not self._wants_reload():
            self._unedited = None  # even with every edit undone, it now differs from the file
            return
        self.reloaded.emit(file.text)
        self.begin(file, self.path)

    def _wants_reload(self) -> bool:
        self._asking = True
        answer = self._services.ask(
            tr("{} has changed on disk, and you have unsaved edits here.").format(self.name),
            {"reload": tr("Reload, losing my edits"), "keep": tr("Keep my edits")},
            default="keep",
        )
        self._asking = False
        return answer == "reload"
