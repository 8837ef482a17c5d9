"""Runs long searches in another process, where they have a core and can't hold the window up."""

import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, QProcess, Signal

from funfair.controllers.services.job_process import Report, from_line, to_line
from funfair.models.i18n.translation import current_language
from funfair.models.programs import JOBS, helper_arguments
from funfair.models.progress import Progress


class ProcessLostError(Exception):
    """The other process was killed, could not start, or met a fault. It is ready for more."""


class ProcessWorker(QObject):
    """Like `Worker`, for work that can be pickled, as can its result: models, and no Qt.

    Attributes:
        progressed: Emitted with the share that is done.
    """

    progressed = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._number = 0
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

    def _send(self, work: object) -> None:
        self._number += 1
        if self.process.state() is not QProcess.ProcessState.NotRunning:
            self.process.write(to_line((self._number, current_language(), work)))

    def _receive(self) -> None:
        while self.process.canReadLine():
            number, kind, value = from_line(bytes(self.process.readLine().data()))
            if number == self._number and kind is Report.PROGRESS:
                self.progressed.emit(value)
            elif number == self._number:
                self._finish(
                    value, kind is Report.FAILURE and not isinstance(value, self._expected)
                )

    def _note_state(self, state: QProcess.ProcessState) -> None:
        if state is QProcess.ProcessState.NotRunning:
            self._finish(ProcessLostError(), failed=False)

    def _finish(self, outcome: Any, failed: bool) -> None:
        done = self._done
        self._done = None
        if done is not None:
            done(ProcessLostError() if failed else outcome)
            if failed:
                raise outcome  # here, where the window's handler of the unexpected will see it
