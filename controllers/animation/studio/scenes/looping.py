"""Plays one scene round and round."""

from PySide6.QtCore import QObject, Signal

from funfair.controllers.animation.studio.edits import EditController
from funfair.models.animation.editing.scenes.finding import found_again, played_frames


class SceneLoop(QObject):
    """Keeps the loop on its scene through edits, and takes it to whichever scene the user goes to.

    Attributes:
        scene: The index of the scene that is looped, if one is.
        changed: Emitted when the loop may have begun, moved or ended.
    """

    changed = Signal()

    def __init__(self, edits: EditController) -> None:
        super().__init__(edits)
        self.scene: int | None = None
        self._edits = edits
        self._playback = edits.playback
        self._film = edits.animation  # the one in which `scene` is an index
        edits.playback.moved.connect(self._follow)

    def begin(self) -> None:
        """Play the scene at the playhead in a loop; after the last scene, that one."""
        film = self._edits.animation
        begun = [shot.scene for shot in film.shots if shot.frames.start <= self._playback.frame]
        scenes = [scene for scene in begun if scene is not None]
        self._film = film
        self._loop(scenes[-1] if scenes else None)
        if scenes:
            self._playback.play()

    def end(self) -> None:
        """Let the film play on past the scene."""
        self._loop(None)

    def _follow(self) -> None:
        film = self._edits.animation
        old_film = self._film
        self._film = film
        if self.scene is None:
            return
        if film is not old_film:
            self._loop(found_again(self.scene, old_film.tree, film.tree))
        elif self._playback.frame not in played_frames(film, self.scene):
            self._loop(film.shot_at(self._playback.frame).scene)

    def _loop(self, scene: int | None) -> None:
        frames = range(0) if scene is None else played_frames(self._film, scene)
        self.scene = scene if frames else None
        self._playback.state.looped_frames = frames or None
        if frames and self._playback.frame not in frames:
            self._playback.seek(frames.start)
        self.changed.emit()
