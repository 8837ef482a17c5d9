"""Crab's part in the sandbox."""

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.prover import CrabProver
from funfair.views.crab.painting import paint_ground, paint_item
from funfair.views.crab.shadows import paint_first_sight
from funfair.views.editing.scene import LevelPainters
from funfair.views.i18n import tr

SANDBOX = SandboxAdapter(
    blank=CrabLevel(),
    painters=LevelPainters(paint_ground, paint_item, paint_first_sight),
    legend=lambda: tr("The otter sees all the sand that isn't shaded."),
    shipped=shipped_levels,
    prover=CrabProver(),
)
