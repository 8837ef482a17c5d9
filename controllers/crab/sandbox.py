"""Crab's part in the sandbox."""

import time

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.services.jobs import Progress
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.prover import prove, typical_seconds
from funfair.models.crab.replay import CrabReplay
from funfair.models.level.deadline import Deadline
from funfair.models.level.proof import PROVING_SECONDS, NoProofError, Proof
from funfair.views.crab.painting import paint_ground, paint_item
from funfair.views.crab.shadows import paint_first_sight
from funfair.views.editing.scene import LevelPainters
from funfair.views.i18n import tr

_MEDAL_SECONDS = 20


def _prove(level: CrabLevel, progress: Progress) -> Proof:
    replay = prove(level, PROVING_SECONDS, progress)
    if replay is None:
        raise NoProofError(tr("The careful bot didn't win in time. If you can, that is proof too."))
    return Proof(
        replay, typical_seconds(replay, Deadline(_MEDAL_SECONDS, progress, time.monotonic))
    )


SANDBOX = SandboxAdapter(
    blank=CrabLevel(),
    replays=CrabReplay,
    painters=LevelPainters(paint_ground, paint_item, paint_first_sight),
    legend=lambda: tr("The otter sees all the sand that isn't shaded."),
    shipped=shipped_levels,
    prove=_prove,
    place=lambda game: game.crab.place,
)
