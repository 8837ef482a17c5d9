"""Which keys steer, pause, restart and hint."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from funfair.views.commands import Command
from funfair.views.controls import ARROW_KEYS

DIRECTIONS = "UDLR"
_OPPOSITE = {"U": "D", "D": "U", "L": "R", "R": "L"}

DEFAULT_KEYS: Mapping[str, int] = {
    "first_U": Qt.Key.Key_Up,
    "first_D": Qt.Key.Key_Down,
    "first_L": Qt.Key.Key_Left,
    "first_R": Qt.Key.Key_Right,
    "second_U": Qt.Key.Key_W,
    "second_D": Qt.Key.Key_S,
    "second_L": Qt.Key.Key_A,
    "second_R": Qt.Key.Key_D,
    "pause": Qt.Key.Key_P,
    "restart": Qt.Key.Key_R,
    "hint": Qt.Key.Key_H,
}
SHORTCUTS = {"pause": Command.PAUSE, "restart": Command.RESTART, "hint": Command.HINT}
# A window's shortcut is heard before any widget, so it would take these from menus and editors.
_KEPT_FROM_SHORTCUTS = {*ARROW_KEYS, *map(ord, "FGLT+-=")}


class Refusal(Enum):
    """Why an action can't have a key."""

    RESERVED = auto()
    STEERING_ONLY = auto()
    CANNOT_SWAP = auto()


class KeyMap:
    """Each action's key. No key has two actions.

    Attributes:
        keys: The key of each action of `DEFAULT_KEYS`.
        first: The direction of each key of the first steering set, by default the arrows.
        second: Likewise for the second, by default WASD.
    """

    def __init__(self, stored: Iterable[object] = ()) -> None:
        """Read what `changes` returned. If any of it is damaged, every key is the default."""
        keys = dict(DEFAULT_KEYS)
        for entry in stored:
            action, _, name = str(entry).partition("=")
            if action in keys:
                sequence = QKeySequence(name)
                keys[action] = sequence[0].toCombined() if sequence.count() == 1 else 0  # type: ignore[index]
        is_sound = len(set(keys.values())) == len(keys) and not any(
            _unsuitable(action, key) for action, key in keys.items()
        )
        self._use(keys if is_sound else DEFAULT_KEYS)

    def direction(self, key: int) -> str | None:
        """Return `U`, `D`, `L` or `R` if the key steers."""
        return self.first.get(key) or self.second.get(key)

    def action_of(self, key: int) -> str | None:
        """Return the action that has a key."""
        return next((action for action, each in self.keys.items() if each == key), None)

    def assign(self, action: str, key: int) -> Refusal | None:
        """Give an action a key, swapping with whichever had it; or else return why not."""
        if refusal := _unsuitable(action, key):
            return refusal
        swapped = {}
        if other := self.action_of(key):
            if _unsuitable(other, self.keys[action]):
                return Refusal.CANNOT_SWAP
            swapped[other] = self.keys[action]
        self._use({**self.keys, **swapped, action: key})
        return None

    def reset(self) -> None:
        """Go back to the default keys."""
        self._use(DEFAULT_KEYS)

    def changes(self) -> list[str]:
        """Return the keys that are not the default, as text to store."""
        return [
            f"{action}={QKeySequence(key).toString()}"
            for action, key in self.keys.items()
            if key != DEFAULT_KEYS[action]
        ]

    def _use(self, keys: Mapping[str, int]) -> None:
        self.keys = {action: int(key) for action, key in keys.items()}
        self.first = {self.keys[f"first_{way}"]: way for way in DIRECTIONS}
        self.second = {self.keys[f"second_{way}"]: way for way in DIRECTIONS}


def _unsuitable(action: str, key: int) -> Refusal | None:
    # Qt numbers a key that types a character by that character. Digits pick pieces and squirrels.
    is_character = Qt.Key.Key_Space < key <= ord("\uffff") and not chr(key).isdigit()
    if not (is_character or key in ARROW_KEYS):
        return Refusal.RESERVED
    return Refusal.STEERING_ONLY if action in SHORTCUTS and key in _KEPT_FROM_SHORTCUTS else None


def combine(directions: Iterable[str | None]) -> str:
    """Return held directions as one control, such as `UR`. Opposite ones cancel."""
    held = set(directions)
    return "".join(way for way in DIRECTIONS if way in held and _OPPOSITE[way] not in held) or "N"
