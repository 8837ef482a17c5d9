"""Divides a film into shots: the runs of frames that have one scene, background and camera."""

from attrs import frozen

from funfair.models.animation.elements import ElementTree
from funfair.models.animation.values.paints import Paint


@frozen(kw_only=True)
class Shot:
    """A scene as it is played, or else the frames of a film that are in no scene.

    Attributes:
        scene: The index of the `Scene`, if there is one.
        camera: The index of the scene's `Camera`, or else of the film's, if there is one.
        fade_in: How many frames it takes to appear over the last picture of the shot before.
            The first shot appears over the film's background.
    """

    frames: range
    background: Paint
    scene: int | None = None
    camera: int | None = None
    fade_in: int = 0

    def share_shown(self, frame: int) -> float:
        """Return how far the shot has faded in by one of its frames, from 0 to 1."""
        elapsed = frame - self.frames.start
        return elapsed / self.fade_in if elapsed < self.fade_in else 1


def shots_of(tree: ElementTree, frames: int, background: Paint) -> tuple[Shot, ...]:
    """Return a film's shots in order. Each of its frames is in one."""
    shots = []
    next_frame = 1
    for index, scene in tree.scenes.items():
        if next_frame > frames:
            break
        assert not isinstance(scene.background, str)  # what is read holds a paint
        shot = Shot(
            frames=range(next_frame, min(scene.frames.stop, frames + 1)),
            background=background if scene.background is None else scene.background,
            scene=index,
            camera=tree.camera_of(index),
            fade_in=int(scene.fade_in),
        )
        shots.append(shot)
        next_frame = shot.frames.stop
    if next_frame <= frames:
        rest = range(next_frame, frames + 1)
        shots.append(Shot(frames=rest, background=background, camera=tree.camera_of(None)))
    return tuple(shots)
