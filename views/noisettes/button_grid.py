"""QButtonGrid: a grid of real buttons. Despite its name it is ours, not Qt's."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QPushButton, QSizePolicy, QWidget

from funfair.views.input.gestures import is_from_a_finger
from funfair.views.input.keyboard import keyboard
from funfair.views.style.theme import CREAM, INK, round_pen
from funfair.views.widgets.controls import ARROW_KEYS, ENTER_KEYS


class _CellButton(QPushButton):
    """A button that shows nothing but its focus, so that the picture under it is seen."""

    def __init__(self, grid: "QButtonGrid", number: int) -> None:
        super().__init__()
        self._grid = grid
        self._number = number
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.hasFocus():
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                for pen in (round_pen(INK, 4), round_pen(CREAM, 2)):
                    painter.setPen(pen)
                    self._paint_corners(painter)

    def _paint_corners(self, painter: QPainter) -> None:
        box = self.rect().adjusted(4, 4, -4, -4)
        arm = self.width() // 9
        for x, across in ((box.left(), arm), (box.right(), -arm)):
            for y, down in ((box.top(), arm), (box.bottom(), -arm)):
                painter.drawPolyline([QPoint(x + across, y), QPoint(x, y), QPoint(x, y + down)])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Space, *ENTER_KEYS):
            event.ignore()
        elif not keyboard.is_repeat(event):
            self.click()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        is_second_finger = self._grid.held is not None and is_from_a_finger(event)
        if event.button() == Qt.MouseButton.LeftButton and not is_second_finger:
            self._grid.grab_cell(self._number)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grid.held == self._number:
            self._grid.drag_to(self.mapToParent(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._grid.held == self._number:
            self._grid.let_go()


class QButtonGrid(QWidget):
    """Gives a board clicks, drags, keyboard focus and a name for each square.

    Signals give a row and a column. Only one button is in the Tab order: the one last focused.

    Attributes:
        grabbed: The pointer went down on a square.
        dragged: The pointer has moved on to another square, while down.
        released: The pointer has come up. The signal says whether it had left its first square.
        activated: A button was clicked by the keyboard or by assistive technology.
        held: The number of the button that the pointer went down on, while it is down.
        walk_modifier: The key to hold with the arrows to move the focus; without it they pass on.
    """

    grabbed = Signal(int, int)
    dragged = Signal(int, int)
    released = Signal(bool)
    activated = Signal(int, int)

    def __init__(self, rows: int, columns: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.walk_modifier = Qt.KeyboardModifier.ShiftModifier
        self.held: int | None = None
        self._rows = rows
        self._columns = columns
        self._current = 0
        self._pointer_cell: int | None = None
        self._has_dragged = False
        self.group = QButtonGroup(self)
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for number in range(rows * columns):
            button = _CellButton(self, number)
            self.group.addButton(button, number)
            layout.addWidget(button, *divmod(number, columns))
        self.group.idClicked.connect(lambda number: self.activated.emit(*divmod(number, columns)))

    @property
    def current(self) -> tuple[int, int]:
        """The square that has the focus, or had it last."""
        return divmod(self._current, self._columns)

    def button(self, row: int, column: int) -> QWidget:
        """Return the button of a square."""
        return self.group.button(row * self._columns + column)

    def focus_cell(self, row: int, column: int) -> None:
        """Give a square the focus."""
        self.button(*self.current).setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._current = row * self._columns + column
        self.button(row, column).setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.button(row, column).setFocus()

    def grab_cell(self, number: int) -> None:
        """Handle a press on a button."""
        self.held = number
        self._pointer_cell = number
        self._has_dragged = False
        self.focus_cell(*divmod(number, self._columns))
        self.grabbed.emit(*self.current)

    def drag_to(self, place: QPoint) -> None:
        """Handle a move of the pointer."""
        row = min(max(place.y() * self._rows // self.height(), 0), self._rows - 1)
        column = min(max(place.x() * self._columns // self.width(), 0), self._columns - 1)
        number = row * self._columns + column
        if self._pointer_cell is not None and self._pointer_cell != number:
            self._pointer_cell = number
            self._has_dragged = True
            self.dragged.emit(row, column)

    def let_go(self) -> None:
        """Handle the pointer's release."""
        if self._pointer_cell is not None:
            self.held = None
            self._pointer_cell = None
            self.released.emit(self._has_dragged)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Walk the focus from square to square."""
        modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() not in ARROW_KEYS or modifiers != self.walk_modifier:
            event.ignore()
            return
        row, column = self.current
        across, down = ARROW_KEYS[event.key()]
        if 0 <= row + down < self._rows and 0 <= column + across < self._columns:
            self.focus_cell(row + down, column + across)
