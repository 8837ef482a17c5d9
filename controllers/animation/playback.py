"""Plays an animation on a stage, by the wall clock."""

from PySide6.QtCore import QObject, Signal

from funfair.controllers.play.clock import Clock
from funfair.models.animation.playback import Playback
from funfair.views.animation.renderer import Drawing
from funfair.views.animation.scene import AnimationScene
from funfair.views.stage.stage import Stage


class Projector(QObject):
    """Keeps a stage on the frame that the time calls for.

    Attributes:
        moved: Emitted when the frame changes, or playing starts or stops.
        finished: Emitted when the last frame has had its time.
    """

    moved = Signal()
    finished = Signal()

    def __init__(self, parent: QObject, stage: Stage, drawing: Drawing) -> None:
        super().__init__(parent)
        self._stage = stage
        self.scene = AnimationScene(drawing)
        self.playback = Playback(drawing.animation.frames, drawing.animation.fps)
        self.clock = Clock(self)
        self.clock.framed.connect(self._advance)
        stage.show_scene(self.scene)

    @property
    def playing(self) -> bool:
        """Whether time is passing."""
        return self.clock.running

    @property
    def frame(self) -> int:
        """The frame on the stage."""
        return self.playback.frame

    def load(self, drawing: Drawing, frame: int = 1) -> None:
        """Show another animation, keeping the speed and the looping."""
        self.playback.frames, self.playback.fps = drawing.animation.frames, drawing.animation.fps
        self.scene.show_drawing(drawing)
        self._stage.show_scene(self.scene)
        self.seek(frame)

    def play(self) -> None:
        """Play on; from the start, if it rests on the last frame."""
        if self.frame == self.playback.frames:
            self.seek(1)
        self.clock.start()
        self.moved.emit()

    def pause(self) -> None:
        """Stay on this frame."""
        self.clock.stop()
        self.moved.emit()

    def toggle(self) -> None:
        """Pause or play."""
        if self.playing:
            self.pause()
        else:
            self.play()

    def seek(self, frame: int) -> None:
        """Go to a frame, or the nearest that exists."""
        self.playback.seek(frame)
        self._show()

    def _advance(self, seconds: float) -> None:
        before = self.frame
        self.playback.advance(seconds)
        if self.frame != before:
            self._show()
        if self.playback.finished and not self.playback.looping:
            self.pause()
            self.finished.emit()

    def _show(self) -> None:
        self.scene.show_frame(self.frame)
        self.moved.emit()
