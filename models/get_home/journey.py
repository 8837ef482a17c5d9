"""The journey: rounds that are won one after another."""

from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.scoring import SCORING
from funfair.models.storage.records import Details, GameRecords, Record
from funfair.models.storage.store import Store


class Journey:
    """Counts the streak, and keeps each best one as soon as it is reached."""

    def __init__(self, store: Store) -> None:
        self.streak = 0
        self._records = GameRecords(store, SCORING)
        self.reload()

    def reload(self) -> None:
        """Read the best streak again."""
        self.best = self._records.bests().get(JOURNEY)

    def begin_round(self, start: GetHomeReplay) -> None:
        """Take up the streak that leads to a round."""
        self.streak = start.round - 1

    def win_round(self, speed: float) -> bool:
        """Add to the streak, and return whether it is the best yet."""
        self.streak += 1
        is_best = self.best is None or self.streak > self.best.score
        if is_best:
            self._records.add(Record(JOURNEY, self.streak, Details(speed=speed)))
        self.reload()
        return is_best

    def lose_round(self) -> int:
        """End the streak, and return what it was."""
        ended, self.streak = self.streak, 0
        return ended
