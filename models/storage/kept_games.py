"""Games in progress, each kept as its replay so far, with the slowest speed it was played at."""

from typing import Any

from funfair.models.realtime.replay import Replay
from funfair.models.storage.speed import FULL_SPEED, checked_speed
from funfair.models.storage.store import Store


class KeptGames:
    """One game's slots in the store."""

    def __init__(self, store: Store, game: str, kind: type[Replay[Any]]) -> None:
        self._store = store
        self._game = game
        self.kind = kind

    def has(self, slot: str) -> bool:
        """Return whether a slot holds a game."""
        return bool(self._store.load(self._game, slot))

    def keep(self, slot: str, replay: Replay[Any], speed: float = FULL_SPEED) -> None:
        """Put a game in a slot."""
        self._store.save(self._game, f"{slot} speed", speed)
        self._store.save(self._game, slot, replay.to_text())

    def load(self, slot: str) -> tuple[Any, float]:
        """Return the replay in a slot, and its speed. Raises `ReadError`."""
        replay = self.kind.read(str(self._store.load(self._game, slot))).value
        return replay, checked_speed(self._store.load(self._game, f"{slot} speed"))

    def drop(self, slot: str) -> None:
        """Empty a slot: its game has ended, or the player has given it up."""
        if self.has(slot):
            self._store.save(self._game, slot, None)
