"""One place in which an element is drawn: where it is written, or within a copy."""

import math
from collections.abc import Iterator

from funfair.models.animation.elements import PLACING
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import corners, grown, mapped, union
from funfair.models.animation.vector.node import VectorNode, joint_cycle
from funfair.models.animation.vector.track_ranges import still_until, sure_range, value_range

_GONE_AT_ZERO = ("visible", "opacity", "scale_x", "scale_y")
_ANY_ANGLE = (-180, 180)
_PLACEMENTS_KEPT = 16
_FURTHEST_SWING = 2  # a point that turns stays within a diameter of where it was


class Instance:
    """A node within its groups and copies. Its methods take the film's time, not a copy's own.

    Attributes:
        step: Its place in the copy that holds it as a source; None if it is a member.
        chain: The instances round it, from the outside in, and then itself.
    """

    def __init__(
        self,
        node: VectorNode,
        holder: "Instance | None",
        step: Affine | None = None,
        delay: int = 0,
    ) -> None:
        self.node = node
        self.holder = holder
        self.step = step
        self.delay: int = delay if holder is None else delay + holder.delay
        self.chain: tuple[Instance, ...] = (self,) if holder is None else (*holder.chain, self)
        self._placements: dict[float, Affine] = {}

    def shapes(self) -> Iterator["Instance"]:
        """Yield all in it that is no group, from the top down."""
        if not isinstance(self.node.element.shape, Group):
            yield self
        for member in reversed(self.node.members):
            yield from Instance(member, self).shapes()
        if source := self.node.source:
            for step, _, delay in reversed(list(self.node.instances())):
                yield from Instance(source, self, step, delay).shapes()

    def placement(self, time: float) -> Affine:
        """Return what takes places measured from its anchor to the canvas."""
        if time not in self._placements:
            if len(self._placements) == _PLACEMENTS_KEPT:
                self._placements.clear()
            tracks = map(self.node.track, PLACING)
            x, y, angle, across, down = (track.at(time - self.delay) for track in tracks)
            placement = Affine.placing((x, y), angle, (across, down), self.node.pivot)
            if self.step is not None:
                placement = placement.within(self.step)
            if self.holder is not None:
                placement = placement.within(self.holder.placement(time))
            self._placements[time] = placement
        return self._placements[time]

    def greatest_zoom(self, start: float, end: float) -> float:
        """Return a bound on how much it is magnified between two times."""
        zoom = 1.0
        for link in self.chain:
            tracks = link.node.track("scale_x"), link.node.track("scale_y")
            ranges = (value_range(track, start - link.delay, end - link.delay) for track in tracks)
            zoom *= max(abs(factor) for factors in ranges for factor in factors)
        return zoom

    def own_opacity(self, time: float) -> float:
        """Return how much of it shows, whatever the groups round it do."""
        if not self.node.track("visible").at(time - self.delay):
            return 0
        return float(self.node.track("opacity").at(time - self.delay))

    def is_painted(self, time: float) -> bool:
        """Return whether it puts down any paint, wherever that falls."""
        if not all(link.own_opacity(time) for link in self.chain):
            return False
        return self.node.has_paint(time - self.delay, time - self.delay)

    def may_be_painted(self, start: float, end: float) -> bool:
        """Return False only if it puts down no paint at any time between two."""
        if any(link._is_off(start, end) for link in self.chain):
            return False
        return self.node.has_paint(start - self.delay, end - self.delay)

    def swept(self, box: Box, start: float, end: float) -> Box | None:
        """Return a box on the canvas that holds one of its own throughout, unless it overflows."""
        for link in reversed(self.chain):
            box = link._swept_in_group(box, start, end)
            if link.step is not None:
                box = mapped(box, link.step)
        return box if all(map(math.isfinite, box)) else None

    def still_until(self, time: float) -> float:
        """Return when it next changes, whatever the groups round it do."""
        tracks = self.node.element.tracks.values()
        times = (still_until(track, time - self.delay) for track in tracks)
        return min(times, default=math.inf) + self.delay

    def cycle(self) -> tuple[float, int]:
        """Return the time from which it and its groups only repeat, and their period."""
        return joint_cycle(
            [
                (start + link.delay, period)
                for link in self.chain
                for start, period in link.node.own_cycles()
            ]
        )

    def _is_off(self, start: float, end: float) -> bool:
        return any(self._range(name, start, end) == (0, 0) for name in _GONE_AT_ZERO)

    def _range(self, name: str, start: float, end: float) -> tuple[float, float]:
        track = self.node.track(name)
        if not track.changes:
            return track.initial, track.initial
        left, top, right, bottom = self.node.paths_box
        along_paths = {"x": (left, right), "y": (top, bottom)}.get(name, _ANY_ANGLE)
        return sure_range(track, start - self.delay, end - self.delay, along_paths)

    def _swept_in_group(self, box: Box, start: float, end: float) -> Box:
        xs, ys, angles, acrosses, downs = (self._range(name, start, end) for name in PLACING)
        pivot = self.node.pivot
        # Each side of the box is furthest out at the least scale or at the greatest.
        scales = zip(acrosses, downs, strict=True)
        box = union(mapped(box, Affine.placing((0, 0), 0, scale, pivot)) for scale in scales)
        reach = max(math.dist(corner, pivot) for corner in corners(box))
        swing = min(math.radians(angles[1] - angles[0]) / 2, _FURTHEST_SWING)
        half_turned = Affine.placing((0, 0), sum(angles) / 2, pivot=pivot)
        left, top, right, bottom = grown(mapped(box, half_turned), reach * swing)
        return left + xs[0], top + ys[0], right + xs[1], bottom + ys[1]
