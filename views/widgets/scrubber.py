"""A slider through time."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAccessible, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QLabel, QSlider, QStyle

HANDLE_WIDTH = 20


def hush(read_out: QLabel, is_playing: bool) -> None:
    """While a film plays, give its read-out a fixed name, so that Qt doesn't report each change."""
    name = (read_out.accessibleName() or read_out.text()) if is_playing else ""
    if name != read_out.accessibleName():
        read_out.setAccessibleName(name)


class Scrubber(QSlider):
    """A slider that jumps to wherever it is pressed.

    Attributes:
        is_playing: Whether it is being moved at every frame.
    """

    def __init__(self, name: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.is_playing = False

    def show_position(self, position: int) -> None:
        """Move the handle, without a signal.

        Qt tells a screen reader of each new value, and Orca falls far behind if that is every
        frame. So, in play, only the handle moves, and the value catches up when it is wanted.
        """
        is_in_use = self.hasFocus() or self.isSliderDown()
        is_quiet = self.is_playing and QAccessible.isActive() and not is_in_use
        with QSignalBlocker(self):
            if is_quiet:
                self.setTracking(False)
                self.setSliderPosition(position)
                self.setTracking(True)
            else:
                self.setValue(position)

    def show_playing(self, is_playing: bool) -> None:
        """Note whether it is being moved at every frame."""
        self.is_playing = is_playing
        if not is_playing:
            self._catch_up()

    def _catch_up(self) -> None:
        with QSignalBlocker(self):
            self.setValue(self.sliderPosition())

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._catch_up()
        super().wheelEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._catch_up()
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            along = round(event.position().x()) - HANDLE_WIDTH // 2
            span = self.width() - HANDLE_WIDTH
            self.setValue(
                QStyle.sliderValueFromPosition(self.minimum(), self.maximum(), along, span)
            )

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(False)
