"""A box for a number with decimals."""

from PySide6.QtCore import QLocale
from PySide6.QtGui import QPaintEvent, QValidator
from PySide6.QtWidgets import QDoubleSpinBox

from funfair.models.i18n.translation import local_number
from funfair.views.widgets.controls import set_role
from funfair.views.widgets.step_signs import STEPPER, paint_minus_and_plus

DECIMALS = 2


class DecimalBox(QDoubleSpinBox):
    """Shows the decimal mark of the app's language, and takes a point or a comma."""

    def __init__(self) -> None:
        super().__init__()
        self.setLocale(QLocale.c())
        self.setDecimals(DECIMALS)
        set_role(self, STEPPER)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_minus_and_plus(self)

    def textFromValue(self, value: float) -> str:
        return local_number(value, f".{DECIMALS}f")

    def valueFromText(self, text: str) -> float:
        return super().valueFromText(text.replace(",", "."))

    def validate(self, text: str, position: int) -> tuple[QValidator.State, str, int]:
        state, _, _ = super().validate(text.replace(",", "."), position)
        return state, text, position

    def fixup(self, text: str) -> str:
        """Leave the text alone. Qt would take a comma out, as a separator of thousands."""
        return text
