"""Runs the proofs of the pack that is open, on a worker thread."""

from functools import partial
from queue import SimpleQueue

from PySide6.QtCore import QObject, Signal

from funfair.controllers.services.jobs import Worker
from funfair.models.level.pack import PackCheck
from funfair.models.progress import Progress
from funfair.models.text.problems import ReadError


class PackChecker(QObject):
    """Can be cancelled, and resumed from the last level that it had checked.

    The worker changes nothing that the window reads. It puts each stage of the check in a queue,
    and the window takes them from there when the work ends or is cancelled.

    Attributes:
        progressed: Emitted with the share of the proofs that has been run.
        finished: Emitted when every proof has been run, or the proofs have passed their limit.
        check: How far the check has got.
        refusal: The error, if the proofs have passed their limit of work. No more are then run.
    """

    progressed = Signal(float)
    finished = Signal()

    check: PackCheck

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.refusal: ReadError | None = None
        self._stages: SimpleQueue[PackCheck] = SimpleQueue()
        self._worker = Worker(self)
        self._worker.progressed.connect(self.progressed)

    @property
    def busy(self) -> bool:
        """Whether proofs are being run."""
        return self._worker.busy

    @property
    def is_done(self) -> bool:
        """Whether there is no proof left to run."""
        return self.refusal is not None or self.check.is_complete

    def load(self, check: PackCheck) -> None:
        """Take up another pack."""
        self._worker.cancel()
        self.check = check
        self.refusal = None

    def start(self) -> None:
        """Run the proofs that remain."""
        self._stages = SimpleQueue()  # a cancelled thread may still add to the old one
        work = partial(_run_proofs, self.check, self._stages)
        self._worker.start(work, self._finish, (ReadError,))

    def cancel(self) -> None:
        """Stop, and keep what has been checked."""
        self._worker.cancel()
        self._take_stages()

    def _finish(self, refusal: ReadError | None) -> None:
        self._take_stages()
        self.refusal = refusal
        self.finished.emit()

    def _take_stages(self) -> None:
        while not self._stages.empty():
            self.check = self._stages.get()


def _run_proofs(check: PackCheck, stages: SimpleQueue[PackCheck], progress: Progress) -> None:
    for stage in check.stages(progress):
        stages.put(stage)
