"""Brings files to the window: chosen, dropped, recent, shipped, or handed over from outside."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog

from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.services import Services
from funfair.models.animation.translating import tr_animation, translated
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.storage.shipped import shipped_files, shipped_path, shipped_text, title_of
from funfair.models.text.decoding import TextFile, read_text_file
from funfair.models.text.problems import ReadError
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.window import MainWindow

if TYPE_CHECKING:
    from funfair.controllers.shell.handover import HandoverServer


class FileOpener(Worker):
    """Reads one file at a time, away from the GUI thread.

    Attributes:
        waiting: The last file that came from outside while a dialog was open.
    """

    def __init__(
        self,
        window: MainWindow,
        services: Services,
        show: Callable[[Document], object],
        offer_to_editor: Callable[[Path], bool],
    ) -> None:
        """Take what shows a document, and what may take up a file that was refused."""
        super().__init__(window)
        self._window, self._services = window, services
        self._show, self._offer_to_editor = show, offer_to_editor
        self._server: HandoverServer | None = None
        self.waiting: Path | None = None
        window.submenu_opening.connect(self._fill_submenu)
        window.file_dropped.connect(self.open_file)
        window.activation_changed.connect(self._activation_changed)

    def ask_to_open(self) -> None:
        """Let the user choose a file."""
        if path := dialogs.choose_file_to_open(self._window, self._services.last_folder()):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        """Show a file in its tab."""
        read = self._services.read_document
        self._open(path.name, lambda: read(read_text_file(path), path.absolute()), path=path)

    def open_example(self, name: str, folder: str = "animation") -> None:
        """Show one of the animations that ship with the app. Save will ask where."""
        read, path = self._services.read_document, shipped_path(folder, name)
        file = TextFile(translated(shipped_text(folder, name)))
        self._open(name, lambda: evolve(read(file, path), path=None), name)

    def receive(self, path: Path) -> None:
        """Take a file from outside. Under a dialog it waits: that may be about the work."""
        self._window.come_forward()
        if isinstance(dialog := QApplication.activeModalWidget(), QDialog):
            self.waiting = path
            dialog.finished.connect(lambda: QTimer.singleShot(0, self, self._take_waiting))
        else:
            self.open_file(path)

    def _take_waiting(self) -> None:
        if self.waiting is not None and self._window.isVisible():
            path, self.waiting = self.waiting, None
            self.receive(path)

    def listen_for_launches(self) -> None:
        """From now on, take the file of any later launch."""
        from funfair.controllers.shell.handover import HandoverServer

        with suppress(ImportError):
            self._server = HandoverServer(self)
            self._server.received.connect(self.receive)

    def close(self) -> None:
        """Open nothing more."""
        self.cancel()
        if self._server is not None:
            self._server.close()
        self._server = None

    def _activation_changed(self, active: bool) -> None:
        if active and self._server is not None:
            self._server.listen()  # of two windows, the one that was used last gets the files

    def _open(
        self, name: str, read: Callable[[], Document], example: str = "", path: Path | None = None
    ) -> None:
        def opened(outcome: Document | ReadError) -> None:
            self._window.unsetCursor()
            if not isinstance(outcome, ReadError):
                self._services.tell("", "open")
                self._show(evolve(outcome, example=example))
            elif not (path and self._offer_to_editor(path.absolute())):
                message = tr("Can't open {file}: {reason}.").format(file=name, reason=outcome)
                self._services.tell(message, "open")

        self._window.setCursor(Qt.CursorShape.BusyCursor)
        self.start(lambda _: read(), opened, (ReadError,))

    def _fill_submenu(self, command: Command) -> None:
        if command is Command.RECENT:
            paths = [Path(str(name)) for name in self._services.preferences.recent_files]
            choices = [
                Choice(f"{path.name}  ({path.parent})", partial(self.open_file, path))
                for path in paths
            ]
        else:
            folder = "lessons" if command is Command.LESSONS else "animation"
            choices = [
                Choice(title_of(name, tr_animation), partial(self.open_example, name, folder))
                for name in shipped_files(folder, ".txt")
            ]
        self._window.fill_submenu(command, choices)
