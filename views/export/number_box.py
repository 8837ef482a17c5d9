"""The export dialog's boxes for numbers."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QAbstractSpinBox, QSpinBox

from funfair.models.i18n.translation import local_number
from funfair.views.style.theme import look
from funfair.views.widgets.controls import set_role
from funfair.views.widgets.decimal_box import DecimalBox
from funfair.views.widgets.step_signs import STEPPER, paint_minus_and_plus

_WIDTH = 104
_FINGER_BOX_WIDTH = 148


class ExportNumberBox(QSpinBox):
    """A box that widens for a finger, to hold two large buttons."""

    def __init__(self, name: str, least: int, most: int, value: int) -> None:
        super().__init__(minimum=least, maximum=most, value=value)
        self.setAccessibleName(name)
        set_role(self, STEPPER)
        _fit(self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            _fit(self)
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_minus_and_plus(self)


class ExportDecimalBox(DecimalBox):
    """A box like `ExportNumberBox`, which shows decimals only if its number has any."""

    def __init__(self, name: str, least: float, most: float, value: float) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setRange(least, most)
        self.setValue(value)
        _fit(self)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            _fit(self)
        super().changeEvent(event)

    def textFromValue(self, value: float) -> str:
        return local_number(value, ".12g")


def _fit(box: QAbstractSpinBox) -> None:
    box.setFixedWidth(_FINGER_BOX_WIDTH if look.for_fingers else _WIDTH)
