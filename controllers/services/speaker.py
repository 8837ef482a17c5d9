"""Plays sound files, as a program of its own: `python -m funfair.controllers.services.speaker`.

QtMultimedia takes up to half a second to find the devices, and some versions hang or abort when one
is unplugged. In a process of its own, it can do none of that to the window.

Each line on its input is an effect's name and volume, or `stop`. It ends when its input does, and
when the devices change or it hangs: the next sound then starts it afresh, on the right device.
"""

import faulthandler
import os
import sys
import threading
from importlib.resources import files

from PySide6.QtCore import QCoreApplication, QObject, QUrl, Signal
from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

_LONGEST_HANG_SECONDS = 3


class Speaker(QObject):
    """The effects in `resources/sounds`, each loaded when it is first played."""

    _heard = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self._effects: dict[str, QSoundEffect] = {}
        self._has_device = not QMediaDevices.defaultAudioOutput().isNull()
        QMediaDevices(self).audioOutputsChanged.connect(_end)
        self._heard.connect(self._obey)
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        for line in sys.stdin:
            self._heard.emit(line.strip())
        _end()

    def _obey(self, line: str) -> None:
        # This watchdog needs no Python to run, which a hang inside Qt would keep from running.
        faulthandler.dump_traceback_later(_LONGEST_HANG_SECONDS, exit=True)
        self._play_or_stop(*line.partition(" ")[::2])
        faulthandler.cancel_dump_traceback_later()

    def _play_or_stop(self, name: str, volume: str) -> None:
        if not volume:
            for effect in self._effects.values():
                effect.stop()
        elif self._has_device:
            if name not in self._effects:
                path = files("funfair.resources") / "sounds" / f"{name}.wav"
                self._effects[name] = QSoundEffect(self)
                self._effects[name].setSource(QUrl.fromLocalFile(str(path)))
            self._effects[name].setVolume(float(volume))
            self._effects[name].play()


def _end() -> None:
    os._exit(0)  # at once: tidying up a stream whose device has gone is what hangs


if __name__ == "__main__":
    application = QCoreApplication([])
    speaker = Speaker()
    print("ready", flush=True)
    application.exec()
