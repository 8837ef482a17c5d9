"""A report that is too long for a notice."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.widgets.controls import STRETCH, Button, column, row

_SIZE = QSize(640, 400)


class ReportDialog(QDialog):
    """Shows plain text. The dialog is not modal, so work goes on behind it.

    Attributes:
        report: The text.
    """

    def __init__(self, parent: QWidget, title: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(self.windowTitle())
        close = Button(tr("Close"), on_click=self.accept, role="primary")
        self.setLayout(column(self.report, row(STRETCH, close), spacing=14, margin=24))
        self.resize(_SIZE)

    def present(self, text: str) -> None:
        """Show a text in place of any other, in front of the window."""
        self.report.setPlainText(text)
        self.show()
        self.raise_()
