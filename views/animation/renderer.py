"""The one path by which an animation is drawn, on the stage and in exports."""

from collections.abc import Iterable

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from funfair.models.animation.animation import Animation
from funfair.models.animation.playback import ChangeIndex
from funfair.views.animation.figures import ShapePainter, figure_of


class AnimationRenderer:
    """An animation at one of its frames, ready to paint. Any one thread may make and use it."""

    def __init__(self, animation: Animation) -> None:
        self.animation = animation
        self.area = QRectF(0, 0, *animation.size)
        self.figures = [figure_of(element) for element in animation.elements]
        self.changes = ChangeIndex(animation)
        self._background = QColor(*animation.background)

    def seek(self, frame: int) -> set[int]:
        """Go to a frame, and return the indexes of the figures that may have changed."""
        owners, changed = self.changes.owners, set()
        for track in self.changes.move_to(frame):
            index = owners[track]
            setattr(self.figures[index], track.name, track.at(frame))
            changed.add(index)
        return changed

    def paint(self, painter: QPainter, only: Iterable[ShapePainter] | None = None) -> None:
        """Paint the frame in the canvas's coordinates; under a clip, `only` what lies there."""
        painter.fillRect(self.area, self._background)
        for figure in self.figures if only is None else only:
            if figure.visible:
                figure.draw(painter)

    def index_at(self, point: QPointF, slack: float) -> int | None:
        """Return the index of the topmost figure at a point, if there is one."""
        indexes = reversed(range(len(self.figures)))
        return next((index for index in indexes if self.figures[index].is_at(point, slack)), None)
