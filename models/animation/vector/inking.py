"""What a node's pen draws through time, in the parts that both vector formats can animate."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.values.pens import Pen
from funfair.models.animation.values.tracing import DOT_LENGTH, Arrowhead, Tracing, head_corners
from funfair.models.animation.vector.animated_paint import opacities_of
from funfair.models.animation.vector.channel import Channel, Report
from funfair.models.animation.vector.edges import Edge, MovingPolygon, StillEdge
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.morphing import Blend, Morphing, Pose
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.piecewise import PiecewiseChannel, switch
from funfair.models.animation.vector.sight.undrawn import InkedPart, inked_parts
from funfair.models.animation.vector.strands import Form, InkSpan, Strand, Trim
from funfair.models.animation.vector.track_ranges import Range
from funfair.models.geometry import clamp

# An arrowhead moves all of a piece, so it may stray further than a point of an outline.
_HEAD_IN_TOLERANCES = 2
_INKS_KEPT = 4096
# A dash that is cut out takes about 130 bytes of Lottie, or 700 with a trim.
_MOST_STILL_DASHES = 500
_MOST_TRIMMED_DASHES = 100
_NEVER_ERASED = Track("erased", 0)
_WHOLLY_DRAWN = Track("drawn", 1)
_NEVER_MORPHED = Track("morphed", None)


class _Ink(NamedTuple):
    """What a `Tracing` gives at one time, without its thousands of points.

    Attributes:
        shares: The shares of the whole `length` between which the line is stroked.
        starts: The length of the outline before each subpath.
    """

    shares: tuple[float, float]
    length: float
    starts: Sequence[float]
    lengths: Sequence[float]
    start_head: Arrowhead | None
    end_head: Arrowhead | None


class Inking:
    """The edge of a node that is no group, and the lines and the heads that its pen makes of it."""

    def __init__(self, node: VectorNode, report: Report, cuts_dashes: bool = False) -> None:
        """If it `cuts_dashes`, each dash of a still outline becomes a subpath."""
        self._node = node
        self._report = report
        self._cuts_dashes = cuts_dashes
        self._morphing = Morphing(node) if node.is_animated("morphed") else None
        self._tracing = lru_cache(maxsize=1)(self._new_tracing)
        self._ink_at = lru_cache(maxsize=_INKS_KEPT)(self._measure_ink)

    @cached_property
    def edge(self) -> Edge:
        """All of the outline, for a fill."""
        if self._morphing:
            return self._morphing.edge(self._morphing.blends)
        return StillEdge(self._node.with_dots(self._node.outline).subpaths)

    @cached_property
    def pen(self) -> Pen:
        """The pen to stroke the strands with."""
        return evolve(self._node.pen, dash=()) if self._cuts_dashes else self._node.pen

    @property
    def is_along_edge(self) -> bool:
        """Whether the pen just goes along all of the `edge`, in one unbroken line."""
        if self._node.is_traced or self._node.is_dashed:
            return False
        return len(self._blends_by_closures) <= 1

    @property
    def is_see_through(self) -> bool:
        """Whether the ink would ever be darker where one part of it is drawn over another."""
        paints = (paint for stroke in self._node.strokes() for paint in stroke.paints)
        return any(min(opacities_of(paint)) < 1 for paint in paints)

    @cached_property
    def forms(self) -> list[Form]:
        """The lines that the pen draws, which show in turn."""
        if self._morphing is None:
            strands = self._still_strands()
            return [Form(strands, partial(self._presence, [None]))] if strands else []
        return [
            Form(self._morphing_strands(self._morphing, blends), partial(self._presence, blends))
            for blends in self._blends_by_closures.values()
        ]

    @cached_property
    def heads(self) -> list[Edge]:
        """The arrowheads. One that is not there at some time is a point then."""
        pen = self.pen
        if not pen.has_arrow:
            return []
        if not any(track.changes for track in self._tracks):
            erased = self._node.track("erased").initial
            drawn = self._node.track("drawn").initial
            return [StillEdge((head,)) for head in self._tracing(None).heads(erased, drawn)]
        heads: list[Edge] = []
        if pen.has_start_arrow:
            heads.append(self._moving_head(lambda ink: ink.start_head))
        if pen.has_end_arrow:
            heads.append(self._moving_head(lambda ink: ink.end_head))
        return heads

    # Time

    @cached_property
    def _tracks(self) -> tuple[Track, Track, Track]:
        """How much is erased, how much is drawn, and the pose, which is None without a morph."""
        poses = self._morphing.poses if self._morphing else _NEVER_MORPHED
        return self._node.track("erased"), self._node.track("drawn"), poses

    @cached_property
    def _blends_by_closures(self) -> dict[tuple[bool, ...], list[Blend]]:
        grouped = defaultdict(list)
        for blend in self._morphing.blends if self._morphing else ():
            grouped[blend.closures].append(blend)
        return grouped

    def _presence(self, blends: Sequence[Blend | None], solid: float) -> Channel:
        """A player swaps the ends of a trim that have crossed, so the line is hidden then."""

        def is_present(erased: float, drawn: float, pose: Pose | None) -> bool:
            return erased < drawn and (pose is None or pose.blend in blends)

        return switch(self._tracks, is_present, solid)

    def _new_tracing(self, pose: Pose | None) -> Tracing:
        self._report()
        outline = self._node.outline if pose is None else pose.outline
        return Tracing(outline.with_dots(DOT_LENGTH), self._node.pen)

    def _measure_ink(self, erased: float, drawn: float, pose: Pose | None) -> _Ink:
        tracing = self._tracing(pose)
        return _Ink(
            shares=tracing.stroked_shares(erased, drawn),
            length=tracing.length,
            starts=tracing.starts,
            lengths=tracing.outline.lengths,
            start_head=tracing.start_head(erased, drawn),
            end_head=tracing.end_head(erased, drawn),
        )

    # Strands

    def _still_strands(self) -> list[Strand]:
        node = self._node
        strands = []
        untrimmed: list[Subpath] = []
        for part in inked_parts(node, self._tracing(None), self._cuts_dashes):
            edge = StillEdge(self._written(part))
            if node.has_moving_ink and not self._is_always_inked(part):
                longest = max(part.length, node.dot_length)
                trim = self._trim(
                    partial(self._span_of_part, part), longest, part.subpath.is_closed
                )
                strands.append(Strand(edge, trim, part.distance))
            elif part.distance and self.pen.dash:
                strands.append(Strand(edge, distance=part.distance))
            else:
                untrimmed += edge.subpaths
        if untrimmed:
            strands.append(Strand(StillEdge(tuple(untrimmed))))
        return strands

    def _written(self, part: InkedPart) -> tuple[Subpath, ...]:
        """Return a part as a level line if it is a dot, unless its cap shows the way it heads."""
        subpath = part.subpath
        is_whole = subpath is self._tracing(None).outline.subpaths[part.number]
        if self._node.is_dashed:  # or some players would join the last dash to the first
            subpath = Subpath(subpath.curves)
        if is_whole or self.pen.cap == "round":
            return self._node.with_dots(Outline((subpath,))).subpaths
        return (subpath,)

    def _is_always_inked(self, part: InkedPart) -> bool:
        _, most_erased = self._ranges["erased"]
        least_drawn, _ = self._ranges["drawn"]
        span = self._span_of_part(part, most_erased, least_drawn, None)
        return span.is_whole and not self.pen.has_arrow

    @cached_property
    def _ranges(self) -> dict[str, Range]:
        return {name: self._node.range_of(name) for name in ("erased", "drawn")}

    def _morphing_strands(self, morphing: Morphing, blends: list[Blend]) -> list[Strand]:
        if not self._node.is_traced:
            return [Strand(self.edge if blends == morphing.blends else morphing.edge(blends))]
        strands = []
        for number, is_closed in enumerate(blends[0].closures):
            ends = [end for blend in blends for end in blend.ends]
            longest = max(self._node.dot_length, *(end.lengths[number] for end in ends))
            trim = self._trim(partial(self._span_in_morph, blends, number), longest, is_closed)
            if self._is_ever_inked(trim):
                strands.append(Strand(morphing.edge(blends, number), trim))
        return strands

    def _is_ever_inked(self, trim: Trim) -> bool:
        presence = trim.presence(1)
        return any(
            any(presence.at(start)) or presence.stretches((start, end), self._report)
            for start, end in self._node.windows
        )

    def _trim(self, span_at: Callable[..., InkSpan], longest: float, is_closed: bool) -> Trim:
        """Each end goes by as few tracks as it can, so that another effect doesn't cut its own."""
        tracks = self._tracks
        if self.pen.has_arrow or self._morphing:
            return Trim(span_at, tracks, tracks, tracks, longest, is_closed, is_monotonic=False)
        erased, drawn, poses = tracks
        first_tracks = (erased, _WHOLLY_DRAWN, poses)
        last_tracks = (_NEVER_ERASED, drawn, poses)
        return Trim(
            span_at, tracks, first_tracks, last_tracks, longest, is_closed, is_monotonic=True
        )

    def _span_of_part(self, part: InkedPart, erased: float, drawn: float, _: None) -> InkSpan:
        ink = self._ink_at(erased, drawn, None)
        return self._span(ink, ink.starts[part.number] + part.distance, part.length)

    def _span_in_morph(
        self, blends: list[Blend], number: int, erased: float, drawn: float, pose: Pose
    ) -> InkSpan:
        if pose.blend not in blends:
            return InkSpan(0, 0, 0)
        ink = self._ink_at(erased, drawn, pose)
        return self._span(ink, ink.starts[number], ink.lengths[number])

    def _span(self, ink: _Ink, start: float, length: float) -> InkSpan:
        """Return the span of the part of an outline that begins at a distance and has a length."""

        def own_share(share: float) -> float:
            if share >= 1:  # rounding must not leave a closed subpath open
                return 1
            return clamp((share * ink.length - start) / length, 0, 1)

        first, last = map(own_share, ink.shares)
        is_dot = self.pen.cap != "butt" and length <= self._node.dot_length
        if is_dot and first < last:  # rlottie draws no part of a dot
            return InkSpan(math.floor(first), math.ceil(last), length)
        return InkSpan(first, last, length)

    # Heads

    def _moving_head(self, head_of: Callable[[_Ink], Arrowhead | None]) -> Edge:
        corners = head_corners(self.pen)

        def coordinates(erased: float, drawn: float, pose: Pose | None) -> Values:
            head = head_of(self._ink_at(erased, drawn, pose))
            if head is None:
                return (0, 0) * len(corners)
            placement = head.placement
            return tuple(coordinate for corner in corners for coordinate in placement.map(corner))

        def piece_of(erased: float, drawn: float, pose: Pose | None) -> Hashable:
            head = head_of(self._ink_at(erased, drawn, pose))
            return head and (head.subpath, head.scale == 1, pose and pose.blend)

        tolerance = _HEAD_IN_TOLERANCES * self._node.inner_tolerance
        return MovingPolygon(PiecewiseChannel(self._tracks, coordinates, tolerance, piece_of))


def can_cut_dashes(node: VectorNode) -> bool:
    """Return whether a node has dashes that keep their shapes, and few enough to write each."""
    if not node.is_dashed or node.is_animated("morphed"):
        return False
    lengths = node.outline.with_dots(DOT_LENGTH).lengths
    dashes = sum(max(node.pen.dashes_along(length), 1) for length in lengths)
    most = _MOST_TRIMMED_DASHES if node.has_moving_ink else _MOST_STILL_DASHES
    return dashes <= most
