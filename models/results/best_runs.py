"""Chooses the runs that a player sends as their results on a pack."""

from collections.abc import Sequence
from typing import Any

from attrs import define, evolve, field

from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.pack import ReplayType
from funfair.models.play.own_wins import OwnWin, PackWins, best_first, quickest_first
from funfair.models.players.player import name_key
from funfair.models.results.results_file import SentRun


@define
class BestRuns:
    """The best and the quickest run of each level, at each difficulty at which it was won.

    Attributes:
        sender: The name of the player who sends them.
        takes_other_names: Whether a run that was played under another name may be among them.
        runs: The runs. One that was played under another name says which.
        levels_sent: How many of the pack's levels have a run.
        without_replay: The levels whose best win can't be sent, as no replay of it was kept.
    """

    replays: ReplayType
    sender: str
    takes_other_names: bool = True
    runs: list[SentRun] = field(factory=list)
    levels_sent: int = 0
    without_replay: list[Level] = field(factory=list)

    @classmethod
    def of(
        cls, replays: ReplayType, wins: PackWins, sender: str, takes_other_names: bool = True
    ) -> "BestRuns":
        """Choose among a player's wins on a pack."""
        best_runs = cls(replays, sender, takes_other_names)
        for level, level_wins in zip(wins.pack.levels, wins.wins, strict=True):
            if level_wins:
                best_runs._add_level(level, level_wins)
        best_runs.runs = list(dict.fromkeys(best_runs.runs))
        return best_runs

    @property
    def other_names(self) -> list[str]:
        """The names, other than the sender's, under which some of the runs were played."""
        return sorted({run.played_as for run in self.runs if run.played_as})

    def _add_level(self, level: Level, wins: Sequence[OwnWin]) -> None:
        if best_first(wins)[0].run(self.replays) is None:
            self.without_replay.append(level)
        found = []
        for difficulty in dict.fromkeys(win.measure.difficulty for win in wins):
            alike = [win for win in wins if win.measure.difficulty == difficulty]
            found.append(self._first_run(best_first(alike)))
            found.append(self._first_run(quickest_first(alike)))
        runs = [run for run in found if run is not None]
        if runs:
            self.levels_sent += 1
        for run in runs:
            self.runs.append(evolve(SentRun.of(level, run), played_as=self._other_name(run)))

    def _first_run(self, wins: Sequence[OwnWin]) -> LevelReplay[Any, Any] | None:
        for win in wins:
            run = win.run(self.replays)
            if run is not None and (self.takes_other_names or not self._other_name(run)):
                return run
        return None

    def _other_name(self, run: LevelReplay[Any, Any]) -> str:
        return "" if name_key(run.player) == name_key(self.sender) else run.player
