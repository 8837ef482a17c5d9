"""Asks for a length of time."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QValidator
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QDoubleSpinBox, QWidget

from funfair.models.i18n.translation import local_number
from funfair.views.widgets.controls import SPACING, column, label

_DECIMALS = 2
_LEAST_SECONDS = 0.01


class SecondsBox(QDoubleSpinBox):
    """Shows the decimal mark of the app's language, and takes a point or a comma."""

    def __init__(self, most: float) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(_DECIMALS)
        self.setRange(_LEAST_SECONDS, max(most, _LEAST_SECONDS))
        self.setValue(1)

    def textFromValue(self, value: float) -> str:
        return local_number(value, f".{_DECIMALS}f")

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(text.replace(",", "."))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state, _, _ = super().validate(text.replace(",", "."), position)
        return state, text, position

    def fixup(self, text: str) -> str:
        """Leave the text alone. Qt would take a comma out, as a separator of thousands."""
        return text


def ask_for_seconds(parent: QWidget, title: str, question: str, most: float) -> float | None:
    """Ask for a length of time, offering a second. Returns None if the dialog is cancelled."""
    dialog = QDialog(parent)
    dialog.setWindowTitle(title)
    box = SecondsBox(most)
    box.setAccessibleName(question)
    buttons = QDialogButtonBox(
        QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
    )
    buttons.accepted.connect(dialog.accept)
    buttons.rejected.connect(dialog.reject)
    dialog.setLayout(column(label(question), box, buttons, margin=2 * SPACING))
    box.setFocus()
    box.selectAll()
    seconds = box.value() if dialog.exec() else None
    dialog.deleteLater()
    return seconds
