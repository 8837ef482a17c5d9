"""A stage that zooms and pans."""

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from funfair.models.geometry import clamp
from funfair.views.stage.stage import Stage

ZOOM_STEP = 1.25

_MIN_ZOOM = 0.05
_MAX_ZOOM = 8.0
_WHEEL_NOTCH = 120


class Canvas(Stage):
    """A stage on which the wheel zooms about the pointer, and the right or middle button pans.

    One finger drags, and two zoom and pan.

    Attributes:
        shift: Whether Shift was down in the event that is being reported.
        menu_wanted: Emitted with a place on the screen, and the same place in the scene. The
            second is None if the keyboard asked for the menu.
        drag_cancelled: Emitted when a second finger makes a pinch of what may have been a drag.
    """

    menu_wanted = Signal(QPoint, object)
    drag_cancelled = Signal()

    def __init__(self, name: str, rounded: bool = True) -> None:
        super().__init__(name, rounded)
        self.shift = False
        self._pan_from: QPoint | None = None
        self._pressed_at = QPointF()
        self._pinched: QPointF | None = None  # the place in the scene that is between two fingers

    @property
    def pixel(self) -> float:
        """The size of a screen pixel in the scene."""
        return 1 / self.transform().m11()

    def middle(self) -> QPointF:
        """Return the place in the scene that is in the middle of the view."""
        return self.mapToScene(self.viewport().rect().center())

    def zoom_by(self, factor: float, about: QPoint | None = None) -> None:
        """Zoom, keeping one point of the view where it is."""
        about = self.viewport().rect().center() if about is None else about
        self._zoom_holding(self.in_scene(QPointF(about)), QPointF(about), factor)

    def takes_swipe(self, start: QPointF, is_sideways: bool) -> bool:
        """Let one finger drag, as the left button does."""
        return True

    def begin_pinch(self) -> None:
        """Have the editor give up what the first finger was dragging."""
        self._pinched = None
        self.drag_cancelled.emit()

    def pinch(self, factor: float, about: QPointF, shift: QPointF) -> None:
        """Keep the picture under two fingers as they move.

        A view scrolls by whole pixels. One place is held for the whole pinch, so that the
        roundings don't add up.
        """
        if self._pinched is None:
            self._pinched = self.in_scene(about - shift)
        self._zoom_holding(self._pinched, about, factor)

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = event.angleDelta().y() / _WHEEL_NOTCH
        self.zoom_by(ZOOM_STEP**notches, event.position().toPoint())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """Note Shift, or begin to pan."""
        self.shift = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        self._pressed_at = event.position()
        if event.button() != Qt.MouseButton.LeftButton:
            self._pan_from = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pan_from is None:
            super().mouseMoveEvent(event)
        else:
            self._pan(event.position().toPoint() - self._pan_from)
            self._pan_from = event.position().toPoint()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """The right button opens the menu on its release, since a drag of it pans."""
        self._pan_from = None
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.RightButton and not self._has_dragged(event):
            self.menu_wanted.emit(event.globalPosition().toPoint(), self.scene_point(event))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() != QContextMenuEvent.Reason.Mouse:
            self.menu_wanted.emit(self.mapToGlobal(self.rect().center()), None)

    def _zoom_holding(self, in_scene: QPointF, in_view: QPointF, factor: float) -> None:
        """Zoom, and then bring a place in the scene to a place in the view."""
        self.set_zoom(clamp(factor / self.pixel, _MIN_ZOOM, _MAX_ZOOM))
        self._pan((in_view - self.viewportTransform().map(in_scene)).toPoint())

    def _has_dragged(self, event: QMouseEvent) -> bool:
        offset = event.position() - self._pressed_at
        return offset.manhattanLength() >= QApplication.startDragDistance()

    def _pan(self, offset: QPoint) -> None:
        horizontal = self.horizontalScrollBar()
        vertical = self.verticalScrollBar()
        horizontal.setValue(horizontal.value() - offset.x())
        vertical.setValue(vertical.value() - offset.y())
