"""Adds Funfair to the user's desktop, or takes it off."""

import sys

from funfair.app.desktop.launching import ShortcutError
from funfair.models.i18n.translation import tr

if sys.platform == "win32":
    from funfair.app.desktop import windows as desktop
else:
    from funfair.app.desktop import linux as desktop


def install_shortcut() -> str:
    """Add the launcher and the file types, and return what to tell the user."""
    _refuse_macos()
    return desktop.install()


def remove_shortcut() -> str:
    """Remove the launcher and the file types, and return what to tell the user."""
    _refuse_macos()
    if desktop.remove():
        return tr("Removed Funfair from your applications.")
    return tr("No launcher is installed.")


def _refuse_macos() -> None:
    if sys.platform == "darwin":
        raise ShortcutError(
            tr("install-shortcut is for Linux and Windows; here, put Funfair.app in Applications")
        )
