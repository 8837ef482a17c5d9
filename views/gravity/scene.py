"""Gravity Ball's scene."""

from collections.abc import Iterable

from PySide6.QtGui import QPainter

from funfair.models.game import Event
from funfair.models.gravity.world import World
from funfair.views.gravity.backdrop import TWILIGHT, paint_twilight
from funfair.views.gravity.camera import VIEW
from funfair.views.gravity.sky import Sky
from funfair.views.scene import GameScene


class GravityScene(GameScene):
    """Shows a `Sky` on a stage.

    Attributes:
        ghost: Another run at the level, drawn translucent. Whoever sets it steps it.
    """

    def __init__(self) -> None:
        super().__init__(*VIEW)
        self.sky: Sky | None = None
        self.ghost: World | None = None
        self.add_layer(self._paint)

    @property
    def busy(self) -> bool:
        """Whether the last events are still playing out."""
        return self.sky is not None and self.sky.busy

    def show_game(self, world: World) -> None:
        """Show a run."""
        self.sky = Sky(world)
        self.update()

    def react(self, events: Iterable[Event]) -> None:
        """Show what happened in a tick."""
        if self.sky is not None:
            self.sky.react(events)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass, and draw the next picture."""
        if self.sky is not None:
            self.sky.animate(seconds, blend)
        super().animate(seconds, blend)

    def _paint(self, painter: QPainter) -> None:
        if self.sky is None:
            paint_twilight(painter, self.sceneRect(), TWILIGHT)
        else:
            self.sky.ghost = self.ghost
            self.sky.paint(painter)
