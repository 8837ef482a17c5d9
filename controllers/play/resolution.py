"""Lowers the resolution of a moving picture while its frames are late."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from funfair.controllers.play.clock import Clock
from funfair.models.realtime.pace import Pace
from funfair.views.stage.picture_layer import PictureLayer
from funfair.views.stage.stage import Stage


class ResolutionController(QObject):
    """Tells a `Pace` of each frame of a clock, and a layer what it decides.

    A picture that stands still is always sharp.
    """

    def __init__(
        self,
        clock: Clock,
        stage: Stage,
        layer: PictureLayer,
        seconds_a_frame: Callable[[], float] = lambda: 0.0,
    ) -> None:
        """`seconds_a_frame` is for a film, whose picture may change less often than the clock."""
        super().__init__(clock)
        self._clock = clock
        self._layer = layer
        self._seconds_a_frame = seconds_a_frame
        self._pace = Pace()
        clock.framed.connect(self._note_frame)
        clock.stopped.connect(self._sharpen)
        stage.fitted.connect(self._start_afresh)

    def _note_frame(self, seconds: float, _blend: float) -> None:
        if self._clock.running:  # the frame itself may have stopped it
            allowed = max(self._clock.seconds_a_frame, self._seconds_a_frame())
            self._pace.note_frame(seconds, self._layer.drawing_seconds, allowed)
            self._layer.allow_half_resolution(self._pace.wants_half_resolution)

    def _sharpen(self) -> None:
        self._layer.allow_half_resolution(False)

    def _start_afresh(self) -> None:
        """Forget what was learnt of another size, or another film."""
        self._pace = Pace()
