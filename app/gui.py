"""Opens the main window."""

import builtins
import gc
import os
import signal
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from funfair.app.display import start_qt
from funfair.app.documents import read_unverified
from funfair.app.tabs import TABS
from funfair.controllers.services.gc_policy import starting_up
from funfair.models.documents.document import Document
from funfair.models.documents.formats import WrongCallError
from funfair.models.i18n.catalogs import ENGLISH, CatalogError
from funfair.models.i18n.translation import current_language
from funfair.models.players.player import Presence

if TYPE_CHECKING:
    from funfair.controllers.shell.window import WindowController

# How soon a background thread must let the window have the interpreter back.
THREAD_SWITCH_SECONDS = 0.0005
# Work that the first picture doesn't need is put off for this long.
_START_UP_MILLISECONDS = 500


def create_window(
    language: str | None = None, player_number: int | None = None
) -> "WindowController":
    """Return the controller of a new window with every tab, not yet shown. Qt must be running.

    The window is in the language that is given, or else the preferred one, or else the system's.
    It opens as the player who is given, or else as the last one.
    """
    from funfair.controllers.services.notices import Topic
    from funfair.controllers.services.players import starting_player
    from funfair.controllers.shell.language import apply_language
    from funfair.controllers.shell.window import WindowController

    player = starting_player(player_number)
    trouble = ""
    try:
        apply_language(language, player.number)
    except CatalogError as error:
        apply_language(ENGLISH)
        trouble = f"{error}. Funfair is in English instead."
    controller = WindowController(TABS, read_unverified, player)
    controller.services.notices.tell(trouble, Topic.LANGUAGE, lasting=True)
    return controller


def run_window(
    wanted: Document | Sequence[Path] | None,
    language: str | None = None,
    player_name: str | None = None,
) -> int:
    """Show the window until it is closed, or hand files to one that is open; return the status.

    If no player has the name that is given, the window asks who is playing, and the files wait.
    """
    document = None
    paths = []
    if isinstance(wanted, Document):
        document = wanted
    elif wanted is not None:
        paths = list(wanted)
    with starting_up():
        application = start_qt()
        _remove_feature_hook()
        number = _number_of(player_name)
        unknown_name = player_name if number is None else None
        may_hand_over = language is None and unknown_name is None
        if may_hand_over and document and document.path and _hand_over(document.path, number):
            return 0
        if may_hand_over and paths:
            # Once a file is not taken, it and all the files after it are opened here.
            while paths and _hand_over(paths[0], number):
                del paths[0]
            if not paths:
                return 0
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's handler can't run while Qt sleeps
        sys.setswitchinterval(THREAD_SWITCH_SECONDS)
        controller = create_window(language, number)
    # A second stretch, or all of the above would be searched for garbage as the shell is painted.
    with starting_up():
        _show_window(controller, document)
        if unknown_name is not None:
            controller.own_commands.show_players().tell_unknown(unknown_name)
        if paths:
            controller.opener.open_files(paths)
    status = application.exec()
    if status == 0 and controller.reopen_as is not None:
        return _run_later_windows(controller, language)
    return status


def _run_later_windows(controller: "WindowController", language: str | None) -> int:
    """Open a window for each change of player or language, until one is closed for good."""
    from funfair.controllers.players.held_results import HeldResults

    gc.unfreeze()  # the first window's objects were to last, and are now garbage
    held_results = HeldResults(controller.services.players.roster)
    status = 0
    while status == 0 and controller.reopen_as is not None:
        previous = controller.services.players.current
        number = controller.reopen_as.number
        if number == previous.number:
            language = None  # the player has chosen another
        held_results.take_from(controller.services)
        paths = controller.opener.waiting
        controller.window.deleteLater()
        controller = create_window(language, number)
        held_results.give_to(controller.services)
        _show_window(controller, None)
        if previous.presence is Presence.REMOVED:
            controller.own_commands.show_players().offer_undo(previous)
        controller.opener.open_files(paths)
        status = start_qt().exec()
    held_results.try_to_save()
    return status


def _remove_feature_hook() -> None:
    """Put back the `__import__` that PySide replaced to offer `from __feature__ import`.

    Funfair uses no such feature, and the hook reads the source of every module that is imported.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _number_of(player_name: str | None) -> int | None:
    """Return the number of the player who has a name, if anyone has."""
    if player_name is not None:
        from funfair.controllers.services.players import player_called

        with suppress(WrongCallError):
            return player_called(player_name).number
    return None


def _hand_over(path: Path, player_number: int | None = None) -> bool:
    from funfair.controllers.shell.handover import hand_over

    # A pipe, or a name such as /dev/stdin, would mean another file in the other process.
    real = Path(os.path.realpath(path))
    if real.is_file() or not os.path.lexists(path):
        return hand_over(real, player_number)
    return False


def _was_read_for_terminal(document: Document) -> bool:
    """Return whether its warnings are in another language, or repeat the window's own checks."""
    return current_language() != ENGLISH or document.format.verify is not None


def _show_window(controller: "WindowController", document: Document | None) -> None:
    from PySide6.QtCore import QTimer

    from funfair.app.crashes import CrashHandler
    from funfair.views.shell.application import Application
    from funfair.views.shell.first_paint import wait_for_first_paint

    sys.excepthook = CrashHandler(controller)
    application = Application.instance()
    if isinstance(application, Application):
        application.file_opened.connect(controller.opener.receive)
    controller.show_shell(document)
    wait_for_first_paint(controller.window)
    if document is not None and document.warnings and _was_read_for_terminal(document):
        document = read_unverified(document.file, document.path)
    try:
        controller.show(document)
    except Exception as error:  # one broken tab must not keep the user from the others
        sys.excepthook(type(error), error, error.__traceback__)
    QTimer.singleShot(_START_UP_MILLISECONDS, controller, controller.start_listening)
