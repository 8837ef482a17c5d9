"""The moving picture of a real-time game, and the scene that puts it on a stage."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Generic

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QGraphicsScene

from funfair.models.geometry import Point
from funfair.models.realtime.game import Event
from funfair.models.realtime.replay import GameT
from funfair.views.stage.particles import Particles
from funfair.views.stage.picture_layer import PictureLayer
from funfair.views.stage.stage import OpaqueScene
from funfair.views.stage.still_picture import StillPicture
from funfair.views.style.theme import look


class GameRenderer(ABC):
    """Draws a game that something else steps. It needs only a painter, so a film can use it too.

    Attributes:
        time: Seconds for which it has been animated, for things that only sway or twinkle.
        blend: How far the picture is from the tick before the last (0) to the last (1).
    """

    def __init__(self) -> None:
        self.particles = Particles()
        self.time = 0.0
        self.blend = 1.0

    @property
    def busy(self) -> bool:
        """Whether something would still move if the game stood still."""
        return bool(self.particles)

    @property
    def scenery(self) -> object:
        """The object that `paint_still` draws. The picture is kept until this is another object."""
        return None

    def essentials(self) -> list[QRectF]:
        """Return the parts of the picture that a player must see before starting."""
        return []

    def react(self, events: Iterable[Event]) -> None:  # noqa: B027 (optional)
        """Show what happened in a tick."""

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass for whatever is only for show."""
        self.time += seconds
        self.blend = blend
        self.particles.advance(seconds)

    def paint(self, painter: QPainter) -> None:
        """Paint the whole picture, with its top left at the origin."""
        self.paint_still(painter)
        self.paint_moving(painter)

    def paint_still(self, painter: QPainter) -> None:  # noqa: B027 (optional)
        """Paint the `scenery`, if there is any."""

    @abstractmethod
    def paint_moving(self, painter: QPainter) -> None:
        """Paint everything else, over it."""


def square_about(centre: Point, reach: float) -> QRectF:
    """Return the square that reaches so far to each side of a place."""
    x, y = centre
    return QRectF(x - reach, y - reach, 2 * reach, 2 * reach)


class GameScene(OpaqueScene, Generic[GameT]):
    """Shows one game at a time, through a renderer that is made for it."""

    renderer: GameRenderer

    def __init__(
        self, size: tuple[int, int], make_renderer: Callable[[GameT], GameRenderer]
    ) -> None:
        super().__init__(0, 0, *size)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self._make_renderer = make_renderer
        self._has_game = False
        self._still = StillPicture(self.sceneRect())
        self.layer = PictureLayer(self.sceneRect(), self._paint)
        self.addItem(self.layer)

    def show_game(self, game: GameT) -> None:
        """Show a game, from now on."""
        self.renderer = self._make_renderer(game)
        self._has_game = True
        self.animate(0)

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass, and draw the next picture."""
        self.renderer.animate(seconds, blend)
        self.update_whole()

    def _paint(self, painter: QPainter) -> None:
        if not self._has_game:
            painter.fillRect(self.sceneRect(), QColor(look.theme.window))
            return
        if self.renderer.scenery is not None:
            self._still.paint(painter, self.renderer.scenery, self.renderer.paint_still)
        self.renderer.paint_moving(painter)
