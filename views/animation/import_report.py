"""The list of what an import kept as a picture, or left out."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem
from funfair.views.widgets.report_dialog import ReportDialog

_HEIGHT = 240
_SHARE_OF_WIDTH = 0.34  # of the page's
_FROM_CORNER = QPoint(8, 10)


class ImportReport(ReportDialog):
    """Gathers the notes on each drawing that arrives, until it is closed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Notes on the import"))
        self._page = parent

    def add(self, name: str, notes: Sequence[Problem]) -> None:
        """Show the notes on a drawing, which are numbered by the lines of its SVG."""
        heading = tr("{} is in the film, but not all of it became shapes.").format(name)
        pattern = tr("Line {} of the SVG: {}")
        lines = ["• " + pattern.format(note.line, note.message) for note in notes]
        earlier = [self.report.toPlainText()] if self.isVisible() else []
        if not self.isVisible():  # over the text, which a new drawing needs least
            self.resize(round(self._page.width() * _SHARE_OF_WIDTH), _HEIGHT)
            self.move(self._page.mapToGlobal(_FROM_CORNER))
        self.present("\n\n".join([*earlier, heading, "\n".join(lines)]))
