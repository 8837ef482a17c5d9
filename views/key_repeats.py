"""Tells a held key's repeats from new presses.

X11 sends a repeat as a release and a press at the same instant. Qt marks the pair only if both are
in its queue at once, and on a busy machine they often aren't.
"""

from PySide6.QtGui import QKeyEvent


class KeyRepeats:
    """Give it every release, and ask it about every press."""

    def __init__(self) -> None:
        self._last_release = (0, 0)

    def note_release(self, event: QKeyEvent) -> None:
        """Remember a release."""
        self._last_release = event.key(), event.timestamp()

    def is_repeat(self, event: QKeyEvent) -> bool:
        """Return whether a press only repeats a key that is held. Made-up events have no time."""
        is_twin = event.timestamp() > 0 and self._last_release == (event.key(), event.timestamp())
        return event.isAutoRepeat() or is_twin
