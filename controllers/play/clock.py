"""The fixed-timestep clock that every game and animation runs on."""

from typing import ClassVar

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

FRAME_MILLISECONDS = 16
BACKDROP_FRAME_MILLISECONDS = 33  # what nobody steers looks smooth at half a game's rate
MAX_CATCH_UP_SECONDS = 0.25

_NANOSECONDS = 1e9
_ROUNDING = 1e-9


class Clock(QObject):
    """Turns elapsed time into ticks of equal length, and pictures between them.

    Timeouts come early, late or not at all, so they are never counted: only elapsed time is.

    Attributes:
        ticked: Emitted for each fixed step.
        framed: Emitted after the ticks of each timeout, with the seconds that really passed
            and how far time has got towards the next tick, from 0 to 1.
        stopped: Emitted when the clock stops.
        speed: How fast ticks come, against real time.
    """

    ticked = Signal()
    framed = Signal(float, float)
    stopped = Signal()

    by_hand: ClassVar[bool] = False
    """Tests set this, and then call `advance` themselves."""

    def __init__(
        self, parent: QObject, ticks_per_second: int = 0, interval: int = FRAME_MILLISECONDS
    ) -> None:
        super().__init__(parent)
        self.speed = 1.0
        self.running = False
        self._ticks_per_second = ticks_per_second
        self._ticks_owed = 0.0
        self._stopwatch = QElapsedTimer()
        self._last_reading = 0
        self._timer = QTimer(self, interval=interval)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._timed_out)

    @property
    def seconds_a_frame(self) -> float:
        """The time from one picture to the next, if nothing is late."""
        return self._timer.interval() / 1000

    def start(self) -> None:
        """Run from now; time spent stopped is not caught up."""
        if not self.running:
            self.running = True
            self._ticks_owed = 0.0
            self._last_reading = 0
            self._stopwatch.start()
            if not self.by_hand:
                self._timer.start()

    def stop(self) -> None:
        """Stop, and fire no more timers."""
        self.running = False
        self._timer.stop()
        self.stopped.emit()

    def set_interval(self, milliseconds: int) -> None:
        """Change the time between pictures. Ticks come as often as before."""
        self._timer.setInterval(milliseconds)

    def discard_elapsed(self) -> None:
        """Count the next timeout's time from now, and not from the last timeout."""
        self._last_reading = self._stopwatch.nsecsElapsed()

    def set_running(self, running: bool) -> None:
        """Start or stop."""
        if running:
            self.start()
        else:
            self.stop()

    def advance(self, seconds: float) -> None:
        """Let time pass, if the clock is running."""
        if not self.running:
            return
        # After a stall the game slows down, rather than play itself while the player can't see.
        caught_up = min(seconds, MAX_CATCH_UP_SECONDS)
        self._ticks_owed += caught_up * self._ticks_per_second * self.speed
        while self.running and self._ticks_owed + _ROUNDING >= 1:
            self._ticks_owed -= 1
            self.ticked.emit()
        self.framed.emit(seconds, min(max(self._ticks_owed, 0.0), 1.0))

    def _timed_out(self) -> None:
        reading = self._stopwatch.nsecsElapsed()
        elapsed = reading - self._last_reading
        self._last_reading = reading
        self.advance(elapsed / _NANOSECONDS)
