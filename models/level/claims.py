"""Checks a level's claims: its proof, its medal times, and labels such as `fewest`."""

from collections.abc import Callable
from itertools import pairwise
from typing import TypeVar

from attrs import evolve

from funfair.models.i18n.translation import tr
from funfair.models.level.level import Fault, Level
from funfair.models.level.medals import MEDALS, TimedLevel
from funfair.models.level.proof import NoProofError
from funfair.models.progress import Progress
from funfair.models.text.problems import Loaded, Problem

LevelT = TypeVar("LevelT", bound=Level)


def false_claims(level: Level) -> list[Fault]:
    """Return a fault for each untrue label of a level. The proof is not checked here."""
    faults = level.false_labels()
    if isinstance(level, TimedLevel):
        faults += _medals_out_of_order(level)
    return faults


def claim_warnings(level: Level) -> tuple[Problem, ...]:
    """Return a warning to a level's maker for each of its `false_claims`."""
    return tuple(
        Problem(level.line_of(fault.key), fault.message, for_maker=True)
        for fault in false_claims(level)
    )


def verify_proof(
    run_proof: Callable[[LevelT, Progress], object], level: LevelT, progress: Progress
) -> Loaded[LevelT]:
    """Run a level's proof, if it has one. A proof that doesn't win is dropped, with a warning."""
    if level.proof:
        try:
            run_proof(level, progress)
        except NoProofError as error:
            message = tr("the level is unproven: {}").format(error)
            warning = Problem(level.line_of("proof"), message)
            return Loaded(evolve(level, proof=""), (warning,))
    return Loaded(level)


def verify_level(
    run_proof: Callable[[LevelT, Progress], object], level: LevelT, progress: Progress
) -> Loaded[LevelT]:
    """Like `verify_proof`, and warn of the level's other claims too."""
    verified = verify_proof(run_proof, level, progress)
    return Loaded(verified.value, (*claim_warnings(level), *verified.warnings))


def _medals_out_of_order(level: TimedLevel) -> list[Fault]:
    offered = [medal for medal in MEDALS if getattr(level, medal)]
    message = tr("'{medal}' can't be earned, as its time is shorter than that of '{better}'")
    return [
        Fault(message.format(medal=medal, better=better), fatal=False, key=medal)
        for better, medal in pairwise(offered)
        if getattr(level, medal) < getattr(level, better)
    ]
