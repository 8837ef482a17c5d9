"""The buttons, labels and rows that every tab is put together from."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QEvent, QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from funfair.views.input.gestures import HELD
from funfair.views.input.keyboard import keyboard
from funfair.views.style import art
from funfair.views.style.theme import look

SPACING = 8
MARGIN = 14
SCROLL_BAR_ROOM = 16
ICON_SIZE = QSize(20, 20)
_ENTITIES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;"})
_ICON_WITH_GAP = 1.25
_WELL_MARGIN = 4
_TOOL_SIZE = QSize(36, 32)
ARROW_KEYS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Left: (-1, 0),
}
ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
STRETCH = None
"""In a `row` or `column`, the place that takes up the spare room."""

LayoutPart = QWidget | QLayout | None


def tip_text(text: str) -> str:
    """Return a tooltip that stays plain text, whatever it quotes."""
    return f"<qt>{text.translate(_ENTITIES)}</qt>" if text else ""


def set_tip(widget: QWidget, text: str) -> None:
    """Give a widget a tooltip of plain text."""
    widget.setToolTip(tip_text(text))
    widget.setAccessibleDescription(text)  # or a screen reader would be given the tip's markup


def menu_text(text: str) -> str:
    """Keep an ampersand in a name from being taken for a mnemonic."""
    return text.replace("&", "&&")


def set_role(widget: QWidget, role: str) -> None:
    """Choose which rule of the style sheet applies to a widget."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().polish(widget)


def label(text: str = "", role: str = "", wrap: bool = False, centred: bool = False) -> QLabel:
    """Return a label that never takes its text for markup."""
    result = QLabel()
    result.setTextFormat(Qt.TextFormat.PlainText)
    result.setText(text)
    result.setWordWrap(wrap)
    if centred:
        result.setAlignment(Qt.AlignmentFlag.AlignCenter)
    set_role(result, role)
    return result


def row(*parts: LayoutPart, spacing: int = SPACING, margin: int = 0) -> QBoxLayout:
    """Lay parts out from left to right."""
    return _box(QBoxLayout.Direction.LeftToRight, parts, spacing, margin)


def column(*parts: LayoutPart, spacing: int = SPACING, margin: int = 0) -> QBoxLayout:
    """Lay parts out from top to bottom."""
    return _box(QBoxLayout.Direction.TopToBottom, parts, spacing, margin)


def holder(layout: QLayout, role: str = "") -> QFrame:
    """Return a widget that holds a layout; with the role `panel`, on a rounded board."""
    frame = QFrame()
    frame.setLayout(layout)
    set_role(frame, role)
    return frame


def well(*parts: LayoutPart) -> QFrame:
    """Return parts as a tinted group on a panel. It shares the spare room, and centres them."""
    frame = holder(column(STRETCH, *parts, STRETCH, spacing=2, margin=_WELL_MARGIN), "well")
    frame.setContentsMargins(_WELL_MARGIN, 0, _WELL_MARGIN, 0)
    frame.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
    # A figure may change in every frame. If it fills itself, nothing under it is painted again.
    for stat in frame.findChildren(Stat):
        stat.figure.setAutoFillBackground(True)
    return frame


def _box(
    direction: QBoxLayout.Direction, parts: tuple[LayoutPart, ...], spacing: int, margin: int
) -> QBoxLayout:
    layout = QBoxLayout(direction)
    layout.setSpacing(spacing)
    layout.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def draw_ring(painter: QPainter, area: QRectF, color: str, radius: float) -> None:
    """Draw a focus ring just inside a rectangle."""
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(QColor(color), 2))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(1, 1, -1, -1), radius, radius)


class ComboBox(QComboBox):
    """A combo box with a focus ring. A border in the style sheet would cost it its arrow."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus():
            with QPainter(self) as painter:
                draw_ring(painter, QRectF(self.rect()), look.theme.focus, 3)


class Button(QPushButton):
    """A button that leaves the keyboard to the game: a click takes no focus, and arrows pass."""

    def __init__(
        self,
        text: str,
        icon: str = "",
        on_click: Callable[[], object] | None = None,
        role: str = "",
        icon_only: bool = False,
    ) -> None:
        super().__init__()
        self._icon = ""
        self._icon_only = icon_only or role == "icon"
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._widened = 1 if self._icon_only else _ICON_WITH_GAP
        self.setIconSize(QSize(round(ICON_SIZE.width() * self._widened), ICON_SIZE.height()))
        set_role(self, role)
        self.relabel(text, icon)
        if on_click:
            self.clicked.connect(lambda: on_click())

    def drop_down(self, menu: QMenu) -> None:
        """Open a menu when clicked, unless it is open. `setMenu` would open it on the press."""

        def show() -> None:
            if not menu.isVisible():
                menu.popup(self.mapToGlobal(self.rect().bottomLeft()))

        self.clicked.connect(show)

    def sizeHint(self) -> QSize:
        """Grow for a finger. A style sheet's least size would undo any that is set in code."""
        size = super().sizeHint()
        return QSize(look.target_size(size.width()), look.target_size(size.height()))

    def setCheckable(self, checkable: bool) -> None:
        """Give the icon a second tint, for when the button is checked."""
        super().setCheckable(checkable)
        self._tint_icon()

    def relabel(self, text: str, icon: str = "") -> None:
        """Change the words and the picture."""
        if text != self.accessibleName():
            self.setAccessibleName(text)
            if self._icon_only:
                set_tip(self, text)
            else:
                self.setText(menu_text(text))
        if icon != self._icon:
            self._icon = icon
            self._tint_icon()

    def hitButton(self, place: QPoint) -> bool:
        """Miss once hidden: Qt would click a button that went away between press and release."""
        return self.isVisible() and super().hitButton(place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Click on Enter, and pass arrows on. A key that is still held from play does nothing."""
        if event.key() in ARROW_KEYS:
            event.ignore()
        elif event.key() in (*ENTER_KEYS, Qt.Key.Key_Space) and keyboard.is_repeat(event):
            event.accept()
        elif event.key() in ENTER_KEYS:
            self.click()
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw a gap between the focus ring and a filled button, on which it would hardly show."""
        self.paint_face(event)
        if self.hasFocus() and (self.isChecked() or self.property("role") == "primary"):
            with QPainter(self) as painter:
                draw_ring(painter, QRectF(self.rect()).adjusted(2, 2, -2, -2), look.theme.panel, 8)

    def paint_face(self, event: QPaintEvent) -> None:
        """Paint the button as the style sheet has it."""
        super().paintEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._tint_icon()
        super().changeEvent(event)

    def _tint_icon(self) -> None:
        if self._icon:
            theme = look.theme
            tint = theme.on_accent if self.property("role") == "primary" else theme.text
            checked_tint = theme.panel if self.isCheckable() else None
            self.setIcon(art.icon(f"icons/{self._icon}", tint, checked_tint, self._widened))


class _ToolButton(Button):
    """A small button, which grows for a finger."""

    def __init__(self, text: str, icon: str) -> None:
        super().__init__(text, icon, role="icon")
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.StyleChange:
            self._fit()
        super().changeEvent(event)

    def _fit(self) -> None:
        width = look.target_size(_TOOL_SIZE.width())
        height = look.target_size(_TOOL_SIZE.height())
        self.setFixedSize(width, height)


def tool_button(text: str, icon: str, checkable: bool = False) -> Button:
    """Return a small button for a strip of tools. Its text is its tooltip."""
    button = _ToolButton(text, icon)
    button.setCheckable(checkable)
    return button


class Switcher(QWidget):
    """A row of buttons of which one is chosen."""

    chosen = Signal(str)

    def __init__(self, labels: Mapping[str, str], columns: int = 0) -> None:
        """Make a button for each name, showing its label; in rows, if `columns` is given."""
        super().__init__()
        self.buttons = {name: Button(text) for name, text in labels.items()}
        # No QButtonGroup: it would take the arrow keys, and in Qt 6.8 Tab passes over its buttons.
        for name, button in self.buttons.items():
            button.setCheckable(True)
            button.setProperty("choice", name)
            button.clicked.connect(self._clicked)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(SPACING // 2)
        for number, button in enumerate(self.buttons.values()):
            line, place = divmod(number, columns or len(labels))
            grid.addWidget(button, line, place)
            grid.setColumnStretch(place, 1)

    def show_choice(self, name: str) -> None:
        """Mark a button as chosen, without a signal."""
        for button_name, button in self.buttons.items():
            button.setChecked(button_name == name)

    def _clicked(self) -> None:
        name = self.sender().property("choice")
        self.show_choice(name)
        self.chosen.emit(name)


class Stat(QWidget):
    """A figure with a caption above it."""

    def __init__(self, caption: str) -> None:
        super().__init__()
        self.caption = label(caption, "caption", centred=True)
        self.figure = label("–", "figure", centred=True)
        self.setLayout(column(self.caption, self.figure, spacing=0))

    def show_value(self, value: object) -> None:
        """Change the figure."""
        self.figure.setText(str(value))


class ArrowPad(QWidget):
    """Four on-screen arrows, for a mouse or a finger. They emit `U`, `R`, `D` and `L`."""

    pressed = Signal(str)

    _PLACES = (("U", "up", 0, 1), ("L", "left", 1, 0), ("D", "down", 1, 1), ("R", "right", 1, 2))
    _BUTTON_SIZE = QSize(60, 46)

    def __init__(self, names: Mapping[str, str]) -> None:
        """Make the arrows, each with a name that says what it does in this game."""
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(SPACING // 2)
        grid.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.buttons: dict[str, Button] = {}
        for direction, icon, grid_row, grid_column in self._PLACES:
            button = Button(names[direction], icon, role="icon")
            self.buttons[direction] = button
            button.setFixedSize(self._BUTTON_SIZE)
            button.setProperty(HELD, True)
            button.setIconSize(ICON_SIZE * 1.3)
            button.pressed.connect(lambda direction=direction: self.pressed.emit(direction))
            grid.addWidget(button, grid_row, grid_column)
