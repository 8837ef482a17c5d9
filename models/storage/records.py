"""A game's results, typed and ranked. The store keeps them; a game's `RecordRules` says how."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, Generic, TypeVar

from attrs import evolve, field, fields, frozen

from funfair.models.realtime.replay import ReplayT
from funfair.models.storage.speed import FULL_SPEED, checked_speed
from funfair.models.storage.store import Result, Store
from funfair.models.text.problems import ReadError

LARGEST_NUMBER = 10**12

RARE = {"rare": True}
"""The metadata of a detail that is stored only when it differs from its default."""


@frozen(kw_only=True)
class Details:
    """What a record holds besides its score. A game adds fields, each with a default.

    Attributes:
        speed: The slowest speed at which any part of the game was played.
    """

    speed: float = field(default=FULL_SPEED, converter=checked_speed, metadata=RARE)


DetailsT = TypeVar("DetailsT", bound=Details)


@frozen
class Record(Generic[DetailsT]):
    """One finished game: a stored `Result`, with its details typed."""

    board: str
    score: int
    details: DetailsT
    replay: str = ""

    def run(self, kind: type[ReplayT]) -> ReplayT | None:
        """Return the record's replay, marked with its speed, if it has one that can be read."""
        try:
            return kind.read(self.replay).value.at_speed(self.details.speed)
        except ReadError:
            return None


@frozen
class SummaryLine:
    """One line of the Progress view.

    Attributes:
        caption: What it counts, in English; the view translates it.
        value: The number, or None if there is none yet.
        award: Its picture in `resources/awards`.
        out_of: The most that it can be, if it has a limit.
        slower: Whether it owes something to a game played at a slower speed.
    """

    caption: str
    value: int | None
    award: str
    out_of: int | None = None
    slower: bool = False


@frozen(kw_only=True)
class RecordRules(Generic[DetailsT]):
    """How one game's results are read, ranked and summed up.

    Attributes:
        game: Its name in the store, which is its tab's.
        rank: Sorts the better of two records first. Of equals, the earlier is the better.
        tie_key: What two players' records share if they tie, where that is less than `rank`.
        figures: Sums up the best record of each board, always under the same captions.
        is_sound: Whether an imported record has the details that the game relies on.
        counts: Whether a record is its player's own doing, to be ranked against other players'.
    """

    game: str
    details: type[DetailsT]
    rank: Callable[[Record[DetailsT]], Any] = lambda record: -record.score
    tie_key: Callable[[Record[DetailsT]], Any] | None = None
    figures: Callable[[dict[str, Record[DetailsT]]], Sequence[SummaryLine]]
    is_sound: Callable[[Record[DetailsT]], bool] = lambda _: True
    counts: Callable[[Record[DetailsT]], bool] = lambda _: True

    def record_of(self, result: Result) -> Record[DetailsT]:
        """Return a stored result, without any details that this release doesn't know."""
        names = result.details.keys() & {detail.name for detail in fields(self.details)}
        details = self.details(**{name: result.details[name] for name in names})
        return Record(result.board, int(result.score), details, result.replay)

    def bests(self, records: Iterable[Record[DetailsT]]) -> dict[str, Record[DetailsT]]:
        """Return the best record of each board."""
        bests: dict[str, Record[DetailsT]] = {}
        for record in sorted(records, key=self.rank):
            bests.setdefault(record.board, record)
        return bests

    def summary(self, results: Iterable[Result]) -> list[SummaryLine]:
        """Return the figures, marking each that the full-speed results alone would not give."""
        records = [self.record_of(result) for result in results]
        at_full_speed = [record for record in records if record.details.speed == FULL_SPEED]
        lines = self.figures(self.bests(records))
        full_speed_lines = self.figures(self.bests(at_full_speed))
        marked = []
        for line, full_speed_line in zip(lines, full_speed_lines, strict=True):
            is_slower = (line.value or 0) > (full_speed_line.value or 0)
            marked.append(evolve(line, slower=is_slower))
        return marked


@frozen
class GameRecords(Generic[DetailsT]):
    """One game's records in the store. Each question reads it, as another window may add some."""

    _store: Store
    _record_rules: RecordRules[DetailsT]

    def add(self, record: Record[DetailsT]) -> None:
        """Keep a finished game."""
        details = {}
        for detail in fields(self._record_rules.details):
            value = getattr(record.details, detail.name)
            if detail.metadata != RARE or value != detail.default:
                details[detail.name] = value
        self._store.add(
            Result(self._record_rules.game, record.board, record.score, details, record.replay)
        )

    def ranked(self, board: str | None = None) -> list[Record[DetailsT]]:
        """Return the records on one board, or on all, the best first."""
        results = self._store.results(self._record_rules.game, board)
        records = [self._record_rules.record_of(result) for result in results]
        return sorted(records, key=self._record_rules.rank)

    def bests(self) -> dict[str, Record[DetailsT]]:
        """Return the best record of each board."""
        return self._record_rules.bests(self.ranked())


def is_number(value: object, most: float = LARGEST_NUMBER) -> bool:
    """Return whether a JSON value is a number from 0 to a limit; `true` and NaN are not."""
    return isinstance(value, int | float) and not isinstance(value, bool) and 0 <= value <= most


def is_count(value: object, most: int = LARGEST_NUMBER) -> bool:
    """Return whether a JSON value is a whole number from 0 to a limit."""
    return isinstance(value, int) and is_number(value, most)
