"""The player's controls: the key map and the gamepads."""

from funfair.controllers.gamepads.gamepads import Gamepads
from funfair.controllers.services.keys import KeyMap
from funfair.models.i18n.translation import tr
from funfair.views.input.pad_names import PadNames, pad_help, pad_names
from funfair.views.shell.dialogs import HelpSections


class Controls:
    """Says which keys and gamepads play the games, and what a prompt should call them."""

    def __init__(self, keys: KeyMap, gamepads: Gamepads) -> None:
        self.keys = keys
        self.gamepads = gamepads

    def pad_names(self) -> PadNames | None:
        """Return the buttons for a prompt to name, if a gamepad is in use rather than the keys."""
        pad = self.gamepads.in_use
        if pad is None:
            return None
        return pad_names(pad.family, self.gamepads.players)

    def pad_help(self) -> HelpSections:
        """Return the section to add to a game's help, if a gamepad is in use."""
        names = self.pad_names()
        if names is None:
            return []
        return [(tr("Gamepad"), pad_help(names))]
