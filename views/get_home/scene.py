"""Puts a round of Get Home on a stage."""

from PySide6.QtGui import QPainter

from funfair.models.get_home.game import GetHome
from funfair.models.get_home.layout import CANVAS
from funfair.views.get_home.renderer import GetHomeRenderer
from funfair.views.stage.renderer import RendererScene


class GetHomeScene(RendererScene[GetHomeRenderer]):
    """A `GetHomeRenderer` in two layers, the still one cached."""

    def __init__(self) -> None:
        super().__init__(CANVAS.right, CANVAS.bottom)
        self._meadow = self.add_layer(self._paint_still, still=True)
        self.add_layer(self._paint_moving)

    def show_game(self, game: GetHome) -> None:
        """Show a new round."""
        self.renderer = GetHomeRenderer(game)
        self._meadow.update()

    def _paint_still(self, painter: QPainter) -> None:
        if self.renderer:
            self.renderer.paint_still(painter)

    def _paint_moving(self, painter: QPainter) -> None:
        if self.renderer:
            self.renderer.paint_moving(painter)
