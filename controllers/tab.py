"""What the window asks of every tab."""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from funfair.controllers.services.services import Services
from funfair.models.documents.document import Document
from funfair.views.shell.commands import Commands
from funfair.views.shell.dialogs import HelpSections

if TYPE_CHECKING:
    from funfair.models.today.challenge import Challenge
    from funfair.views.rules.picture import Illustration
    from funfair.views.stage.page import Page


class Offer(Enum):
    """What became of a file that was offered to an editor."""

    NOT_FOR_IT = auto()
    TAKEN = auto()
    DECLINED = auto()  # the user chose to keep the work that it would have replaced


class Tab(QObject):
    """The controller of one tab.

    Attributes:
        changed: Emitted when its commands, its subtitle or its music may have changed.
    """

    changed = Signal()

    page: "Page"

    def __init__(self, parent: QObject | None, services: Services) -> None:
        super().__init__(parent)
        self.services = services

    def widget(self) -> QWidget:
        """Return what fills the tab."""
        return self.page

    def take_focus(self) -> None:
        """Give the keyboard to whatever should have it."""
        self.page.take_focus()

    def commands(self) -> Commands:
        """Return the window's commands that make sense just now, and what each does."""
        return {}

    def subtitle(self) -> str:
        """Return what is open, for the window's title."""
        return ""

    def music(self) -> str:
        """Return the piece of `resources/music.toml` that suits what is showing, if any does."""
        return ""

    def help(self) -> HelpSections:
        """Return how to play."""
        raise NotImplementedError

    def illustrations(self) -> Sequence["Illustration"]:
        """Return any moving pictures of the rules, to stand above `help`."""
        return ()

    def show_welcome(self) -> None:
        """Show what the tab opens on, if that is slow. It is skipped if a file is to be opened."""

    def open(self, document: Document) -> bool:
        """Show a file of this tab's kind; return False if the user chose not to after all."""
        raise NotImplementedError

    def play_challenge(self, challenge: "Challenge") -> None:
        """Play a day's challenge, in a game that has them."""
        raise NotImplementedError

    def carry_on(self, slot: str) -> None:
        """Go on with what a slot of the store holds, in a game that keeps unfinished play."""
        raise NotImplementedError

    def show_unsaved_work(self) -> None:
        """Bring forward what `has_unsaved_work` counts, if something else may be in front."""

    def open_unfinished(self, path: Path) -> Offer:
        """Offer an editor a file that was refused."""
        return Offer.NOT_FOR_IT

    def take_dropped(self, path: Path) -> bool:
        """Add a dropped picture to the work and return True, or leave it to be opened."""
        return False

    def enter(self) -> None:
        """The user has come to this tab, or back to the window."""

    def leave(self) -> None:
        """The user has left this tab or the window: pause, and fire no timer."""

    def save_progress(self) -> None:
        """Put into the store whatever is only on the stage, as that is about to be replaced."""
        self.leave()

    def progress_changed(self, replaced: bool) -> None:
        """Show the results that the store now holds.

        If `replaced`, as by a Reset or its undoing, so are the games in progress: let go of the
        one on the stage, and write nothing of it.
        """

    def may_send(self, sent: object) -> bool:
        """Return whether a level or replay may leave the app, asking if it lacks unsaved edits."""
        return True

    def has_unsaved_work(self) -> bool:
        """Return whether `may_close` is going to ask."""
        return False

    def may_close(self) -> bool:
        """Return whether the window may close, asking first if work would be lost."""
        return True

    def close(self) -> None:
        """The window is closing: save what should survive, and stop any work."""
        self.leave()
