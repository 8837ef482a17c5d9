"""The Cache Noisettes tab: the game, its editor, and a page on which to watch replays."""

from collections.abc import Callable
from functools import cached_property, partial

from PySide6.QtCore import QObject

from funfair.controllers.editing.play_edit_tab import PlayEditTab
from funfair.controllers.noisettes.editor import PuzzleEditor
from funfair.controllers.noisettes.player import PuzzlePlayer
from funfair.controllers.noisettes.watcher import PuzzleWatcher
from funfair.controllers.services.services import Services
from funfair.models.documents.document import Document
from funfair.models.noisettes.catalogue import level_number
from funfair.models.noisettes.level import NoisettesLevel
from funfair.models.noisettes.replay import NoisettesReplay


class NoisettesTab(PlayEditTab):
    """Opens on the puzzle that was on the board last."""

    player: PuzzlePlayer

    def __init__(self, parent: QObject, services: Services) -> None:
        player = PuzzlePlayer(parent, services)
        build_editor = partial(PuzzleEditor, services=services)
        super().__init__(
            player,
            NoisettesLevel,
            build_editor,
            partial(player.start, from_editor=True),
            player.level_on_trial,
            player.library,
        )
        player.edit_wanted.connect(self.edit)
        player.watch_wanted.connect(self._watch)

    @cached_property
    def watcher(self) -> PuzzleWatcher:
        """Plays replays. It is built on first use."""
        watcher = PuzzleWatcher(self, self.services)
        self._install(watcher)
        watcher.left.connect(self.show_player)
        watcher.taken_on.connect(self._take_on)
        return watcher

    def open(self, document: Document) -> bool:
        if not isinstance(document.value, NoisettesReplay):
            return super().open(document)
        self.watcher.open(document)
        self._show(self.watcher)
        return True

    def close(self) -> None:
        self.current.leave()
        super().close()

    def _watch(self, replay: NoisettesReplay, then: Callable[[], object]) -> None:
        def go_back() -> None:
            self.show_player()
            then()

        self._show(self.watcher)
        self.watcher.viewer.watch(replay, go_back)

    def _take_on(self, replay: NoisettesReplay, is_race: bool) -> None:
        self.show_player()
        if is_race:
            self.player.race(replay)
        else:
            if level_number(replay.levels[0]) is None:
                self.player.library.receive(replay.levels[0])
            self.player.start(replay.levels[0])
