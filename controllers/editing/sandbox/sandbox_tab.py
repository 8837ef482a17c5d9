"""Puts a real-time game and its sandbox in one tab."""

from typing import Any

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.play.realtime_level_game import RealtimeLevelGame
from funfair.models.level.level_replay import LevelReplay


class SandboxTab(PlayEditTab):
    """A game whose level editor is the sandbox."""

    player: RealtimeLevelGame[Any, Any]

    def __init__(self, game: RealtimeLevelGame[Any, Any], adapter: SandboxAdapter) -> None:
        super().__init__(game, game.levels)
        self._adapter = adapter
        self.recover_unsaved_level()

    def build_editor(self) -> LevelEditor[Any]:
        from funfair.controllers.editing.sandbox.editor import SandboxEditor  # not needed to play

        editor = SandboxEditor(self, self.services, self._adapter)
        self.player.trial_ended.connect(editor.proving.note_try)
        editor.proving.watch_wanted.connect(self._watch_proof)
        return editor

    def _watch_proof(self, proof: LevelReplay[Any, Any]) -> None:
        self.show_player()
        self.player.levels.watch_on_trial(self.editor.level, proof)
