"""The Cache Noisettes tab."""

from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.noisettes.editor import PuzzleEditor
from funfair.controllers.noisettes.player import PuzzlePlayer
from funfair.models.noisettes.level import NoisettesLevel


class NoisettesTab(PlayEditTab):
    """The puzzles and their editor."""

    LEVEL = NoisettesLevel
    player: PuzzlePlayer

    def build_player(self) -> PuzzlePlayer:
        """Return the game."""
        return PuzzlePlayer(self)

    def build_editor(self) -> PuzzleEditor:
        """Return the editor."""
        editor = PuzzleEditor(self, self.services)
        editor.tried.connect(self._try)
        return editor

    def _try(self, level: NoisettesLevel) -> None:
        self.show_player()
        self.player.start(level, from_editor=True)
