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
_FIRST_SET = tuple(f"first_{direction}" for direction in DIRECTIONS)
_SECOND_SET = tuple(f"second_{direction}" for direction in DIRECTIONS)
_BY_PLACE = "place"  # stored instead of a key's name, for an action that still goes by its place
_LAST_CHARACTER = 0xFFFF
SHORTCUTS = {"pause": Command.PAUSE, "restart": Command.RESTART, "hint": Command.HINT}
# A window's shortcut is heard before any widget, so it would take these from menus and editors.
_KEPT_FROM_SHORTCUTS = {*ARROW_KEYS, *(ord(character) for character in "FGLT+-=")}


class KeyRefusal(Enum):
    """Why an action can't have a key."""

    RESERVED = auto()
    STEERING_ONLY = auto()
    CANNOT_SWAP = auto()


class KeyMap:
    """Each action's key. No key has two actions.

    A key that the user chose is matched by its character. The default keys of the second steering
    set are matched by their place, so that they lie under one hand in every layout.
    """

    def __init__(self, stored: Iterable[object] = ()) -> None:
        """Read what `changes` returned. If any of it is damaged, every key is the default."""
        stored_names = {}
        for entry in stored:
            action, _, key_name = str(entry).partition("=")
            if action in DEFAULT_KEYS:
                stored_names[action] = key_name
        self._chosen: dict[str, int] = {}
        in_use = dict(DEFAULT_KEYS)
        for action, key_name in stored_names.items():
            if action in _SECOND_SET and key_name == _BY_PLACE:
                del in_use[action]
            else:
                key = _key_named(key_name)
                in_use[action] = key
                self._chosen[action] = key
        if not _is_valid(in_use):
            self.reset()

    @property
    def keys(self) -> dict[str, int]:
        """The key of each action of `DEFAULT_KEYS`, as far as the layout is known."""
        keys = {}
        for action, default in DEFAULT_KEYS.items():
            if action in self._chosen:
                key = self._chosen[action]
            elif action in _SECOND_SET:
                key = keyboard.character_at(default)
            else:
                key = default
            keys[action] = int(key)
        return keys

    @property
    def has_arrows(self) -> bool:
        """Whether the first steering set is still the arrows."""
        keys = self.keys
        return all(keys[action] == DEFAULT_KEYS[action] for action in _FIRST_SET)

    def names(self) -> KeyNames:
        """Return the keys in words."""
        return key_names(self.keys)

    def action_of(self, stroke: Keystroke) -> str | None:
        """Return the action that a key has."""
        chosen = {key: action for action, key in self._chosen.items()}
        defaults_by_place = {}
        other_defaults = {}
        for action, key in DEFAULT_KEYS.items():
            if action in self._chosen:
                continue
            if action in _SECOND_SET:
                defaults_by_place[key] = action
            else:
                other_defaults[key] = action

        if stroke.character in chosen:
            return chosen[stroke.character]
        if stroke.place in defaults_by_place:
            return defaults_by_place[stroke.place]
        if stroke.key in chosen:
            return chosen[stroke.key]
        return other_defaults.get(stroke.key)

    def direction(self, stroke: Keystroke) -> str | None:
        """Return `U`, `D`, `L` or `R` if the key steers."""
        action = self.action_of(stroke)
        if action is None or action in SHORTCUTS:
            return None
        _, direction = action.split("_")
        return direction

    def rival_for(self, stroke: Keystroke) -> str | None:
        """Return the action that would lose a key if another action were given it."""
        owner = self.action_of(stroke)
        if owner is not None:
            return owner
        for action, key in self.keys.items():
            if key == stroke.character:
                return action
        return None

    def assign(self, action: str, stroke: Keystroke) -> KeyRefusal | None:
        """Give an action a key, swapping with whichever had it; or else return why not."""
        refusal = _refusal(action, stroke.character)
        if refusal is not None:
            return refusal
        other = self.rival_for(stroke)
        old_key = self.keys[action]
        if other is not None and other != action:
            if _refusal(other, old_key) is not None:
                return KeyRefusal.CANNOT_SWAP
            self._chosen[other] = old_key
        self._chosen[action] = stroke.character
        return None

    def reset(self) -> None:
        """Go back to the default keys."""
        self._chosen = {}

    def changes(self) -> list[str]:
        """Return the keys that the user chose, as text to store."""
        entries = []
        for action, default in DEFAULT_KEYS.items():
            if action in self._chosen:
                key_name = QKeySequence(self._chosen[action]).toString()
                entries.append(f"{action}={key_name}")
            elif action in _SECOND_SET and default in self._chosen.values():
                # In this layout the action's US letter was free, and another action took it.
                # The letter must not seem to be taken twice when the keys are read back.
                entries.append(f"{action}={_BY_PLACE}")
        return entries


def _key_named(name: str) -> int:
    """Return the key with a stored name, or 0 unless the name is of exactly one key."""
    sequence = QKeySequence(name)
    if sequence.count() != 1:
        return 0
    key: int = sequence[0].toCombined()  # type: ignore[index]
    return key


def _is_valid(keys: Mapping[str, int]) -> bool:
    """Return whether each action may have its key, and no key has two actions."""
    if len(set(keys.values())) < len(keys):
        return False
    return all(_refusal(action, key) is None for action, key in keys.items())


def _refusal(action: str, key: int) -> KeyRefusal | None:
    """Return why an action can never have a key, or None if it can."""
    # Qt numbers a key that types a character by that character. Digits pick pieces and squirrels.
    is_character = Qt.Key.Key_Space < key <= _LAST_CHARACTER and not chr(key).isdigit()
    if not (is_character or key in ARROW_KEYS):
        return KeyRefusal.RESERVED
    if action in SHORTCUTS and key in _KEPT_FROM_SHORTCUTS:
        return KeyRefusal.STEERING_ONLY
    return None
