"""The attempts in the store: the one on the board, and the unfinished one at each puzzle."""

from funfair.models.noisettes.attempt import Attempt
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.storage.store import Store

_GAME = NoisettesLevel.GAME
_CURRENT = "attempt"
_BY_PUZZLE = "attempt/"


class SavedAttempts:
    """Keeps attempts by their puzzle's position, whatever its name and wherever it came from."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def current(self) -> Attempt | None:
        """Return the attempt that was on the board last."""
        return Attempt.from_json(self._store.load(_GAME, _CURRENT))

    def at(self, level: NoisettesLevel) -> Attempt:
        """Return the unfinished attempt at a puzzle, or else a new one."""
        attempt = Attempt.from_json(self._store.load(_GAME, _BY_PUZZLE + level.identity()))
        if attempt is None:
            return Attempt(level)
        attempt.level = level
        return attempt

    def in_slot(self, slot: str) -> Attempt | None:
        """Return the attempt in a slot of the store."""
        return Attempt.from_json(self._store.load(_GAME, slot))

    def unfinished(self) -> list[Attempt]:
        """Return every unfinished attempt, the latest first."""
        attempts = [Attempt.from_json(saved) for saved in self._store.load_all(_GAME, _BY_PUZZLE)]
        return [attempt for attempt in attempts if attempt is not None]

    def save(self, attempt: Attempt) -> None:
        """Keep the attempt that is on the board."""
        self._store.save(_GAME, _CURRENT, attempt.to_json())

    def put_aside(self, attempt: Attempt) -> None:
        """Keep an attempt under its puzzle, if there is anything of it to come back to."""
        slot = _BY_PUZZLE + attempt.level.identity()
        if attempt.is_unfinished:
            self._store.save(_GAME, slot, attempt.to_json())
        elif attempt.position.won:
            self._store.save(_GAME, slot, None)
