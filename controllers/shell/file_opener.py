"""Opens files in their tabs: chosen, dropped, recent, shipped, or handed over from outside."""

from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve, frozen
from PySide6.QtCore import QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtWidgets import QApplication, QDialog

from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.long_notices import LongNotice
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.user_files import UserFiles
from funfair.controllers.shell.opening_report import FileKey, OpeningReport
from funfair.controllers.shell.tab_spec import TabSpec, read_or_import
from funfair.controllers.tab import Offer
from funfair.models.animation.translating import tr_animation, translated
from funfair.models.documents.document import Document
from funfair.models.i18n.translation import tr
from funfair.models.storage.folder_walk import is_folder
from funfair.models.storage.shipped import shipped_files, shipped_path, shipped_text, title_of
from funfair.models.text.decoding import TextFile
from funfair.models.text.problems import Problem, ReadError, for_recipient
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Choice, Command
from funfair.views.shell.raising import come_forward
from funfair.views.shell.window import MainWindow

if TYPE_CHECKING:
    from funfair.controllers.shell.handover import HandoverServer
    from funfair.models.results.delivery import Delivery

# A read may never end, as of a pipe, so the files behind it wait only for this long.
_READ_TIMEOUT_MILLISECONDS = 10_000
# A file manager starts a process for each file. Files that arrive this close together are a batch.
_BATCH_MILLISECONDS = 3000
_FILM_SUFFIX = ".txt"
_PACK_SUFFIX = ".pack"


@frozen
class _Request:
    """A file to open: one with a path, or else a shipped example or something pasted.

    Attributes:
        may_join: Whether the current tab may add it to its work, rather than have it opened.
        unsorted: The files that `read` sorts, if it is for a `Delivery`.
    """

    name: str
    read: Callable[[], "Document | Delivery | Path"]
    path: Path | None = None
    may_join: bool = False
    unsorted: Sequence[Path] = ()

    @property
    def key(self) -> FileKey:
        """The file's absolute path, or the example's name."""
        return self.name if self.path is None else self.path.absolute()


class FileOpener(QObject):
    """Opens files in the order that they came, reading each away from the GUI thread.

    Files wait while a dialog is open, since it may be about the work that a file would replace.

    Attributes:
        progress_file_opened: Emitted with the path of a progress file, which no tab shows.
    """

    progress_file_opened = Signal(object)

    def __init__(
        self,
        window: MainWindow,
        files: UserFiles,
        notices: Notices,
        preferences: Preferences,
        specs: Sequence[TabSpec],
        show: Callable[[Document], bool],
        offer_to_editor: Callable[[Path], tuple[Offer, str]],
        add_to_work: Callable[[Path], bool],
    ) -> None:
        """Connect to the window's menus, and to what is dropped on it.

        Args:
            window: Where files are dropped.
            files: Reads a file's text as a document.
            notices: Tells the user which files are not on show.
            preferences: Holds the list of recent files.
            specs: The tabs, which may import other programs' files.
            show: Shows a document, and returns False if the user chose not to after all.
            offer_to_editor: Offers a refused file to the current tab, whose name it also returns.
            add_to_work: Offers a dropped picture to the current tab, and returns True if taken.
        """
        super().__init__(window)
        self._window = window
        self._files = files
        self._notices = notices
        self._preferences = preferences
        self._specs = specs
        self._show = show
        self._add_to_work = add_to_work
        self._offer_to_editor = offer_to_editor
        self._server: HandoverServer | None = None
        self._reader = Worker(self)
        self._queue: deque[_Request] = deque()  # a request stays at the front while it is read
        self._is_showing = False
        self._report = OpeningReport()
        title = tr("Files that are not on show")
        self._report_notice = LongNotice(notices, Topic.NOT_OPENED, window, title)
        self._read_timeout = QTimer(self, singleShot=True)
        self._read_timeout.timeout.connect(self._skip_slow_file)
        self._batch_timer = QTimer(self, singleShot=True)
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
        single = [request.path for request in self._queue if request.path is not None]
        return single + [path for request in self._queue for path in request.unsorted]

    def ask_to_open(self) -> None:
        """Let the user choose a file."""
        path = dialogs.choose_file_to_open(self._window, self._files.last_folder())
        if path is not None:
            self.open_file(path)

    def open_file(self, path: Path) -> None:
        """Show a file in its tab."""
        self.open_files([path])

    def open_files(self, paths: Sequence[Path], on_pack: Document | None = None) -> None:
        """Show each file in its tab, or in a pack's table, and name any that is not on show."""
        self._begin_report()
        has_pack = len(paths) > 1 and any(path.suffix.lower() == _PACK_SUFFIX for path in paths)
        if on_pack is not None or has_pack or any(is_folder(path) for path in paths):
            from funfair.models.results.delivery import sort_delivery

            sort = partial(sort_delivery, paths, on_pack, self._files.read_document)
            self._queue.append(_Request(paths[0].name, sort, unsorted=paths))
        else:
            self._queue.extend(self._requests_for(paths))
        self._read_next()

    def drop_files(self, paths: Sequence[Path], on_pack: Document | None = None) -> None:
        """Open files. If all are pictures or sounds, the current tab may take each instead."""
        from funfair.models.animation.values.pictures import DRAWING_SUFFIXES, PHOTO_SUFFIXES
        from funfair.models.animation.values.sounds import SOUND_SUFFIXES

        suffixes = DRAWING_SUFFIXES + PHOTO_SUFFIXES + SOUND_SUFFIXES
        if not all(path.suffix.lower() in suffixes for path in paths):
            self.open_files(paths, on_pack)
            return
        self._begin_report()
        for path in paths:
            self._queue.append(evolve(self._request_for(path), may_join=True))
        self._read_next()

    def open_without_path(self, name: str, read: Callable[[], Document]) -> None:
        """Show what a function reads. Save will ask where."""
        self._begin_report()
        self._queue.append(_Request(name, read))
        self._read_next()

    def open_example(self, name: str, folder: str = "animation") -> None:
        """Show one of the animations that ship with the app. Save will ask where."""
        path = shipped_path(folder, name)
        file = TextFile(translated(shipped_text(folder, name)))
        read_document = self._files.read_document

        def read() -> Document:
            return evolve(read_document(file, path), path=None, example=name)

        self.open_without_path(name, read)

    def receive(self, path: Path, activation_token: str = "") -> None:
        """Open a file from outside the app. It shares a report with any that came just before."""
        come_forward(self._window, activation_token)
        if not self._batch_timer.isActive():
            self._begin_report()
        self._batch_timer.start(_BATCH_MILLISECONDS)
        self._queue.append(self._request_for(path))
        self._read_next()

    def listen_for_launches(self) -> None:
        """From now on, take the file of any later launch."""
        from funfair.controllers.shell.handover import HandoverServer

        with suppress(ImportError):  # QtNetwork may lack a system library
            self._server = HandoverServer(self, self._preferences.player)
            self._server.received.connect(self.receive)

    def close(self) -> None:
        """Open nothing more."""
        self._reader.cancel()
        self._read_timeout.stop()
        if self._server is not None:
            self._server.close()
        self._server = None

    def _activation_changed(self, active: bool) -> None:
        if active and self._server is not None:
            self._server.listen()  # of two windows, the one that was used last gets the files

    def _open_dropped(self, urls: Sequence[QUrl]) -> None:
        self.drop_files([Path(url.toLocalFile()) for url in urls if url.isLocalFile()])
        for url in urls:
            if not url.isLocalFile():
                self._report.refused(
                    url.toDisplayString(), url.toString(), tr("it is not on this computer")
                )
        if not self._queue:  # the files have joined the work, so no reading will end in a report
            self._tell_report()

    def _requests_for(self, paths: Sequence[Path]) -> list[_Request]:
        from funfair.models.animation.values.pictures import DRAWING_SUFFIXES

        has_film = any(path.suffix.lower() == _FILM_SUFFIX for path in paths)
        requests = []
        for path in paths:
            if has_film and path.suffix.lower() in DRAWING_SUFFIXES:
                reason = tr("it may be a picture of a film that came with it; open it by itself")
                self._report.refused(path.name, path.absolute(), reason)
            else:
                requests.append(self._request_for(path))
        return requests

    def _request_for(self, path: Path) -> _Request:
        return _Request(path.name, partial(self._read_file, path), path)

    def _read_file(self, path: Path) -> Document | Path:
        """Read a file, unless it is a progress file: then return its path."""
        from funfair.models.players.progress_signature import is_progress_file

        if is_progress_file(path):
            return path
        return read_or_import(self._specs, self._files.read_document, path)

    def _begin_report(self) -> None:
        """Forget the files that came before, unless some of them are still on their way."""
        if not (self._queue or self._is_showing):
            self._report = OpeningReport()
            self._batch_timer.stop()

    def _read_next(self) -> None:
        """Start to read the next file, unless a file or a dialog is still in its way."""
        if self._is_showing or not self._queue or not self._window.isVisible():
            return
        if not self.busy:
            if self._wait_for_dialog():
                return
            self._let_pictures_join()
            if not self._queue:
                return
            request = self._queue[0]
            self._window.setCursor(Qt.CursorShape.BusyCursor)
            self._reader.start(lambda _: request.read(), self._read_finished, expected=(Exception,))
        if len(self._queue) > 1 and not self._read_timeout.isActive():
            self._read_timeout.start(_READ_TIMEOUT_MILLISECONDS)

    def _let_pictures_join(self) -> None:
        """Give the current tab the dropped pictures at the front of the queue, if it wants them."""
        while self._queue:
            request = self._queue[0]
            if not (request.may_join and request.path and self._add_to_work(request.path)):
                return
            self._queue.popleft()

    def _wait_for_dialog(self) -> bool:
        """Return whether a dialog is open. If so, reading resumes when the dialog closes."""
        dialog = QApplication.activeModalWidget()
        if not isinstance(dialog, QDialog):
            return False
        dialog.finished.connect(lambda: QTimer.singleShot(0, self, self._read_next))
        return True

    def _skip_slow_file(self) -> None:
        self._reader.cancel()
        self._window.unsetCursor()
        reason = tr("it is slow to read and others were waiting; open it by itself")
        request = self._queue.popleft()
        self._report.refused(request.name, request.key, reason)
        self._read_next()

    def _read_finished(self, outcome: "Document | Delivery | Path | Exception") -> None:
        self._read_timeout.stop()
        self._window.unsetCursor()
        if self._wait_for_dialog():
            return  # the file is read again afterwards, as the dialog may save over it
        request = self._queue.popleft()
        self._is_showing = True  # a tab may ask a question, and more files come meanwhile
        try:
            self._deliver(request, outcome)
        except Exception:
            self._report.refused(request.name, request.key, tr("something went wrong in Funfair"))
            raise
        finally:  # a fault of ours with one file must not lose the others
            self._is_showing = False
            self._tell_report()
            self._read_next()

    def _deliver(
        self, request: _Request, outcome: "Document | Delivery | Path | Exception"
    ) -> None:
        self._notices.withdraw(Topic.OPENING)
        if isinstance(outcome, Document):
            if not self._show(outcome):
                self._report.declined(request.name)
            elif outcome.format.role != "results":  # which join a table, and replace nothing
                warnings = _warnings_in_notice(outcome)
                self._report.shown(request.name, request.key, outcome.tab.name, warnings)
        elif isinstance(outcome, Path):
            self.progress_file_opened.emit(outcome)
        elif isinstance(outcome, ReadError):
            self._deliver_unreadable(request, outcome)
        elif isinstance(outcome, Exception):
            raise outcome
        else:
            self._queue_sorted(outcome)

    def _queue_sorted(self, delivery: "Delivery") -> None:
        """Put sorted files first in the queue, with the class's last so that its table shows."""
        requests = self._requests_for(delivery.others)
        document = delivery.for_class
        if document is not None:
            requests.append(_Request(document.name, lambda: document))
        self._queue.extendleft(reversed(requests))

    def _deliver_unreadable(self, request: _Request, error: ReadError) -> None:
        """Offer a refused file to the editor, which can open a level that is not yet playable."""
        if request.path is not None:
            offer, tab_name = self._offer_to_editor(request.path.absolute())
            if offer is Offer.TAKEN:
                self._report.shown(request.name, request.key, tab_name)
                return
            if offer is Offer.DECLINED:
                self._report.declined(request.name)
                return
        self._report.refused(request.name, request.key, error)

    def _tell_report(self) -> None:
        self._report_notice.tell(self._report.sentences())

    def _fill_submenu(self, command: Command) -> None:
        if command is Command.RECENT:
            paths = [Path(str(name)) for name in self._preferences.recent_files]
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


def _warnings_in_notice(document: Document) -> Sequence[Problem]:
    """Return the warnings that a tab gives in a notice, which the next file's would replace."""
    if document.format.role == "animation":  # its tab lists the warnings itself
        return ()
    if document.format.role == "level":
        return document.warnings
    return for_recipient(document.warnings)
