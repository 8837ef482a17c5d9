"""The Cache Noisettes tab: the puzzles and their editor."""

from functools import partial

from PySide6.QtCore import QObject

from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.noisettes.editor import PuzzleEditor
from funfair.controllers.noisettes.player import PuzzlePlayer
from funfair.controllers.services.services import Services
from funfair.models.noisettes.level import NoisettesLevel


def create_tab(parent: QObject, services: Services) -> PlayEditTab:
    """Return the tab, on the puzzle that was on the board last."""
    player = PuzzlePlayer(parent, services)
    build_editor = partial(PuzzleEditor, services=services)
    tab = PlayEditTab(player, NoisettesLevel, build_editor, partial(player.start, from_editor=True))
    player.edit_wanted.connect(tab.edit)
    return tab
