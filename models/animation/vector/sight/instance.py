"""One place in which a node is drawn: where it is written, or within a copy."""

import math
from collections.abc import Iterable, Iterator

from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.vector.boxes import corners, grown, mapped, union
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.clips.clip_node import ClipNode
from funfair.models.animation.vector.cycles import Cycle, joint_cycle
from funfair.models.animation.vector.gate_node import GateNode
from funfair.models.animation.vector.moments import placement_at
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.track_ranges import Range, still_until, sure_range, value_range

_GONE_AT_ZERO = ("visible", "opacity", "scale_x", "scale_y")
_ANY_ANGLE = (-180, 180)
_PLACEMENTS_KEPT = 16
_RANGES_KEPT = 16_384
_FURTHEST_SWING = 2  # a point that turns stays within a diameter of where it was


class Instance:
    """A node within its groups and copies. The methods take the film's time, not a copy's own.

    Attributes:
        holder: The instance of the group or the copy that draws this one.
        step: The node's place in the copy that holds it as a source; None if it is a member.
        delay: How many frames late the node is, from all the copies round it.
        chain: The instances round this one, from the outside in, and then this one.
        clips: Those of the instances round this one that are of a `ClipNode`.
        is_mask: Whether the node is its holder's mask.
    """

    def __init__(
        self,
        node: VectorNode,
        holder: "Instance | None",
        step: Affine | None = None,
        delay: int = 0,
        is_mask: bool = False,
    ) -> None:
        self.node = node
        self.holder = holder
        self.step = step
        self.delay: int = delay if holder is None else delay + holder.delay
        self.chain: tuple[Instance, ...] = (self,) if holder is None else (*holder.chain, self)
        self.clips = [link for link in self.chain[:-1] if isinstance(link.node, ClipNode)]
        self.is_mask = is_mask
        self._placements: dict[float, Affine] = {}
        self._ranges: dict[tuple[str, float, float], Range] = {}

    @property
    def is_in_mask(self) -> bool:
        """Whether the instance only clips others, and so is never drawn."""
        return any(link.is_mask for link in self.chain)

    def while_open(self, start: float, end: float) -> Window:
        """Return the part of a time in which every gate round the instance is open."""
        for link in self.chain:
            if isinstance(link.node, GateNode):
                opens, shuts = link.node.opening
                start = max(start, opens + link.delay)
                end = min(end, shuts + link.delay)
        return start, end

    def shapes(self) -> Iterator["Instance"]:
        """Yield the instance of each shape in this one that is no group, from the top down.

        A mask counts as above what it clips, which therefore doesn't hide it.
        """
        if not self.node.is_group:
            yield self
        if isinstance(self.node, ClipNode):
            yield from Instance(self.node.mask, self, is_mask=True).shapes()
        for member in reversed(self.node.members):
            yield from Instance(member, self).shapes()
        if self.node.source:
            for step in reversed(list(self.node.copy_steps())):
                yield from Instance(self.node.source, self, step.placement, step.delay).shapes()

    def placement(self, time: float) -> Affine:
        """Return the transform from the node's own coordinates to the canvas's."""
        if time not in self._placements:
            if len(self._placements) == _PLACEMENTS_KEPT:
                self._placements.clear()
            placement = placement_at(self.node, time - self.delay)
            if self.step is not None:
                placement = placement.within(self.step)
            if self.holder is not None:
                placement = placement.within(self.holder.placement(time))
            self._placements[time] = placement
        return self._placements[time]

    def greatest_zoom(self, start: float, end: float) -> float:
        """Return a bound on how much the instance is magnified between two times."""
        zoom = 1.0
        for link in self.chain:
            factors: list[float] = []
            for name in ("scale_x", "scale_y"):
                factors += value_range(link.node.track(name), start - link.delay, end - link.delay)
            zoom *= max(abs(factor) for factor in factors)
        return zoom

    def own_opacity(self, time: float) -> float:
        """Return the node's opacity, or 0 if it is hidden, whatever the groups round it do."""
        if not self.node.track("visible").at(time - self.delay):
            return 0
        return float(self.node.track("opacity").at(time - self.delay))

    def is_painted(self, time: float) -> bool:
        """Return whether the instance puts down any paint, on the canvas or off it."""
        if any(link.own_opacity(time) == 0 for link in self.chain):
            return False
        return self.node.has_paint(time - self.delay, time - self.delay)

    def may_be_painted(self, start: float, end: float) -> bool:
        """Return False only if the instance puts down no paint at any time between two."""
        if any(link._is_gone_throughout(start, end) for link in self.chain):
            return False
        return self.node.has_paint(start - self.delay, end - self.delay)

    def swept(
        self, box: Bounds, start: float, end: float, within: "Instance | None" = None
    ) -> Bounds | None:
        """Return a box that a box of the node's stays in between two times.

        It is on the canvas, or else `within` one of the chain. Returns None if numbers overflow.
        """
        links = self.chain if within is None else self.chain[len(within.chain) :]
        for link in reversed(links):
            box = link._swept_in_group(box, start, end)
            if link.step is not None:
                box = mapped(box, link.step)
        return box if all(math.isfinite(side) for side in box) else None

    def drift(self, box: Bounds, start: float, end: float) -> float:
        """Return a bound on how far any point of a box goes, across or down, between two times."""
        drift = 0.0
        for x, y in corners(box):
            swept = self.swept((x, y, x, y), start, end)
            if swept is None:
                return math.inf
            left, top, right, bottom = swept
            drift = max(drift, right - left, bottom - top)
        return drift

    def still_until(self, time: float) -> float:
        """Return when the node next changes, whatever the groups round it do."""
        tracks = self.node.element.tracks.values()
        times = (still_until(track, time - self.delay) for track in tracks)
        return min(times, default=math.inf) + self.delay

    def cycle(self) -> Cycle:
        """Return the cycle that the node and the groups round it share."""
        cycles = []
        for link in self.chain:
            cycles += [cycle.later(link.delay) for cycle in link.node.own_cycles()]
        return joint_cycle(cycles)

    def _is_gone_throughout(self, start: float, end: float) -> bool:
        return any(self._range(name, start, end) == (0, 0) for name in _GONE_AT_ZERO)

    def _range(self, name: str, start: float, end: float) -> Range:
        """Return a range that a property of the node never leaves between two times."""
        track = self.node.track(name)
        if not track.changes:
            return track.initial, track.initial
        key = (name, start, end)
        if key not in self._ranges:  # a group is asked the same for each of its members
            if len(self._ranges) == _RANGES_KEPT:
                self._ranges.clear()
            left, top, right, bottom = self.node.routes_box
            along_paths = {"x": (left, right), "y": (top, bottom)}.get(name, _ANY_ANGLE)
            self._ranges[key] = sure_range(track, start - self.delay, end - self.delay, along_paths)
        return self._ranges[key]

    def _swept_in_group(self, box: Bounds, start: float, end: float) -> Bounds:
        """Return a box that holds another however the node scales, turns and moves it."""
        if not self.node.is_upright:
            box = self._swept_about_pivot(box, start, end)
        left, top, right, bottom = box
        least_x, greatest_x = self._range("x", start, end)
        least_y, greatest_y = self._range("y", start, end)
        return left + least_x, top + least_y, right + greatest_x, bottom + greatest_y

    def _swept_about_pivot(self, box: Bounds, start: float, end: float) -> Bounds:
        """Return a box that holds another however the node scales and turns it."""
        pivot = self.node.pivot

        # Each side of the box is furthest out at the least scale or at the greatest.
        least_across, greatest_across = self._range("scale_x", start, end)
        least_down, greatest_down = self._range("scale_y", start, end)
        smallest = Affine.placing((0, 0), 0, (least_across, least_down), pivot)
        largest = Affine.placing((0, 0), 0, (greatest_across, greatest_down), pivot)
        scaled = union([mapped(box, smallest), mapped(box, largest)])

        # Turn the box to its middle angle, and leave room for it to swing either way.
        least_angle, greatest_angle = self._range("angle", start, end)
        half_turned = Affine.placing((0, 0), (least_angle + greatest_angle) / 2, pivot=pivot)
        reach = max(math.dist(corner, pivot) for corner in corners(scaled))
        swing = min(math.radians(greatest_angle - least_angle) / 2, _FURTHEST_SWING)
        return grown(mapped(scaled, half_turned), reach * swing)


def all_still_until(instances: Iterable[Instance], time: float) -> float:
    """Return when the first of some instances next changes."""
    return min((instance.still_until(time) for instance in instances), default=math.inf)
