"""Fades from one shot to the next: the old picture fades out over the film, which is playing.

That is exact if the old picture is solid. Where it is see-through, the film must fade in as well.
So the film then goes inside a matte, which is solid under the old picture's elements, and elsewhere
fades in.
"""

from collections.abc import Sequence
from functools import partial
from statistics import fmean

from funfair.models.animation.effects.tracks import Track, linear
from funfair.models.animation.header import WHITE
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shots import Shot
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.animated_paint import opacities_of
from funfair.models.animation.vector.clips.aspects import Aspect, as_one, shown_in
from funfair.models.animation.vector.clips.clip_node import AlphaMaskNode, ClipNode
from funfair.models.animation.vector.gate_node import GateNode
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.shots.freezing import drawn_again


def canvas_rect(size: tuple[int, int], paint: Paint) -> Rect:
    """Return a rectangle that fills the canvas."""
    width, height = size
    return Rect(width=width, length=height, color=paint)


class Dissolve:
    """The fade with which one shot begins.

    Attributes:
        frames: The frames from its first until the shot is fully shown.
        old_alpha: How much the old picture's background hides, on average, from 0 to 1.
        overlay: The old picture, which fades out.
    """

    def __init__(
        self, shot: Shot, size: tuple[int, int], paints: Sequence[Paint], old: Sequence[VectorNode]
    ) -> None:
        """Take the paints of the old picture's background, and its frozen elements."""
        self.frames = range(shot.frames.start, shot.frames.start + shot.fade_in)
        self.old_alpha = max((fmean(opacities_of(paint)) for paint in paints), default=0)
        self._elements = as_one(old)
        self._shown_elements = drawn_again(self._elements) if self.old_alpha < 1 else self._elements
        backdrops = [VectorNode(Aspect(canvas_rect(size, paint), tracks={})) for paint in paints]
        fading_out = Track("opacity", 1)
        fading_out.add(self.frames.start, self.frames.stop, 0, linear)
        self.overlay = self._gate(fading_out, [*backdrops, self._shown_elements])

    def matte_nodes(self, kept: set[VectorNode]) -> list[VectorNode]:
        """Return what the fade adds to the matte, given the roots that culling has kept."""
        is_seen = self.overlay in kept and self._shown_elements in self.overlay.members
        if not is_seen or self.old_alpha == 1:
            return []
        # In the first frame, the film must not show even through an element that is half clear.
        opening = Track("opacity", 0)
        opening.add(self.frames.start, self.frames.start + 1, 1, linear)
        return [self._gate(opening, [drawn_again(self._elements)])]

    def _gate(self, opacity: Track, members: Sequence[VectorNode]) -> GateNode:
        shown = shown_in(Group(), (self.frames.start, self.frames.stop))
        return GateNode(Aspect(Group(), tracks={"opacity": opacity, **shown.tracks}), members)


class FadingFilm(VectorNode):
    """The film under its dissolves, which fades in through each old picture that is see-through."""

    def __init__(self, members: Sequence[VectorNode], dissolves: Sequence[Dissolve]) -> None:
        opacity = Track("opacity", 1)
        for dissolve in dissolves:
            start = dissolve.frames.start
            opacity.add(start, start, 0, linear)
            opacity.add(start, dissolve.frames.stop, 1, partial(_opacity_under, dissolve.old_alpha))
        super().__init__(Aspect(Group(), tracks={"opacity": opacity}), members)
        self._dissolves = dissolves

    def finished(
        self, backdrops: Sequence[VectorNode], kept: set[VectorNode], size: tuple[int, int]
    ) -> list[VectorNode]:
        """Return the film with its backdrops, and in its matte, unless culling has left nothing."""
        members = [*backdrops, *self.members] if self in kept else list(backdrops)
        old = [node for dissolve in self._dissolves for node in dissolve.matte_nodes(kept)]
        if not members:
            return []
        if not old:
            return [VectorNode(self.element, members)]
        wash = VectorNode(Aspect(canvas_rect(size, WHITE), tracks=self.element.tracks))
        return [ClipNode(members, AlphaMaskNode([wash, *old]))]


def _opacity_under(old_alpha: float, share: float) -> float:
    """Return the opacity at which a share of the film gets through the old background."""
    return share / (1 - (1 - share) * old_alpha)
