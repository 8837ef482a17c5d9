"""Small pictures of paints."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap

from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import NO_COLOR
from funfair.models.animation.values.paints import Paint
from funfair.views.animation.drawing.brushes import brush_of
from funfair.views.animation.drawing.chequerboard import chequerboard
from funfair.views.style.theme import look, round_pen

_SIDE = 48  # about three times as large as it is shown, to stay sharp on a dense screen
_RIM = 3
_RADIUS = 10


def swatch(paint: Paint, widened: float = 1) -> QIcon:
    """Return a square of a paint, or a strip some squares wide, over a chequerboard."""
    picture = QPixmap(round(_SIDE * widened), _SIDE)
    picture.fill(Qt.GlobalColor.transparent)
    box = QRectF(picture.rect()).adjusted(_RIM, _RIM, -_RIM, -_RIM)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(round_pen(look.theme.muted, _RIM))
        for brush in (chequerboard(_SIDE // 4), brush_of(paint, box)):
            painter.setBrush(brush)
            painter.drawRoundedRect(box, _RADIUS, _RADIUS)
    return QIcon(picture)


def swatch_of_shape(shape: Shape) -> QIcon:
    """Return a square of a shape's colour, or else of its border's."""
    paint = shape.initial("color")
    if paint == NO_COLOR:
        paint = shape.initial("border_color")
    return swatch(paint or NO_COLOR)
