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
    """Works out help for an attempt, and records in the attempt what help was given.

    Attributes:
        hinted: Emitted with the best move and how many moves remain.
        began_showing: Emitted before the first move of a solution.
        moved: Emitted with each move of a solution that is being played out.
        stuck: Emitted in a dead end, with the last winnable turn or None.
    """

    hinted = Signal(object, int)
    began_showing = Signal()
    moved = Signal(object)
    stuck = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = Worker(self)
        self._moves_to_play: deque[SquirrelMove] = deque()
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

        self._solve(attempt, give)

    def show_solution(self, attempt: Attempt) -> None:
        """Play the rest of the puzzle."""

        def play(moves: tuple[SquirrelMove, ...]) -> None:
            attempt.take_help(HelpTaken.SOLUTION)
            self._moves_to_play.extend(moves)
            self._clock.start()
            self.began_showing.emit()
            self._play_next()

        self._solve(attempt, play)

    def watch_for_dead_end(self, attempt: Attempt) -> None:
        """Emit `stuck` if the puzzle can no longer be won, and otherwise do nothing."""
        self._solve(attempt, lambda _: None)

    def stop(self) -> None:
        """Drop any help that is on its way, since the position is about to change."""
        self.worker.cancel()
        self._moves_to_play.clear()
        self._clock.stop()

    def _solve(self, attempt: Attempt, use: Callable[[tuple[SquirrelMove, ...]], None]) -> None:
        """Run the solver, and then call `use` with the winning moves, or else emit `stuck`."""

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
        move = self._moves_to_play.popleft()
        if not self._moves_to_play:
            self._clock.stop()
        self.moved.emit(move)
