"""The one path by which an animation is drawn."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from funfair.models.animation.animation import Animation
from funfair.models.animation.playback import ChangeIndex
from funfair.views.animation.figures import figure_of


class Drawing:
    """An animation at one of its frames, ready to paint."""

    def __init__(self, animation: Animation) -> None:
        self.animation = animation
        self.area = QRectF(0, 0, *animation.size)
        self.figures = [figure_of(element) for element in animation.elements]
        self.changes = ChangeIndex(animation)

    def seek(self, frame: int) -> bool:
        """Go to a frame, and return whether the picture may have changed."""
        tracks = self.changes.move_to(frame)
        for track in tracks:
            setattr(self.figures[self.changes.owners[track]], track.name, track.at(frame))
        return bool(tracks)

    def paint(self, painter: QPainter) -> None:
        """Paint the whole frame, in the canvas's coordinates."""
        painter.fillRect(self.area, QColor(*self.animation.background))
        for figure in self.figures:
            if figure.visible:
                figure.draw(painter)
