"""A real-time game and its sandbox, in one tab."""

from typing import Any, ClassVar

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.play.level_player import LevelPlayer
from funfair.models.level.medals import TimedLevel


class SandboxTab(PlayEditTab):
    """A game names its player; the player's kit gives the editor all that it needs."""

    PLAYER: ClassVar[type[LevelPlayer[Any]]]
    player: LevelPlayer[Any]

    def build_player(self) -> LevelPlayer[Any]:
        """Return the game."""
        player = self.PLAYER(self, self.services)  # type: ignore[call-arg]
        player.edit_wanted.connect(self.edit)
        return player

    def build_editor(self) -> LevelEditor[Any]:
        """Return the sandbox."""
        from funfair.controllers.editing.sandbox.editor import (
            SandboxEditor,  # not needed just to play
        )

        editor = SandboxEditor(self, self.services, self.player.SANDBOX)
        editor.tried.connect(self._try)
        self.player.trial_ended.connect(editor.proving.note_try)
        return editor

    def _try(self, level: TimedLevel) -> None:
        self.show_player()
        self.player.try_level(level)
