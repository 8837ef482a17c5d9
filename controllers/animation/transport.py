"""Connects the transport's buttons, and the keys that stand for them, to playback."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt

from funfair.controllers.animation.playback import PlaybackController
from funfair.controllers.animation.playing_announcer import PlayingAnnouncer
from funfair.controllers.services.preferences import Preferences
from funfair.views.animation.transport import RATES, Transport
from funfair.views.input.keyboard import Keystroke
from funfair.views.stage.stage import Stage


class TransportController(QObject):
    """The play, step and scrub controls of the Animation Player."""

    def __init__(
        self,
        playback: PlaybackController,
        transport: Transport,
        stage: Stage,
        preferences: Preferences,
        offer_key: Callable[[Keystroke], bool],
    ) -> None:
        """`offer_key` gets each of the stage's keys first, and returns whether it has taken it."""
        super().__init__(playback)
        self._offer_key = offer_key
        self._playback = playback
        self._transport = transport
        self._stage = stage
        self._preferences = preferences
        self._resume_after_scrubbing = False
        transport.play.clicked.connect(playback.toggle)
        transport.first.clicked.connect(lambda: self.stop_at(1))
        transport.last.clicked.connect(lambda: self.stop_at(playback.state.frames))
        transport.back.clicked.connect(lambda: self.stop_at(playback.frame - 1))
        transport.forward.clicked.connect(lambda: self.stop_at(playback.frame + 1))
        transport.scrubber.valueChanged.connect(playback.seek)
        transport.scrubber.sliderPressed.connect(self._start_scrubbing)
        transport.scrubber.sliderReleased.connect(self._stop_scrubbing)
        transport.rate.currentIndexChanged.connect(self._set_rate)
        transport.loop.clicked.connect(self._choose_looping)
        transport.fit.clicked.connect(self._set_fitted)
        stage.fitted.connect(lambda: transport.fit.setChecked(stage.zoom is None))
        stage.key_pressed.connect(self._key_pressed)
        stage.key_repeated.connect(self._key_repeated)
        playback.moved.connect(self._refresh)
        PlayingAnnouncer(playback, stage)
        self.restore_zoom()

    def restore_zoom(self) -> None:
        """Fit the picture or show it at its own size, as the user last chose."""
        self._stage.set_zoom(None if self._preferences.fit else 1.0)

    def stop_at(self, frame: int) -> None:
        """Pause on a frame."""
        self._playback.pause()
        self._playback.seek(frame)

    def set_looping(self, looping: bool) -> None:
        """Loop or not, without making it the user's preference."""
        self._transport.loop.setChecked(looping)
        self._playback.state.looping = looping

    def _key_pressed(self, stroke: Keystroke) -> None:
        if self._offer_key(stroke):
            return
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
        if stroke.key in actions:
            actions[stroke.key]()

    def _key_repeated(self, stroke: Keystroke) -> None:
        if stroke.key in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self._key_pressed(stroke)
        elif stroke.key in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            self._offer_key(stroke)

    def _start_scrubbing(self) -> None:
        self._resume_after_scrubbing = self._playback.playing
        self._playback.pause()

    def _stop_scrubbing(self) -> None:
        if self._resume_after_scrubbing and self._playback.frame < self._playback.state.frames:
            self._playback.play()

    def _change_rate(self, step: int) -> None:
        rate = self._transport.rate
        wanted = rate.currentIndex() + step
        rate.setCurrentIndex(min(max(wanted, 0), len(RATES) - 1))

    def _set_rate(self, index: int) -> None:
        self._playback.state.rate = RATES[index]

    def _choose_looping(self, looping: bool) -> None:
        self._preferences.loop = looping
        self.set_looping(looping)

    def _set_fitted(self, fitted: bool) -> None:
        self._preferences.fit = fitted
        self.restore_zoom()

    def _refresh(self) -> None:
        state = self._playback.state
        self._transport.show_position(state.frame, state.frames, state.fps)
        self._transport.show_playing(self._playback.playing)
