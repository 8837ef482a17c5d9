"""The pads that are plugged in. A timer runs only while there is one, or one may be arriving."""

from collections.abc import Iterator
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from funfair.models.realtime.pad import WAYS, Pad, PadButton, PadPress

if TYPE_CHECKING:
    from funfair.controllers.gamepads.sdl import SdlPads

POLL_MILLISECONDS = 8
# A pad that lies unused is still polled, to notice its next press. No tap is as short as this.
RESTING_POLL_MILLISECONDS = 40
POLLS_BEFORE_RESTING = 60_000 // POLL_MILLISECONDS
# A new device can be opened only once the system has set it up. SDL may take three seconds more.
_LOOK_MILLISECONDS = 250
_LOOKS_FOR_A_NEW_DEVICE = 16
_POLLS_BEFORE_REPEAT = 50
_POLLS_BETWEEN_REPEATS = 15


class Gamepads(QObject):
    """Polls the pads, and reports their presses. Nothing is loaded or polled until `start`.

    Attributes:
        players: The pad of each player, from 0. A pad keeps its player while it is plugged in.
        in_use: The pad that was plugged in or pressed last, unless a key has been pressed since.
        pressed: Emitted with each `PadPress`.
        plugged: Emitted with the player of a new pad, and `lost` with that of one that has gone.
        changed: Emitted when the prompts have other buttons to name.
    """

    pressed = Signal(object)
    plugged = Signal(int)
    lost = Signal(int)
    changed = Signal()
    _noticed = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.players: dict[int, Pad] = {}
        self.in_use: Pad | None = None
        self.timer = QTimer(self)
        self.timer.timeout.connect(lambda: self.poll())
        self._sdl: SdlPads | None = None
        self._player_of: dict[int, int] = {}
        self._looks_left = 0
        self._is_listening = True
        self._repeating: PadPress | None = None
        self._polls_held = 0
        self._polls_unused = 0
        # A press may open a dialog, and a timer doesn't fire again until its slot has returned.
        self._noticed.connect(self.pressed, Qt.ConnectionType.QueuedConnection)

    @staticmethod
    def load() -> bool:
        """Do the slow part of starting, on any thread. Return whether SDL can be had here."""
        try:
            import_module("funfair.controllers.gamepads.sdl")
        except ImportError:
            return False
        return True

    def start(self) -> None:
        """Find the pads that are there, and from now on those that come."""
        from funfair.controllers.gamepads.device_watcher import DeviceWatcher
        from funfair.controllers.gamepads.sdl import SdlPads

        if self._sdl is not None:
            return
        self._sdl = SdlPads()
        self.watcher = DeviceWatcher(self)
        self.watcher.devices_changed.connect(self._expect_a_device)
        self.poll()

    def listen(self, is_listening: bool) -> None:
        """Leave the pads alone while the user is in another app, or take them up again."""
        self._is_listening = is_listening
        self._repeating = None
        self.poll(is_catching_up=True)

    def put_down(self) -> None:
        """Note that the player has turned to the keyboard."""
        self._use(None)

    def held(self) -> Iterator[PadPress]:
        """Yield every button that is down."""
        for player, pad in self.players.items():
            for button in pad.held:
                yield PadPress(button, player)

    def close(self) -> None:
        """Let go of the pads for good."""
        self.timer.stop()
        if self._sdl is not None:
            self._sdl.close()
        self._sdl = None

    def poll(self, is_catching_up: bool = False) -> None:
        """Read the pads, and report what has changed. Catching up, nothing counts as a press."""
        if self._sdl is None or not self._is_listening:
            self.timer.stop()
            return
        readings = self._sdl.read()
        for number in self._player_of.keys() - readings.keys():
            self._remove(self._player_of.pop(number))
        for number, reading in readings.items():
            if number not in self._player_of:
                self._player_of[number] = self._first_free_player()
                self._add(self._player_of[number], Pad(reading))
            player = self._player_of[number]
            for button in self.players[player].update(reading):
                if not is_catching_up:
                    self._press(button, player)
        self._repeat()
        self._polls_unused = 0 if any(self.held()) else self._polls_unused + 1
        self._looks_left = max(self._looks_left - 1, 0)
        self._set_timer()

    def _first_free_player(self) -> int:
        player = 0
        while player in self.players:
            player += 1
        return player

    def _set_timer(self) -> None:
        if not self.players:
            interval = _LOOK_MILLISECONDS
        elif self._polls_unused < POLLS_BEFORE_RESTING:
            interval = POLL_MILLISECONDS
        else:
            interval = RESTING_POLL_MILLISECONDS
        if not (self.players or self._looks_left):
            self.timer.stop()
        elif not self.timer.isActive() or self.timer.interval() != interval:
            self.timer.start(interval)

    def _expect_a_device(self) -> None:
        self._looks_left = _LOOKS_FOR_A_NEW_DEVICE
        if not self.timer.isActive():
            self.timer.start(_LOOK_MILLISECONDS)

    def _add(self, player: int, pad: Pad) -> None:
        self.players[player] = pad
        self.in_use = pad
        self._polls_unused = 0
        self.changed.emit()
        self.plugged.emit(player)

    def _remove(self, player: int) -> None:
        pad = self.players.pop(player)
        if pad is self.in_use:
            self.in_use = next(iter(self.players.values()), None)
        self.changed.emit()
        self.lost.emit(player)

    def _use(self, pad: Pad | None) -> None:
        if pad is not self.in_use:
            self.in_use = pad
            self.changed.emit()

    def _press(self, button: PadButton, player: int) -> None:
        self._use(self.players[player])
        self._repeating = PadPress(button, player, is_repeat=True) if button in WAYS else None
        self._polls_held = 0
        self._noticed.emit(PadPress(button, player))

    def _repeat(self) -> None:
        """Repeat a direction that is held, as a keyboard repeats a key."""
        press = self._repeating
        pad = self.players.get(press.player) if press else None
        if press is None or pad is None or press.button not in pad.stepping:
            self._repeating = None
            return
        self._polls_held += 1
        overdue = self._polls_held - _POLLS_BEFORE_REPEAT
        if overdue >= 0 and overdue % _POLLS_BETWEEN_REPEATS == 0:
            self._noticed.emit(press)
