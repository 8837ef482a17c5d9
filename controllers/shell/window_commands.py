"""The commands that belong to the window, whichever tab is showing."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QKeySequence

from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.controllers.services.shell import AppShell
from funfair.controllers.shell.about import show_about
from funfair.controllers.shell.file_opener import FileOpener
from funfair.controllers.shell.music import MusicController
from funfair.controllers.shell.preference_applier import PreferenceApplier
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.models.today.challenge import Challenge
from funfair.views.shell import dialogs
from funfair.views.shell.commands import Command
from funfair.views.shell.window import MainWindow

if TYPE_CHECKING:
    from funfair.controllers.players.chooser import PlayerChooser


class CommandedWindow(AppShell, Protocol):
    """The window's controller, as its commands see it."""

    window: MainWindow
    services: Services
    specs: list[TabSpec]
    tabs: dict[str, Tab]
    current: Tab | None
    opener: FileOpener
    music: MusicController
    preference_applier: PreferenceApplier

    def current_spec(self) -> TabSpec:
        """Return the declaration of the tab that is showing."""

    def play_challenge(self, challenge: Challenge) -> None:
        """Go to the game that a day's challenge is for, and play it."""


class WindowCommands(QObject):
    """Opens the window's own dialogs, and switches sound and full screen."""

    def __init__(self, shell: CommandedWindow) -> None:
        super().__init__(shell.window)
        self._shell = shell
        self._window = shell.window
        self._services = shell.services
        self._window.menus["game"].aboutToShow.connect(self._show_mute)
        shell.opener.progress_file_opened.connect(self._show_progress)

    def possible(self) -> dict[Command, Callable[[], object]]:
        """Return those of the commands that make sense just now, and what each does."""
        commands: dict[Command, Callable[[], object]] = {
            Command.OPEN: self._shell.opener.ask_to_open,
            Command.PREFERENCES: self._show_preferences,
            Command.QUIT: self._window.close,
            Command.MUTE: self._toggle_mute,
            Command.FULL_SCREEN: self._toggle_full_screen,
            Command.PLAYERS: self.show_players,
            Command.PROGRESS: self._show_progress,
            Command.HELP: self._show_help,
            Command.ABOUT: partial(show_about, self._window, self._services.files.folder),
        }
        spec = self._shell.current_spec()
        if spec.has_challenges:
            commands[Command.CALENDAR] = partial(self.show_calendar, spec)
        return commands

    def _toggle_full_screen(self) -> None:
        self._window.toggle_full_screen()
        self.tell_how_to_leave_full_screen()

    def tell_how_to_leave_full_screen(self) -> None:
        """Say how to leave full screen, or withdraw that if the window has left it."""
        if not self._window.isFullScreen():
            self._services.notices.withdraw(Topic.FULL_SCREEN)
            return
        shortcut = self._window.commands[Command.FULL_SCREEN].shortcut()
        key = shortcut.toString(QKeySequence.SequenceFormat.NativeText)
        text = tr("To leave full screen, tap the tab at the top or press {}.").format(key)
        self._services.notices.tell(text, Topic.FULL_SCREEN, good=True)

    def _toggle_mute(self) -> None:
        self._services.preferences.muted = not self._services.preferences.muted
        self._services.sounds.stop()
        self._shell.music.update()
        self._show_mute()

    def _show_mute(self) -> None:
        self._window.commands[Command.MUTE].setChecked(self._services.preferences.muted)

    def show_players(self) -> "PlayerChooser":
        """Open "Who's playing?", and return its controller."""
        from funfair.controllers.players.chooser import PlayerChooser  # not needed at start-up

        return PlayerChooser(self._window, self._services.players, self._shell)

    def _show_progress(self, file_to_import: Path | None = None) -> None:
        from funfair.controllers.shell.progress.controller import ProgressController

        progress = ProgressController(
            self._window, self._services, self._shell.specs, self._shell.tabs.values()
        )
        current = self._shell.current
        if current is not None:
            progress.dialog.finished.connect(current.take_focus)  # a hidden tab may have taken it
        progress.dialog.open()
        if file_to_import is not None:
            progress.preview(file_to_import)

    def show_calendar(self, game: TabSpec) -> None:
        """Open a game's calendar of challenges."""
        from funfair.controllers.today.calendar import CalendarController

        games = [spec for spec in self._shell.specs if spec.has_challenges]
        calendar = CalendarController(
            self._window, self._services.store, game, games, self._shell.play_challenge
        )
        calendar.dialog.open()

    def _show_help(self) -> None:
        from funfair.controllers.play.picture_animator import rule_pictures

        tab = self._shell.current
        if tab is not None:
            title = tr(self._shell.current_spec().title)
            pictures = rule_pictures(tab.illustrations())
            dialogs.show_sections(self._window, title, tab.help(), pictures)

    def _show_preferences(self) -> None:
        from funfair.controllers.shell.preferences_editor import PreferencesEditor

        PreferencesEditor(
            self._window,
            self._services.preferences,
            self._services.players,
            self._services.controls.keys,
            self._services.sounds,
            self._apply_preferences,
            self._reopen_soon,
        )

    def _reopen_soon(self) -> None:
        QTimer.singleShot(0, self, self._reopen)  # once the Preferences dialog has gone

    def _reopen(self) -> None:
        if not self._shell.switch_player(self._services.players.current):
            self._services.notices.tell(
                tr("The language will change when Funfair next starts."), good=True
            )

    def _apply_preferences(self) -> None:
        self._shell.preference_applier.apply()
        self._shell.music.update()
