"""Brings the gamepads to the window: starts them late, announces them, and pauses for a loss."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QGuiApplication

from funfair.controllers.services.jobs import Worker
from funfair.controllers.services.notices import Topic
from funfair.controllers.services.services import Services
from funfair.controllers.shell.pad_navigator import PadNavigator
from funfair.controllers.tab import Tab
from funfair.models.i18n.translation import tr
from funfair.views.input.pad_names import pad_help
from funfair.views.shell.window import MainWindow


class PadController(QObject):
    """Make it once the window has been painted. SDL is then loaded in the background."""

    def __init__(
        self, window: MainWindow, services: Services, current: Callable[[], Tab | None]
    ) -> None:
        super().__init__(window)
        self._services = services
        self._current = current
        self._gamepads = services.controls.gamepads
        self._gamepads.plugged.connect(self._plugged)
        self._gamepads.lost.connect(self._lost)
        PadNavigator(window, services, self._pause, self._focus_game)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._follow_application)
        self.loader = Worker(self)
        self.loader.start(lambda _: self._gamepads.load(), self._loaded)

    def _loaded(self, has_sdl: bool) -> None:
        if has_sdl and self._current() is not None:  # or the window has closed meanwhile
            self._gamepads.start()

    def _follow_application(self, state: Qt.ApplicationState) -> None:
        self._gamepads.listen(state is Qt.ApplicationState.ApplicationActive)

    def _plugged(self, player: int) -> None:
        if pad := self._services.controls.pad_names():
            told = tr("Gamepad {} is ready.").format(player + 1)
            self._services.notices.tell(f"{told} {pad_help(pad)}", Topic.GAMEPAD, good=True)

    def _lost(self, player: int) -> None:
        self._pause()
        self._services.notices.tell(
            tr("Gamepad {} was unplugged.").format(player + 1), Topic.GAMEPAD
        )

    def _pause(self) -> None:
        if tab := self._current():
            tab.leave()
            tab.enter()  # a demo goes on, while a game waits for its player

    def _focus_game(self) -> None:
        if tab := self._current():
            tab.take_focus()
