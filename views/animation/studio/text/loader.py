"""Fills a document a piece at a time, so that a huge text never freezes the window."""

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QTextDocument

from funfair.views.widgets.exact_text import append_exactly

CHUNK_CHARACTERS = 8000


class ChunkedLoader(QObject):
    """Puts a text into a document between events. A short one goes in at once.

    Attributes:
        text: The whole text while it is going in, otherwise None.
        begun: Emitted when the first chunk is in.
        finished: Emitted when the last chunk is in.
    """

    begun = Signal()
    finished = Signal()

    def __init__(self, document: QTextDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.text: str | None = None
        self._document = document
        self._characters_in = 0
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._add_chunk)

    def start(self, text: str) -> None:
        """Replace the document's text, dropping its undo history and any load under way."""
        self.text = text
        self._characters_in = 0
        self._document.setUndoRedoEnabled(False)
        self._document.setPlainText("")
        self._timer.start(0)
        self._add_chunk()

    def finish_now(self) -> None:
        """Put in all that is left."""
        while self.text is not None:
            self._add_chunk()

    def _add_chunk(self) -> None:
        assert self.text is not None
        start = self._characters_in
        append_exactly(self._document, self.text[start : start + CHUNK_CHARACTERS])
        if start == 0:
            self.begun.emit()
        self._characters_in += CHUNK_CHARACTERS
        if self._characters_in >= len(self.text):
            self._timer.stop()
            self._document.setUndoRedoEnabled(True)
            self._document.setModified(False)
            self.text = None
            self.finished.emit()
