"""Plays all sound, as a program of its own: `python -m funfair.controllers.services.speaker`.

QtMultimedia takes up to half a second to find the devices, and some versions hang or abort when one
is unplugged. In a process of its own, QtMultimedia can do none of that to the window.

Each line of input is a command: an effect's name and volume, `music` with a volume and a piece, or
`stop` for the effects. The program ends when its input does. It also ends when the devices change
or it hangs, and the window then starts it afresh, on the right device.
"""

import faulthandler
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QObject, QTimer, QUrl, Signal
from PySide6.QtMultimedia import QAudioFormat, QAudioSink, QMediaDevices, QSoundEffect

from funfair.models.music.instruments import RATE
from funfair.models.music.mixer import Mixer

_HANG_TIMEOUT_SECONDS = 3
_BUFFER_BYTES = RATE  # half a second: enough for a busy machine, and Mute is still prompt
_FEED_MILLISECONDS = 50


class MusicOutput(QObject):
    """Keeps the device fed from a `Mixer`, and lets go of the device during silence."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._mixer = Mixer()
        self._pending = b""
        self._timer = QTimer(self, interval=_FEED_MILLISECONDS)
        self._timer.timeout.connect(self._feed)

    def fade_to(self, piece: str, volume: float) -> None:
        """Fade to a piece and a volume."""
        self._mixer.want(piece, volume)
        if not self._timer.isActive() and not self._mixer.is_silent:
            self._open_device()

    def _open_device(self) -> None:
        audio_format = QAudioFormat()
        audio_format.setSampleRate(RATE)
        audio_format.setChannelCount(1)
        audio_format.setSampleFormat(QAudioFormat.SampleFormat.Int16)
        self._sink = QAudioSink(audio_format, self)
        self._sink.setBufferSize(_BUFFER_BYTES)
        self._device = self._sink.start()
        if self._device is not None:
            self._timer.start()

    def _feed(self) -> None:
        with _watchdog():
            room = self._sink.bytesFree()
            while len(self._pending) < room and not self._mixer.is_silent:
                self._pending += self._mixer.take()
                if self._mixer.is_silent:
                    self._pending += bytes(2 * _BUFFER_BYTES)  # pushes the fade out of the buffer
            if self._pending:
                self._write(room)
            elif self._mixer.is_silent:
                self._timer.stop()
                self._sink.reset()
                self._sink.deleteLater()

    def _write(self, room: int) -> None:
        if room == 0:
            return
        written = self._device.write(self._pending[:room])
        if written > 0:  # it is -1 after an error
            self._pending = self._pending[written:]


class Speaker(QObject):
    """The effects in `resources/sounds`, each loaded when it is first played."""

    _command_read = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._effects: dict[str, QSoundEffect] = {}
        self._music = MusicOutput(self)
        self._has_device = not QMediaDevices.defaultAudioOutput().isNull()
        QMediaDevices(self).audioOutputsChanged.connect(_exit_at_once)
        self._command_read.connect(self._run_command)
        threading.Thread(target=self._read_input, daemon=True).start()

    def _read_input(self) -> None:
        for line in sys.stdin:
            self._command_read.emit(line.strip())
        _exit_at_once()

    def _run_command(self, line: str) -> None:
        if not self._has_device:
            return
        with _watchdog():
            match line.split():
                case ["stop"]:
                    for effect in self._effects.values():
                        effect.stop()
                case ["music", volume, *piece]:
                    self._music.fade_to("".join(piece), float(volume))
                case [name, volume]:
                    self._play(name, float(volume))

    def _play(self, name: str, volume: float) -> None:
        if name not in self._effects:
            path = files("funfair.resources") / "sounds" / f"{name}.wav"
            self._effects[name] = QSoundEffect(self)
            self._effects[name].setSource(QUrl.fromLocalFile(str(path)))
        self._effects[name].setVolume(volume)
        self._effects[name].play()


@contextmanager
def _watchdog() -> Iterator[None]:
    """Exit on a hang. `faulthandler` needs no Python, which can't run while Qt hangs."""
    faulthandler.dump_traceback_later(_HANG_TIMEOUT_SECONDS, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def _exit_at_once() -> None:
    os._exit(0)  # tidying up a stream whose device has gone is what hangs


def main() -> None:
    """Run commands until the input ends."""
    application = QCoreApplication([])
    Speaker().setParent(application)
    print("ready", flush=True)
    application.exec()


if __name__ == "__main__":
    main()
