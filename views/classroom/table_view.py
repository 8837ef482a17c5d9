"""The table of players and levels, whose headings stay in view as it scrolls."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QEvent, QModelIndex, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QTableView

from funfair.models.i18n.translation import tr
from funfair.models.level.pack import Pack
from funfair.models.results.ordering import FIRST_LEVEL_COLUMN, NAME_COLUMN, Ordering
from funfair.models.results.table import PlayerRow
from funfair.views.classroom import painting
from funfair.views.classroom.table_model import ClassModel, cell_of
from funfair.views.input.keyboard import keyboard
from funfair.views.stage.card_layer import REACHED_BY_ARROWS
from funfair.views.style.theme import look
from funfair.views.widgets.controls import ARROW_KEYS, ENTER_KEYS, Button

_WIDEST_HEADING = 170
_WIDEST_COLUMN = 260


@frozen
class TablePlace:
    """Where the user is in a table: the current cell, by its row's label, and the scrolling."""

    label: str | None = None
    column: int = FIRST_LEVEL_COLUMN
    scrolled_across: int = 0
    scrolled_down: int = 0


class ClassView(QTableView):
    """Enter or a click watches a run. Space, or a click on a heading, sorts.

    Attributes:
        watch_wanted: Emitted with the index of a cell that has a win.
        sort_wanted: Emitted with a column, which may be `NAME_COLUMN`.
    """

    watch_wanted = Signal(QModelIndex)
    sort_wanted = Signal(int)

    def __init__(self, pack: Pack) -> None:
        super().__init__()
        self.cells = ClassModel(self, pack)
        self.setAccessibleName(tr("Results, by player and level"))
        self.setAccessibleDescription(tr("Enter watches a run. Space sorts by its column."))
        self.setHorizontalHeader(painting.Headings(Qt.Orientation.Horizontal, self.cells))
        self.setVerticalHeader(painting.Headings(Qt.Orientation.Vertical, self.cells))
        self.setModel(self.cells)
        self.setItemDelegate(painting.CellDelegate(self.cells))
        self.setSelectionMode(QAbstractItemView.SelectionMode.NoSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setTabKeyNavigation(False)
        self.setCornerButtonEnabled(False)
        self.setMouseTracking(True)
        self.setProperty(REACHED_BY_ARROWS, True)
        self._fit_rows()
        self.horizontalHeader().setSectionsClickable(True)
        self.horizontalHeader().setSortIndicatorShown(True)
        self.horizontalHeader().sectionClicked.connect(self.sort_wanted)
        self.clicked.connect(self._watch)
        self.corner = Button(tr("Player"), on_click=self._sort_by_name, role="corner")
        self.corner.setParent(self)

    @property
    def place(self) -> TablePlace:
        """Where the user is."""
        index = self.currentIndex()
        if not index.isValid():
            return TablePlace()
        return TablePlace(
            label=self.cells.rows[index.row()].label,
            column=index.column(),
            scrolled_across=self.horizontalScrollBar().value(),
            scrolled_down=self.verticalScrollBar().value(),
        )

    def go_to(self, place: TablePlace) -> None:
        """Go back to a place. If its row has gone, the first stands in."""
        labels = [row.label for row in self.cells.rows]
        row = labels.index(place.label) if place.label in labels else 0
        self.setCurrentIndex(self.cells.index(row, place.column))
        self.updateGeometries()
        self.horizontalScrollBar().setValue(place.scrolled_across)
        self.verticalScrollBar().setValue(place.scrolled_down)

    def show_rows(self, rows: Sequence[PlayerRow], ordering: Ordering) -> None:
        """Show rows that have been sorted, and mark the column that they are sorted by."""
        place = self.place
        self.cells.show_rows(rows)
        order = (
            Qt.SortOrder.DescendingOrder if ordering.is_reversed else Qt.SortOrder.AscendingOrder
        )
        self.horizontalHeader().setSortIndicator(ordering.column, order)
        arrow = "up" if ordering.is_reversed else "down"
        self.corner.relabel(tr("Player"), arrow if ordering.column == NAME_COLUMN else "players")
        self.go_to(place)

    def fit_columns(self) -> None:
        """Make each column as wide as its cells, and as its heading within reason."""
        for column, title in enumerate(self.cells.titles):
            heading = min(painting.heading_width(title), _WIDEST_HEADING)
            cells = [cell_of(row, column) for row in self.cells.rows]
            width = max(heading, painting.cells_width(cells))
            self.setColumnWidth(column, min(width, _WIDEST_COLUMN))

    def updateGeometries(self) -> None:
        super().updateGeometries()
        names = self.verticalHeader().geometry()
        headings = self.horizontalHeader().geometry()
        if corner := self.findChild(Button):  # Qt also calls this while the view is being built
            corner.setGeometry(names.left(), headings.top(), names.width(), headings.height())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self._fit_rows()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass on an arrow at the edge, so that a gamepad can reach the buttons."""
        keyboard.note(event)
        index = self.currentIndex()
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and keyboard.is_repeat(event):
            event.accept()
        elif event.key() in ENTER_KEYS:
            self._watch(index)
        elif event.key() == Qt.Key.Key_Space:
            self.sort_wanted.emit(index.column())
            self.scrollTo(self.currentIndex())
        elif event.key() in ARROW_KEYS and self._is_at_edge(*ARROW_KEYS[event.key()]):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, search: str) -> None:
        """Search for nothing: Qt would look for typed letters among the figures."""

    def _fit_rows(self) -> None:
        self.verticalHeader().setDefaultSectionSize(look.target_size(painting.ROW_HEIGHT))

    def _is_at_edge(self, across: int, down: int) -> bool:
        index = self.currentIndex()
        return not self.cells.hasIndex(index.row() + down, index.column() + across)

    def _sort_by_name(self) -> None:
        self.sort_wanted.emit(NAME_COLUMN)

    def _watch(self, index: QModelIndex) -> None:
        if self.cells.win_at(index) is not None:
            self.watch_wanted.emit(index)
