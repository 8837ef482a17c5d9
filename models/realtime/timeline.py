"""Seeks to any moment of a replay, without playing it from its start each time."""

from collections.abc import Iterator
from itertools import islice
from typing import Generic

from funfair.models.progress import Progress
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import GameT, Replay

_MIN_TICKS_BETWEEN_SNAPSHOTS = 120
_MAX_SNAPSHOTS = 500


class Timeline(Generic[GameT]):
    """Keeps copies of the game along the way. `prepare` may run on another thread.

    Attributes:
        ending: The game at its end, once `prepare` has got there.
    """

    def __init__(self, replay: Replay[GameT]) -> None:
        self.replay = replay
        self.ending: GameT | None = None
        self._recorded_ticks = replay.inputs.ticks
        self._interval = max(_MIN_TICKS_BETWEEN_SNAPSHOTS, self._recorded_ticks // _MAX_SNAPSHOTS)
        self._snapshots = {0: replay.start()}

    @property
    def length(self) -> int:
        """The replay's length in ticks. Hand-written inputs may turn out to outlast the game."""
        return self._recorded_ticks if self.ending is None else self.ending.tick

    def prepare(self, progress: Progress) -> GameT:
        """Play on to the end, and return the game there. `progress` may raise to give up."""
        game = self._snapshots[len(self._snapshots) - 1].copy()
        for control in self.controls_from(game.tick):
            if game.status is not Status.PLAYING:
                break
            progress(game.tick / self._recorded_ticks)
            game.step(control)
            if game.tick % self._interval == 0:
                self._snapshots[game.tick // self._interval] = game.copy()
        self.ending = game
        return game

    def is_ready_for(self, tick: int) -> bool:
        """Return whether `game_at` would be quick."""
        return self.ending is not None or tick // self._interval < len(self._snapshots)

    def game_at(self, tick: int) -> GameT:
        """Return a new copy of the game as it was after so many ticks."""
        nearest = min(tick // self._interval, len(self._snapshots) - 1)
        game = self._snapshots[nearest].copy()
        for control in islice(self.replay.inputs, game.tick, min(tick, self.length)):
            game.step(control)
        return game

    def controls_from(self, tick: int) -> Iterator[str]:
        """Return the inputs that follow a tick."""
        return islice(self.replay.inputs, tick, None)
