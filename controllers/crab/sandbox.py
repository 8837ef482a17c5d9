"""Crab's part in the sandbox."""

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.models.crab.coast import coast_levels
from funfair.models.crab.level import CrabLevel, shipped_levels
from funfair.models.crab.prover import CrabProver
from funfair.models.i18n.translation import tr
from funfair.views.crab.painting import paint_ground, paint_item, paint_items
from funfair.views.crab.shadows import paint_first_sight
from funfair.views.editing.scene import LevelPainters

SANDBOX = SandboxAdapter(
    blank=CrabLevel(),
    painters=LevelPainters(paint_ground, paint_item, paint_first_sight, paint_items),
    legend=lambda: tr("The otter sees all the sand that isn't shaded."),
    shipped=lambda: (*shipped_levels(), *coast_levels()),
    prover=CrabProver(),
)
