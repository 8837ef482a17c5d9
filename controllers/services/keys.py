"""Which keys steer, pause, restart and hint."""

from collections.abc import Iterable, Mapping
from enum import Enum, auto

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from funfair.models.realtime.actions import DIRECTIONS
from funfair.views.input.key_names import KeyNames, key_names
from funfair.views.input.keyboard import Keystroke, keyboard
from funfair.views.shell.commands import Command
from funfair.views.widgets.controls import ARROW_KEYS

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
_BY_PLACE = tuple(f"second_{way}" for way in DIRECTIONS)
_IN_ITS_PLACE = "place"
SHORTCUTS = {"pause": Command.PAUSE, "restart": Command.RESTART, "hint": Command.HINT}
# A window's shortcut is heard before any widget, so it would take these from menus and editors.
_KEPT_FROM_SHORTCUTS = {*ARROW_KEYS, *map(ord, "FGLT+-=")}


class KeyRefusal(Enum):
    """Why an action can't have a key."""

    RESERVED = auto()
    STEERING_ONLY = auto()
    CANNOT_SWAP = auto()


class KeyMap:
    """Each action's key. No key has two actions.

    A key that the user chose goes by its character. Until then, the second steering set goes by
    its place, so that it lies under one hand in every layout.
    """

    def __init__(self, stored: Iterable[object] = ()) -> None:
        """Read what `changes` returned. If any of it is damaged, every key is the default."""
        entries = dict(str(entry).partition("=")[::2] for entry in stored)
        self._chosen: dict[str, int] = {}
        in_use = dict(DEFAULT_KEYS)
        for action in entries.keys() & DEFAULT_KEYS.keys():
            if action in _BY_PLACE and entries[action] == _IN_ITS_PLACE:
                del in_use[action]
            else:
                sequence = QKeySequence(entries[action])
                key = sequence[0].toCombined() if sequence.count() == 1 else 0  # type: ignore[index]
                in_use[action] = self._chosen[action] = key
        if len(set(in_use.values())) < len(in_use) or any(
            map(_unsuitable, in_use, in_use.values())
        ):
            self.reset()

    @property
    def keys(self) -> dict[str, int]:
        """The key of each action of `DEFAULT_KEYS`, as far as the layout is known."""
        placed = {action: keyboard.character_at(DEFAULT_KEYS[action]) for action in _BY_PLACE}
        return {
            action: int(key) for action, key in {**DEFAULT_KEYS, **placed, **self._chosen}.items()
        }

    @property
    def has_arrows(self) -> bool:
        """Whether the first steering set is still the arrows."""
        return all(self.keys[f"first_{way}"] == DEFAULT_KEYS[f"first_{way}"] for way in DIRECTIONS)

    def names(self) -> KeyNames:
        """Return the keys in words."""
        return key_names(self.keys)

    def action_of(self, stroke: Keystroke) -> str | None:
        """Return the action that a key has."""
        unchosen = {
            key: action for action, key in DEFAULT_KEYS.items() if action not in self._chosen
        }
        placed = {key: action for key, action in unchosen.items() if action in _BY_PLACE}
        others = {key: action for key, action in unchosen.items() if action not in _BY_PLACE}
        chosen = {key: action for action, key in self._chosen.items()}
        return (
            chosen.get(stroke.character)
            or placed.get(stroke.place)
            or (others | chosen).get(stroke.key)
        )

    def direction(self, stroke: Keystroke) -> str | None:
        """Return `U`, `D`, `L` or `R` if the key steers."""
        return (self.action_of(stroke) or "").partition("_")[2] or None

    def rival_for(self, stroke: Keystroke) -> str | None:
        """Return the action that would lose a key if another were given it."""
        named = (action for action, key in self.keys.items() if key == stroke.character)
        return self.action_of(stroke) or next(named, None)

    def assign(self, action: str, stroke: Keystroke) -> KeyRefusal | None:
        """Give an action a key, swapping with whichever had it; or else return why not."""
        if refusal := _unsuitable(action, stroke.character):
            return refusal
        other = self.rival_for(stroke)
        old = self.keys[action]
        if other is not None and other != action:
            if _unsuitable(other, old):
                return KeyRefusal.CANNOT_SWAP
            self._chosen[other] = old
        self._chosen[action] = stroke.character
        return None

    def reset(self) -> None:
        """Go back to the default keys."""
        self._chosen = {}

    def changes(self) -> list[str]:
        """Return the keys that the user chose, as text to store."""
        names = {action: QKeySequence(key).toString() for action, key in self._chosen.items()}
        # In another layout, such an action's US letter is free, and must not seem taken twice.
        displaced = (it for it in _BY_PLACE if DEFAULT_KEYS[it] in self._chosen.values())
        names = dict.fromkeys(displaced, _IN_ITS_PLACE) | names
        return [f"{action}={names[action]}" for action in DEFAULT_KEYS if action in names]


def _unsuitable(action: str, key: int) -> KeyRefusal | None:
    # Qt numbers a key that types a character by that character. Digits pick pieces and squirrels.
    is_character = Qt.Key.Key_Space < key <= ord("\uffff") and not chr(key).isdigit()
    if not (is_character or key in ARROW_KEYS):
        return KeyRefusal.RESERVED
    return KeyRefusal.STEERING_ONLY if action in SHORTCUTS and key in _KEPT_FROM_SHORTCUTS else None
