"""Tells a screen reader what has happened, without moving the focus."""

import sys

from PySide6 import QtGui
from PySide6.QtWidgets import QApplication, QWidget


def announce(source: QWidget, text: str) -> None:
    """Have a screen reader say some plain text, unless the widget that it is about is hidden."""
    if not text or not source.isVisible():
        return
    # From the window, as Orca drops a lesser widget's announcement that closely follows another.
    event = QtGui.QAccessibleAnnouncementEvent(source.window(), text)
    QtGui.QAccessible.updateAccessibility(event)
    if sys.platform == "linux":
        _flash_as_description(text)


def _flash_as_description(text: str) -> None:
    """Make some text the focused control's description, and at once put its own back.

    Orca 43 ignores announcements, but says each change of that description. Orca 48 skips a
    change that a later one has replaced, so it doesn't say the text twice.
    """
    if focused := QApplication.focusWidget():
        description = focused.accessibleDescription()
        focused.setAccessibleDescription(text)
        focused.setAccessibleDescription(description)
