"""The Gravity Ball tab: the game and its sandbox."""

from PySide6.QtCore import QObject

from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.editing.sandbox.with_sandbox import with_sandbox
from funfair.controllers.gravity.player import GravityPlayer
from funfair.controllers.gravity.sandbox import SANDBOX
from funfair.controllers.services.services import Services


def create_tab(parent: QObject, services: Services) -> PlayEditTab:
    """Return the tab, on its title screen."""
    player = GravityPlayer(parent, services)
    return with_sandbox(player, player.levels, SANDBOX)
