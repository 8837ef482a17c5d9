"""Shortcuts on each platform. Qt's standard keys come first; on macOS, Qt's Ctrl is Command."""

import sys
from collections.abc import Iterable

from PySide6.QtGui import QKeySequence

Shortcut = QKeySequence.StandardKey | str

COMPLETION = "Ctrl+Space"
DESCRIBE = "Ctrl+B"

# The shortcuts that macOS keeps for itself, each with the one that its apps use for the job.
_ON_MACOS = {
    COMPLETION: "Alt+Esc",  # Spotlight
    "F11": "",  # Show Desktop; the standard key is there already
    "Ctrl+H": "Ctrl+Alt+F",  # Hide
    "Ctrl+M": "Ctrl+Shift+M",  # Minimise
}


def key_sequences(shortcuts: Iterable[Shortcut]) -> list[QKeySequence]:
    """Return the platform's keys for some shortcuts, each once: a double would never fire."""
    sequences: list[QKeySequence] = []
    for shortcut in shortcuts:
        if isinstance(shortcut, str):
            keys = _ON_MACOS.get(shortcut, shortcut) if sys.platform == "darwin" else shortcut
            found = [QKeySequence(keys)] if keys else []
        else:
            found = QKeySequence.keyBindings(shortcut)
        sequences += [sequence for sequence in found if sequence not in sequences]
    return sequences


def shortcut_name(shortcut: str) -> str:
    """Return a shortcut as this platform and language write it."""
    return key_sequences([shortcut])[0].toString(QKeySequence.SequenceFormat.NativeText)
