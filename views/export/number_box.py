"""The export dialog's box for a whole number."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSpinBox

from funfair.views.style.theme import look
from funfair.views.widgets.controls import set_role
from funfair.views.widgets.step_signs import STEPPER, paint_minus_and_plus

_WIDTH = 104
_FINGER_BOX_WIDTH = 148


class ExportNumberBox(QSpinBox):
    """A box that widens for a finger, to hold two large buttons."""

    def __init__(self, name: str, least: int, most: int, value: int) -> None:
        super().__init__(minimum=least, maximum=most, value=value)
        self.setAccessibleName(name)
        set_role(self, STEPPER)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        paint_minus_and_plus(self)

    def _fit(self) -> None:
        self.setFixedWidth(_FINGER_BOX_WIDTH if look.for_fingers else _WIDTH)
