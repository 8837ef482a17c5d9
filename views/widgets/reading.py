"""A page to read: passages in columns, which scroll, and which the focus can visit one by one."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent, QShortcut
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy, QWidget

from funfair.views.input.focus import focus_toward, show_focus
from funfair.views.widgets.controls import (
    ARROW_KEYS,
    SCROLL_BAR_ROOM,
    SPACING,
    STRETCH,
    column,
    holder,
    label,
    set_role,
)

_LEAST_HEIGHT = 80


def follow_width(widget: QWidget) -> None:
    """Have layouts ask a widget's `heightForWidth`."""
    policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    policy.setHeightForWidth(True)
    widget.setSizePolicy(policy)


class Passage(QFrame):
    """A heading and its text, under any picture. A screen reader reads both when it is focused."""

    def __init__(self, heading: str, text: str, picture: QWidget | None = None) -> None:
        super().__init__()
        words = column(label(heading, "heading", wrap=True), label(text, wrap=True), spacing=0)
        words.setContentsMargins(4, 0, 4, 2)
        parts = [words] if picture is None else [picture, words]
        self.setLayout(column(*parts, STRETCH, spacing=4, margin=5))
        self.setAccessibleName(heading)
        self.setAccessibleDescription(text)
        set_role(self, "passage")

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Come into view when Tab leads here from outside the scroll area."""
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            show_focus(self)
        super().focusInEvent(event)


class PassageGrid(QWidget):
    """Passages in rows, in as many columns as there is room for."""

    def __init__(
        self, passages: Sequence[Passage], most_columns: int, least_width: int, best_width: int
    ) -> None:
        """Take the narrowest that a column may be, and the width of the whole if there is room."""
        super().__init__()
        self._passages = passages
        self._most_columns = most_columns
        self._least_width = least_width
        self._best_width = best_width
        for passage in passages:
            passage.setParent(self)
        follow_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._best_width, _LEAST_HEIGHT)

    def heightForWidth(self, width: int) -> int:
        return max((place.y() + place.height() for place in self._places(width)), default=0)

    def resizeEvent(self, event: QResizeEvent) -> None:
        for passage, place in zip(self._passages, self._places(self.width()), strict=True):
            passage.setGeometry(place)

    def _places(self, width: int) -> list[QRect]:
        fitting = (width + SPACING) // (self._least_width + SPACING)
        columns = max(min(fitting, self._most_columns), 1)
        pitch = (width + SPACING) // columns
        places = []
        top = 0
        for first in range(0, len(self._passages), columns):
            in_row = self._passages[first : first + columns]
            height = max(passage.heightForWidth(pitch - SPACING) for passage in in_row)
            for index in range(len(in_row)):
                places.append(QRect(index * pitch, top, pitch - SPACING, height))
            top += height + SPACING
        return places


class ReadingArea(QScrollArea):
    """Grids of passages, one under another. Arrows, Tab, Home and End go from passage to passage.

    It asks for the height of all that it holds, and scrolls if it is given less.
    """

    def __init__(self, grids: Sequence[PassageGrid]) -> None:
        super().__init__()
        self._contents = holder(column(*grids, STRETCH))
        self._contents.setObjectName("contents")
        self.passages = self._contents.findChildren(Passage)
        for passage in self.passages:
            passage.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setWidget(self._contents)
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        follow_width(self)

    def sizeHint(self) -> QSize:
        return QSize(self._contents.sizeHint().width() + SCROLL_BAR_ROOM, _LEAST_HEIGHT)

    def heightForWidth(self, width: int) -> int:
        with_bar = self._contents.heightForWidth(width - SCROLL_BAR_ROOM)
        return max(with_bar, self._contents.heightForWidth(width))

    def lead_to(self, button: QWidget) -> None:
        """Take the button under the area, from which Up comes back to the last passage."""
        up = QShortcut(Qt.Key.Key_Up, button, context=Qt.ShortcutContext.WidgetShortcut)
        up.activated.connect(self._go_to_last)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ARROW_KEYS:
            self._move_focus(*ARROW_KEYS[event.key()])
        elif event.key() == Qt.Key.Key_Home:
            show_focus(self.passages[0])
        elif event.key() == Qt.Key.Key_End:
            self._go_to_last()
        else:
            super().keyPressEvent(event)  # which scrolls on Page Up and Page Down

    def _go_to_last(self) -> None:
        show_focus(self.passages[-1])

    def _move_focus(self, across: int, down: int) -> None:
        """Go to the nearest passage in a direction; below the last is the button that follows."""
        has_moved = focus_toward(self.focusWidget(), self.passages, across, down)
        if not has_moved and down > 0:
            self.passages[-1].setFocus()
            self.focusNextChild()
