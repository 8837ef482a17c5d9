"""Starts the gamepads, announces each one, and pauses the game when one is unplugged."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from funfair.controllers.services.controls import Controls
from funfair.controllers.services.idleness import other_input
from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Notices, Topic
from funfair.controllers.services.shell import AppShell
from funfair.controllers.shell.pad_navigator import PadNavigator
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.views.input.pad_names import pad_help
from funfair.views.shell.window import MainWindow


class PadController(QObject):
    """Loads SDL in the background. Create this controller after the window's first paint."""

    def __init__(
        self,
        window: MainWindow,
        controls: Controls,
        notices: Notices,
        shell: AppShell,
        current_tab: Callable[[], Tab | None],
    ) -> None:
        super().__init__(window)
        self._controls = controls
        self._notices = notices
        self._current_tab = current_tab
        self._gamepads = controls.gamepads
        self._gamepads.plugged.connect(self._announce_plugged)
        self._gamepads.lost.connect(self._pause_for_unplugged)
        self._gamepads.pressed.connect(other_input().noticed)
        PadNavigator(window, controls.gamepads, shell, self._pause, self._focus_game)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._follow_application)
        self.loader = Worker(self)
        self.loader.start(lambda _: self._gamepads.load(), self._loaded)

    def _loaded(self, has_sdl: bool) -> None:
        is_window_open = self._current_tab() is not None  # it may have closed while SDL loaded
        if has_sdl and is_window_open:
            self._gamepads.start()

    def _follow_application(self, state: Qt.ApplicationState) -> None:
        self._gamepads.listen(state is Qt.ApplicationState.ApplicationActive)

    def _announce_plugged(self, player: int) -> None:
        names = self._controls.pad_names()
        if names is not None:
            ready = tr("Gamepad {} is ready.").format(player + 1)
            self._notices.tell(f"{ready} {pad_help(names)}", Topic.GAMEPAD, good=True)

    def _pause_for_unplugged(self, player: int) -> None:
        self._pause()
        self._notices.tell(tr("Gamepad {} was unplugged.").format(player + 1), Topic.GAMEPAD)

    def _pause(self) -> None:
        tab = self._current_tab()
        if tab is not None:
            tab.leave()
            tab.enter()  # a demo goes on, while a game waits for its player

    def _focus_game(self) -> None:
        tab = self._current_tab()
        if tab is not None:
            tab.take_focus()
