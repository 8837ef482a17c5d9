"""Any moment of a replay, without playing it from its start each time."""

from collections.abc import Iterator
from itertools import islice
from typing import Generic

from funfair.models.progress import Progress
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import GameT, Replay

_LEAST_GAP = 120
_MOST_SNAPSHOTS = 500


class Timeline(Generic[GameT]):
    """Keeps copies of the game along the way. `prepare` may run on another thread.

    Attributes:
        ending: The game at its end, once `prepare` has got there.
    """

    def __init__(self, replay: Replay[GameT]) -> None:
        self.replay = replay
        self.ending: GameT | None = None
        self._recorded = replay.inputs.ticks
        self._gap = max(_LEAST_GAP, self._recorded // _MOST_SNAPSHOTS)
        self._snapshots = {0: replay.start()}

    @property
    def length(self) -> int:
        """Its ticks. Inputs that were written by hand may turn out to outlast the game."""
        return self._recorded if self.ending is None else self.ending.tick

    def prepare(self, progress: Progress) -> GameT:
        """Play on to the end, and return the game there. `progress` may raise to give up."""
        game = self._snapshots[len(self._snapshots) - 1].copy()
        for control in self.controls_from(game.tick):
            if game.status is not Status.PLAYING:
                break
            progress(game.tick / self._recorded)
            game.step(control)
            if not game.tick % self._gap:
                self._snapshots[game.tick // self._gap] = game.copy()
        self.ending = game
        return game

    def is_ready_for(self, tick: int) -> bool:
        """Return whether `game_at` would be quick."""
        return self.ending is not None or tick // self._gap < len(self._snapshots)

    def game_at(self, tick: int) -> GameT:
        """Return a game of one's own, as it was after so many ticks."""
        game = self._snapshots[min(tick // self._gap, len(self._snapshots) - 1)].copy()
        for control in islice(self.replay.inputs, game.tick, min(tick, self.length)):
            game.step(control)
        return game

    def controls_from(self, tick: int) -> Iterator[str]:
        """Return the inputs that follow a tick."""
        return islice(self.replay.inputs, tick, None)
