"""Crab's part in the sandbox."""

from funfair.controllers.editing.sandbox.adapter import PROVING_SECONDS, SandboxAdapter
from funfair.controllers.services.jobs import Progress
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.prover import prove
from funfair.models.level.proof import NoProofError, Proof
from funfair.views.crab.painting import paint_ground, paint_item
from funfair.views.editing.scene import LevelPainters
from funfair.views.i18n import tr


def _prove(level: CrabLevel, progress: Progress) -> Proof:
    replay = prove(level, PROVING_SECONDS, progress)
    if replay is None:
        raise NoProofError(tr("The careful bot didn't win in time. If you can, that is proof too."))
    return Proof(replay, replay.inputs.ticks / level.TICKS_PER_SECOND)


SANDBOX = SandboxAdapter(
    blank=CrabLevel(),
    painters=LevelPainters(paint_ground, paint_item),
    shipped=shipped_levels,
    prove=_prove,
    place=lambda game: game.crab.place,
)
