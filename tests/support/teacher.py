"""Works a class's table as a teacher would."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from funfair.views.classroom.sheet import ClassSheet
from tests.support.librarian import PATIENCE, Librarian


class Teacher(Librarian):
    @property
    def classroom(self):
        return self.player.levels.classroom

    @property
    def sees_table(self):
        card = self.player.page.sheet.card
        return card is not None and isinstance(card.body, ClassSheet) and card.body.isVisible()

    @property
    def table(self):
        return self.sheet.table

    @property
    def viewer(self):
        tab = self.app.tab
        return tab.watcher.viewer if hasattr(tab, "watcher") else self.player.play.viewer

    def drop(self, *paths, on=None):
        """Drop files on the sheet, or on a tile, and wait until they are marked."""
        assert self.app.drop(*paths, on=on or self.player.page.sheet)
        self.settle()

    def names(self):
        cells = self.table.model()
        return [cells.headerData(row, Qt.Orientation.Vertical) for row in range(cells.rowCount())]

    def cells(self, name):
        """Return a player's total, and then each of their results, in words."""
        cells = self.table.model()
        row = self.names().index(name)
        return [cells.index(row, column).data() for column in range(cells.columnCount())]

    def remarks(self):
        return self.sheet.remark_lines.stringList()

    def click_cell(self, name, column):
        index = self.table.model().index(self.names().index(name), column)
        self.table.scrollTo(index)
        place = self.table.visualRect(index).center()
        QTest.mouseClick(self.table.viewport(), Qt.MouseButton.LeftButton, pos=place)
        self.settle()

    def click_heading(self, column):
        headings = self.table.horizontalHeader()
        place = QPoint(headings.sectionViewportPosition(column) + 20, 10)
        QTest.mouseClick(headings.viewport(), Qt.MouseButton.LeftButton, pos=place)

    def settle(self):
        super().settle()
        self.app.qtbot.waitUntil(lambda: not self.classroom.busy, timeout=PATIENCE)
        QApplication.processEvents()
