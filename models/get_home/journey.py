"""The journey: rounds that are won one after another."""

from funfair.models.get_home.formats import JOURNEY, GetHomeReplay
from funfair.models.get_home.records import RECORD_RULES, SCORE_BOARD
from funfair.models.storage.records import Details, GameRecords, Record
from funfair.models.storage.store import Store


class Journey:
    """Counts the streak and the score, and keeps each best one as soon as it is reached."""

    def __init__(self, store: Store) -> None:
        self.streak = 0
        self.score = 0
        self._records = GameRecords(store, RECORD_RULES)
        self.reload()

    def reload(self) -> None:
        """Read the best streak and the best score again."""
        bests = self._records.bests()
        self.best = bests.get(JOURNEY)
        self.best_score = bests.get(SCORE_BOARD)

    def begin_round(self, start: GetHomeReplay) -> None:
        """Set the streak and the score to those with which a round begins."""
        self.streak = start.round - 1
        self.score = start.score or 0

    def win_round(self, speed: float, points: int = 0) -> bool:
        """Add to the streak and the score, and return whether the streak is the best yet."""
        self.streak += 1
        self.score += points
        score_to_beat = self.best_score.score if self.best_score else 0
        if self.score > score_to_beat:
            self._records.add(Record(SCORE_BOARD, self.score, Details(speed=speed)))
        is_best = self.best is None or self.streak > self.best.score
        if is_best:
            self._records.add(Record(JOURNEY, self.streak, Details(speed=speed)))
        self.reload()
        return is_best

    def lose_round(self) -> int:
        """End the streak, and return what it was."""
        ended = self.streak
        self.streak = 0
        return ended
