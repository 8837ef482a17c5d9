"""Puts together the shots of the frames that are exported."""

import math
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby

from funfair.models.animation.animation import Animation, backdrops
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shots import Shot
from funfair.models.animation.vector.artwork import Artwork
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.clips import hoisting
from funfair.models.animation.vector.clips.aspects import shown_in
from funfair.models.animation.vector.clips.hoisting import Nodes
from funfair.models.animation.vector.gate_node import GateNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.node_tree import TreeBuilder
from funfair.models.animation.vector.shots.camera_rig import CameraRig
from funfair.models.animation.vector.shots.dissolves import Dissolve, FadingFilm, canvas_rect
from funfair.models.animation.vector.shots.freezing import Freezer
from funfair.models.documents.background import Background
from funfair.models.documents.formats import ExportError
from funfair.models.i18n.translation import tr

MOST_FROZEN_SHAPES = 200_000

Prune = Callable[[Sequence[VectorNode]], list[VectorNode]]
"""Returns those of some roots that are seen, holding only what is."""


class Montage:
    """The nodes of some frames of a film. Raises `ExportError` if its fades hold too many.

    Attributes:
        backdrops: The rectangles that paint the backgrounds.
    """

    def __init__(
        self, animation: Animation, artwork: Artwork, frames: range, background: Background
    ) -> None:
        self._animation = animation
        self._frames = frames
        self._background = background
        self._builder = TreeBuilder(animation.tree, artwork)
        self._freezer = Freezer(artwork)
        self._shots = [shot for shot in animation.shots if self._overlaps(shot.frames)]
        fading = [shot for shot in self._shots if self._overlaps(shot.frames[: shot.fade_in])]
        shots_before = {shot: self._shot_before(shot) for shot in fading}
        frozen_shots = [shot for shot in shots_before.values() if shot is not None]

        # The first fade may begin with the picture of a shot that is not exported.
        filmed_shots = list(dict.fromkeys([*frozen_shots[:1], *self._shots]))
        filmed_shots.sort(key=lambda shot: shot.frames.start)
        self._lasting = self._filmed(None, filmed_shots)
        self._scenes = {shot: self._scene_of(shot) for shot in filmed_shots}
        self._prepare_to_freeze(frozen_shots)
        self._dissolves = [self._dissolve(shot, before) for shot, before in shots_before.items()]
        self.backdrops = self._backdrops()

    def roots(self, prune: Prune) -> list[VectorNode]:
        """Return the backdrops, and then the nodes that are seen, from the bottom up."""
        playing = list(self._lasting)
        for shot in self._shots:
            playing += self._gated(shot)
        overlays = [dissolve.overlay for dissolve in self._dissolves]
        see_through = [dissolve for dissolve in self._dissolves if dissolve.old_alpha < 1]
        if not see_through:
            return [*self.backdrops, *prune([*playing, *overlays])]
        film = FadingFilm(playing, see_through)
        kept = set(prune([film, *overlays]))
        finished = film.finished(self.backdrops, kept, self._animation.size)
        return [*finished, *(overlay for overlay in overlays if overlay in kept)]

    def _overlaps(self, frames: range) -> bool:
        return max(frames.start, self._frames.start) < min(frames.stop, self._frames.stop)

    def _shot_before(self, shot: Shot) -> Shot | None:
        last_frame = shot.frames.start - 1
        return self._animation.shot_at(last_frame) if last_frame else None

    def _scene_of(self, shot: Shot) -> Nodes:
        return () if shot.scene is None else self._filmed(shot.scene, [shot])

    def _filmed(self, scene: int | None, shots: Sequence[Shot]) -> Nodes:
        rig = CameraRig(self._animation, shots)
        return hoisting.filmed(self._builder.roots_of(scene), rig.filmed)

    def _window(self, first: Shot, last: Shot) -> Window:
        """Return the time of some shots. At the ends of the export it is open, so it can loop."""
        start = first.frames.start if first.frames.start > self._frames.start else -math.inf
        end = last.frames.stop if last.frames.stop < self._frames.stop else math.inf
        return start, end

    def _gated(self, shot: Shot) -> Nodes:
        gate = shown_in(Group(), self._window(shot, shot))
        return (GateNode(gate, self._scenes[shot]),) if gate.tracks else self._scenes[shot]

    def _backdrops(self) -> list[VectorNode]:
        nodes = []
        for background, run in groupby(self._shots, key=lambda shot: shot.background):
            shots = list(run)
            window = self._window(shots[0], shots[-1])
            for paint in backdrops(background, self._background):
                nodes.append(VectorNode(shown_in(canvas_rect(self._animation.size, paint), window)))
        return nodes

    def _prepare_to_freeze(self, shots: Sequence[Shot]) -> None:
        """Check the size of some shots' last pictures, and let them share what never changes."""
        if not shots:
            return
        scenes = [node for shot in shots for node in self._scenes[shot]]
        if len(shots) * _shapes_in(self._lasting) + _shapes_in(scenes) > MOST_FROZEN_SHAPES:
            message = tr("its fades need over {:,} shapes: export fewer frames")
            raise ExportError(message.format(MOST_FROZEN_SHAPES))
        self._lasting = self._freezer.sharing(self._lasting)
        for shot in shots:
            self._scenes[shot] = self._freezer.sharing(self._scenes[shot])

    def _dissolve(self, shot: Shot, before: Shot | None) -> Dissolve:
        background = self._animation.background
        old = []
        if before is not None:
            background = before.background
            nodes = [*self._lasting, *self._scenes[before]]
            old = [self._freezer.frozen(node, before.frames[-1]) for node in nodes]
        return Dissolve(shot, self._animation.size, backdrops(background, self._background), old)


def _shapes_in(nodes: Sequence[VectorNode]) -> int:
    """Return how many shapes some nodes draw, counting every copy."""

    @cache
    def count(node: VectorNode) -> int:
        if not node.is_group:
            return 1
        held = sum(count(member) for member in node.undelayed)
        if node.source:
            held += count(node.source) * len(list(node.copy_steps()))
        return held

    return sum(count(node) for node in nodes)
