"""Questions that the user must answer before anything else happens."""

from collections.abc import Mapping

from PySide6.QtWidgets import QWidget

from funfair.views.shell import dialogs


class Questions:
    """Asks in a dialog over the main window."""

    def __init__(self, window: QWidget) -> None:
        self._window = window

    def ask(self, question: str, answers: Mapping[str, str], default: str = "") -> str:
        """Ask a question, and return the name of the answer. Esc gives the last answer."""
        return dialogs.ask(self._window, question, answers, default)
