"""Decides what becomes of a drawing, a photograph or a sound that is dropped, pasted or chosen."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from funfair.controllers.animation.arriving.arrival_queue import ArrivalQueue
from funfair.controllers.animation.arriving.arrivals import (
    PASTED_DRAWING,
    Arrival,
    DrawingFile,
    PastedDrawing,
    SoundFile,
    arrival_of_file,
    artwork_in,
)
from funfair.controllers.animation.arriving.drawing_documents import document_of_drawing
from funfair.controllers.animation.media_files import MediaFiles, sound_filter
from funfair.controllers.animation.preview import PreviewController
from funfair.controllers.editing.edited_file import EditedFile
from funfair.controllers.services.long_notices import LongNotice
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.models.animation.arriving.additions import Addition
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.studio_state import Mode
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem
from funfair.views.animation.import_report import ImportReport
from funfair.views.shell import dialogs


class ArtworkController(QObject):
    """Artwork joins a film that is the user's to change. Otherwise a drawing opens by itself.

    Attributes:
        queue: What is on its way into the film.
    """

    def __init__(
        self,
        services: Services,
        page: QWidget,
        file: EditedFile,
        preview: PreviewController,
        media: MediaFiles,
        apply: Callable[[ScriptPatch], None],
    ) -> None:
        super().__init__(preview)
        self._services = services
        self._page = page
        self._file = file
        self._preview = preview
        self._state = preview.state
        self._media = media
        self._report: ImportReport | None = None
        self.queue = ArrivalQueue(page, services.notices, preview, media, apply)
        self.queue.added.connect(self._note_addition)
        title = tr("What was not added")
        self._refusals = LongNotice(services.notices, Topic.NOT_ADDED, page, title)
        self.queue.refused.connect(self._tell_refusals)

    def take_file(self, path: Path) -> bool:
        """Deal with a dropped file, and return True; or leave it to be opened."""
        arrival = arrival_of_file(path, self._media.folder(), self._preview.frame)
        if isinstance(arrival, SoundFile) and not self._may_add():
            message = tr("A sound needs a film to go in: choose Edit, or File ▸ New.")
            self._services.notices.tell(message, Topic.NOT_ADDED)
            return True
        if arrival is None or not self._may_add():
            return False
        self.queue.add(arrival)
        return True

    def take_data(self, data: QMimeData, prefer_text: bool = False) -> bool:
        """Take any artwork in what was pasted or dropped, and return whether there was some."""
        arrivals = artwork_in(data, self._media.folder(), self._preview.frame, prefer_text)
        if self._may_add():
            for arrival in arrivals:
                self.queue.add(arrival)
        elif arrivals:
            self._open_by_itself(arrivals)
        return bool(arrivals)

    def paste(self) -> None:
        """Paste in the player, which takes only artwork."""
        data = QGuiApplication.clipboard().mimeData()
        if data is None or not self.take_data(data):
            message = tr("The clipboard holds no drawing. To paste anything else, choose Edit.")
            self._services.notices.tell(message, Topic.NOT_ADDED)

    def choose_drawing(self) -> None:
        """Ask for a drawing, and add it to the film."""
        folder = self._services.files.last_folder()
        path = dialogs.choose_file_to_open(self._page, folder, tr("Drawings (*.svg *.svgz)"))
        if path is not None:
            self.queue.add(DrawingFile(path.absolute()))

    def choose_sound(self) -> None:
        """Ask for a sound, and add it to the film where the playhead is now."""
        frame = self._preview.frame
        folder = self._file.path.parent if self._file.path else self._services.files.last_folder()
        path = dialogs.choose_file_to_open(self._page, folder, sound_filter())
        if path is not None:
            self.queue.add(SoundFile(path.absolute(), self._media.folder(), frame))

    def close_film(self) -> None:
        """Drop what was on its way into the film, and what was said about it."""
        self.queue.abandon()
        if self._report is not None:
            self._report.hide()

    def report(self, source: Path | None, notes: Sequence[Problem]) -> None:
        """List what an import kept as a picture or left out, if there was any such thing."""
        if not notes:
            return
        if self._report is None:
            self._report = ImportReport(self._page)
        self._report.add(tr("The pasted drawing") if source is None else source.name, notes)

    def _may_add(self) -> bool:
        is_users_own = self._file.path is not None or self._file.modified
        return is_users_own or self._state.mode is Mode.STUDIO

    def _open_by_itself(self, arrivals: Sequence[Arrival]) -> None:
        shell = self._services.shell
        first = arrivals[0]
        if isinstance(first, PastedDrawing):
            read_document = self._services.files.read_document
            read = partial(document_of_drawing, first.data, PASTED_DRAWING, None, read_document)
            shell.open_pasted(tr("the pasted drawing"), read)
        elif first.source is not None:
            shell.drop_files([arrival.source for arrival in arrivals if arrival.source])
        else:
            message = tr("A picture needs a film to go in: choose Edit, or File ▸ New.")
            self._services.notices.tell(message, Topic.NOT_ADDED)

    def _tell_refusals(self, sentences: Sequence[str]) -> None:
        self._refusals.tell(sentences)

    def _note_addition(self, arrival: Arrival, addition: Addition) -> None:
        if arrival.source is not None:
            self._file.sources.append(arrival.source)
        self.report(arrival.source, addition.notes)
