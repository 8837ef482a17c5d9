"""Marks the files that are handed in for a pack, in another process."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.process_worker import ProcessLostError, ProcessWorker
from funfair.models.documents.document import Document
from funfair.models.level.pack import ReplayType
from funfair.models.results.gradebook import Gradebook


class Marker(QObject):
    """Keeps one pack's gradebook. Files that come while it is busy wait their turn.

    Attributes:
        changed: Emitted when marking starts or stops, and so when the gradebook may have changed.
        progressed: Emitted with the share that is done.
        failed: Emitted if the other process was lost, so that nothing was added.
    """

    changed = Signal()
    progressed = Signal(float)
    failed = Signal()

    def __init__(self, parent: QObject, replays: ReplayType, document: Document) -> None:
        super().__init__(parent)
        self.gradebook = Gradebook()
        self.worker = ProcessWorker(self)
        self.worker.progressed.connect(self.progressed)
        self._replays = replays
        self._pack = document.value
        self._waiting: list[Path] = []
        self._marked = self.gradebook  # with what has been marked since the work began

    @property
    def busy(self) -> bool:
        """Whether some files have yet to be marked."""
        return self.worker.busy

    def add(self, paths: Sequence[Path]) -> None:
        """Mark some files and folders."""
        self._waiting += paths
        if self._waiting and not self.busy:
            self._mark_waiting()
            self.changed.emit()

    def cancel(self) -> None:
        """Stop at once, and leave the gradebook as it was before the work began."""
        self._waiting = []
        self._marked = self.gradebook
        self.worker.close()  # which also ends a read that hangs
        self.changed.emit()

    def clear(self) -> None:
        """Forget every file."""
        self.gradebook = Gradebook()
        self.cancel()

    def _mark_waiting(self) -> None:
        work = partial(self._marked.with_files, self._replays, self._pack, self._waiting)
        self._waiting = []
        self.progressed.emit(0)
        self.worker.start(work, self._take_outcome)

    def _take_outcome(self, outcome: Gradebook | ProcessLostError) -> None:
        if isinstance(outcome, ProcessLostError):
            self.cancel()
            self.failed.emit()
            return
        self._marked = outcome
        if self._waiting:
            self._mark_waiting()
            return
        self.gradebook = outcome
        self.worker.close()
        self.changed.emit()
