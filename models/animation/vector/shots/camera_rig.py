"""A camera as two groups. The inner takes its point to 0, 0; the outer turns and zooms there."""

import math
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import groupby

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.shots import Shot
from funfair.models.animation.vector.boxes import grown
from funfair.models.animation.vector.clips.aspects import Aspect
from funfair.models.animation.vector.clips.hoisting import Nodes
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.shots.splicing import Take, negated, spliced
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, sure_range
from funfair.models.geometry import clamp

_LEAST_ZOOM = 1e-9


class CameraNode(VectorNode):
    """One of a camera's two groups. Its boxes hold only what may be in view.

    That keeps a Lottie composition small, and rlottie draws none that is huge and turned.

    Attributes:
        view_box: A box in the members' coordinates, outside which the camera sees nothing.
        placed_view_box: The same in the coordinates that the node is in.
    """

    def __init__(
        self,
        element: Element,
        members: Sequence[VectorNode],
        view_box: Bounds,
        placed_view_box: Bounds,
    ) -> None:
        super().__init__(element, members)
        self.view_box = view_box
        self.placed_view_box = placed_view_box

    @cached_property
    def painted_box(self) -> Bounds:
        return _cropped(super().painted_box, self.view_box)

    @cached_property
    def swept_box(self) -> Bounds:
        return _cropped(super().swept_box, self.placed_view_box)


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

        start = shots[0].frames.start
        end = shots[-1].frames.stop - JUST_BEFORE
        least_zoom, _ = sure_range(zoom, start, end, along_paths=(0, 0))
        least_x, greatest_x = sure_range(x, start, end, along_paths=(-right, -left))
        least_y, greatest_y = sure_range(y, start, end, along_paths=(-bottom, -top))
        reach = math.hypot(width, height) / 2 / max(least_zoom, _LEAST_ZOOM)
        self._round_lens = grown((0, 0, 0, 0), reach)
        self._round_route = grown((-greatest_x, -greatest_y, -least_x, -least_y), reach)

    def filmed(self, nodes: Nodes) -> Nodes:
        """Return nodes as the cameras see them."""
        if not self._has_camera:
            return nodes
        panning = CameraNode(self._panning, nodes, self._round_route, self._round_lens)
        panning.routes_box = self._routes_box
        return (CameraNode(self._lens, [panning], self._round_lens, self._canvas),)

    def _track(self, name: str) -> Track:
        takes = []
        for camera, frames in self._takes:
            still = Track(name, camera.shape.initial(name))
            takes.append(Take(camera.tracks.get(name, still), frames))
        return spliced(takes)


def _cropped(box: Bounds, limits: Bounds) -> Bounds:
    left, top, right, bottom = box
    least_x, least_y, greatest_x, greatest_y = limits
    return (
        clamp(left, least_x, greatest_x),
        clamp(top, least_y, greatest_y),
        clamp(right, least_x, greatest_x),
        clamp(bottom, least_y, greatest_y),
    )


def _element(group: Group, tracks: Mapping[str, Track]) -> Element:
    return Aspect(group, tracks={name: track for name, track in tracks.items() if track.changes})
