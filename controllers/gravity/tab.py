"""The Gravity Ball tab."""

from funfair.controllers.editing.sandbox.tab import SandboxTab
from funfair.controllers.gravity.player import GravityPlayer
from funfair.models.gravity.level import GravityLevel


class GravityTab(SandboxTab):
    """The game and its sandbox."""

    LEVEL = GravityLevel
    PLAYER = GravityPlayer
