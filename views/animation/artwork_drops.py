"""Notices a drawing that is dragged straight from another program, with no file."""

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from funfair.views.animation.mime_types import has_artwork


class ArtworkDrops(QObject):
    """Lets a widget take such drops. Files are left to the window.

    Attributes:
        dropped: Emitted with the `QMimeData`, which lasts only as long as the call.
    """

    dropped = Signal(QMimeData)

    def __init__(self, widget: QWidget) -> None:
        super().__init__(widget)
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not has_artwork(event.mimeData()):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # a move would take it from its program
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self.dropped.emit(event.mimeData())
        return True
