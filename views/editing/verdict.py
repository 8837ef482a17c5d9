"""The line in which the sandbox says whether its level can be won."""

from collections.abc import Callable

from attrs import frozen

from funfair.models.i18n.translation import tr
from funfair.models.level.proof import UnplayableError
from funfair.models.level.prover import Proof
from funfair.models.level.proving import Phase, Proving, Winner
from funfair.models.realtime.stopwatch import stopwatch_time


@frozen
class Verdict:
    """A text, and the style sheet's role for it: "muted", "good" or "warning"."""

    text: str
    role: str


def verdict_of(proving: Proving, games_verdict_on: Callable[[Exception], str]) -> Verdict:
    """Return what to say. A game may have its own words for a failure, and otherwise gives ""."""
    if proving.proof is not None:
        return _proven(proving.proof, proving.winner)
    if proving.error is not None:
        return _failed(proving.error, proving.phase, games_verdict_on)
    if proving.phase in (Phase.WAITING, Phase.CHECKING):
        return Verdict(tr("Checking…"), "muted")
    if proving.phase is Phase.SEARCHING:
        return Verdict(tr("Looking for a way to win…"), "muted")
    if proving.phase is Phase.CANCELLED:
        return Verdict(tr("Cancelled."), "muted")
    if proving.phase is Phase.PROVER_LOST:
        return Verdict(tr("The prover was stopped. Prove it starts it again."), "warning")
    return Verdict(tr("Not proven yet."), "muted")


def _proven(proof: Proof, winner: Winner) -> Verdict:
    time = stopwatch_time(proof.replay.inputs.ticks, proof.replay.TICKS_PER_SECOND)
    if winner is Winner.USER:
        return Verdict(tr("Proven: you won it in {}.").format(time), "good")
    return Verdict(tr("Proven: winnable in {}.").format(time), "good")


def _failed(
    error: Exception, phase: Phase, games_verdict_on: Callable[[Exception], str]
) -> Verdict:
    was_asked_for = phase is Phase.SEARCH_FAILED
    if isinstance(error, UnplayableError):
        if was_asked_for:
            return Verdict(tr("It can't be played yet: {}.").format(error), "warning")
        return Verdict(tr("Not proven yet."), "muted")  # the list of problems says why
    if text := games_verdict_on(error):
        return Verdict(text, "warning")
    if was_asked_for:
        text = tr("No way was found in time. If you can win it, that is proof too.")
    else:
        text = tr("No way found so far. Prove it looks for longer.")
    return Verdict(text, "warning")
