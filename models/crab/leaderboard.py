"""Crab's stored bests: the top ten of each difficulty, and the best on each single level.

How points are earned is in `score.py`.
"""

from collections.abc import Sequence

from attrs import evolve

from funfair.models.crab.game import CrabGame
from funfair.models.crab.level import CrabLevel
from funfair.models.crab.records import RECORD_RULES, CrabDetails, CrabRecord
from funfair.models.crab.rules import DIFFICULTIES
from funfair.models.level.medals import best_medal
from funfair.models.play.own_wins import OwnWin
from funfair.models.realtime.game import Status
from funfair.models.realtime.inputs import MAX_TICKS
from funfair.models.realtime.replay import Replay
from funfair.models.storage.records import GameRecords, Record
from funfair.models.storage.store import Store

PLACES = 10


class Leaderboard:
    """Decides who enters a top ten, and which medal a level has.

    Attributes:
        unnamed: An entry that is waiting for the player's name.
    """

    def __init__(self, store: Store) -> None:
        self.unnamed: CrabRecord | None = None
        self._records = GameRecords(store, RECORD_RULES)

    def top_ten(self, difficulty: str) -> list[CrabRecord]:
        """Return the best games, highest first; of equals, the earlier keeps its place."""
        return self._records.ranked(difficulty)[:PLACES]

    def place_of(self, score: int, difficulty: str) -> int | None:
        """Return the place that a new score would take, from 1, or None if it takes none."""
        ahead = [record for record in self.top_ten(difficulty) if record.score >= score]
        if score <= 0 or len(ahead) == PLACES:
            return None
        return len(ahead) + 1

    def end_game(self, game: CrabGame, run: Replay[CrabGame]) -> int | None:
        """Return a finished game's place in the top ten, where it waits for `name_entry`."""
        place = self.place_of(game.score, game.difficulty)
        if place is not None:
            details = CrabDetails(won=game.status is Status.WON, speed=run.slowest_speed)
            self.unnamed = Record(game.difficulty, game.score, details, _text_to_keep(run))
        return place

    def name_entry(self, name: str) -> None:
        """Record the entry that is waiting."""
        entry = self.unnamed
        if entry is not None:
            self.unnamed = None
            self._records.add(evolve(entry, details=evolve(entry.details, name=name)))

    def add_level_win(self, game: CrabGame, run: Replay[CrabGame]) -> None:
        """Record a win on a level that was played by itself."""
        board = level_board(game.level, game.difficulty)
        details = CrabDetails(ticks=game.tick, speed=run.slowest_speed)
        self._records.add(Record(board, game.score, details, _text_to_keep(run)))

    def level_best(self, level: CrabLevel, difficulty: str) -> tuple[CrabRecord | None, str | None]:
        """Return a level's highest score, and the medal of its quickest win."""
        wins = self._records.ranked(level_board(level, difficulty))
        if not wins:
            return None, None
        return wins[0], medal_of(level, wins)

    def own_wins(self, level: CrabLevel) -> list[OwnWin]:
        """Return every win of a level, at any difficulty."""
        wins = []
        for difficulty in DIFFICULTIES:
            for record in self._records.ranked(level_board(level, difficulty)):
                timed = level.measure_of(record.details.ticks or MAX_TICKS)
                measure = evolve(timed, score=record.score, difficulty=difficulty)
                merit = (record.score, -timed.ticks)
                wins.append(OwnWin(record=record, measure=measure, merit=merit))
        return wins


def medal_of(level: CrabLevel, wins: Sequence[CrabRecord]) -> str | None:
    """Return the medal of the quickest of a player's wins of a level."""
    times = [win.details.ticks for win in wins if win.details.ticks is not None]
    return best_medal(level.medal_for(ticks) for ticks in times)


def level_board(level: CrabLevel, difficulty: str) -> str:
    """Return the board of a level that is played by itself."""
    return f"{difficulty}/{level.identity()}"


def _text_to_keep(run: Replay[CrabGame]) -> str:
    """Return a run's text, or none if the run is too long to be read back."""
    return run.to_text() if run.fits_a_file else ""
