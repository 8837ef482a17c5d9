"""The base of every game's scene."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from funfair.models.realtime.game import Event
from funfair.views.stage.particles import Particles
from funfair.views.stage.stage import Layer


class GameScene(QGraphicsScene):
    """A scene of a fixed size, painted in layers, with particles.

    Attributes:
        time: Seconds for which it has been animated, for things that only sway or twinkle.
        blend: How far the picture is from the tick before the last (0) to the last (1).
    """

    def __init__(self, width: float, height: float) -> None:
        super().__init__(0, 0, width, height)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.particles = Particles()
        self.time = 0.0
        self.blend = 1.0
        self._layers: list[Layer] = []

    @property
    def busy(self) -> bool:
        """Whether something would still move if the game stood still."""
        return bool(self.particles)

    def add_layer(self, paint: Callable[[QPainter], None], still: bool = False) -> Layer:
        """Add a layer that covers the scene, on top of the others."""
        layer = Layer(QRectF(self.sceneRect()), paint, still)
        self._layers.append(layer)
        self.addItem(layer)
        return layer

    def react(self, events: Iterable[Event]) -> None:
        """Show what happened in a tick."""

    def animate(self, seconds: float, blend: float = 1.0) -> None:
        """Let time pass for whatever is only for show, and draw the next picture."""
        self.time += seconds
        self.blend = blend
        self.particles.advance(seconds)
        self.update()
