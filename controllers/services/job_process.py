"""Does a `ProcessWorker`'s jobs, as a program of its own.

Each line of input is a `Job`, and each line of output is a `JobReport`. Only the latest job is
wanted, so a new line cancels the work in hand. The program ends when its input does, so it never
outlives the window.
"""

import base64
import os
import pickle
import sys
import threading
import traceback
from collections.abc import Callable
from enum import Enum, auto
from queue import SimpleQueue
from time import monotonic
from typing import Any, NamedTuple

from funfair.models.i18n.translation import use_language
from funfair.models.progress import Progress

_SECONDS_BETWEEN_REPORTS = 0.05
_NICENESS = 10


class ReportKind(Enum):
    """What a report's value is: the share that is done, the result, or the exception."""

    PROGRESS = auto()
    RESULT = auto()
    FAILURE = auto()


class Job(NamedTuple):
    """A request from the window. A job with no work only cancels the job before it.

    Attributes:
        gives_way: Whether the process is to run at a low priority from now on.
    """

    number: int
    language: str
    work: Callable[[Progress], object] | None
    gives_way: bool = False


class JobReport(NamedTuple):
    """News of a job, for the window."""

    job_number: int
    kind: ReportKind
    value: Any


class _SupersededError(Exception):
    """Raised inside work when a later job has arrived."""


def to_line(message: Job | JobReport) -> bytes:
    """Return a message as one line. Both ends are Funfair, so pickle is safe between them."""
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def from_line(line: bytes) -> Any:
    """Return the message on a line."""
    return pickle.loads(base64.b64decode(line))


def main() -> None:
    """Do jobs until the input ends."""
    has_given_way = False
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_input, args=(lines,), daemon=True).start()
    while True:
        line = lines.get()
        if not lines.empty():
            continue  # a later job is already waiting
        job: Job = from_line(line)
        if sys.platform != "win32" and job.gives_way and not has_given_way:
            os.nice(_NICENESS)
            has_given_way = True
        use_language(job.language)
        if job.work is not None:
            _do_work(job.number, job.work, is_superseded=lambda: not lines.empty())


def _read_input(lines: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        lines.put(line)
    os._exit(0)


def _do_work(
    number: int, work: Callable[[Progress], object], is_superseded: Callable[[], bool]
) -> None:
    next_report_time = 0.0

    def report(kind: ReportKind, value: object) -> None:
        sys.stdout.buffer.write(to_line(JobReport(number, kind, value)))
        sys.stdout.buffer.flush()

    def progress(share: float) -> None:
        nonlocal next_report_time
        if is_superseded():
            raise _SupersededError
        if monotonic() >= next_report_time:
            next_report_time = monotonic() + _SECONDS_BETWEEN_REPORTS
            report(ReportKind.PROGRESS, share)

    try:
        report(ReportKind.RESULT, work(progress))
    except _SupersededError:
        pass
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # for the window's log
        report(ReportKind.FAILURE, error)
