"""A number in the sandbox's property panel: its text, its unit, and − and + for a finger."""

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from funfair.models.i18n.file_words import spaced
from funfair.models.i18n.translation import tr
from funfair.models.level.quantities import Unit
from funfair.models.text.fields import Key
from funfair.models.text.values import SizeValue
from funfair.views.style.theme import look
from funfair.views.widgets.controls import STRETCH, Button, column, holder, label, row, tool_button

_UNIT_MARGIN = 7
_ROOM_FOR_DIGITS = 48
_SPACING = 2


class UnitLineEdit(QLineEdit):
    """A line to type a number in, with its unit written at the right."""

    def __init__(self, symbol: str) -> None:
        super().__init__()
        self.unit = label(symbol, "muted")
        self.unit.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        layout = row(STRETCH, self.unit)
        layout.setContentsMargins(0, 0, _UNIT_MARGIN, 0)
        self.setLayout(layout)

    def showEvent(self, event: QShowEvent) -> None:
        """Keep the digits clear of the unit, whose width is known once it has its font."""
        width = self.unit.sizeHint().width()
        self.setTextMargins(0, 0, width, 0)
        self.setMinimumWidth(width + _ROOM_FOR_DIGITS + _UNIT_MARGIN)
        super().showEvent(event)

    def sizeHint(self) -> QSize:
        """Ask for no more than is needed, or the form would put every label above its field."""
        return QSize(self.minimumWidth(), super().sizeHint().height())


class NumberField(QWidget):
    """A number between its two buttons. A size has a pair of buttons for each side, under it.

    Attributes:
        stepped: Emitted with -1 or 1, and with the axis of a size.
    """

    stepped = Signal(int, int)

    def __init__(self, key: Key, unit: Unit) -> None:
        super().__init__()
        self.line = UnitLineEdit(unit.symbol)
        self._for_fingers: list[QWidget] = []
        if isinstance(key.kind, SizeValue):
            for axis, name in enumerate((spaced("width"), spaced("height"))):
                less, more = self._make_buttons(name, axis)
                side = row(less, label(name, centred=True), more, spacing=_SPACING)
                self._for_fingers.append(holder(side))
            self.setLayout(column(self.line, *self._for_fingers, spacing=_SPACING))
        else:
            less, more = self._make_buttons(spaced(key.name), 0)
            self._for_fingers = [less, more]
            self.setLayout(row(less, self.line, more, spacing=_SPACING))
        self._show_buttons()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._show_buttons()
        super().changeEvent(event)

    def _make_buttons(self, name: str, axis: int) -> tuple[Button, Button]:
        less = tool_button(tr("{}: less").format(name), "minus")
        more = tool_button(tr("{}: more").format(name), "add")
        less.clicked.connect(lambda: self.stepped.emit(-1, axis))
        more.clicked.connect(lambda: self.stepped.emit(1, axis))
        return less, more

    def _show_buttons(self) -> None:
        for widget in self._for_fingers:
            widget.setVisible(look.for_fingers)
