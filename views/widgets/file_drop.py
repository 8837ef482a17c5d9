"""Lets a widget take dropped files, which would otherwise go to the window."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

TakeFiles = Callable[[Sequence[Path]], object]


class FileDrop(QObject):
    """Passes on the files and folders that are dropped on a widget. It lives as long as that."""

    def __init__(
        self, widget: QWidget, take: TakeFiles, is_wanted: Callable[[], bool] = lambda: True
    ) -> None:
        super().__init__(widget)
        self._take = take
        self._is_wanted = is_wanted
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent) or not self._is_wanted():
            return False
        urls = event.mimeData().urls()
        if not urls or not all(url.isLocalFile() for url in urls):
            return False
        event.setDropAction(Qt.DropAction.CopyAction)  # after a move, the files would be deleted
        event.accept()
        if event.type() == QEvent.Type.Drop:
            self._take([Path(url.toLocalFile()) for url in urls])
        return True
