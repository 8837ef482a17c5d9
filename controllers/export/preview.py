"""Plays what is about to be exported, drawing it away from the GUI thread."""

from collections.abc import Callable

from attrs import evolve, frozen
from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QImage

from funfair.controllers.play.clock import Clock
from funfair.controllers.services.idleness import IdleWatch
from funfair.controllers.services.jobs import Worker
from funfair.models.documents.background import Background
from funfair.models.documents.film_scenes import FilmScene
from funfair.models.documents.formats import ExportError
from funfair.models.progress import Progress
from funfair.views.export.dialog import ExportDialog
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.preview import PREVIEW_SIZE
from funfair.views.style.theme import look


@frozen
class _Shot:
    """The number of a frame, what lies behind it, and any scene that is shown alone."""

    frame: int
    background: Background
    scene: FilmScene | None


class ExportPreviewController(QObject):
    """Draws one frame at a time, and drops those that fall due meanwhile."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._dialog: ExportDialog | None = None
        self._make_source: Callable[[], FrameSource]
        self._source: FrameSource | None = None
        self._shown: _Shot | None = None
        self._idle_watch: IdleWatch | None = None
        self._seconds = 0.0
        self._worker = Worker(self)
        self._clock = Clock(self)
        self._clock.framed.connect(self._advance)

    def start(self, dialog: ExportDialog, make_source: Callable[[], FrameSource]) -> None:
        """Show what is chosen in a dialog, from its beginning."""
        if dialog is not self._dialog:
            self.stop()
            self._idle_watch = IdleWatch(dialog)
            self._idle_watch.changed.connect(self._run_or_rest)
            self._idle_watch.start()
        self._dialog = dialog
        self._make_source = make_source
        self._seconds = 0
        self._run_or_rest()
        self._draw()

    def stop(self) -> None:
        """Stop, and wait for the frame that is being drawn."""
        self._clock.stop()
        self._worker.cancel(wait=True)
        if self._idle_watch is not None:
            self._idle_watch.stop()
        self._idle_watch = None
        self._dialog = None
        self._source = None
        self._shown = None

    def _run_or_rest(self) -> None:
        if self._dialog is not None and self._idle_watch is not None:
            is_still = self._dialog.request.format.is_still or look.reduced_motion
            self._clock.set_running(not (is_still or self._idle_watch.is_idle))

    def _advance(self, seconds: float) -> None:
        self._seconds += seconds
        self._draw()

    def _draw(self) -> None:
        dialog = self._dialog
        if dialog is None or self._worker.busy:
            return
        shot = self._shot_due(dialog)
        if shot == self._shown:
            return
        room = PREVIEW_SIZE * dialog.devicePixelRatioF()
        size = QSize(*dialog.source.size).scaled(room, Qt.AspectRatioMode.KeepAspectRatio)
        size = size.expandedTo(QSize(1, 1))
        is_same_film = self._shown is not None and evolve(self._shown, frame=shot.frame) == shot
        last_source = self._source if is_same_film else None
        request = dialog.request
        make_source = self._make_source

        def work(progress: Progress) -> tuple[FrameSource, QImage]:
            source = last_source or request.prepared(make_source())
            ExportRange(source, shot.frame, shot.frame, size, progress).seek(shot.frame)
            return source, source.image(size).copy()

        def done(outcome: tuple[FrameSource, QImage] | ExportError) -> None:
            if isinstance(outcome, ExportError):  # the export itself will report it
                self._clock.stop()
                dialog.preview.show_image(QImage())
                return
            self._source, image = outcome
            self._shown = shot
            dialog.preview.show_image(image)
            self._draw()

        self._worker.start(work, done, (ExportError,))

    def _shot_due(self, dialog: ExportDialog) -> _Shot:
        """Return what the preview should show now."""
        request = dialog.request
        length = max(request.frames, 1)
        played = int(self._seconds * dialog.source.fps)
        offset = min(played, length - 1) if request.once else played % length
        return _Shot(request.first + offset, request.background(dialog.source), request.scene)
