"""Gravity Ball's scene."""

from PySide6.QtGui import QPainter

from funfair.models.gravity.world import World
from funfair.views.gravity.backdrop import TWILIGHT, paint_twilight
from funfair.views.gravity.camera import VIEW
from funfair.views.gravity.renderer import GravityRenderer
from funfair.views.stage.renderer import RendererScene


class GravityScene(RendererScene[GravityRenderer]):
    """Shows a `GravityRenderer` on a stage.

    Attributes:
        ghost: Another run at the level, drawn translucent. Whoever sets it steps it.
    """

    def __init__(self) -> None:
        super().__init__(*VIEW)
        self.ghost: World | None = None
        self.add_layer(self._paint)

    def show_game(self, world: World) -> None:
        """Show a run."""
        self.renderer = GravityRenderer(world)
        self.update()

    def _paint(self, painter: QPainter) -> None:
        if self.renderer is None:
            paint_twilight(painter, self.sceneRect(), TWILIGHT)
        else:
            self.renderer.ghost = self.ghost
            self.renderer.paint(painter)
