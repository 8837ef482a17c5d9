"""Numbers the texts in a document's undo history, which Qt doesn't."""

from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QTextDocument

from funfair.models.animation.editing.studio_state import AS_LOADED


class _HistoryPlace(NamedTuple):
    """A place in the undo history.

    The depth alone would not do, since Qt merges a run of typing into one step. But each key that
    is merged makes the text longer still, or shorter still.
    """

    depth: int
    length: int


class UndoPoints(QObject):
    """Undo and Redo go back to an earlier number. Every other edit gets a new one.

    Attributes:
        current: The number of the document's text.
    """

    def __init__(self, document: QTextDocument, parent: QObject) -> None:
        super().__init__(parent)
        self.current = AS_LOADED
        self._document = document
        self._new_numbers = count(AS_LOADED + 1)
        self._place = self._place_in_history()
        self._numbers = {self._place: AS_LOADED}
        document.undoCommandAdded.connect(self._forget_undone_texts)

    def restart(self) -> None:
        """Take the document's text as one that has just been loaded."""
        self.current = AS_LOADED
        self._place = self._place_in_history()
        self._numbers = {self._place: AS_LOADED}

    def note_change(self) -> None:
        """Bring `current` up to date, after the text has changed."""
        self._place = self._place_in_history()
        if self._place not in self._numbers:
            self._numbers[self._place] = next(self._new_numbers)
        self.current = self._numbers[self._place]

    def _place_in_history(self) -> _HistoryPlace:
        return _HistoryPlace(self._document.availableUndoSteps(), self._document.characterCount())

    def _forget_undone_texts(self) -> None:
        """A new step replaces those that had been undone. Qt reports it before the change."""
        depth = self._place.depth
        self._numbers = {
            place: number for place, number in self._numbers.items() if place.depth <= depth
        }
