"""The list of what an import kept as a picture, or left out."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QSize
from PySide6.QtWidgets import QWidget

from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem
from funfair.views.widgets.report_dialog import ReportDialog

_SIZE = QSize(560, 260)
_MARGIN = 30


class ImportReport(ReportDialog):
    """Gathers the notes on each drawing that arrives, until it is closed."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Notes on the import"))
        self._page = parent
        self.resize(_SIZE)

    def add(self, name: str, notes: Sequence[Problem]) -> None:
        """Show the notes on a drawing, which are numbered by the lines of its SVG."""
        heading = tr("{} is in the film, but not all of it became shapes.").format(name)
        pattern = tr("Line {} of the SVG: {}")
        lines = ["• " + pattern.format(note.line, note.message) for note in notes]
        earlier = [self.report.toPlainText()] if self.isVisible() else []
        if not self.isVisible():  # in the corner, where it doesn't hide the drawing
            corner = self._page.mapToGlobal(self._page.rect().bottomLeft())
            self.move(corner + QPoint(_MARGIN, -self.height() - _MARGIN))
        self.present("\n\n".join([*earlier, heading, "\n".join(lines)]))
