"""Asks for a length of time."""

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.widgets.controls import SPACING, column, label
from funfair.views.widgets.decimal_box import DecimalBox

_LEAST_SECONDS = 0.01


class SecondsBox(DecimalBox):
    """A box for a length of time, which offers a second."""

    def __init__(self, most: float) -> None:
        super().__init__()
        self.setRange(_LEAST_SECONDS, max(most, _LEAST_SECONDS))
        self.setValue(1)


class SecondsDialog(QDialog):
    """A question, and a box that offers a second."""

    def __init__(self, parent: QWidget, title: str, question: str, most: float) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.box = SecondsBox(most)
        self.box.setAccessibleName(question)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.button(QDialogButtonBox.StandardButton.Cancel).setText(tr("Cancel"))
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(column(label(question), self.box, buttons, margin=2 * SPACING))
        self.box.setFocus()
        self.box.selectAll()


def ask_for_seconds(parent: QWidget, title: str, question: str, most: float) -> float | None:
    """Ask for a length of time. Returns None if the dialog is cancelled."""
    dialog = SecondsDialog(parent, title, question, most)
    seconds = dialog.box.value() if dialog.exec() else None
    dialog.deleteLater()
    return seconds
