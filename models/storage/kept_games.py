"""Games in progress, each kept as its replay so far, with the slowest speed it was played at."""

from typing import Any

from attrs import frozen

from funfair.models.realtime.replay import Replay
from funfair.models.storage.speed import FULL_SPEED, checked_speed
from funfair.models.storage.store import Store


@frozen
class KeptGame:
    """A game in progress: its replay so far, and the slowest speed that it was played at."""

    replay: Any
    speed: float


def main_slot(name: str) -> str:
    """Return the slot of the game that a slot belongs with: its speed and origin have their own."""
    return name.removesuffix(" speed").removesuffix(" origin")


def speed_slot(slot: str) -> str:
    """Return the slot that holds the slowest speed of the game in a slot."""
    return f"{slot} speed"


def origin_slot(slot: str) -> str:
    """Return the slot that says where the game in a slot came from."""
    return f"{slot} origin"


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
        self._store.save(self._game, speed_slot(slot), speed)
        self._store.save(self._game, slot, replay.to_text())

    def load(self, slot: str) -> KeptGame:
        """Return the game in a slot. Raises `ReadError`."""
        replay = self.kind.read(str(self._store.load(self._game, slot))).value
        return KeptGame(replay, checked_speed(self._store.load(self._game, speed_slot(slot))))

    def keep_origin(self, slot: str, origin: Any) -> None:
        """Keep, as JSON, where the game in a slot came from. Most have nothing to keep."""
        if origin or self.load_origin(slot):
            self._store.save(self._game, origin_slot(slot), origin)

    def load_origin(self, slot: str) -> Any:
        """Return what `keep_origin` kept, or None."""
        return self._store.load(self._game, origin_slot(slot))

    def drop(self, slot: str) -> None:
        """Empty a slot: its game has ended, or the player has given it up."""
        if self.has(slot):
            self._store.save(self._game, slot, None)
