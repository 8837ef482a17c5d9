"""Asks for a length of time."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPaintEvent, QValidator
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QDoubleSpinBox, QWidget

from funfair.models.i18n.translation import local_number, tr
from funfair.views.widgets.controls import SPACING, column, label, set_role
from funfair.views.widgets.step_signs import STEPPER, paint_minus_and_plus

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
        set_role(self, STEPPER)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_minus_and_plus(self)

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
