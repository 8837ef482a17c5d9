"""The list of files that are not on show, when it is too long for a notice."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.widgets.controls import STRETCH, Button, column, row

_SIZE = QSize(640, 400)


class UnopenedFilesDialog(QDialog):
    """Lists the files. The dialog is not modal, so files go on opening behind it.

    Attributes:
        report: The plain text that names each file.
    """

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Files that are not on show"))
        self.report = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.report.setAccessibleName(self.windowTitle())
        close = Button(tr("Close"), on_click=self.accept, role="primary")
        self.setLayout(column(self.report, row(STRETCH, close), spacing=14, margin=24))
        self.resize(_SIZE)
