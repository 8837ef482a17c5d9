"""Connects the transport's buttons, and the keys that stand for them, to a projector."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt

from funfair.controllers.animation.playback import Projector
from funfair.controllers.services.preferences import Preferences
from funfair.views.animation.transport import RATES, Transport
from funfair.views.input.keyboard import Keystroke
from funfair.views.stage.stage import Stage


class Remote(QObject):
    """The remote control of the Animation Player."""

    def __init__(
        self, projector: Projector, transport: Transport, stage: Stage, preferences: Preferences
    ) -> None:
        super().__init__(projector)
        self._projector = projector
        self._transport = transport
        self._stage = stage
        self._preferences = preferences
        self._resume_after_scrubbing = False
        transport.play.clicked.connect(projector.toggle)
        transport.first.clicked.connect(lambda: self.stop_at(1))
        transport.last.clicked.connect(lambda: self.stop_at(projector.playback.frames))
        transport.back.clicked.connect(lambda: self.stop_at(projector.frame - 1))
        transport.forward.clicked.connect(lambda: self.stop_at(projector.frame + 1))
        transport.scrubber.valueChanged.connect(projector.seek)
        transport.scrubber.sliderPressed.connect(self._start_scrubbing)
        transport.scrubber.sliderReleased.connect(self._stop_scrubbing)
        transport.rate.currentIndexChanged.connect(self._set_rate)
        transport.loop.clicked.connect(self._choose_looping)
        transport.fit.toggled.connect(self._set_fitted)
        stage.key_pressed.connect(self._key_pressed)
        stage.key_repeated.connect(self._key_repeated)
        projector.moved.connect(self._refresh)
        self._set_fitted(preferences.fit)

    def stop_at(self, frame: int) -> None:
        """Pause on a frame."""
        self._projector.pause()
        self._projector.seek(frame)

    def set_looping(self, looping: bool) -> None:
        """Loop or not, without making it the user's preference."""
        self._transport.loop.setChecked(looping)
        self._projector.playback.looping = looping

    def _key_pressed(self, stroke: Keystroke) -> None:
        key = stroke.key
        transport = self._transport
        actions: dict[int, Callable[[], None]] = {
            Qt.Key.Key_Space: transport.play.click,
            Qt.Key.Key_Left: transport.back.click,
            Qt.Key.Key_Right: transport.forward.click,
            Qt.Key.Key_Home: transport.first.click,
            Qt.Key.Key_End: transport.last.click,
            Qt.Key.Key_L: transport.loop.click,
            Qt.Key.Key_F: transport.fit.click,
            Qt.Key.Key_Up: lambda: self._change_rate(1),
            Qt.Key.Key_Down: lambda: self._change_rate(-1),
        }
        if key in actions:
            actions[key]()

    def _key_repeated(self, stroke: Keystroke) -> None:
        if stroke.key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._key_pressed(stroke)

    def _start_scrubbing(self) -> None:
        self._resume_after_scrubbing = self._projector.playing
        self._projector.pause()

    def _stop_scrubbing(self) -> None:
        if self._resume_after_scrubbing and self._projector.frame < self._projector.playback.frames:
            self._projector.play()

    def _change_rate(self, step: int) -> None:
        rate = self._transport.rate
        rate.setCurrentIndex(min(max(rate.currentIndex() + step, 0), len(RATES) - 1))

    def _set_rate(self, index: int) -> None:
        self._projector.playback.rate = RATES[index]

    def _choose_looping(self, looping: bool) -> None:
        self._preferences.loop = looping
        self.set_looping(looping)

    def _set_fitted(self, fitted: bool) -> None:
        self._transport.fit.setChecked(fitted)
        self._preferences.fit = fitted
        self._stage.set_zoom(None if fitted else 1.0)

    def _refresh(self) -> None:
        playback = self._projector.playback
        self._transport.show_position(playback.frame, playback.frames, playback.fps)
        self._transport.show_playing(self._projector.playing)
