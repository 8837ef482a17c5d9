"""Plays the story's cutscenes on the game's stage, through the animation engine."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from funfair.controllers.play.player_input import PlayerInput
from funfair.controllers.services.controls import Controls
from funfair.controllers.services.sounds import Sounds
from funfair.models.realtime.actions import Action, ActionEvent
from funfair.views.gravity.screens import show_how_to_skip
from funfair.views.stage.stage import Stage

if TYPE_CHECKING:
    from funfair.controllers.animation.playback import PlaybackController


class CutscenePlayer(QObject):
    """Borrows the stage for a cutscene, and gives it back.

    Attributes:
        showing: The name of the cutscene on the stage, or nothing.
    """

    def __init__(
        self,
        parent: QObject,
        stage: Stage,
        player_input: PlayerInput,
        controls: Controls,
        sounds: Sounds,
    ) -> None:
        super().__init__(parent)
        self._controls = controls
        self._sounds = sounds
        self.showing = ""
        self._stage = stage
        self._game_scene = stage.scene()
        self._playback: PlaybackController | None = None
        self._then: Callable[[], object] = lambda: None
        player_input.acted.connect(self._act)
        controls.gamepads.changed.connect(self._show_prompt)

    def play(self, name: str, then: Callable[[], object]) -> None:
        """Play a cutscene, and go on when it ends or is skipped."""
        # The animation engine is slow to import, and the title screen doesn't need it.
        from funfair.controllers.animation.playback import PlaybackController
        from funfair.models.gravity.cutscenes import read_cutscene
        from funfair.views.animation.drawing.renderer import AnimationRenderer

        renderer = AnimationRenderer(read_cutscene(name))
        if self._playback is None:
            self._playback = PlaybackController(
                self, self._stage, renderer, self._sounds, is_chequered=False
            )
            self._playback.finished.connect(self.skip)
        self.showing = name
        self._then = then
        self._playback.load(renderer)
        self._playback.play()
        self._show_prompt()

    def skip(self) -> None:
        """Go on at once."""
        if self.showing:
            self.stop()
            self._then()

    def stop(self) -> None:
        """Give the stage back, without going on."""
        if self.showing:
            self.set_running(False)
            self.showing = ""
            self._stage.dissolve()
            self._stage.show_scene(self._game_scene)

    def set_running(self, running: bool) -> None:
        """Pause or resume a cutscene that is showing."""
        if self.showing and self._playback is not None:
            self._playback.clock.set_running(running)

    def _show_prompt(self) -> None:
        """Say how to skip, with whichever device the player has in hand."""
        if self.showing:
            show_how_to_skip(self._stage, self._controls.pad_names())

    def _act(self, event: ActionEvent) -> None:
        if event.action in (Action.CONFIRM, Action.BACK, Action.LET_GO):
            self.skip()
