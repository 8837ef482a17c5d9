"""The timeline: a row for each element, with when it is visible and a mark for each effect."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from funfair.models.animation.animation import Animation
from funfair.views.animation.timeline_lanes import ZOOM_STEP, TimelineLanes
from funfair.views.i18n import tr
from funfair.views.widgets.controls import STRETCH, Button, column, row

_SIZE = QSize(600, 150)


class Timeline(QWidget):
    """Shows an animation through time. Its `show_` methods emit nothing."""

    frame_chosen = Signal(int)
    element_chosen = Signal(int)
    mark_moved = Signal(int, int, int)
    """An element's index, the index of one of its effects, and that effect's new start."""

    def __init__(self) -> None:
        super().__init__()
        lanes = self.lanes = TimelineLanes()
        self.zoom_in = Button(
            tr("Zoom in (+)"), "zoom-in", lambda: lanes.zoom_by(ZOOM_STEP), "icon"
        )
        self.zoom_out = Button(
            tr("Zoom out (-)"), "zoom-out", lambda: lanes.zoom_by(1 / ZOOM_STEP), "icon"
        )
        lanes.frame_chosen.connect(self.frame_chosen)
        lanes.element_chosen.connect(self.element_chosen)
        lanes.mark_moved.connect(self.mark_moved)
        self.setAccessibleName(tr("Timeline"))
        self.setAccessibleDescription(
            tr(
                "Left and Right choose a frame, Up and Down an element, and Enter an effect. "
                "Ctrl with Left or Right moves the effect."
            )
        )
        self.setFocusProxy(lanes)
        self.setLayout(row(lanes, column(self.zoom_in, self.zoom_out, STRETCH)))

    def sizeHint(self) -> QSize:
        """Ask for room for about five rows."""
        return _SIZE

    def show_animation(self, animation: Animation) -> None:
        """Show an animation, keeping the zoom and the scroll."""
        self.lanes.show_animation(animation)

    def show_frame(self, frame: int) -> None:
        """Move the playhead, keeping it in view."""
        self.lanes.show_frame(frame)

    def show_selected(self, index: int | None) -> None:
        """Mark an element's row and scroll it into view; None marks none."""
        self.lanes.show_selected(index)
