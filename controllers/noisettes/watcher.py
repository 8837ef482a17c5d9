"""Watches a replay of Cache Noisettes, on its own page, so the attempt in play is untouched."""

from PySide6.QtCore import QObject

from funfair.controllers.play.game_loop import GameLoop
from funfair.controllers.play.player_input import PlayerInput
from funfair.controllers.play.replay_viewer import ReplayViewer
from funfair.controllers.play.screens import Screen, ScreenFlow
from funfair.controllers.services.services import Services
from funfair.controllers.tab import Tab
from funfair.models.i18n.level_words import shown_name
from funfair.models.noisettes.replay import NoisettesReplay
from funfair.views.input.announcements import announce
from funfair.views.noisettes import narration, screens
from funfair.views.noisettes.page import ReplayPage
from funfair.views.noisettes.painting import SCENE
from funfair.views.noisettes.renderer import PuzzleRenderer
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.dialogs import HelpSections
from funfair.views.stage.renderer import GameScene


class PuzzleWatcher(Tab):
    """Offers a replay, and plays it."""

    page: ReplayPage

    def __init__(self, parent: QObject, services: Services) -> None:
        super().__init__(parent, services)
        page = ReplayPage()
        self.page = page
        scene = GameScene((SCENE, SCENE), PuzzleRenderer)
        page.stage.show_scene(scene)
        self.screens = ScreenFlow(self, page)
        self.loop = GameLoop(
            self, NoisettesReplay, scene, lambda: self.screens.screen is Screen.WATCH_PAUSED
        )
        keys = PlayerInput(page.stage, services.controls, services.shell)
        self.viewer = ReplayViewer(
            page,
            self.screens,
            self.loop,
            keys,
            services.replay_saver,
            services.notices,
            counts_moves=True,
        )
        keys.acted.connect(self.viewer.act)
        self.screens.changed.connect(self._screen_changed)
        self.loop.stepped.connect(self._moved)
        self.loop.ended.connect(self.viewer.show_end)

    def commands(self) -> Commands:
        viewer = self.viewer
        return self.screens.offer(
            {
                Command.RESTART: viewer.watch_again,
                Command.PAUSE: viewer.toggle_pause,
                Command.SAVE_REPLAY: viewer.save,
                Command.EXPORT: viewer.export,
                Command.DESCRIBE: self._describe_board,
            }
        )

    def music(self) -> str:
        return "grove"

    def help(self) -> HelpSections:
        return self.services.controls.help_for(screens.help_sections)

    def leave(self) -> None:
        self.viewer.pause()
        self.loop.clock.stop()

    def _describe_board(self) -> None:
        """Pause, or the next move would cut the description off."""
        self.viewer.pause()
        position = self.loop.recording.game.position
        announce(self.page.stage, narration.whole_board(position, None, with_keys=False))

    def _screen_changed(self) -> None:
        game = self.loop.recording.game
        self.page.name.setText(shown_name(game.level.name))
        self.page.moves.show_value(game.tick)
        self.loop.clock.speed = self.viewer.rate
        self.loop.wake()
        self.changed.emit()

    def _moved(self) -> None:
        game = self.loop.recording.game
        self.page.moves.show_value(game.tick)
        if game.last_move is not None:
            announce(self.page.stage, narration.short_move(game.last_move))
        self.services.sounds.play("slide")
