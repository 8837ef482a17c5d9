"""Panes with gaps between them that can be dragged, by a mouse or a finger."""

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QRegion, QResizeEvent
from PySide6.QtWidgets import QSplitter, QSplitterHandle, QWidget

from funfair.views.style.theme import FINGER_WIDTH, look
from funfair.views.widgets.controls import SPACING

_FINGER_GAP = 14
_GRIP_LENGTH = 48
_GRIP_THICKNESS = 4


class Splitter(QSplitter):
    """Parts with a gap between them, which can be dragged but can't close one up."""

    def __init__(self, orientation: Qt.Orientation, *parts: QWidget) -> None:
        super().__init__(orientation)
        self.setChildrenCollapsible(False)
        self._fit_gaps()
        for part in parts:
            self.addWidget(part)

    def createHandle(self) -> QSplitterHandle:
        return _Handle(self.orientation(), self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit_gaps()
        super().changeEvent(event)

    def _fit_gaps(self) -> None:
        for handle in self.findChildren(_Handle):
            handle.fit_margins()
        self.setHandleWidth(_FINGER_GAP if look.for_fingers else SPACING)


class _Handle(QSplitterHandle):
    """A gap. For a finger it has a grip, whose target reaches over the edge of the pane before.

    A gap as wide as a finger would waste the room of a small screen.
    """

    def __init__(self, orientation: Qt.Orientation, splitter: QSplitter) -> None:
        super().__init__(orientation, splitter)
        self._is_upright = orientation == Qt.Orientation.Horizontal
        self._held_at = QPoint()
        self.fit_margins()

    def fit_margins(self) -> None:
        """Have the splitter lay the handle over the pane before it, or not."""
        overlap = FINGER_WIDTH - _FINGER_GAP if look.for_fingers else 0
        margins = QMargins(overlap, 0, 0, 0) if self._is_upright else QMargins(0, overlap, 0, 0)
        self.setContentsMargins(margins)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Take presses only in the gap and on the grip. Qt's own method would drop the margins."""
        target = self._along_gap(self.rect(), FINGER_WIDTH)
        self.setMask(QRegion(self.contentsRect()).united(target))
        self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        if look.for_fingers:
            grip = QRectF(self._along_gap(self.contentsRect(), _GRIP_THICKNESS))
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor(look.theme.muted))
                painter.drawRoundedRect(grip, _GRIP_THICKNESS / 2, _GRIP_THICKNESS / 2)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held_at = event.position().toPoint() - self.contentsRect().topLeft()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """Follow the pointer. Qt's own method would jump by the margin."""
        if event.buttons() & Qt.MouseButton.LeftButton:
            gap = self.mapToParent(event.position().toPoint()) - self._held_at
            self.moveSplitter(gap.x() if self._is_upright else gap.y())

    def _along_gap(self, area: QRect, thickness: int) -> QRect:
        """Return a rectangle as long as the grip, in the middle of an area."""
        upright = QRect(0, 0, thickness, _GRIP_LENGTH)
        grip = upright if self._is_upright else upright.transposed()
        grip.moveCenter(area.center())
        return grip
