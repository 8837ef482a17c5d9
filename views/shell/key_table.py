"""The table in which keys are changed: press a button, then the new key."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from funfair.models.i18n.translation import tr
from funfair.views.input.announcements import announce
from funfair.views.input.key_names import key_name
from funfair.views.input.keyboard import MODIFIER_KEYS, Keystroke, keyboard
from funfair.views.widgets.controls import SPACING, STRETCH, Button, column, label, row, set_role

_KEY_WIDTH = 72
_MESSAGE_HEIGHT = 40


def action_names() -> dict[str, str]:
    """Return the name of everything that has a key."""
    steering = {
        f"{group}_{direction}": f"{name} ({title.lower()})"
        for group, title in _sets().items()
        for direction, name in _directions().items()
    }
    return steering | _shortcuts()


def _sets() -> dict[str, str]:
    return {"first": tr("First set"), "second": tr("Second set")}


def _directions() -> dict[str, str]:
    return {"U": tr("Up"), "D": tr("Down"), "L": tr("Left"), "R": tr("Right")}


def _shortcuts() -> dict[str, str]:
    return {"pause": tr("Pause"), "restart": tr("Restart"), "hint": tr("Hint")}


class KeyButton(Button):
    """Shows an action's key. While it is checked, it takes the next key that is pressed."""

    key_chosen = Signal(object)

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._name = name
        self.setCheckable(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMinimumWidth(_KEY_WIDTH)

    def show_key(self, key: int) -> None:
        """Show a key, and name both it and the action to a screen reader."""
        self.relabel(key_name(key))
        self.setAccessibleName(f"{self._name}: {key_name(key)}")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the new key, if one is awaited. Esc keeps the old."""
        if not self.isChecked():
            super().keyPressEvent(event)
        elif not keyboard.is_repeat(event) and event.key() not in MODIFIER_KEYS:
            self.setChecked(False)
            if event.key() != Qt.Key.Key_Escape:
                modifiers = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
                place = 0 if modifiers else keyboard.stroke(event).place
                self.key_chosen.emit(Keystroke(event.key() | modifiers.value, place))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.setChecked(False)
        super().focusOutEvent(event)


class KeyTable(QWidget):
    """Both steering sets and the three shortcuts, with a line that says what happened."""

    key_chosen = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {action: KeyButton(name) for action, name in action_names().items()}
        for action, button in self.buttons.items():
            button.key_chosen.connect(partial(self.key_chosen.emit, action))
            button.toggled.connect(partial(self._prompt, action))
        self.reset = Button(tr("Reset keys"), "restart")
        self.message = label(wrap=True)
        self.message.setMinimumHeight(_MESSAGE_HEIGHT)
        self._prompt("", waiting=False)
        heading = row(label(tr("Keys"), "heading"), STRETCH)
        self.setLayout(
            column(heading, self._grid(), STRETCH, self.message, row(self.reset, STRETCH))
        )

    def show_keys(self, keys: Mapping[str, int]) -> None:
        """Show each action's key."""
        for action, key in keys.items():
            self.buttons[action].show_key(key)

    def tell(self, text: str, refused: bool = False) -> None:
        """Say what became of a change."""
        self.message.setText(text)
        set_role(self.message, "warning" if refused else "good")
        announce(self, text)

    def _prompt(self, action: str, waiting: bool) -> None:
        if waiting:
            self.tell(tr("Press the new key for {}, or Esc.").format(action_names()[action]))
        else:
            self.message.setText(tr("Choose a key to change it."))
            set_role(self.message, "muted")

    def _grid(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(SPACING // 2)
        for place, name in enumerate(_directions().values(), 1):
            grid.addWidget(label(name, "caption", centred=True), 0, place)
        for line, (group, title) in enumerate(_sets().items(), 1):
            grid.addWidget(label(title), line, 0)
            for place, direction in enumerate(_directions(), 1):
                grid.addWidget(self.buttons[f"{group}_{direction}"], line, place)
        gap = grid.rowCount()
        grid.setRowMinimumHeight(gap, SPACING)
        grid.addWidget(label(tr("Game")), gap + 2, 0)
        for place, (action, name) in enumerate(_shortcuts().items(), 1):
            grid.addWidget(label(name, "caption", centred=True), gap + 1, place)
            grid.addWidget(self.buttons[action], gap + 2, place)
        return grid
