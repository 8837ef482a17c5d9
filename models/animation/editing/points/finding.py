"""Finds the point, the handle or the place on an edge that is under the pointer."""

from collections.abc import Iterable
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from funfair.models.animation.editing.points.editable_path import Control, EditablePath, Node
from funfair.models.animation.editing.points.splicing import place_on
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Box, clamp

_MOST_NODES_WITH_HANDLES = 40
_STEPS_A_CURVE = 24


class EdgeSpot(NamedTuple):
    """A place on an edge: its command's index, and a share of that one's parameter."""

    edge: int
    share: float


Part = Node | Control | EdgeSpot
"""Whatever can be taken hold of on a path."""


class PlacedPath:
    """A path where it is on the canvas. Places and distances are the canvas's."""

    def __init__(self, path: EditablePath, to_canvas: Affine) -> None:
        self.path = path
        self.to_canvas = to_canvas

    @cached_property
    def node_places(self) -> dict[Node, complex]:
        """Where each point is."""
        return {node: self.place_of(node) for node in self.path.nodes.values()}

    def place_of(self, part: Part) -> complex:
        """Return where a part is."""
        if isinstance(part, EdgeSpot):
            return self._mapped(place_on(self.path.commands[part.edge], part.share))
        return self._mapped(self.path.place_of(part))

    def handles(self, current: Node | None) -> list[tuple[Node, Control]]:
        """Return the handles to show, with their points: on a long path, those near the current."""
        path = self.path
        nodes: Iterable[Node] = path.nodes.values()
        if len(path.nodes) > _MOST_NODES_WITH_HANDLES:
            arms = [] if current is None else path.arms_of(current)
            ends = [arm._replace(is_leaving=side) for arm in arms for side in (True, False)]
            nodes = dict.fromkeys(path.node_at(end) for end in ends)
        return [(node, control) for node in nodes for control in path.controls_of(node)]

    def part_at(self, place: complex, reach: float, current: Node | None) -> Part | None:
        """Return the nearest point or shown handle within reach, or else a place on an edge."""
        distances: dict[Part, float] = {}
        for node, node_place in self.node_places.items():
            if abs(node_place - place) <= reach:
                distances[node] = abs(node_place - place)
        for _, control in self.handles(current):
            if abs(self.place_of(control) - place) <= reach:
                distances[control] = abs(self.place_of(control) - place)
        if not distances:
            distances.update(self._spots_near(place, reach).items())
        return min(distances, key=distances.__getitem__, default=None)

    def _spots_near(self, place: complex, reach: float) -> dict[EdgeSpot, float]:
        """Return the nearest place of each step of an edge that is within reach, and how far."""
        x = place.real
        y = place.imag
        around = Box(x - reach, y - reach, x + reach, y + reach)
        spots = {}
        for edge, box in self._edge_boxes.items():
            if not box.meets(around):
                continue
            command = self.path.commands[edge]
            steps = 1 if command.is_straight else _STEPS_A_CURVE * len(command.curves)
            places = [self.place_of(EdgeSpot(edge, step / steps)) for step in range(steps + 1)]
            for step, (start, end) in enumerate(pairwise(places)):
                along = clamp(((place - start) / (end - start)).real, 0, 1) if end != start else 0
                distance = abs(start + (end - start) * along - place)
                if distance <= reach:
                    spots[EdgeSpot(edge, (step + along) / steps)] = distance
        return spots

    @cached_property
    def _edge_boxes(self) -> dict[int, Box]:
        boxes = {}
        for edge in self.path.edges:
            curves = self.path.commands[edge].curves
            places = [self._mapped(place) for curve in curves for place in curve]
            xs = [place.real for place in places]
            ys = [place.imag for place in places]
            boxes[edge] = Box(min(xs), min(ys), max(xs), max(ys))
        return boxes

    def _mapped(self, place: complex) -> complex:
        return complex(*self.to_canvas.map((place.real, place.imag)))
