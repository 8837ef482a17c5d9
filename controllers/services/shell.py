"""What a tab may ask the main window to do."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol

from funfair.models.documents.document import Document
from funfair.models.players.player import Player
from funfair.views.shell.commands import Command


class AppShell(Protocol):
    """The main window's controller, as a tab sees it."""

    def open_file(self, path: Path) -> None:
        """Read a file, and show it in its tab."""

    def drop_files(self, paths: Sequence[Path], on_pack: Document | None = None) -> None:
        """Treat some files as if they had been dropped on the window, or on a pack."""

    def open_pasted(self, name: str, read: Callable[[], Document]) -> None:
        """Read something that has no file, away from the GUI thread, and show it in its tab."""

    def run_command(self, command: Command) -> None:
        """Do what an item of the menus does, if that is possible just now."""

    def switch_player(self, player: Player) -> bool:
        """Close the window, to open again as another player; return False if the user won't."""

    def may_send(self, sent: object) -> bool:
        """Return whether a level or replay may leave the app, asking if it lacks unsaved edits."""

    def export(self, value: object, name: str, frame: int = 1) -> None:
        """Open the export dialog on a value of the current tab, suggesting a name and a frame."""
