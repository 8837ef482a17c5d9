"""The box in which an element is renamed, over its label on the timeline."""

from PySide6.QtCore import QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from funfair.models.i18n.translation import tr
from funfair.views.animation.timeline.layout import FOLD_WIDTH, NAMES_WIDTH, row_height
from funfair.views.animation.timeline.scroller import TimelineScroller
from funfair.views.widgets.controls import ENTER_KEYS


class NameEditor(QLineEdit):
    """Enter, or leaving the box, renames the element. Esc doesn't.

    Attributes:
        index: The element that is being renamed, if one is.
        renamed: Emitted with the element's index, and what was typed.
    """

    renamed = Signal(int, str)

    def __init__(self, timeline: TimelineScroller) -> None:
        super().__init__(timeline.viewport())
        self._timeline = timeline
        self.index: int | None = None
        self.setAccessibleName(tr("New name"))
        self.setPlaceholderText(tr("New name"))
        self.hide()
        timeline.verticalScrollBar().valueChanged.connect(self.commit)

    def open(self, index: int) -> None:
        """Bring an element's row into view, and offer its name to be typed over."""
        timeline = self._timeline
        self.commit()
        timeline.reveal_element(index)
        row = timeline.order.row_of(index)
        if row is None:
            return
        self.index = index
        left = timeline.places.indent_of(row) + FOLD_WIDTH
        self.setGeometry(QRect(left, timeline.places.top_of(row), NAMES_WIDTH - left, row_height()))
        self.setText(timeline.animation.elements[index].shape.name or "")
        self.selectAll()
        self.show()
        self.setFocus()

    def commit(self) -> None:
        """Close the box, and report the name if it has been typed in."""
        index = self.index
        self.cancel()
        if index is not None and self.isModified():
            self.renamed.emit(index, self.text())

    def cancel(self) -> None:
        """Close the box."""
        self.index = None
        if self.hasFocus():
            self._timeline.setFocus()
        self.hide()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Keep every key from the timeline, which would choose another row."""
        if event.key() in ENTER_KEYS:
            self.commit()
        elif event.key() == Qt.Key.Key_Escape:
            self.cancel()
        else:
            super().keyPressEvent(event)
        event.accept()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.commit()
