"""A node's morphs, as moving edges.

A morph is a straight blend of two outlines. So only its share of the way is fitted with keyframes,
however many points it has, and the points are worked out for those keyframes alone.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import zip_longest
from typing import NamedTuple

from attrs import evolve, frozen

from funfair.models.animation.effects.easing import STEADY_EASINGS
from funfair.models.animation.effects.tracks import Change, Track
from funfair.models.animation.values.morphs import matched, mix_matched
from funfair.models.animation.values.outlines import (
    Curve,
    Outline,
    Subpath,
    evenly_paced,
    is_straight,
    straight,
)
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.edges import (
    MovingEdge,
    Slot,
    coordinates_of,
)
from funfair.models.animation.vector.fitting import Segment, Values
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.piecewise import PiecewiseChannel
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, changes_in_force

_NO_BLEND = -1


@frozen(eq=False)
class Blend:
    """Two outlines with a curve for each curve of the other. One at rest is a blend with itself."""

    first: Outline
    second: Outline

    @property
    def closures(self) -> tuple[bool, ...]:
        """Whether each subpath is closed, on the way from one outline to the other."""
        pairs = zip(self.first.subpaths, self.second.subpaths, strict=True)
        return tuple(one.is_closed and other.is_closed for one, other in pairs)

    @property
    def ends(self) -> tuple[Outline, Outline]:
        """The two outlines."""
        return self.first, self.second

    def evenly_paced(self) -> tuple[Outline, Outline]:
        """Return the two outlines, with each line that stays straight made `evenly_paced`."""
        return _evenly_paced(self.first, self.second), _evenly_paced(self.second, self.first)

    @cached_property
    def travel(self) -> float:
        """The furthest that any point goes."""
        pairs = zip(_points_of(self.first), _points_of(self.second), strict=True)
        return max(abs(other - one) for one, other in pairs)


class Pose(NamedTuple):
    """An outline, as a share of the way through a blend."""

    blend: Blend
    share: float

    @property
    def outline(self) -> Outline:
        """The outline itself."""
        return mix_matched(self.blend.first, self.blend.second, self.share)


class Morphing:
    """The outlines of a node that morphs, in its windows.

    Attributes:
        poses: The node's track of outlines, with a `Pose` in place of each.
        blends: The blends that the windows show.
    """

    def __init__(self, node: VectorNode) -> None:
        self._node = node
        self._rests: dict[Outline, Pose] = {}
        track = node.track("morphed")
        self.poses = evolve(track, changes=[self._posed(change) for change in track.changes])
        if self.poses.changes[0].origin.blend.first == track.initial:
            self.poses.initial = self.poses.changes[0].origin
        else:
            self.poses.initial = self._at_rest(track.initial)
        self.blends = list(dict.fromkeys(self._blends_shown()))

    def edge(self, blends: Sequence[Blend], subpath: int | None = None) -> MovingEdge:
        """Return an edge that follows some blends: all of it, or the subpath with some number.

        A subpath that a blend lacks is a point then, which a fill doesn't show but a pen would.
        """
        slots = _slots_for(blends)
        if self._node.is_dashed:  # or some players would join the last dash to the first
            slots = tuple(slot._replace(is_closed=False) for slot in slots)
        chosen = slice(None) if subpath is None else slice(subpath, subpath + 1)

        def coordinates(outline: Outline) -> Values:
            point = outline.subpaths[0].start
            missing = Subpath((straight(point, point),))
            subpaths = [*outline.subpaths, *[missing] * (len(slots) - len(outline.subpaths))]
            return coordinates_of(map(self._with_dot, subpaths[chosen]), slots[chosen])

        has_dashes = self._node.is_dashed or self._node.is_traced  # an SVG's trim is a dash
        ends = {}
        for blend in blends:
            first, second = blend.evenly_paced() if has_dashes else blend.ends
            ends[blend] = coordinates(first), coordinates(second)
        channel = _BlendChannel(self.poses, ends, self._node.inner_tolerance)
        channel.weight = sum(slot.curve_count for slot in slots[chosen])
        return MovingEdge(slots[chosen], channel)

    def _posed(self, change: Change) -> Change:
        """Return a change of outlines as a change of poses."""
        if change.value_at is None:
            rest = self._at_rest(change.target)
            return evolve(change, origin=rest, target=rest, final=rest)
        blend = Blend(*matched(change.origin, change.target))
        origin = self._end_of(blend, 0, change.origin)
        target = self._end_of(blend, 1, change.target)
        final = target if change.final is change.target else origin
        value_at = partial(_pose_between, blend, origin, target)
        return evolve(change, origin=origin, target=target, final=final, value_at=value_at)

    def _end_of(self, blend: Blend, share: float, written: Outline) -> Pose:
        """Return an end of a blend, unless a pen would draw the outline as written differently."""
        node = self._node
        end = Pose(blend, share)
        if not node.border:
            return end
        if blend.closures != tuple(subpath.is_closed for subpath in written.subpaths):
            return self._at_rest(written)
        # Matching may move an outline's first point, or turn it round.
        if node.is_traced or node.is_dashed:
            twin = blend.second if share else blend.first
            if _beginnings(twin) != _beginnings(written):
                return self._at_rest(written)
        return end

    def _at_rest(self, outline: Outline) -> Pose:
        return self._rests.setdefault(outline, Pose(Blend(outline, outline), 0))

    def _blends_shown(self) -> Iterator[Blend]:
        for start, end in self._node.windows:
            yield self.poses.at(start).blend
            for change, begin, stop in changes_in_force(self.poses, start, end - JUST_BEFORE):
                yield self.poses.at(begin).blend
                yield self.poses.at(stop).blend
                if change.value_at and begin < change.finish:
                    yield change.value_at(1 / 2).blend
                    # A bounce touches its end before it is over, and a repeat goes back.
                    if change.repeats or change.easing not in STEADY_EASINGS:
                        yield change.target.blend
                    if change.repeats:
                        yield change.origin.blend

    def _with_dot(self, subpath: Subpath) -> Subpath:
        """Return a subpath of no length as a line just long enough for every player to draw."""
        (written,) = self._node.with_dots(Outline((subpath,))).subpaths
        return subpath if subpath.is_closed else written


class _BlendChannel(Channel):
    """The coordinates of an edge, given those of both `ends` of each blend. In others, all 0."""

    def __init__(
        self, poses: Track, ends: dict[Blend, tuple[Values, Values]], tolerance: float
    ) -> None:
        numbers = {blend: number for number, blend in enumerate(ends)}
        self._ends = list(ends.values())

        def number_of(pose: Pose) -> int:
            return numbers.get(pose.blend, _NO_BLEND)

        def place_of(pose: Pose) -> Values:
            """Return a blend's number, and the share of it."""
            return number_of(pose), pose.share if pose.blend in ends else 0

        super().__init__([poses], lambda pose: self._coordinates_at(place_of(pose)), tolerance)
        travel = max(1, *(blend.travel for blend in ends))
        share_tolerance = min(tolerance / travel, 1 / 2)
        self._places = PiecewiseChannel([poses], place_of, share_tolerance, number_of)

    def _fit(self, start: float, end: float, changes: Sequence[Change]) -> Iterator[Segment]:
        for segment in self._places._fit(start, end, changes):
            first = self._rounded(self._coordinates_at(segment.first))
            last = self._rounded(self._coordinates_at(segment.last))
            yield evolve(segment, first=first, last=last)

    def _coordinates_at(self, place: Values) -> Values:
        number, share = place
        if number == _NO_BLEND:
            any_end, _ = self._ends[0]
            return (0,) * len(any_end)
        first, second = self._ends[int(number)]
        return tuple(one + (other - one) * share for one, other in zip(first, second, strict=True))


def _pose_between(blend: Blend, origin: Pose, target: Pose, share: float) -> Pose:
    if share == 0:
        return origin
    return target if share == 1 else Pose(blend, share)


def _slots_for(blends: Sequence[Blend]) -> tuple[Slot, ...]:
    """Return slots with room for the subpaths of every blend."""
    slots_by_blend = []
    for blend in blends:
        counts = [len(subpath.curves) for subpath in blend.first.subpaths]
        slots_by_blend.append(map(Slot, counts, blend.closures))
    slots = []
    for needed in zip_longest(*slots_by_blend, fillvalue=Slot(1, is_closed=True)):
        curve_count = max(slot.curve_count for slot in needed)
        slots.append(Slot(curve_count, all(slot.is_closed for slot in needed)))
    return tuple(slots)


def _evenly_paced(outline: Outline, twin: Outline) -> Outline:
    subpaths = []
    for subpath, other in zip(outline.subpaths, twin.subpaths, strict=True):
        curves = tuple(
            evenly_paced(curve) if is_straight(other_curve) else curve
            for curve, other_curve in zip(subpath.curves, other.curves, strict=True)
        )
        subpaths.append(evolve(subpath, curves=curves))
    return Outline(tuple(subpaths))


def _points_of(outline: Outline) -> Iterator[complex]:
    return (point for subpath in outline.subpaths for curve in subpath.curves for point in curve)


def _beginnings(outline: Outline) -> list[Curve]:
    return [subpath.curves[0] for subpath in outline.subpaths]
