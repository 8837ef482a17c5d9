"""The top ten of each difficulty, and the bests on levels that are played by themselves."""

from attrs import evolve

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.scoring import SCORING, CrabDetails, CrabRecord
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import Recording
from funfair.models.storage.records import GameRecords, Record
from funfair.models.storage.store import Store

PLACES = 10


class Scores:
    """Decides who enters a top ten, and which medal a level has.

    Attributes:
        unnamed: An entry that is waiting for the player's name.
    """

    def __init__(self, store: Store) -> None:
        self.unnamed: CrabRecord | None = None
        self._records = GameRecords(store, SCORING)

    def top_ten(self, difficulty: str) -> list[CrabRecord]:
        """Return the best games, highest first; of equals, the earlier keeps its place."""
        return self._records.ranked(difficulty)[:PLACES]

    def place_of(self, score: int, difficulty: str) -> int | None:
        """Return the place that a new score would take, from 1, or None if it takes none."""
        place = 1 + sum(each.score >= score for each in self.top_ten(difficulty))
        return place if score > 0 and place <= PLACES else None

    def end_game(self, recording: Recording[CrabGame], speed: float) -> int | None:
        """Return a finished game's place in the top ten, where it waits for `name_entry`."""
        game = recording.game
        if place := self.place_of(game.score, game.difficulty):
            details = CrabDetails(won=game.status is Status.WON, speed=speed)
            self.unnamed = Record(game.difficulty, game.score, details, _text(recording))
        return place

    def name_entry(self, name: str) -> None:
        """Record the entry that is waiting."""
        if (entry := self.unnamed) is not None:
            self.unnamed = None
            self._records.add(evolve(entry, details=evolve(entry.details, name=name)))

    def add_level_win(self, recording: Recording[CrabGame], speed: float) -> str | None:
        """Record a win on a level that was played by itself, and return its medal."""
        game = recording.game
        board = level_board(game.level, game.difficulty)
        details = CrabDetails(ticks=game.tick, speed=speed)
        self._records.add(Record(board, game.score, details, _text(recording)))
        return game.level.medal_for(game.tick)

    def level_best(self, level: CrabLevel, difficulty: str) -> tuple[CrabRecord | None, str | None]:
        """Return a level's highest score, and the medal of its quickest win."""
        wins = self._records.ranked(level_board(level, difficulty))
        times = [win.details.ticks for win in wins if win.details.ticks is not None]
        return wins[0] if wins else None, level.medal_for(min(times)) if times else None


def level_board(level: CrabLevel, difficulty: str) -> str:
    """Return the board of a level that is played by itself."""
    return f"{difficulty}/{level.identity()}"


def _text(recording: Recording[CrabGame]) -> str:
    return recording.replay().to_text() if recording.fits_a_file else ""
