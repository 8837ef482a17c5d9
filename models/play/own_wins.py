"""A player's own wins on a pack: which levels are left, and which runs are the best."""

from collections.abc import Callable, Sequence
from typing import Any

from attrs import evolve, frozen

from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.measure import Measure
from funfair.models.level.medals import with_best_medal
from funfair.models.level.pack import Pack, ReplayType
from funfair.models.realtime.replay import HINTS
from funfair.models.storage.records import Record


@frozen(kw_only=True)
class OwnWin:
    """A stored win by one player. A win by two players is not one, nor is a shown solution.

    Attributes:
        record: The win as it is stored.
        measure: Its figures, from that record, so that no run has to be played.
        merit: What ranks it among wins of the same level; more is better.
        has_hints: Whether its player took hints.
    """

    record: Record[Any]
    measure: Measure
    merit: tuple[float, ...] = ()
    has_hints: bool = False

    @property
    def speed(self) -> float:
        """The slowest speed of play; 1 is full speed."""
        speed: float = self.record.details.speed
        return speed

    @property
    def rank(self) -> tuple[object, ...]:
        """What sorts wins, the best last. Of equals, that without hints, then the faster played."""
        return self.merit, not self.has_hints, self.speed

    def run(self, replays: ReplayType) -> LevelReplay[Any, Any] | None:
        """Return the replay, if one was kept. An old replay takes its marks from the record."""
        run = self.record.run(replays)
        if run is None or run.is_shown:
            return None
        return evolve(run, helped=HINTS) if self.has_hints else run


def best_first(wins: Sequence[OwnWin]) -> list[OwnWin]:
    """Sort a level's wins by their rank."""
    return sorted(wins, key=lambda win: win.rank, reverse=True)


def quickest_first(wins: Sequence[OwnWin]) -> list[OwnWin]:
    """Sort a level's wins by their length, which decides a medal, and then by their rank."""
    return sorted(best_first(wins), key=lambda win: win.measure.ticks)


@frozen
class PackWins:
    """A pack, and the player's wins of each of its levels."""

    pack: Pack
    wins: tuple[Sequence[OwnWin], ...]

    @classmethod
    def of(cls, pack: Pack, wins_of: Callable[[Any], Sequence[OwnWin]]) -> "PackWins":
        """Look up the wins of each level."""
        return cls(pack, tuple(wins_of(level) for level in pack.levels))

    @property
    def unwon(self) -> list[int]:
        """The places of the levels that are left, from 0."""
        return [index for index, wins in enumerate(self.wins) if not wins]

    @property
    def unsendable(self) -> list[int]:
        """The places of the levels that have been won, but of which no replay was kept."""
        return [
            index
            for index, wins in enumerate(self.wins)
            if wins and not any(win.record.replay for win in wins)
        ]

    @property
    def levels_won(self) -> int:
        """How many of the levels have been won."""
        return len(self.wins) - len(self.unwon)

    @property
    def is_complete(self) -> bool:
        """Whether every level has been won."""
        return not self.unwon

    def bests(self) -> list[OwnWin]:
        """Return the best win of each level that is won, with the medal of its quickest win."""
        bests = []
        for wins in self.wins:
            if wins:
                best = best_first(wins)[0]
                measure = with_best_medal(best.measure, [win.measure for win in wins])
                bests.append(evolve(best, measure=measure))
        return bests

    def level_after(self, index: int) -> int | None:
        """Return the place of the level to offer after a win, before that win is recorded.

        A first win leads to the next level that is left, going round to the start. A level that is
        played again leads to its neighbour, since the player may be going through them all.
        """
        if self.wins[index] and index + 1 < len(self.wins):
            return index + 1
        just_won = self.pack.levels[index].identity()  # a pack may have a level twice
        left = [place for place in self.unwon if self.pack.levels[place].identity() != just_won]
        later = [place for place in left if place > index]
        return min(later or left, default=None)
