"""Gravity Ball's part in the sandbox."""

from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.models.gravity.catalogue import shipped_levels
from funfair.models.gravity.level import GravityLevel
from funfair.models.gravity.solver.level_prover import GravityProver
from funfair.views.editing.scene import LevelPainters
from funfair.views.gravity.painting import paint_ground, paint_item, paint_items
from funfair.views.gravity.verdict import verdict_on

SANDBOX = SandboxAdapter(
    blank=GravityLevel(),
    painters=LevelPainters(paint_ground, paint_item, together=paint_items),
    shipped=shipped_levels,
    prover=GravityProver(),
    verdict_on=verdict_on,
)
