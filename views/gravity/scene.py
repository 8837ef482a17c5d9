"""Gravity Ball's scene."""

from PySide6.QtGui import QPainter

from funfair.models.gravity.world import World
from funfair.views.gravity.backdrop import TWILIGHT, paint_twilight
from funfair.views.gravity.camera import VIEW
from funfair.views.gravity.renderer import Sky
from funfair.views.stage.renderer import SpectacleScene


class GravityScene(SpectacleScene[Sky]):
    """Shows a `Sky` on a stage.

    Attributes:
        ghost: Another run at the level, drawn translucent. Whoever sets it steps it.
    """

    def __init__(self) -> None:
        super().__init__(*VIEW)
        self.ghost: World | None = None
        self.add_layer(self._paint)

    def show_game(self, world: World) -> None:
        """Show a run."""
        self.spectacle = Sky(world)
        self.update()

    def _paint(self, painter: QPainter) -> None:
        if self.spectacle is None:
            paint_twilight(painter, self.sceneRect(), TWILIGHT)
        else:
            self.spectacle.ghost = self.ghost
            self.spectacle.paint(painter)
