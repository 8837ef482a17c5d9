import pytest

from funfair.models.crab.level import CrabLevel
from funfair.models.level.proof import NoProofError, UnplayableError
from funfair.models.level.proving import Phase, Proving
from funfair.views.editing.verdict import verdict_of

NO_WIN = NoProofError("no win")
NO_START = UnplayableError("it has no start")
SEALED = NoProofError("sealed")


def games_verdict_on(error):
    return "The orb is walled in." if error is SEALED else ""


@pytest.mark.parametrize(
    ("phase", "error", "begins", "role"),
    [
        (Phase.NOT_STARTED, None, "Not proven yet.", "muted"),
        (Phase.WAITING, None, "Checking…", "muted"),
        (Phase.CHECKING, None, "Checking…", "muted"),
        (Phase.SEARCHING, None, "Looking for a way to win…", "muted"),
        (Phase.CANCELLED, None, "Cancelled.", "muted"),
        (Phase.PROVER_LOST, None, "The prover was stopped.", "warning"),
        (Phase.CHECK_FAILED, NO_WIN, "No way found so far.", "warning"),
        (Phase.CHECK_FAILED, NO_START, "Not proven yet.", "muted"),
        (Phase.CHECK_FAILED, SEALED, "The orb is walled in.", "warning"),
        (Phase.SEARCH_FAILED, NO_WIN, "No way was found in time.", "warning"),
        (Phase.SEARCH_FAILED, NO_START, "It can't be played yet: it has no start.", "warning"),
        (Phase.SEARCH_FAILED, SEALED, "The orb is walled in.", "warning"),
    ],
)
def test_each_phase_without_a_proof_has_its_verdict(phase, error, begins, role):
    verdict = verdict_of(Proving(CrabLevel(), phase, error=error), games_verdict_on)
    assert verdict.text.startswith(begins) and verdict.role == role
