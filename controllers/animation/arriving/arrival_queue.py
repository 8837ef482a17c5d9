"""Adds what arrives to the film, in order, reading each thing away from the GUI thread."""

from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QWidget

from funfair.controllers.animation.arriving.arrivals import Arrival, PastedElements
from funfair.controllers.animation.lengthening import lengthening
from funfair.controllers.animation.media_files import MediaFiles
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.models.animation.arriving.additions import Addition
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.text_states import Unreadable, UpToDate
from funfair.models.i18n.translation import tr
from funfair.models.pictures.picture import PixelSize
from funfair.models.storage.files import reason
from funfair.models.text.problems import ReadError

_DIALOG_POLL_MILLISECONDS = 100


class _ReadArrival(NamedTuple):
    """An arrival's elements, and the canvas that they were placed for."""

    addition: Addition
    canvas: PixelSize


class _Edit(NamedTuple):
    """A patch, or the text to put at a cursor, and what it was made for."""

    change: ScriptPatch | str
    script: Script | None
    folder: Path | None


class ArrivalQueue(QObject):
    """Takes each arrival through three steps: it is read, made an edit, and applied.

    The user may work meanwhile. A step is done again if the film is no longer as it found it.

    Attributes:
        added: Emitted with an `Arrival` and its `Addition`, once the text has it.
        refused: Emitted with a sentence for each thing that was refused since the queue was empty.
    """

    added = Signal(object, object)
    refused = Signal(list)

    def __init__(
        self,
        page: QWidget,
        notices: Notices,
        preview: PreviewController,
        media: MediaFiles,
        apply: Callable[[ScriptPatch], None],
    ) -> None:
        super().__init__(preview)
        self._page = page
        self._notices = notices
        self._preview = preview
        self._media = media
        self._apply = apply
        self._arrivals: deque[Arrival] = deque()  # an arrival stays at the front until it is in
        self._read: _ReadArrival | None = None
        self._edit: _Edit | None = None
        self._refusals: list[str] = []
        self._worker = Worker(self)
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)
        preview.updated.connect(self.resume)

    @property
    def busy(self) -> bool:
        """Whether anything is on its way."""
        return bool(self._arrivals)

    def add(self, arrival: Arrival) -> None:
        """Put something at the back of the queue."""
        if not self._arrivals:
            self._refusals = []
            self._notices.withdraw(Topic.NOT_ADDED)
        self._arrivals.append(arrival)
        self._advance()

    def resume(self) -> None:
        """Go on soon, as the text has been read or the page is on show again."""
        if self._arrivals:
            self._timer.start(0)

    def abandon(self) -> None:
        """Drop whatever is on its way, since the film is going."""
        self._worker.cancel()
        while self._arrivals:
            self._refuse(tr("the film was closed first"))

    def _advance(self) -> None:
        """Take the next step, unless something is in its way."""
        if not self._arrivals or self._worker.busy or not self._page.isVisible():
            return
        if QApplication.activeModalWidget():  # the film must not change under a question about it
            self._timer.start(_DIALOG_POLL_MILLISECONDS)
            return
        text = self._preview.state.text
        if _cursor_of(self._arrivals[0]) is not None:
            self._take_step(None)
        elif isinstance(text, UpToDate):
            self._take_step(text.script)
        elif isinstance(text, Unreadable):
            self._refuse(tr("the film's text can't be read; mend it, or undo"))
        else:
            self._preview.read_if_needed()

    def _take_step(self, script: Script | None) -> None:
        """`script` is None for text that goes in at a cursor, whatever the film."""
        canvas = self._preview.state.film.size
        edit = self._edit
        if self._read is None or self._read.canvas != canvas:
            self._start_reading(canvas)
        elif edit is None or edit.script is not script or edit.folder != self._media.folder():
            self._start_edit(self._read.addition, script)
        else:
            self._land(self._read.addition, edit.change)

    def _start_reading(self, canvas: PixelSize) -> None:
        arrival = self._arrivals[0]
        if arrival.source is not None:
            message = tr("Adding {}…").format(arrival.source.name)
        else:
            message = tr("Pasting…")
        self._notices.tell(message, Topic.ADDING, good=True)
        self._edit = None
        self._start(lambda: _ReadArrival(arrival.read(canvas), canvas))

    def _start_edit(self, addition: Addition, script: Script | None) -> None:
        folder = self._media.folder()
        try:
            if addition.media:
                folder = self._media.folder_to_add_to()
        except OSError as error:
            self._step_finished(error)
            return
        if script is None:
            self._start(lambda: _Edit(addition.copy_media(folder), None, folder))
        else:
            frame = self._preview.frame
            self._start(lambda: _Edit(addition.patch(script, folder, frame), script, folder))

    def _start(self, step: Callable[[], _ReadArrival | _Edit]) -> None:
        self._worker.start(lambda _: step(), self._step_finished, expected=(Exception,))

    def _step_finished(self, outcome: _ReadArrival | _Edit | Exception) -> None:
        if isinstance(outcome, _ReadArrival):
            self._read = outcome
        elif isinstance(outcome, _Edit):
            self._edit = outcome
        elif isinstance(outcome, ReadError):
            self._refuse(outcome)
        elif isinstance(outcome, OSError):
            self._refuse(tr("a file can't be copied: {}").format(reason(outcome)))
        else:  # a fault of ours with one arrival must not hold up the others
            self._refuse(tr("something went wrong in Funfair"))
            raise outcome
        self._advance()

    def _land(self, addition: Addition, change: ScriptPatch | str) -> None:
        arrival = self._take_first()
        if isinstance(change, ScriptPatch):
            self._apply(change)
            if new_length := addition.new_length(change.script):
                self._notices.tell(lengthening(change.script, new_length), Topic.STUDIO)
        elif (cursor := _cursor_of(arrival)) is not None:
            cursor.insertText(change)
        self.added.emit(arrival, addition)

    def _refuse(self, why: object) -> None:
        self._refusals.append(self._take_first().refusal(why))
        self.refused.emit(self._refusals)

    def _take_first(self) -> Arrival:
        arrival = self._arrivals.popleft()
        self._read = None
        self._edit = None
        self._notices.withdraw(Topic.ADDING)
        self.resume()
        return arrival


def _cursor_of(arrival: Arrival) -> QTextCursor | None:
    return arrival.cursor if isinstance(arrival, PastedElements) else None
