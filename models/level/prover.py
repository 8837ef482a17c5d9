"""The interface of a game's prover: it finds any win, and then a good one with medal times."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from attrs import evolve, frozen

from funfair.models.geometry import Point
from funfair.models.level.level import Level
from funfair.models.level.level_replay import LevelReplay
from funfair.models.level.proof import (
    PROVING_SECONDS,
    NoProofError,
    RunPath,
    UnplayableError,
    trace,
)
from funfair.models.level.work import RESERVE, WorkMeter
from funfair.models.progress import Progress

AnyReplay = LevelReplay[Any, Any]


@frozen
class Proof:
    """A winning run, and its path.

    Attributes:
        seconds: A typical time on which to base medals, once one is known.
        is_rough: Whether the run is just a search's first win, or one from before an edit.
    """

    replay: AnyReplay
    path: RunPath
    seconds: float | None = None
    is_rough: bool = False


class LevelProver(ABC):
    """Finds wins for a game's levels. It has no state, so its work can go to another process."""

    REPLAYS: ClassVar[type[AnyReplay]]

    def find(self, level: Level, last: str, seconds: float, progress: Progress) -> Proof:
        """Return the level's own proof, or else the `last` proof if it still wins, or a new one.

        Raises `NoProofError`.
        """
        if fault := level.fatal_fault():
            raise UnplayableError(fault.message)
        if own := _winning_replay(self.REPLAYS, level, level.proof, lambda _: progress(0)):
            return self.proof_of(own, progress)
        win = _winning_replay(self.REPLAYS, level, last, lambda _: progress(0))
        if win is None:
            win = self.search(level, seconds, progress).as_shown()
        return evolve(self.proof_of(win, progress), is_rough=True)

    def refine(self, proof: Proof, progress: Progress) -> Proof:
        """Return a proof with a time on which to base medals. A rough proof is tidied first.

        That time is never less than the proof's own, so the proof always earns the gold.
        """
        if proof.is_rough:
            proof = self.proof_of(self.tidied(proof.replay, progress).as_shown(), progress)
        typical = self.typical_seconds(proof.replay, progress)
        if typical is None:
            return evolve(proof, seconds=None)
        proof_seconds = proof.replay.inputs.ticks / proof.replay.TICKS_PER_SECOND
        return evolve(proof, seconds=max(typical, proof_seconds))

    def proof_of(self, replay: AnyReplay, progress: Progress) -> Proof:
        """Return a run with its path."""
        return Proof(replay, trace(replay, self.place, lambda: progress(1)))

    def tidied(self, win: AnyReplay, progress: Progress) -> AnyReplay:
        """Return a win that is better to watch, if the game has a way to find one."""
        return win

    @abstractmethod
    def search(self, level: Any, seconds: float, progress: Progress) -> AnyReplay:
        """Return a win. Raises `NoProofError`."""

    @abstractmethod
    def typical_seconds(self, win: Any, progress: Progress) -> float | None:
        """Return how long a good player would take with the default settings, if that is known."""

    @abstractmethod
    def place(self, game: Any) -> Point:
        """Return where the player is."""


def prove_each(
    replays: type[AnyReplay],
    prove: Callable[[Any, float, Progress], Any],
    levels: Sequence[tuple[Level, Sequence[str]]],
    progress: Progress,
) -> tuple[list[Level], str]:
    """Give each level the first of its known proofs that wins, or a new one.

    Return the levels before the first that can't be proven, and the reason why it can't. Their
    proofs are within the limit of work that `PackCheck` sets.
    """
    proven: list[Level] = []
    work_left: float = RESERVE

    def report(share: float) -> None:
        progress((len(proven) + share) / len(levels))

    def first_win(level: Level, proofs: Sequence[str]) -> tuple[AnyReplay, float]:
        """Return a win and the work that it leaves, searching only if none of the proofs serves."""
        allowed = work_left + replays.WORK_A_LEVEL
        for proof in proofs:
            meter = WorkMeter(allowed)
            with suppress(NoProofError):
                win = replays.run_proof(evolve(level, proof=proof), report, meter)
                return win, meter.left
        found = prove(evolve(level, proof=""), PROVING_SECONDS, report)
        meter = WorkMeter(allowed)
        win = replays.run_proof(found, report, meter)
        return win, meter.left

    for level, known in levels:
        try:
            win, work_left = first_win(level, known)
        except NoProofError as error:
            return proven, str(error)
        proven.append(evolve(level, proof=win.as_proof()))
    return proven, ""


def _winning_replay(
    replays: type[AnyReplay], level: Level, proof: str, progress: Progress
) -> AnyReplay | None:
    """Return the replay of a proof, if that proof wins the level."""
    try:
        return replays.run_proof(evolve(level, proof=proof), progress)
    except NoProofError:
        return None
