"""Runs long searches in another process, where they have a core and can't hold the window up."""

import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from funfair.controllers.services.job_process import Job, JobReport, ReportKind, from_line, to_line
from funfair.models.i18n.translation import current_language
from funfair.models.programs import JOBS, helper_arguments
from funfair.models.progress import Progress


class ProcessLostError(Exception):
    """The other process was killed, could not start, or met a fault. The worker is still usable."""


class ProcessWorker(QObject):
    """Like `Worker`, but the work and its result are pickled, so they may hold no Qt object.

    Attributes:
        progressed: Emitted with the share that is done.
    """

    progressed = Signal(float)

    def __init__(self, parent: QObject, gives_way: bool = False) -> None:
        """`gives_way` is for work that nobody waits for: with one core, the window comes first."""
        super().__init__(parent)
        self._gives_way = gives_way
        self._job_number = 0
        self._done: Callable[[Any], object] | None = None
        self._expected: tuple[type[Exception], ...] = ()
        self.process = QProcess(self)
        self.process.setProgram(sys.executable)
        self.process.setArguments(helper_arguments(JOBS))
        self.process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)
        self.process.readyReadStandardOutput.connect(self._receive)
        self.process.stateChanged.connect(self._note_state)

    @property
    def busy(self) -> bool:
        """Whether a result is still awaited."""
        return self._done is not None

    def start(
        self,
        work: Callable[[Progress], Any],
        done: Callable[[Any], object],
        expected: tuple[type[Exception], ...] = (),
    ) -> None:
        """Do the work, then call `done` with its result, expected error or `ProcessLostError`."""
        self._done = done
        self._expected = expected
        if self.process.state() is QProcess.ProcessState.NotRunning:
            self.process.start()
        self._send(work)

    def cancel(self) -> None:
        """Stop the work, and drop its result."""
        if self.busy:
            self._done = None
            self._send(None)

    def close(self) -> None:
        """End the other process."""
        self._done = None
        self.process.close()

    def _send(self, work: Callable[[Progress], object] | None) -> None:
        self._job_number += 1
        if self.process.state() is not QProcess.ProcessState.NotRunning:
            job = Job(self._job_number, current_language(), work, self._gives_way)
            self.process.write(to_line(job))

    def _receive(self) -> None:
        while self.process.canReadLine():
            report: JobReport = from_line(bytes(self.process.readLine().data()))
            if report.job_number != self._job_number:
                continue  # that job was cancelled
            if report.kind is ReportKind.PROGRESS:
                self.progressed.emit(report.value)
            elif report.kind is ReportKind.RESULT or isinstance(report.value, self._expected):
                self._finish(report.value)
            elif self.busy:
                self._finish(ProcessLostError())
                raise report.value  # here, where the window's handler of unexpected errors sees it

    def _note_state(self, state: QProcess.ProcessState) -> None:
        if state is QProcess.ProcessState.NotRunning:
            self._finish(ProcessLostError())

    def _finish(self, outcome: object) -> None:
        done = self._done
        self._done = None
        if done is not None:
            done(outcome)
