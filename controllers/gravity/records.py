"""Every Gravity Ball win, and the best on each level for one player and for two."""

from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.progress import TOGETHER
from funfair.models.gravity.replay import GravityReplay
from funfair.models.storage.speed import FULL_SPEED, speed_details
from funfair.models.storage.store import Result, Store
from funfair.models.text.problems import ReadError

GAME = "gravity"


class Records:
    """A view of the store, as it was when this was made."""

    def __init__(self, store: Store, together: bool) -> None:
        self._store = store
        self._prefix = TOGETHER if together else ""
        # Reversed, so that of equal times the earlier comes last and stays.
        ranked = sorted(store.results(GAME), key=lambda result: -result.score)
        self._best = {result.board: result for result in ranked}

    @property
    def won(self) -> set[str]:
        """The identities of the levels that have been won, alone or together."""
        return {board.removeprefix(TOGETHER) for board in self._best}

    def board(self, level: GravityLevel) -> str:
        """Return what a level's runs compete on, in this mode."""
        return self._prefix + level.identity()

    def best(self, level: GravityLevel) -> Result | None:
        """Return the quickest win; its score is in ticks."""
        return self._best.get(self.board(level))

    def best_run(self, level: GravityLevel) -> GravityReplay | None:
        """Return the replay of the quickest win, if there is one that can be read."""
        best = self.best(level)
        try:
            return GravityReplay.read(best.replay).value if best else None
        except ReadError:
            return None

    def add(self, replay: GravityReplay, deaths: int, speed: float = FULL_SPEED) -> None:
        """Record a win, and the slowest speed at which it was played."""
        level, ticks = replay.levels[0], replay.inputs.ticks
        details = {"deaths": deaths, "medal": level.medal_for(ticks), **speed_details(speed)}
        self._store.add(Result(GAME, self.board(level), ticks, details, replay.to_text()))
