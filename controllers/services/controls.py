"""The player's controls: the key map and the gamepads."""

from collections.abc import Callable

from funfair.controllers.gamepads.gamepads import Gamepads
from funfair.controllers.services.keys import KeyMap
from funfair.models.i18n.translation import tr
from funfair.views.input.key_names import KeyNames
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

    def help_for(self, rules: Callable[[KeyNames], HelpSections]) -> HelpSections:
        """Return a game's help, naming the player's own keys, and any gamepad that is in use."""
        sections = list(rules(self.keys.names()))
        names = self.pad_names()
        if names is not None:
            sections.append((tr("Gamepad"), pad_help(names)))
        return sections
