"""The keys in words, as they are set now, for help and prompts."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from funfair.models.i18n.translation import tr

KeyNames = Mapping[str, str]
"""For `str.format_map`: each action's key, and each steering set as `first` and `second`."""


def key_name(key: int) -> str:
    """Return a key's name, as this platform writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def key_names(keys: Mapping[str, int]) -> KeyNames:
    """Return the names of the actions' keys."""
    names = {action: key_name(key) for action, key in keys.items()}
    for group in ("first", "second"):
        steering = [keys[f"{group}_{direction}"] for direction in "ULDR"]
        if steering == [Qt.Key.Key_Up, Qt.Key.Key_Left, Qt.Key.Key_Down, Qt.Key.Key_Right]:
            names[group] = tr("the arrows")
        else:
            names[group] = " ".join(key_name(key) for key in steering)
    return names
