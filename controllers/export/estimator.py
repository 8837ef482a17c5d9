"""Keeps the export dialog's estimate of the size up to date, away from the GUI thread."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer

from funfair.controllers.services.jobs import Worker
from funfair.models.documents.formats import ExportError
from funfair.models.export.fitting import Fit
from funfair.models.progress import Progress
from funfair.views.export.dialog import ExportDialog
from funfair.views.export.estimate import estimate_size
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest
from funfair.views.export.size_limit import choose_fit

_PAUSE_MILLISECONDS = 350  # so that typing a number, or stepping through some, starts no work

_Question = tuple[ExportRequest, int | None]
"""A request, and any number of bytes that it must fit under."""


class SizeEstimator(QObject):
    """Estimates the size, or chooses a fit, once the choices have stopped changing."""

    def __init__(self, dialog: ExportDialog, make_source: Callable[[], FrameSource]) -> None:
        super().__init__(dialog)
        self._dialog = dialog
        self._make_source = make_source
        self._answers: dict[_Question, int | Fit] = {}
        self._worker = Worker(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self._begin)

    @property
    def fit(self) -> Fit | None:
        """The fit for the dialog's choices, if they have a limit and it has been worked out."""
        answer = self._answers.get(self._question)
        return answer if isinstance(answer, Fit) else None

    @property
    def _question(self) -> _Question:
        return self._dialog.request, self._dialog.sizes.max_bytes

    def refresh(self) -> None:
        """Drop any work on earlier choices, and answer for the dialog's present ones."""
        self.stop()
        if self._dialog.obstacle:
            self._dialog.show_no_estimate()
        else:
            self._dialog.show_estimating()
            self._pause.start()

    def stop(self, wait: bool = False) -> None:
        """Cancel the work. With `wait`, return only once it has tidied up."""
        self._pause.stop()
        self._worker.cancel(wait)

    def _begin(self) -> None:
        question = self._question
        request, max_bytes = question
        make_source = self._make_source

        def work(progress: Progress) -> int | Fit:
            if max_bytes is None:
                return estimate_size(make_source(), request, progress)
            return choose_fit(make_source(), request, max_bytes, progress)

        def done(answer: int | Fit | Exception) -> None:
            if isinstance(answer, Exception):  # the export itself will report it
                self._dialog.show_no_estimate()
                return
            self._answers[question] = answer
            if isinstance(answer, Fit):
                self._dialog.show_fit(answer)
            else:
                self._dialog.show_estimate(answer)

        if question in self._answers:
            done(self._answers[question])
        else:
            self._worker.start(work, done, (ExportError, OSError))
