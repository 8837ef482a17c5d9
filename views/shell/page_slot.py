"""The place of one tab's page in the window."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget


class PageSlot(QWidget):
    """Gives its page all of its room.

    It has no layout, on purpose. A label whose text changes asks every layout above it to think
    again, and a `QTabWidget` answers by repainting the whole window. Here the request stops.
    """

    def __init__(self) -> None:
        super().__init__()
        self.page: QWidget | None = None

    def show_page(self, page: QWidget) -> None:
        """Take the page, once it has been built."""
        self.page = page
        page.setParent(self)
        page.setGeometry(self.rect())
        page.show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.page is not None:
            self.page.setGeometry(self.rect())
