"""Does a `ProcessWorker`'s jobs, as a program of its own.

Each line on its input is a job: a number, a language, and the work or None. Each line on its
output is a report on one. Only the latest job is wanted, so a new line cancels the work in hand.
It ends when its input does, so it never outlives the window.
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
from typing import Any

from funfair.models.i18n.translation import use_language

_SECONDS_BETWEEN_REPORTS = 0.05
_NICENESS = 10


class Report(Enum):
    """What a line of output says: the share that is done, the result, or the exception."""

    PROGRESS = auto()
    RESULT = auto()
    FAILURE = auto()


class _SupersededError(Exception):
    pass


def to_line(message: object) -> bytes:
    """Return a message as one line. Both ends are Funfair, so pickle is safe between them."""
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def from_line(line: bytes) -> Any:
    """Return the message on a line."""
    return pickle.loads(base64.b64decode(line))


def main() -> None:
    """Do jobs until the input ends."""
    if sys.platform != "win32":
        os.nice(_NICENESS)  # with one core, the window comes first
    lines: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(lines,), daemon=True).start()
    while True:
        line = lines.get()
        if lines.empty():
            number, language, work = from_line(line)
            use_language(language)
            if work is not None:
                _do(number, work, lambda: not lines.empty())


def _listen(lines: SimpleQueue[bytes]) -> None:
    for line in sys.stdin.buffer:
        lines.put(line)
    os._exit(0)


def _do(number: int, work: Callable[..., object], is_superseded: Callable[[], bool]) -> None:
    next_report = 0.0

    def report(kind: Report, value: object) -> None:
        sys.stdout.buffer.write(to_line((number, kind, value)))
        sys.stdout.buffer.flush()

    def progress(share: float) -> None:
        nonlocal next_report
        if is_superseded():
            raise _SupersededError
        if monotonic() >= next_report:
            next_report = monotonic() + _SECONDS_BETWEEN_REPORTS
            report(Report.PROGRESS, share)

    try:
        report(Report.RESULT, work(progress))
    except _SupersededError:
        pass
    except Exception as error:
        error.add_note("".join(traceback.format_tb(error.__traceback__)))  # for the window's log
        report(Report.FAILURE, error)
