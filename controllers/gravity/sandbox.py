"""Gravity Ball's part in the sandbox."""

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.services.jobs import Progress
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.replay import GravityReplay, recorded
from funfair.models.gravity.solver.player_model import run_trials
from funfair.models.gravity.solver.prover import SealedError, prove
from funfair.models.level.proof import PROVING_SECONDS, NoProofError, Proof
from funfair.views.editing.scene import LevelPainters
from funfair.views.gravity.painting import paint_ground, paint_item
from funfair.views.i18n import tr

# If only perfect timing wins, a person will need some time for second tries.
_UNSTEADY_ALLOWANCE = 2


def _prove(level: GravityLevel, progress: Progress) -> Proof:
    try:
        route = prove(level, PROVING_SECONDS, progress)
    except SealedError:
        raise NoProofError(tr("It can't be won: the orb is sealed off.")) from None
    if route is None:
        raise NoProofError(tr("No way was found in time. If you can win it, that is proof too."))
    trials = run_trials(level, route, lambda: progress(1))
    perfect = route.ticks / level.TICKS_PER_SECOND
    seconds = trials.typical_seconds if trials.wins else perfect * _UNSTEADY_ALLOWANCE
    return Proof(recorded(level, route), seconds)


SANDBOX = SandboxAdapter(
    blank=GravityLevel(),
    replays=GravityReplay,
    painters=LevelPainters(paint_ground, paint_item),
    shipped=shipped_levels,
    prove=_prove,
    place=lambda world: (world.x, world.y),
)
