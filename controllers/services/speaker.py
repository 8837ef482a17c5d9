"""Plays all sound, as a program of its own: `python -m funfair.controllers.services.speaker`.

QtMultimedia takes up to half a second to find the devices, and some versions hang or abort when one
is unplugged. In a process of its own, it can do none of that to the window.

Each line on its input is an effect's name and volume, `music` with a volume and a piece, or `stop`
for the effects. It ends when its input does, and when the devices change or it hangs: it is then
started afresh, on the right device.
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

_LONGEST_HANG_SECONDS = 3
_BUFFER_BYTES = RATE  # half a second: enough for a busy machine, and Mute is still prompt
_FEED_MILLISECONDS = 50


class MusicOutput(QObject):
    """Keeps the device fed from a `Mixer`, and lets go of it when there is silence."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._mixer = Mixer()
        self._pending = b""
        self._timer = QTimer(self, interval=_FEED_MILLISECONDS)
        self._timer.timeout.connect(self._feed)

    def want(self, name: str, volume: float) -> None:
        """Glide to a piece and a volume."""
        self._mixer.want(name, volume)
        if not self._timer.isActive() and not self._mixer.is_silent:
            form = QAudioFormat()
            form.setSampleRate(RATE)
            form.setChannelCount(1)
            form.setSampleFormat(QAudioFormat.SampleFormat.Int16)
            self._sink = QAudioSink(form, self)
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
                written = self._device.write(self._pending[:room]) if room else 0
                self._pending = self._pending[max(written, 0) :]
            elif self._mixer.is_silent:
                self._timer.stop()
                self._sink.reset()
                self._sink.deleteLater()


class Speaker(QObject):
    """The effects in `resources/sounds`, each loaded when it is first played."""

    _heard = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._effects: dict[str, QSoundEffect] = {}
        self._music = MusicOutput(self)
        self._has_device = not QMediaDevices.defaultAudioOutput().isNull()
        QMediaDevices(self).audioOutputsChanged.connect(_end)
        self._heard.connect(self._obey)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in sys.stdin:
            self._heard.emit(line.strip())
        _end()

    def _obey(self, line: str) -> None:
        with _watchdog():
            match line.split() if self._has_device else ():
                case ["stop"]:
                    for effect in self._effects.values():
                        effect.stop()
                case ["music", volume, *piece]:
                    self._music.want("".join(piece), float(volume))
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
    """End on a hang. This needs no Python, which a hang inside Qt would keep from running."""
    faulthandler.dump_traceback_later(_LONGEST_HANG_SECONDS, exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()


def _end() -> None:
    os._exit(0)  # at once: tidying up a stream whose device has gone is what hangs


def main() -> None:
    """Obey until the input ends."""
    application = QCoreApplication([])
    Speaker().setParent(application)
    print("ready", flush=True)
    application.exec()


if __name__ == "__main__":
    main()
