"""A helper process's side of a `HelperPool`: it does one job at a time, within limits.

Each pickle on its input is a job, with the seconds and the bytes that it may take. Each pickle on
its output is an answer.
"""

import pickle
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

_NO_CRASH_DIALOG = 2  # Windows calls it SEM_NOGPFAULTERRORBOX
_STACK_BYTES = 64 * 2**20  # room for the 1,024 levels of nesting that resvg allows


def serve(do_job: Callable[[Any], object]) -> None:
    """Do jobs until the input ends."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(_NO_CRASH_DIALOG)
    threading.stack_size(_STACK_BYTES)
    with ThreadPoolExecutor(max_workers=1) as executor:
        while sys.stdin.buffer.peek():  # type: ignore[union-attr]
            job, seconds, memory = pickle.load(sys.stdin.buffer)
            _limit_memory(memory)
            _limit_time(seconds)
            answer = executor.submit(do_job, job).result()  # on a thread, for its deep stack
            _limit_time(0)
            pickle.dump(answer, sys.stdout.buffer)
            sys.stdout.buffer.flush()
            del job, answer  # they may be large, and the wait for the next job long


def _limit_time(seconds: float) -> None:
    """Have the system end this process after some processor time; with 0, never.

    No Python code can keep the time, since a library may hold the interpreter's lock.
    Windows has no such timer, so there the parent's wall clock is the only limit.
    """
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _limit_memory(most_bytes: int) -> None:
    """Limit what this process may allocate. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        _, ceiling = resource.getrlimit(resource.RLIMIT_DATA)
        if ceiling != resource.RLIM_INFINITY:
            most_bytes = min(most_bytes, ceiling)
        resource.setrlimit(resource.RLIMIT_DATA, (most_bytes, ceiling))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a crash is expected, and leaves no file
