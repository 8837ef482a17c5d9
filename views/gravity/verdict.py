"""What the sandbox says when Gravity Ball's prover finds that a level can't be won."""

from funfair.models.gravity.solver.prover import SealedError
from funfair.models.i18n.translation import tr


def verdict_on(error: Exception) -> str:
    """Word an error of the prover's that settles the matter, or return "" for any other."""
    if isinstance(error, SealedError):
        return tr("It can't be won: the orb is sealed off.")
    return ""
