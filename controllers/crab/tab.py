"""The Crab tab: the game and its sandbox."""

from PySide6.QtCore import QObject

from funfair.controllers.crab.player import CrabPlayer
from funfair.controllers.crab.sandbox import SANDBOX
from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.editing.sandbox.with_sandbox import with_sandbox
from funfair.controllers.services.services import Services


def create_tab(parent: QObject, services: Services) -> PlayEditTab:
    """Return the tab, on its title screen."""
    player = CrabPlayer(parent, services)
    return with_sandbox(player, player.levels, SANDBOX)
