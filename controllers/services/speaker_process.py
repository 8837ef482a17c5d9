"""Starts the speaker's process, and hands it orders without ever waiting for it."""

import math
import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from time import monotonic
from typing import IO

from funfair.models.programs import SPEAKER, helper_arguments
from funfair.models.sounds.orders import GetReady, Order

RESTART_SECONDS = 2  # a speaker that keeps crashing must not keep the machine busy


class _Run:
    """One run of the speaker.

    A thread writes the orders. A `QProcess` would copy a long recording on the window's thread, and
    hold each order back until the window had painted.
    """

    def __init__(self) -> None:
        import subprocess  # a window may never make a sound

        self.process = subprocess.Popen(
            [sys.executable, *helper_arguments(SPEAKER)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,  # where sound libraries complain of what they can't find
        )
        self.outbox: SimpleQueue[Order | None] = SimpleQueue()
        self.questions = 1  # the speaker answers once as it starts
        self.answers = 0
        Thread(target=self._write, args=(self.process.stdin,), daemon=True).start()
        Thread(target=self._read, args=(self.process.stdout,), daemon=True).start()

    @property
    def is_alive(self) -> bool:
        return self.process.poll() is None

    def end(self) -> None:
        self.outbox.put(None)
        self.process.kill()
        self.process.wait()

    def _write(self, pipe: IO[bytes]) -> None:
        import pickle

        with suppress(OSError), pipe:  # the speaker may end at any moment
            while (order := self.outbox.get()) is not None:
                pickle.dump(order, pipe)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            for _line in pipe:
                self.answers += 1


class SpeakerProcess:
    """Runs `speaker.py` whenever it is needed. If it can't run here, play goes on in silence.

    Attributes:
        starts: How many times it has been started. A new speaker knows nothing of earlier orders.
    """

    def __init__(self) -> None:
        self.starts = 0
        self._run: _Run | None = None
        self._can_run = not os.environ.get("FUNFAIR_NO_SOUND")
        self._last_started = -math.inf

    @property
    def is_getting_ready(self) -> bool:
        """Whether the speaker has yet to start, or to answer a `GetReady`."""
        run = self._run
        return run is not None and run.is_alive and run.answers < run.questions

    def wake(self) -> bool:
        """Start the process if need be, and return whether it is running."""
        if self._run is not None and not self._run.is_alive:
            self._can_run = self._run.answers > 0  # or else SDL can't be loaded here
            self._end_run()
        may_start = self._can_run and monotonic() >= self._last_started + RESTART_SECONDS
        if self._run is None and may_start:
            self._last_started = monotonic()
            with suppress(OSError):  # the system may have no room for another process
                self._run = _Run()
                self.starts += 1
        return self._run is not None

    def send(self, order: Order) -> None:
        """Send an order to the speaker, if it has been woken."""
        if self._run is not None:
            if isinstance(order, GetReady):
                self._run.questions += 1
            self._run.outbox.put(order)

    def close(self) -> None:
        """End the process, for good."""
        self._can_run = False
        self._end_run()

    def _end_run(self) -> None:
        if self._run is not None:
            self._run.end()
            self._run = None
