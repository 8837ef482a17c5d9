"""Exports a film from the window, without freezing it."""

from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QImage
from PySide6.QtWidgets import QWidget

from funfair.controllers.export.estimator import SizeEstimator
from funfair.controllers.export.preview import ExportPreviewController
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.preferences import Preferences
from funfair.controllers.services.user_files import UserFiles
from funfair.models.documents.formats import ExportError
from funfair.models.export.fitting import Fit
from funfair.models.i18n.translation import tr
from funfair.models.progress import Progress
from funfair.models.storage.files import reason
from funfair.views.export.dialog import ExportDialog
from funfair.views.export.export_range import ExportRange
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, export_film
from funfair.views.export.size_limit import export_under, fit_in_words, with_settings


class Exporter(QObject):
    """Opens the export dialog for a tab, and writes the file that the user asks for.

    Attributes:
        dialog: The dialog, while it is open.
    """

    def __init__(
        self, window: QWidget, files: UserFiles, notices: Notices, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window = window
        self.dialog: ExportDialog | None = None
        self._files = files
        self._notices = notices
        self._preferences = preferences
        self._last_format = ""
        self._worker = Worker(self)
        self._estimator: SizeEstimator
        self._preview = ExportPreviewController(self)

    @property
    def busy(self) -> bool:
        """Whether a file is being written."""
        return self._worker.busy

    def export(self, make_source: Callable[[], FrameSource], name: str, frame: int = 1) -> None:
        """Open the dialog, and return at once.

        Args:
            make_source: Returns fresh frames. It is called here, and again off the GUI thread.
            name: The file name to suggest; any extension is replaced.
            frame: The frame to offer for a still.
        """
        if self.dialog is not None:
            self.dialog.raise_()
            return
        dialog = ExportDialog(self._window, make_source(), frame)
        self.dialog = dialog
        dialog.choose_format(self._last_format)
        self._estimator = SizeEstimator(dialog, make_source)
        dialog.changed.connect(self._estimator.refresh)
        dialog.changed.connect(lambda: self._preview.start(dialog, make_source))
        dialog.copy_requested.connect(lambda: self.copy(make_source, self._as_shown(dialog)))
        dialog.requested.connect(lambda request: self._begin(dialog, make_source, name, request))
        dialog.finished.connect(self._dismiss)
        self._worker.progressed.connect(dialog.show_progress)
        dialog.open()
        self._estimator.refresh()
        self._preview.start(dialog, make_source)

    def copy(self, make_source: Callable[[], FrameSource], request: ExportRequest) -> None:
        """Put a request's first frame on the clipboard."""

        def work(progress: Progress) -> QImage:
            source = request.prepared(make_source())
            size = request.size(source)
            ExportRange(source, request.first, request.first, size, progress).seek(request.first)
            return source.image(size).copy()

        def done(image: QImage) -> None:
            QGuiApplication.clipboard().setImage(image)
            self._notices.tell(tr("The picture is on the clipboard."), Topic.EXPORT, good=True)
            if self.dialog is not None:
                self.dialog.accept()

        self._worker.cancel(wait=True)
        self._worker.start(work, done)

    def close(self) -> None:
        """Cancel any export, and wait until it has tidied up."""
        if self.dialog is not None:
            self._estimator.stop(wait=True)
            self.dialog.reject()
        self._worker.cancel(wait=True)

    def _as_shown(self, dialog: ExportDialog) -> ExportRequest:
        """Return the dialog's request, with the settings of any fit that it shows."""
        fit = self._estimator.fit
        return dialog.request if fit is None else with_settings(dialog.request, fit.settings)

    def _begin(
        self,
        dialog: ExportDialog,
        make_source: Callable[[], FrameSource],
        name: str,
        request: ExportRequest,
    ) -> None:
        suffix = request.format.suffix
        self._last_format = dialog.format_name
        inputs = dialog.source.inputs
        stem = Path(name).stem or tr("untitled")
        if request.scene is not None:
            stem = request.scene.file_stem(stem)
        suggested = self._harmless_name(stem, suffix, inputs)
        path = self._files.choose_file_to_save(tr("Export"), suggested)
        if path is None or dialog is not self.dialog:
            return
        if path.suffix.lower() != suffix:
            message = tr("The name of a {} file must end in {}.")
            dialog.show_failure(message.format(tr(request.format.title), suffix))
            return
        if loss := self._files.would_replace_work(path, inputs=inputs):
            dialog.show_failure(loss)
            return
        # Noted now, so that the next start tidies up there if this export is killed.
        self._preferences.last_folder = str(path.absolute().parent)
        self._preferences.settings.sync()
        self._notices.withdraw(Topic.EXPORT)
        self._preview.stop()  # these two would only slow the export
        self._estimator.stop()
        dialog.show_working(path.name)
        self._worker.cancel(wait=True)  # an export that was cancelled may still be tidying up
        max_bytes = dialog.sizes.max_bytes
        first_try = self._estimator.fit

        def work(progress: Progress) -> Fit | None:
            if max_bytes is not None:
                return export_under(make_source(), request, max_bytes, path, progress, first_try)
            export_film(make_source(), request, path, progress)
            return None

        self._worker.start(
            work, lambda outcome: self._finish(dialog, path, outcome), expected=(Exception,)
        )

    def _harmless_name(self, stem: str, suffix: str, inputs: Sequence[Path]) -> str:
        """Return `logo.png`, or `logo-2.png` if an export may not replace that, and so on."""
        folder = self._files.last_folder()
        name = stem + suffix
        numbers = count(2)
        while self._files.would_replace_work(folder / name, inputs=inputs):
            name = f"{stem}-{next(numbers)}{suffix}"
        return name

    def _finish(self, dialog: ExportDialog, path: Path, outcome: Fit | Exception | None) -> None:
        if isinstance(outcome, ExportError | OSError):
            message = tr("{file} was not written: {reason}. Whatever was there is unharmed.")
            dialog.show_failure(message.format(file=path.name, reason=reason(outcome)))
            self._estimator.refresh()
        elif isinstance(outcome, Exception):
            dialog.reject()  # or it would wait for ever behind the report of the fault
            raise outcome
        else:
            message = tr("Exported {}.").format(path)
            if outcome is not None:
                fit = fit_in_words(dialog.source, dialog.request, outcome)
                message = tr("Exported {file}: {fit}.").format(file=path, fit=fit)
            self._notices.tell(message, Topic.EXPORT, good=True)
            dialog.accept()

    def _dismiss(self) -> None:
        self._worker.cancel()
        self._preview.stop()
        if self.dialog is not None:
            self._estimator.stop()
            self.dialog.deleteLater()
            self.dialog = None
