"""Opens the main window."""

import signal
import sys
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import read_unverified
from funfair.app.tabs import TABS
from funfair.controllers.services.gc_policy import starting_up
from funfair.models.documents.document import Document

if TYPE_CHECKING:
    from funfair.controllers.shell.window import WindowController

# How soon a background thread must let the window have the interpreter back.
THREAD_SWITCH_SECONDS = 0.0005


def create_window() -> "WindowController":
    """Return the controller of a new window with every tab, not yet shown. Qt must be running."""
    from funfair.controllers.shell.window import WindowController

    return WindowController(TABS, read_unverified)


def run_window(document: Document | None) -> int:
    """Show the window until it is closed, and return the exit status."""
    with starting_up():
        application = start_qt()
        from funfair.app.crashes import CrashHandler

        application.setDesktopFileName("funfair")
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler can't run while Qt sleeps
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        controller = create_window()
        sys.excepthook = CrashHandler(controller)
        try:
            controller.show(document)
        except Exception as error:  # one broken tab must not keep the user from the others
            sys.excepthook(type(error), error, error.__traceback__)
    return application.exec()
