"""Gives jobs to helper processes, so that a library's crash or hang ends only its helper."""

import atexit
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Event, Timer
from typing import Any

from funfair.models.programs import helper_arguments

_PATIENCE = 3  # the wall clock allows this many times a job's seconds of processor time
_SECONDS_TO_START = 10

_Process = subprocess.Popen[bytes]


class HelperTimeoutError(Exception):
    """A job took more than its time."""


class HelperCrashError(Exception):
    """A helper ended without an answer: it crashed, or asked for more than its memory."""


class HelperPool:
    """The processes that run one of `programs.HELPERS`. Each is kept for the next job.

    Attributes:
        running: The processes, whether busy or idle.
    """

    def __init__(self, module: str) -> None:
        self._module = module
        self.running: set[_Process] = set()
        self._idle: SimpleQueue[_Process] = SimpleQueue()
        atexit.register(self.stop_all)

    def run(self, job: object, seconds: float, memory: int) -> Any:
        """Return the answer to a job. Any thread may call this.

        Raises `HelperTimeoutError` or `HelperCrashError`; or `OSError`, if no helper can start.
        """
        process = self._take_process()
        assert process.stdin and process.stdout
        # The wall clock is for Windows, and for a process that is stuck and uses no processor time.
        was_given_up = Event()

        def give_up() -> None:
            was_given_up.set()
            process.kill()

        last_resort = Timer(seconds * _PATIENCE + _SECONDS_TO_START, give_up)
        last_resort.daemon = True
        last_resort.start()
        try:
            # Both ends are Funfair, so pickle is safe between them.
            pickle.dump((job, seconds, memory), process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            status = self._stop(process)
            used_up_its_time = sys.platform != "win32" and status == -signal.SIGPROF
            if used_up_its_time or was_given_up.is_set():
                raise HelperTimeoutError from None
            raise HelperCrashError from None
        finally:
            last_resort.cancel()
        self._idle.put(process)
        return answer

    def stop_all(self) -> None:
        """End every process."""
        for process in list(self.running):
            self._stop(process)

    def stop_idle(self) -> None:
        """End the processes that are waiting for a job, which frees their memory."""
        with suppress(Empty):
            while True:
                self._stop(self._idle.get_nowait())

    def _take_process(self) -> _Process:
        """Return a process that is waiting for a job, or else a new one."""
        with suppress(Empty):
            while True:
                process = self._idle.get_nowait()
                if process.poll() is None:
                    return process
                self._stop(process)
        process = subprocess.Popen(
            [sys.executable, *helper_arguments(self._module)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # only Windows has it
        )
        self.running.add(process)
        return process

    def _stop(self, process: _Process) -> int:
        """End a process, and return its exit status."""
        self.running.discard(process)
        process.kill()
        with suppress(OSError), process:  # which closes its pipes
            pass
        return process.wait()
