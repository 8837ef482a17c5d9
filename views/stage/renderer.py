"""What the moving pictures of the real-time games have in common."""

from collections.abc import Iterable
from typing import Generic, Protocol, TypeVar

from PySide6.QtGui import QPainter

from funfair.models.realtime.game import Event
from funfair.views.stage.scene import GameScene


class GameRenderer(Protocol):
    """Draws a game that something else steps. It needs no scene, and works on any thread."""

    @property
    def busy(self) -> bool:
        """Whether something would still move if the game stood still."""

    def react(self, events: Iterable[Event]) -> None:
        """Show what happened in a tick."""

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass. `blend` is how far the picture is between the last two ticks."""

    def paint(self, painter: QPainter) -> None:
        """Paint the whole picture, with its top left at the origin."""


RendererT = TypeVar("RendererT", bound=GameRenderer)


class RendererScene(GameScene, Generic[RendererT]):
    """A scene that passes events and time on to a renderer, once it has one."""

    renderer: RendererT | None = None

    @property
    def busy(self) -> bool:
        """Whether something would still move if the game stood still."""
        return self.renderer is not None and self.renderer.busy

    def react(self, events: Iterable[Event]) -> None:
        """Show what happened in a tick."""
        if self.renderer is not None:
            self.renderer.react(events)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass, and draw the next picture."""
        if self.renderer is not None:
            self.renderer.animate(seconds, blend)
        super().animate(seconds, blend)
