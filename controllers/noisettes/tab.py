"""The Cache Noisettes tab: the game, its editor, and a page on which to watch replays."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial

from attrs import evolve
from PySide6.QtCore import QObject

from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.noisettes.editor import PuzzleEditor
from funfair.controllers.noisettes.player import PuzzlePlayer
from funfair.controllers.noisettes.watcher import PuzzleWatcher
from funfair.controllers.services.services import Services
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.views.noisettes import screens
from funfair.views.rules.picture import Illustration
from funfair.views.shell.commands import Choice


class NoisettesTab(PlayEditTab):
    """Opens on the puzzle that was on the board last."""

    player: PuzzlePlayer

    def __init__(self, parent: QObject, services: Services) -> None:
        player = PuzzlePlayer(parent, services)
        super().__init__(player, player.levels)
        player.watch_wanted.connect(self._watch)
        player.offer_wanted.connect(self._offer)
        self.recover_unsaved_level()

    def build_editor(self) -> PuzzleEditor:
        return PuzzleEditor(self, self.services)

    @cached_property
    def watcher(self) -> PuzzleWatcher:
        """Plays replays. It is built on first use."""
        watcher = PuzzleWatcher(self, self.services)
        self._install(watcher)
        return watcher

    def illustrations(self) -> Sequence[Illustration]:
        """Show the rules with the game and its replays, but not with the editor."""
        from funfair.views.noisettes.illustrations import ILLUSTRATIONS

        return () if isinstance(self.current, PuzzleEditor) else ILLUSTRATIONS

    def close(self) -> None:
        self.current.leave()
        super().close()

    def _watch(self, replay: NoisettesReplay, go_back: Callable[[], object], pupil: str) -> None:
        self._show(self.watcher)
        self.watcher.viewer.watch(replay, partial(self._show_player_and, go_back), pupil)

    def _offer(self, replay: NoisettesReplay, ways_to_play: Sequence[Choice]) -> None:
        choices = [
            evolve(choice, action=partial(self._show_player_and, choice.action))
            for choice in ways_to_play
        ]
        self.watcher.viewer.offer(replay, screens.outcome, self.show_player, choices)
        self._show(self.watcher)

    def _show_player_and(self, then: Callable[[], object]) -> None:
        self.show_player()
        then()
