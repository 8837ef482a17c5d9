"""The Animation Player's stage, which in the studio has room round the canvas."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent

from funfair.models.i18n.translation import tr
from funfair.views.editing.canvas import Canvas
from funfair.views.input.gestures import is_from_a_finger
from funfair.views.stage.stage import Stage
from funfair.views.style.theme import faded, look
from funfair.views.widgets.controls import draw_ring

# When zoomed, the view can pan by this many times the width and height of the surroundings.
_PANNING_ROOM = 3


class AnimationStage(Canvas):
    """Shows only the canvas, until the studio gives it surroundings to zoom and pan over.

    Attributes:
        is_second_click: Whether the press that is being reported made a double click.
        is_finger: Whether that press is a finger's.
        is_shift_locked: Whether the pointer acts as if Shift were down.
        painting_guides: Emitted with a painter over the picture, in the viewport's pixels.
        view_moved: Emitted when the place under the pointer changes without a mouse move.
    """

    painting_guides = Signal(object)
    view_moved = Signal()

    _surroundings: QRectF | None = None

    def __init__(self) -> None:
        super().__init__(tr("Animation"), rounded=False)
        self.is_second_click = False
        self.is_finger = False
        self.is_shift_locked = False
        self._pointer: QPointF | None = None
        self.fitted.connect(self.view_moved)

    def set_surroundings(self, area: QRectF | None, keeps_view: bool = False) -> None:
        """Show an area that holds the canvas, and let the user zoom and pan; or only the canvas.

        With `keeps_view`, a zoomed view stays where it is, however small the area has become.
        """
        if area == self._surroundings:
            return
        middle = self.middle()
        view = self.mapToScene(self.viewport().rect()).boundingRect()
        self._surroundings = area
        self.set_zoom(self.zoom)
        if keeps_view and area is not None and self.zoom is not None:
            room = view.adjusted(-view.width(), -view.height(), view.width(), view.height())
            self.setSceneRect(self.sceneRect() | room)
            self.centerOn(middle)

    def pointer(self) -> QPointF | None:
        """Return the place in the scene that is under the pointer, if that is on the stage."""
        if self._pointer is None:
            return None
        return self.in_scene(self._pointer)

    def set_zoom(self, zoom: float | None) -> None:
        """Zoom about the middle of the view."""
        middle = self.middle()
        area = QRectF() if self._surroundings is None else self._surroundings
        if zoom is not None:
            across = area.width() * _PANNING_ROOM
            down = area.height() * _PANNING_ROOM
            area = area.adjusted(-across, -down, across, down)
        self.setSceneRect(area)
        super().set_zoom(zoom)
        if self._surroundings:
            self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            self.centerOn(middle)

    @property
    def pointer_shift(self) -> bool:
        """Whether the press or the drag that is being reported has Shift, by key or by button."""
        return self.shift or self.is_shift_locked

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """Outside the studio, a swipe scrolls a film that is larger than the stage."""
        return self._surroundings is not None

    def pinch(self, factor: float, about: QPointF, shift: QPointF) -> None:
        """Outside the studio, two fingers only scroll."""
        if self._surroundings is None:
            self._pan(shift.toPoint())
        else:
            super().pinch(factor, about, shift)

    def scrollContentsBy(self, dx: int, dy: int) -> None:
        super().scrollContentsBy(dx, dy)
        self.view_moved.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if self._surroundings:
            super().wheelEvent(event)
        else:
            Stage.wheelEvent(self, event)  # only in the studio does the wheel zoom

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.is_second_click = event.type() == QEvent.Type.MouseButtonDblClick
        self.is_finger = is_from_a_finger(event)
        self._pointer = event.position()
        super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.is_finger:
            self._pointer = None  # a finger that has lifted is nowhere
        super().mouseReleaseEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointer = event.position()
        self.shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        has_panning_button = bool(event.buttons() & ~Qt.MouseButton.LeftButton)
        is_panning = has_panning_button and self._has_dragged(event)
        if is_panning and self._surroundings and self.zoom is None:
            self.set_zoom(1 / self.pixel)  # the same scale, but a fitted view can't pan
        super().mouseMoveEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._pointer = None
        self.view_moved.emit()

    def drawBackground(self, painter: QPainter, rect: QRectF | object) -> None:
        """In the studio, fill the area round the canvas."""
        if self._surroundings and isinstance(rect, QRectF):
            painter.save()
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)  # which fills faster
            painter.fillRect(rect, QColor(look.theme.window))
            painter.fillRect(rect, faded(look.theme.line, 0.45))
            painter.restore()
        elif isinstance(rect, QRectF):
            super().drawBackground(painter, rect)

    def drawForeground(self, painter: QPainter, rect: QRectF | object) -> None:
        """In the studio nothing is hidden outside the canvas, and the guides go on top."""
        if not self._surroundings:
            super().drawForeground(painter, rect)
            return
        painter.save()
        painter.resetTransform()
        self.painting_guides.emit(painter)
        if self.hasFocus():
            draw_ring(painter, QRectF(self.viewport().rect()), look.theme.focus, 0)
        painter.restore()
