"""The Crab tab."""

from funfair.controllers.crab.player import CrabPlayer
from funfair.controllers.editing.sandbox.tab import SandboxTab
from funfair.models.crab.level import CrabLevel


class CrabTab(SandboxTab):
    """The game and its sandbox."""

    LEVEL = CrabLevel
    PLAYER = CrabPlayer
