"""The export dialog's box for a whole number."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSpinBox

from funfair.views.style import art
from funfair.views.style.theme import FINGER_WIDTH, SMOOTH, look

_WIDTH = 104
_FINGER_BOX_WIDTH = 148
_ARROW_SIDE = 16


class ExportNumberBox(QSpinBox):
    """For a finger its arrows stand side by side, where finger.qss puts their buttons."""

    def __init__(self, name: str, least: int, most: int, value: int) -> None:
        super().__init__(minimum=least, maximum=most, value=value)
        self.setAccessibleName(name)
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not look.for_fingers:
            return
        color = look.theme.text if self.isEnabled() else look.theme.disabled
        with QPainter(self) as painter:
            painter.setRenderHints(SMOOTH)
            for place, icon in enumerate(("icons/up", "icons/down")):
                x = self.width() - (place + 1 / 2) * FINGER_WIDTH
                art.draw_centred(painter, icon, x, self.height() / 2, _ARROW_SIDE, color)

    def _fit(self) -> None:
        self.setFixedWidth(_FINGER_BOX_WIDTH if look.for_fingers else _WIDTH)
