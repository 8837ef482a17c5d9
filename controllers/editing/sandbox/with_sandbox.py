"""Puts a real-time game and its sandbox in one tab."""

from typing import Any

from PySide6.QtCore import QObject

from funfair.controllers.editing.level_editor import LevelEditor
from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.editing.sandbox.adapter import SandboxAdapter
from funfair.controllers.library.library import Library
from funfair.controllers.play.level_flow import LevelFlow
from funfair.controllers.shell.tab import Tab
from funfair.models.level.level_replay import LevelReplay


def with_sandbox(
    player: Tab, levels: LevelFlow[Any], library: Library, adapter: SandboxAdapter
) -> PlayEditTab:
    """Return the tab of a game's controller, whose level flow leads to and from the sandbox."""

    def build_editor(parent: QObject) -> LevelEditor[Any]:
        from funfair.controllers.editing.sandbox.editor import SandboxEditor  # not needed to play

        editor = SandboxEditor(parent, player.services, adapter)
        levels.trial_ended.connect(editor.proving.note_try)
        editor.proving.watch_wanted.connect(watch)
        return editor

    def watch(proof: LevelReplay[Any, Any]) -> None:
        tab.show_player()
        levels.watch_on_trial(tab.editor.level, proof)

    tab = PlayEditTab(
        player, type(adapter.blank), build_editor, levels.try_level, levels.level_on_trial, library
    )
    levels.edit_wanted.connect(tab.edit)
    return tab
