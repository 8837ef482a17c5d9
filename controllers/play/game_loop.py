"""Steps a real-time game on the clock, records it, and has it drawn and heard."""

from collections.abc import Callable, Iterator
from typing import Any, Generic

from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.clock import MAX_CATCH_UP_SECONDS, Clock
from funfair.models.realtime.game import Status
from funfair.models.realtime.replay import GameT, Recording, Replay
from funfair.models.storage.speed import FULL_SPEED
from funfair.views.stage.renderer import GameScene


class GameLoop(QObject, Generic[GameT]):
    """Runs a game. The loop knows nothing of screens, nor whether a player or a replay steers.

    Attributes:
        slowest: The slowest speed at which any tick of the game was played.
        stepped: Emitted after each tick, with its events.
        ended: Emitted when the game has ended, or its controls have run out.
        framed: Emitted after each picture of a running game.
        settled: Emitted when the game stands and its last effect has died away.
    """

    loaded = Signal()
    stepped = Signal(object)
    ended = Signal()
    framed = Signal()
    settled = Signal()

    recording: Recording[GameT]

    def __init__(
        self,
        parent: QObject,
        replay_type: type[Replay[Any]],
        scene: GameScene[GameT],
        is_frozen: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self.scene = scene
        self._controls: Iterator[str] | None = None
        self.slowest = FULL_SPEED
        self.clock = Clock(self, replay_type.TICKS_PER_SECOND)
        self._is_frozen = is_frozen
        self.clock.ticked.connect(self._tick)
        self.clock.framed.connect(self._frame)

    def load(self, start: Replay[GameT], slowest: float = FULL_SPEED) -> None:
        """Set a game up, perhaps part played at some speed."""
        self.recording = Recording(start)
        self._controls = None
        self.slowest = slowest
        self.scene.show_game(self.recording.game)
        self.loaded.emit()

    def play_from(self, controls: Iterator[str]) -> None:
        """Take one control for each tick from now on."""
        self._controls = controls

    def stop_playing(self) -> None:
        """Let the game stand, while its effects go on moving."""
        self._controls = None

    def jump_to(self, game: GameT) -> None:
        """Show another moment of the replay that is being watched."""
        self.recording.game = game
        self.scene.show_game(game)

    def step_once(self) -> None:
        """Go on by one tick while the clock stands."""
        self._tick()
        self.scene.animate(1 / self.recording.start.TICKS_PER_SECOND)

    def wake(self) -> None:
        """Run the clock if anything moves, and otherwise stop it."""
        is_moving = self._controls is not None or self.scene.renderer.busy
        self.clock.set_running(is_moving and not self._is_frozen())

    def _tick(self) -> None:
        if self._controls is None:
            return
        control = next(self._controls, None)
        if control is not None:
            self.slowest = min(self.slowest, self.clock.speed)
            events = self.recording.step(control)
            self.scene.renderer.react(events)
            self.stepped.emit(events)
        if control is None or self.recording.game.status is not Status.PLAYING:
            self._controls = None
            self.ended.emit()

    def _frame(self, seconds: float, blend: float) -> None:
        is_running = self._controls is not None
        self.scene.animate(min(seconds, MAX_CATCH_UP_SECONDS), blend if is_running else 1.0)
        if is_running:
            self.framed.emit()
        elif not self.scene.renderer.busy:
            self.settled.emit()
        self.wake()
