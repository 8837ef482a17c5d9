"""Which days' challenges have been won, how well, and the streak."""

from collections.abc import Iterable
from datetime import date, timedelta

from attrs import frozen

from funfair.models.storage.records import Details, GameRecords, Record, RecordRules
from funfair.models.storage.store import Store
from funfair.models.today.challenge import Challenge

_LONGEST_RESULT = 100


@frozen(kw_only=True)
class DayDetails(Details):
    """How a challenge was won.

    Attributes:
        result: In words, for the calendar and for a friend.
        on_the_day: Whether the win counts for the streak; see `daily_win.py`.
        lower_wins: Whether the score is a time or a number of moves.
    """

    result: str = ""
    on_the_day: bool = False
    lower_wins: bool = False


def _is_sound(record: Record[DayDetails]) -> bool:
    return isinstance(record.details.result, str) and len(record.details.result) <= _LONGEST_RESULT


RECORD_RULES = RecordRules(
    game="today",
    details=DayDetails,
    rank=lambda record: record.score if record.details.lower_wins else -record.score,
    figures=lambda _: (),
    is_sound=_is_sound,
)


class Diary:
    """The results of every game's challenges."""

    def __init__(self, store: Store) -> None:
        self._records = GameRecords(store, RECORD_RULES)

    def add(self, challenge: Challenge, score: int, details: DayDetails) -> None:
        """Keep a win."""
        self._records.add(Record(challenge.board, score, details))

    def bests(self) -> dict[str, Record[DayDetails]]:
        """Return the best win of each challenge, by its board."""
        return self._records.bests()

    def has_won(self, challenge: Challenge) -> bool:
        """Return whether a challenge has been won, on its day or not."""
        return bool(self._records.ranked(challenge.board))

    def streak(self, game: str, today: date) -> int:
        """Return the days in a row that were won on the day. Today's may be still to come."""
        return self.streaks([game], today)[game]

    def streaks(self, games: Iterable[str], today: date) -> dict[str, int]:
        """Return each game's streak, from one reading of the store."""
        won = {record.board for record in self._records.ranked() if record.details.on_the_day}
        return {game: _days_in_a_row(won, game, today) for game in games}


def _days_in_a_row(won_boards: set[str], game: str, today: date) -> int:
    day = today
    if Challenge(game, day).board not in won_boards:
        day -= timedelta(days=1)
    streak = 0
    while Challenge(game, day).board in won_boards:
        streak += 1
        day -= timedelta(days=1)
    return streak
