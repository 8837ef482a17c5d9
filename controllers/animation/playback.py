"""Plays an animation on a stage, by the wall clock."""

from PySide6.QtCore import QObject, Signal

from funfair.controllers.animation.film_sound import FilmSound
from funfair.controllers.animation.sharpener import Sharpener
from funfair.controllers.play.clock import Clock
from funfair.controllers.play.resolution import ResolutionController
from funfair.controllers.services.idleness import IdleWatch
from funfair.controllers.services.sounds import Sounds
from funfair.models.animation.playback import Playback
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.scene import AnimationScene
from funfair.views.stage.stage import Stage


class PlaybackController(QObject):
    """Keeps a stage on the frame that the time calls for, and the film's sound with it.

    Attributes:
        is_unasked: Whether the film began by itself, and so rests while nobody is watching.
        renderer: That of the film which is played. The scene may show a provisional one instead.
        moved: Emitted when the frame changes, or playing starts or stops.
        finished: Emitted when the last frame has had its time.
    """

    moved = Signal()
    finished = Signal()

    def __init__(
        self,
        parent: QObject,
        stage: Stage,
        renderer: AnimationRenderer,
        sounds: Sounds,
        is_chequered: bool = True,
    ) -> None:
        """Unless it `is_chequered`, the stage shows white through a see-through background."""
        super().__init__(parent)
        self._stage = stage
        self.renderer = renderer
        self.scene = AnimationScene(renderer, is_chequered)
        self.sharpener = Sharpener(self, self.scene)
        self.state = Playback(renderer.animation.frames, renderer.animation.fps)
        self.clock = Clock(self)
        self.clock.framed.connect(self._advance)
        ResolutionController(self.clock, stage, self.scene.layer, self._seconds_a_frame)
        self._sound = FilmSound(sounds, self.state)
        self._sound.load(renderer.animation.cues())
        self.clock.stopped.connect(self._come_to_rest)
        self.is_unasked = False
        self._idle_watch = IdleWatch(stage)
        self._idle_watch.changed.connect(self._run_or_rest)
        stage.show_scene(self.scene)

    @property
    def playing(self) -> bool:
        """Whether time is passing."""
        return self.clock.running

    @property
    def is_resting(self) -> bool:
        """Whether the film stands only until somebody is watching again."""
        return self._idle_watch.is_idle

    @property
    def frame(self) -> int:
        """The frame on the stage."""
        return self.state.frame

    def load(self, renderer: AnimationRenderer, frame: int = 1) -> None:
        """Show another animation, keeping the speed and the looping."""
        self.state.frames = renderer.animation.frames
        self.state.fps = renderer.animation.fps
        self.renderer = renderer
        if renderer is not self.scene.renderer:  # or it has been drawn as a provisional film
            self.scene.show_renderer(renderer)
        self._stage.show_scene(self.scene)
        self._sound.load(renderer.animation.cues())
        if self.playing and frame == self.frame and not self.state.finished:
            self._show()  # going back to the start of the frame would make the sound stutter
        else:
            self.seek(frame)

    def show_provisional(self, renderer: AnimationRenderer) -> None:
        """Draw another film, but keep this one's length, speed, sound and playhead."""
        self.scene.show_renderer(renderer)
        self.draw_frame(self.frame)

    def end_provisional(self) -> None:
        """Draw the film that is played again."""
        if self.scene.renderer is not self.renderer:
            self.scene.show_renderer(self.renderer)
            self.draw_frame(self.frame)

    def draw_frame(self, frame: int) -> None:
        """Draw a frame, or the last of a shorter provisional film, without moving the playhead."""
        self.scene.show_frame(min(frame, self.scene.renderer.animation.frames))

    def play(self) -> None:
        """Play at the user's wish, and so for however long there is no input."""
        self.is_unasked = False
        self.play_on()

    def play_on(self) -> None:
        """Play on, or from the start of the film or the looped scene if it is on its last frame."""
        if self.frame == self.state.frames:
            self.seek(1 if self.state.lap is None else self.state.lap.start)
        if self.is_unasked:
            self._idle_watch.start()
        else:
            self._idle_watch.stop()
        self._run_or_rest()

    def pause(self) -> None:
        """Stay on this frame."""
        self._idle_watch.stop()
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
        self.state.seek(frame)
        if self.playing:
            self.clock.discard_elapsed()
            self._sound.follow()
        self._show()

    def _run_or_rest(self) -> None:
        if not self.is_resting:
            self._sound.get_ready()
        self.clock.set_running(not self.is_resting)
        self.scene.set_playing(self.playing)
        self.moved.emit()

    def _advance(self, seconds: float) -> None:
        before = self.frame
        self.state.advance(self._sound.time_for_picture(seconds))
        self._sound.follow()
        if self.frame != before:
            self._show()
        if self.state.finished and self.state.lap is None:
            self.pause()
            self.finished.emit()

    def _seconds_a_frame(self) -> float:
        return 1 / (self.state.fps * self.state.rate)

    def _come_to_rest(self) -> None:
        self._sound.stop()
        self.scene.set_playing(False)

    def _show(self) -> None:
        self.draw_frame(self.frame)
        self.moved.emit()
