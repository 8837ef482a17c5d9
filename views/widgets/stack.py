"""Shows one of several pages."""

from PySide6.QtWidgets import QStackedLayout, QWidget


class Stack(QWidget):
    """Stands in for a `QStackedWidget`, which Orca calls "layered pane, 0 items" on the way in."""

    def __init__(self) -> None:
        super().__init__()
        self._pages = QStackedLayout(self)

    def add_page(self, page: QWidget) -> None:
        """Add a page. The first is shown."""
        self._pages.addWidget(page)

    def show_page(self, page: QWidget) -> None:
        """Show a page in place of the one that is showing."""
        self._pages.setCurrentWidget(page)
