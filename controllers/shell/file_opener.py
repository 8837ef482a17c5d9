"""Brings files to the window: chosen, dropped, recent, shipped, or handed over from outside."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve, frozen
from PySide6.QtCore import QObject, Qt, QTimer, QUrl
from PySide6.QtWidgets import QApplication, QDialog

from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.controllers.shell.opening_report import OpeningReport
from funfair.controllers.tab import Offer
from funfair.models.animation.translating import tr_animation, translated
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.storage.shipped import shipped_files, shipped_path, shipped_text, title_of
from funfair.models.text.decoding import TextFile, read_text_file
from funfair.models.text.problems import Problem, ReadError, for_recipient
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.unopened_files import UnopenedFilesDialog
from funfair.views.shell.window import MainWindow

if TYPE_CHECKING:
    from funfair.controllers.shell.handover import HandoverServer

# A read may never end, as of a pipe, so the files behind it wait only for this long.
_PATIENCE_MILLISECONDS = 10_000
# A file manager starts a process for each file, and they hand them over at about the same time.
_TOGETHER_MILLISECONDS = 3000
_LONGEST_NOTICE = 600


@frozen
class _Request:
    """A file to open: one with a path, or else a shipped example."""

    name: str
    read: Callable[[], Document]
    path: Path | None = None

    @property
    def source(self) -> object:
        """What tells it from any other file."""
        return self.name if self.path is None else self.path.absolute()


class FileOpener(QObject):
    """Opens files in the order that they came, reading each away from the GUI thread.

    Under a dialog they wait, since that may be about the work that a file would replace.
    """

    def __init__(
        self,
        window: MainWindow,
        services: Services,
        show: Callable[[Document], bool],
        offer_to_editor: Callable[[Path], tuple[Offer, str]],
    ) -> None:
        """Take the two ways to a tab.

        Args:
            window: Where files are dropped.
            services: What reads a file, and tells the user.
            show: Shows a document, and returns False if the user chose not to after all.
            offer_to_editor: Offers a refused file to the current tab, whose name it also returns.
        """
        super().__init__(window)
        self._window = window
        self._services = services
        self._show = show
        self._offer_to_editor = offer_to_editor
        self._server: HandoverServer | None = None
        self._reader = Worker(self)
        self._queue: deque[_Request] = deque()  # the first stays in it while it is read
        self._is_showing = False
        self._report = OpeningReport()
        self._long_report: UnopenedFilesDialog | None = None
        self._patience = QTimer(self, singleShot=True)
        self._patience.timeout.connect(self._give_up)
        self._together = QTimer(self, singleShot=True)
        window.submenu_opening.connect(self._fill_submenu)
        window.files_dropped.connect(self._open_dropped)
        window.activation_changed.connect(self._activation_changed)

    @property
    def busy(self) -> bool:
        """Whether a file is being read."""
        return self._reader.busy

    @property
    def waiting(self) -> list[Path]:
        """The files that have yet to be shown."""
        return [request.path for request in self._queue if request.path is not None]

    def ask_to_open(self) -> None:
        """Let the user choose a file."""
        if path := dialogs.choose_file_to_open(self._window, self._services.files.last_folder()):
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        """Show a file in its tab."""
        self.open_files([path])

    def open_files(self, paths: Iterable[Path]) -> None:
        """Show each file in its tab, and then name any that is not on show."""
        self._begin_report()
        self._queue.extend(map(self._request_for, paths))
        self._go_on()

    def open_example(self, name: str, folder: str = "animation") -> None:
        """Show one of the animations that ship with the app. Save will ask where."""
        read = self._services.files.read_document
        path = shipped_path(folder, name)
        file = TextFile(translated(shipped_text(folder, name)))
        self._begin_report()
        self._queue.append(
            _Request(name, lambda: evolve(read(file, path), path=None, example=name))
        )
        self._go_on()

    def receive(self, path: Path) -> None:
        """Take a file from outside. It is reported on with any that came just before it."""
        self._window.come_forward()
        if not self._together.isActive():
            self._begin_report()
        self._together.start(_TOGETHER_MILLISECONDS)
        self._queue.append(self._request_for(path))
        self._go_on()

    def listen_for_launches(self) -> None:
        """From now on, take the file of any later launch."""
        from funfair.controllers.shell.handover import HandoverServer

        with suppress(ImportError):
            self._server = HandoverServer(self)
            self._server.received.connect(self.receive)

    def close(self) -> None:
        """Open nothing more."""
        self._reader.cancel()
        self._patience.stop()
        if self._server is not None:
            self._server.close()
        self._server = None

    def _activation_changed(self, active: bool) -> None:
        if active and self._server is not None:
            self._server.listen()  # of two windows, the one that was used last gets the files

    def _open_dropped(self, urls: Sequence[QUrl]) -> None:
        self.open_files(Path(url.toLocalFile()) for url in urls if url.isLocalFile())
        for url in urls:
            if not url.isLocalFile():
                self._report.refused(
                    url.toDisplayString(), url.toString(), tr("it is not on this computer")
                )

    def _request_for(self, path: Path) -> _Request:
        read = self._services.files.read_document
        return _Request(path.name, lambda: read(read_text_file(path), path.absolute()), path)

    def _begin_report(self) -> None:
        """Forget the files that came before, unless some of them are still on their way."""
        if not (self._queue or self._is_showing):
            self._report = OpeningReport()
            self._together.stop()

    def _go_on(self) -> None:
        """Read the next file, if it is its turn."""
        if self._is_showing or not self._queue or not self._window.isVisible():
            return
        if not self.busy:
            if self._wait_for_dialog():
                return
            request = self._queue[0]
            self._window.setCursor(Qt.CursorShape.BusyCursor)
            self._reader.start(lambda _: request.read(), self._take, (Exception,))
        if len(self._queue) > 1 and not self._patience.isActive():
            self._patience.start(_PATIENCE_MILLISECONDS)

    def _wait_for_dialog(self) -> bool:
        """If a dialog is open, go on once it has closed, and return True."""
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QDialog):
            return False
        dialog.finished.connect(lambda: QTimer.singleShot(0, self, self._go_on))
        return True

    def _give_up(self) -> None:
        self._reader.cancel()
        self._window.unsetCursor()
        reason = tr("it is slow to read and others were waiting; open it by itself")
        request = self._queue.popleft()
        self._report.refused(request.name, request.source, reason)
        self._go_on()

    def _take(self, outcome: Document | Exception) -> None:
        self._patience.stop()
        self._window.unsetCursor()
        if self._wait_for_dialog():
            return  # the file is read again afterwards, as the dialog may save over it
        request = self._queue.popleft()
        self._is_showing = True  # a tab may ask a question, and more files come meanwhile
        try:
            self._deliver(request, outcome)
        except Exception:
            self._report.refused(
                request.name, request.source, tr("something went wrong in Funfair")
            )
            raise
        finally:  # a fault of ours with one file must not lose the others
            self._is_showing = False
            self._tell_report()
            self._go_on()

    def _deliver(self, request: _Request, outcome: Document | Exception) -> None:
        self._services.notices.withdraw(Topic.OPENING)
        if isinstance(outcome, Document):
            if self._show(outcome):
                self._report.shown(request.name, request.source, outcome.tab.name, _told(outcome))
            else:
                self._report.declined(request.name)
        elif isinstance(outcome, ReadError):
            self._deliver_unreadable(request, outcome)
        else:
            raise outcome

    def _deliver_unreadable(self, request: _Request, error: ReadError) -> None:
        """An editor may take up a level that can't be played yet."""
        if request.path is not None:
            offer, tab = self._offer_to_editor(request.path.absolute())
            if offer is Offer.TAKEN:
                self._report.shown(request.name, request.source, tab)
                return
            if offer is Offer.DECLINED:
                self._report.declined(request.name)
                return
        self._report.refused(request.name, request.source, error)

    def _tell_report(self) -> None:
        sentences = self._report.sentences()
        notice = " ".join(sentences)
        if len(notice) <= _LONGEST_NOTICE:
            self._services.notices.tell(notice, Topic.NOT_OPENED)
            return
        self._services.notices.withdraw(Topic.NOT_OPENED)
        if self._long_report is None:
            self._long_report = UnopenedFilesDialog(self._window)
        self._long_report.report.setPlainText("\n\n".join(sentences))
        self._long_report.show()
        self._long_report.raise_()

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


def _told(document: Document) -> Sequence[Problem]:
    """Return the warnings that a tab gives in a notice, which the next file's would replace."""
    if document.format.role == "animation":  # whose tab lists them
        return ()
    if document.format.role == "level":
        return document.warnings
    return for_recipient(document.warnings)
