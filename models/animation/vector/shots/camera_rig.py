"""A camera as two groups. The inner takes its point to 0, 0, and the outer turns and zooms there."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shots import Shot
from funfair.models.animation.vector.clips.aspects import Aspect
from funfair.models.animation.vector.clips.hoisting import Nodes
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.shots.splicing import Take, negated, spliced


class CameraRig:
    """Moves nodes as the cameras of some shots do, one after another."""

    def __init__(self, animation: Animation, shots: Sequence[Shot]) -> None:
        width, height = animation.size
        self._canvas = (0, 0, width, height)
        self._has_camera = any(shot.camera is not None for shot in shots)
        no_camera = Element(Camera(x=width / 2, y=height / 2))
        self._takes: list[tuple[Element, range]] = []
        for index, run in groupby(shots, key=lambda shot: shot.camera):
            in_run = list(run)
            frames = range(in_run[0].frames.start, in_run[-1].frames.stop)
            self._takes.append((no_camera if index is None else animation.elements[index], frames))

        x = negated(self._track("x"))
        y = negated(self._track("y"))
        self._panning = _element(Group(x=x.initial, y=y.initial), {"x": x, "y": y})
        angle = negated(self._track("angle"))
        zoom = self._track("scale_x")
        lens = Group(x=width / 2, y=height / 2, angle=angle.initial, scale=zoom.initial)
        self._lens = _element(lens, {"angle": angle, "scale_x": zoom, "scale_y": zoom})

        effects = tuple(effect for camera, _ in self._takes for effect in camera.effects)
        left, top, right, bottom = VectorNode(Aspect(Group(), effects, tracks={})).routes_box
        self._routes_box = (-right, -bottom, -left, -top)

    def filmed(self, nodes: Nodes) -> Nodes:
        """Return nodes as the cameras see them."""
        if not self._has_camera:
            return nodes
        panning = VectorNode(self._panning, nodes)
        panning.routes_box = self._routes_box
        lens = VectorNode(self._lens, [panning])
        lens.swept_box = self._canvas  # however far it throws the rest
        return (lens,)

    def _track(self, name: str) -> Track:
        takes = []
        for camera, frames in self._takes:
            still = Track(name, camera.shape.initial(name))
            takes.append(Take(camera.tracks.get(name, still), frames))
        return spliced(takes)


def _element(group: Group, tracks: Mapping[str, Track]) -> Element:
    return Aspect(group, tracks={name: track for name, track in tracks.items() if track.changes})
