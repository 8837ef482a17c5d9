"""Runs the main window: builds tabs on first use, and routes commands."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from attrs import evolve
from PySide6.QtCore import QObject, QSignalBlocker, Qt

from funfair.controllers.play.clock import Clock
from funfair.controllers.services.recovery import RecoveryCopy
from funfair.controllers.shell.fairground_spec import FAIRGROUND, FairgroundSpec
from funfair.controllers.shell.file_opener import FileOpener
from funfair.controllers.shell.key_filter import KeyFilter
from funfair.controllers.shell.music import MusicController
from funfair.controllers.shell.preference_applier import PreferenceApplier
from funfair.controllers.shell.service_builder import build_services
from funfair.controllers.shell.tab_spec import TabSpec
from funfair.controllers.shell.window_commands import WindowCommands
from funfair.controllers.tab import Offer, Tab
from funfair.models.documents.document import Document, DocumentReader
from funfair.models.players.player import Player
from funfair.models.storage.files import remove_leftovers
from funfair.models.text.problems import for_recipient
from funfair.views.input.keyboard import keyboard
from funfair.views.players.portrait import portrait_art
from funfair.views.shell.commands import Command, Commands
from funfair.views.shell.window import DEFAULT_SIZE, MainWindow
from funfair.views.touch.touch_filter import touch_filter

if TYPE_CHECKING:
    from funfair.controllers.export.exporter import Exporter
    from funfair.controllers.shell.pads import PadController
    from funfair.models.today.challenge import Challenge

_MAX_SHARE_OF_SCREEN = 0.94  # for a window that has no stored size


class WindowController(QObject):
    """Owns the window and its tabs.

    Attributes:
        tabs: The tabs that have been built, by name. The fairground counts as one.
        reopen_as: If the window closed only to be built again, the player whom it is to open as.
    """

    def __init__(
        self, specs: Sequence[TabSpec], read_document: DocumentReader, player: Player
    ) -> None:
        self.window = MainWindow(specs, may_close=self._try_to_close)
        super().__init__(self.window)
        self.specs = list(specs)
        self._pages = [*specs, FairgroundSpec(self)]
        self.services = build_services(self.window, self, read_document, player)
        self.tabs: dict[str, Tab] = {}
        self.current: Tab | None = None
        self.pads: PadController | None = None
        self._exporter: Exporter | None = None
        self.opener = FileOpener(
            self.window,
            self.services.files,
            self.services.notices,
            self.services.preferences,
            self.specs,
            self.open_document,
            self._offer_to_editor,
            lambda path: self.current is not None and self.current.take_dropped(path),
        )
        self.reopen_as: Player | None = None
        self.preference_applier = PreferenceApplier(
            self.window, self.services.preferences, self.services.controls.keys
        )
        self.music = MusicController(self, self.services.sounds, self._current_music)
        self.own_commands = WindowCommands(self)
        self.window.commanded.connect(self.run_command)
        self.window.activation_changed.connect(self._activation_changed)
        self.window.notices.tab_wanted.connect(self.show_tab)
        self.window.tabs.currentChanged.connect(self._switch_to)
        self.services.players.changed.connect(self._show_player)
        self._show_player()

    @property
    def exporter(self) -> "Exporter":
        """The exporter of pictures and films. It is slow to import, so is built on first use."""
        if self._exporter is None:
            from funfair.controllers.export.exporter import Exporter

            self._exporter = Exporter(
                self.window, self.services.files, self.services.notices, self.services.preferences
            )
        return self._exporter

    def show_shell(self, document: Document | None = None) -> None:
        """Show the window as it was left, with its menus and tabs but as yet no page."""
        preferences = self.services.preferences
        preferences.last_player = preferences.player
        if not self.window.restoreGeometry(preferences.geometry):
            room = self.window.screen().availableSize() * _MAX_SHARE_OF_SCREEN
            self.window.resize(DEFAULT_SIZE.boundedTo(room))
            if self.window.size() != DEFAULT_SIZE:  # only the desktop knows how much room is left
                self.window.setWindowState(Qt.WindowState.WindowMaximized)
        with QSignalBlocker(self.window.tabs):  # or the tab would be built now
            self.window.tabs.setCurrentIndex(self._index_of(self._first_tab(document)))
        self.window.setFocus()  # or the logo would take it, and a screen reader would say so
        self._refresh()
        self.window.show()
        touch_filter().watch(self.window)
        key_filter = KeyFilter(self.window, self.services.controls.keys)
        key_filter.key_pressed.connect(self.services.controls.gamepads.put_down)

    def show(self, document: Document | None = None) -> None:
        """Show the whole window as it was left, or with a document in its tab."""
        if not self.window.isVisible():
            self.show_shell(document)
        if document is not None:
            self.open_document(document)
        else:
            self.show_tab(self._first_tab(None))
        self.own_commands.tell_how_to_leave_full_screen()
        self.services.store.check()
        for index, spec in enumerate(self.specs):
            if RecoveryCopy(self.services.files.player_folder, spec.name).count_orphans() > 0:
                self._tab_at(index)  # a new tab recovers its unsaved work, and says so
                self._update_fairground()
        if self.current is not None:
            self.current.take_focus()
        if last_folder := self.services.preferences.last_folder:
            remove_leftovers(Path(last_folder))

    def show_tab(self, name: str) -> Tab:
        """Go to a tab, and return its controller."""
        index = self._index_of(name)
        self.window.tabs.setCurrentIndex(index)
        self._switch_to(index)  # Qt says nothing if that index was current already
        return self.tabs[name]

    def current_spec(self) -> TabSpec:
        """Return the declaration of the tab that is showing."""
        return self._pages[self.window.tabs.currentIndex()]

    def play_challenge(self, challenge: "Challenge") -> None:
        """Go to the game that a day's challenge is for, and play it."""
        self.show_tab(challenge.game).play_challenge(challenge)

    def start_listening(self) -> None:
        """Listen for gamepads and for later launches: the first picture doesn't wait for these."""
        from funfair.controllers.shell.pads import PadController

        if self.window.isVisible():
            self.services.players.open_mark.put_up()
            self.opener.listen_for_launches()
            self.pads = PadController(
                self.window,
                self.services.controls,
                self.services.notices,
                self.services.shell,
                lambda: self.current,
            )

    def open_file(self, path: Path) -> None:
        """Read a file away from the GUI thread, and show it in its tab."""
        self.opener.open_file(path)

    def drop_files(self, paths: Sequence[Path], on_pack: Document | None = None) -> None:
        """Treat some files as if they had been dropped on the window, or on a pack."""
        self.opener.drop_files(paths, on_pack)

    def open_pasted(self, name: str, read: Callable[[], Document]) -> None:
        """Read something that has no file, away from the GUI thread, and show it in its tab."""
        self.opener.open_without_path(name, read)

    def open_document(self, document: Document) -> bool:
        """Show what has been read in its tab; return False if the user chose not to after all."""
        if document.format.role == "replay":  # nobody can mend the level in a replay
            document = evolve(document, warnings=for_recipient(document.warnings))
        self._tab_at(self._index_of(document.tab.name), for_a_file=True)
        tab = self.show_tab(document.tab.name)
        is_shown = tab.open(document)
        is_results = document.format.role == "results"  # a class's would fill the Recent menu
        if is_shown and document.origin is not None and not is_results:
            self.services.files.remember_file(document.origin)
        tab.take_focus()
        return is_shown

    def halt(self) -> None:
        """Stop everything that runs by itself, so that a fault can't repeat every tick."""
        for clock in self.findChildren(Clock):
            clock.stop()
        self.window.unsetCursor()  # the fault may have been in opening a file
        if self.current is not None:
            self.current.leave()

    def close_services(self) -> None:
        """Stop any sound, and write what is not yet on disk."""
        self.services.sounds.close()
        self.services.controls.gamepads.close()
        self.services.store.flush()
        self.services.preferences.settings.sync()
        self.services.players.open_mark.take_down()

    def _first_tab(self, document: Document | None) -> str:
        if document is not None:
            return document.tab.name
        last_tab = self.services.preferences.last_tab
        names = [spec.name for spec in self.specs]
        return last_tab if last_tab in names else FAIRGROUND

    def _index_of(self, tab_name: str) -> int:
        names = [spec.name for spec in self._pages]
        return names.index(tab_name)

    def _update_fairground(self) -> None:
        if self.current_spec().name == FAIRGROUND:
            self.tabs[FAIRGROUND].enter()

    def _show_player(self) -> None:
        """Name the player in the header, if there is anyone to mistake them for."""
        players = self.services.players
        name = players.current.shown_name if players.others() else ""
        self.window.tabs.show_player(name, portrait_art(players.current.picture))

    def _current_music(self) -> str:
        return "" if self.current is None else self.current.music()

    def _offer_to_editor(self, path: Path) -> tuple[Offer, str]:
        """Offer a refused file to the current tab; return its answer and its name."""
        offer = Offer.NOT_FOR_IT if self.current is None else self.current.open_unfinished(path)
        return offer, self.current_spec().name

    def _switch_to(self, index: int) -> None:
        name = self._pages[index].name
        if self.current is not None and self.current is self.tabs.get(name):
            return
        if self.current is not None:
            self.current.leave()
        self.window.notices.change_tab(name)
        self.current = self._tab_at(index)
        self.services.preferences.last_tab = name
        self.current.enter()
        self.current.take_focus()
        self._refresh()

    def _tab_at(self, index: int, for_a_file: bool = False) -> Tab:
        """Return a tab's controller, building it if this is its first use."""
        name = self._pages[index].name
        if name not in self.tabs:
            tab = self._pages[index].create_tab(self, self.services)
            if not for_a_file:
                tab.show_welcome()
            tab.changed.connect(self._refresh)
            self.window.install_page(index, tab.widget())
            self.tabs[name] = tab
        return self.tabs[name]

    def _activation_changed(self, active: bool) -> None:
        if not active:
            keyboard.release_all()
        if self.current is None:
            return
        if active:
            self.services.players.refresh()
            self.current.enter()
        else:
            self.current.leave()

    def _commands(self) -> Commands:
        """Return the commands that are possible just now: the window's, and the current tab's."""
        commands = self.own_commands.possible()
        commands[Command.FAIRGROUND] = partial(self.show_tab, FAIRGROUND)
        if self.current is not None:
            commands.update(self.current.commands())
        return commands

    def run_command(self, command: Command) -> None:
        """Do what an item of the menus does, if that is possible just now."""
        action = self._commands().get(command)
        if action is not None:
            action()

    def switch_player(self, player: Player) -> bool:
        """Close the window, to open again as a player; return False if the user won't."""
        is_closed = self.window.close()
        if is_closed:
            self.reopen_as = player
        return is_closed

    def may_send(self, sent: object) -> bool:
        """Return whether a level or replay of the current tab may leave the app."""
        return self.current is None or self.current.may_send(sent)

    def export(self, value: object, name: str, frame: int = 1) -> None:
        """Open the export dialog on a value of the current tab."""
        if not self.may_send(value):
            return
        spec = self.current_spec()
        self.exporter.export(partial(spec.frames_of, value), name, frame)

    def _refresh(self) -> None:
        """Update the menus, the title and the music for the current tab."""
        available = self._commands()
        for command, action in self.window.commands.items():
            action.setEnabled(command in available)
        subtitle = "" if self.current is None else self.current.subtitle()
        # Qt takes [*] in a title for a placeholder, unless it is doubled.
        subtitle = subtitle.replace("[*]", "[*][*]")
        self.window.setWindowTitle(f"{subtitle} – Funfair" if subtitle else "Funfair")
        self.music.update()

    def _try_to_close(self) -> bool:
        """Close every tab and service; return False, closing nothing, if a tab refuses."""
        for name, tab in self.tabs.items():
            if tab.has_unsaved_work():
                self.show_tab(name)  # so that the user sees what the question is about
            if not tab.may_close():
                self.show_tab(name)
                return False
        self.opener.close()
        for tab in self.tabs.values():
            tab.close()
        self.current = None
        self.services.preferences.geometry = self.window.saveGeometry()
        if self._exporter is not None:
            self._exporter.close()
        self.close_services()
        return True
