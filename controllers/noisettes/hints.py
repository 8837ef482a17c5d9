"""Hints, the solution, and dead ends. The solver runs away from the GUI thread."""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.clock import Clock
from funfair.controllers.services.jobs import Worker
from funfair.models.noisettes.attempt import Advice, Attempt, advise
from funfair.models.noisettes.board import SquirrelMove
from funfair.models.play.context import HelpTaken

_MOVES_A_SECOND = 3


class HintController(QObject):
    """Works out help for an attempt, and notes on it the help that was given.

    Attributes:
        hinted: Emitted with the best move and how many moves remain.
        moved: Emitted with each move of a solution that is being played out.
        stuck: Emitted in a dead end, with the last winnable turn or None.
    """

    hinted = Signal(object, int)
    moved = Signal(object)
    stuck = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._script: deque[SquirrelMove] = deque()
        self._clock = Clock(self, _MOVES_A_SECOND)
        self._clock.ticked.connect(self._play_next)

    @property
    def showing(self) -> bool:
        """Whether a solution is being played out."""
        return self._clock.running

    def hint(self, attempt: Attempt) -> None:
        """Point out the best move."""

        def give(moves: tuple[SquirrelMove, ...]) -> None:
            attempt.take_help(HelpTaken.HINT)
            self.hinted.emit(moves[0], len(moves))

        self._consult(attempt, give)

    def show_solution(self, attempt: Attempt) -> None:
        """Play the rest of the puzzle."""

        def play(moves: tuple[SquirrelMove, ...]) -> None:
            attempt.take_help(HelpTaken.SOLUTION)
            self._script.extend(moves)
            self._clock.start()
            self._play_next()

        self._consult(attempt, play)

    def watch_for_dead_end(self, attempt: Attempt) -> None:
        """Speak only if the puzzle can no longer be won."""
        self._consult(attempt, lambda _: None)

    def stop(self) -> None:
        """Drop any help that is on its way, since the position is about to change."""
        self.worker.cancel()
        self._script.clear()
        self._clock.stop()

    def _consult(self, attempt: Attempt, use: Callable[[tuple[SquirrelMove, ...]], None]) -> None:
        def advised(advice: Advice) -> None:
            if advice.moves:
                use(advice.moves)
            else:
                attempt.take_help(HelpTaken.HINT)
                self.stuck.emit(advice.last_winnable)

        self.stop()
        if not attempt.position.won:
            positions = attempt.positions()
            self.worker.start(lambda _: advise(positions), advised)

    def _play_next(self) -> None:
        move = self._script.popleft()
        if not self._script:
            self._clock.stop()
        self.moved.emit(move)
