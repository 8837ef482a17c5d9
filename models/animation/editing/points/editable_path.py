"""A path or a polygon as the points and the control handles that can be dragged."""

import cmath
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.editing.points.commands import Command
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.geometry import Point

# A subpath ends on its first point if it misses by less than this share of its size.
_CLOSING_MISS = 0.001
# In degrees: rounding bends a smooth point a little, and most of all on the pencil's short curves.
_SMOOTH_BEND = 4
_SMOOTH_QUADRATIC_BEND = 12


class Node(NamedTuple):
    """A point that the path goes through. Each field is the index of a command.

    Attributes:
        command: The command that ends here. A subpath's first point is its `M`'s.
        arriving: The edge that comes to the point, if one does.
        leaving: The edge that goes on from it, if one does.
    """

    command: int
    arriving: int | None
    leaving: int | None


class Control(NamedTuple):
    """A curve's control handle: its command's index, and its place in that one's `controls`."""

    command: int
    slot: int


class Arm(NamedTuple):
    """One side of a node: the end of the edge that arrives, or the start of the one that leaves."""

    edge: int
    is_leaving: bool

    def tip(self, commands: Sequence[Command]) -> complex:
        """Return the place that the arm points at: a control, or the far end of a line."""
        command = commands[self.edge]
        places = (command.start, *command.controls, command.end)
        return places[1] if self.is_leaving else places[-2]

    def control(self, commands: Sequence[Command]) -> Control:
        """Return the handle of an arm that is on a curve."""
        slot = 0 if self.is_leaving else len(commands[self.edge].controls) - 1
        return Control(self.edge, slot)


class EditablePath:
    """Some commands, each of which starts where the last ended. It is never changed."""

    def __init__(self, commands: Iterable[Command]) -> None:
        self.commands = list(_joined_up(commands))

    @classmethod
    def of_polygon(cls, corners: Sequence[Point]) -> "EditablePath":
        """Return the closed path through some corners."""
        first, *others = [complex(x, y) for x, y in corners]
        lines = [Command("L", corner) for corner in others]
        return cls([Command("M", first), *lines, Command("Z", first)])

    @cached_property
    def subpaths(self) -> list[range]:
        """The indexes of each subpath's commands, from its `M` on."""
        starts = [index for index, command in enumerate(self.commands) if command.kind == "M"]
        return [range(start, stop) for start, stop in pairwise([*starts, len(self.commands)])]

    @cached_property
    def nodes(self) -> dict[int, Node]:
        """Each point, by its `command`. A last point that is on the first is one with it."""
        return {node.command: node for span in self.subpaths for node in self._nodes_in(span)}

    @cached_property
    def edges(self) -> list[int]:
        """The indexes of the commands that lead from one node to another."""
        return [node.leaving for node in self.nodes.values() if node.leaving is not None]

    @cached_property
    def outline(self) -> Outline:
        """What the path draws."""
        subpaths = []
        for span in self.subpaths:
            drawing = self.commands[span.start + 1 : span.stop]
            if drawing:
                curves = tuple(curve for command in drawing for curve in command.curves)
                subpaths.append(Subpath(curves, is_closed=drawing[-1].kind == "Z"))
        return Outline(tuple(subpaths))

    def place_of(self, part: Node | Control) -> complex:
        """Return where a node or a control is."""
        command = self.commands[part.command]
        return command.end if isinstance(part, Node) else command.controls[part.slot]

    def node_at(self, arm: Arm) -> Node:
        """Return the node that an arm belongs to."""
        return self._nodes_by_arm[arm]

    def arms_of(self, node: Node) -> list[Arm]:
        """Return a node's arms: two, or one at an open end."""
        arms = []
        if node.arriving is not None:
            arms.append(Arm(node.arriving, is_leaving=False))
        if node.leaving is not None:
            arms.append(Arm(node.leaving, is_leaving=True))
        return arms

    def arms_holding(self, control: Control) -> list[Arm]:
        """Return the arms that a control is the tip of. A quadratic curve's is that of two."""
        arms = [Arm(control.command, is_leaving=True), Arm(control.command, is_leaving=False)]
        return [arm for arm in arms if arm.control(self.commands) == control]

    def controls_of(self, node: Node) -> list[Control]:
        """Return a node's handles, but for any that lies on the node."""
        controls = []
        for arm in self.arms_of(node):
            if self.commands[arm.edge].controls and self.reach_of(arm):
                controls.append(arm.control(self.commands))
        return controls

    def reach_of(self, arm: Arm) -> complex:
        """Return the vector from an arm's own end of its edge to its tip."""
        command = self.commands[arm.edge]
        return arm.tip(self.commands) - (command.start if arm.is_leaving else command.end)

    def is_smooth(self, node: Node) -> bool:
        """Return whether a curve goes through a node without a corner. Arcs have no handles."""
        arms = self.arms_of(node)
        kinds = {self.commands[arm.edge].kind for arm in arms}
        if len(arms) < 2 or "A" in kinds or not kinds & {"C", "Q"}:
            return False
        back, forward = [self.reach_of(arm) for arm in arms]
        if not (back and forward):
            return False
        most_bend = _SMOOTH_QUADRATIC_BEND if kinds == {"Q"} else _SMOOTH_BEND
        return abs(math.degrees(cmath.phase(-forward / back))) <= most_bend

    @cached_property
    def _nodes_by_arm(self) -> dict[Arm, Node]:
        return {arm: node for node in self.nodes.values() for arm in self.arms_of(node)}

    def _nodes_in(self, span: range) -> Iterator[Node]:
        if len(span) == 1:
            return  # a move that draws nothing
        edges = list(span[1:])
        is_closed = self.commands[span[-1]].kind == "Z"
        last_drawn = span[-2] if is_closed else span[-1]
        if last_drawn != span.start and self._comes_back(span, last_drawn):
            edges = list(range(span.start + 1, last_drawn + 1))
            is_closed = True
        yield Node(span.start, edges[-1] if is_closed else None, edges[0])
        for edge in edges[:-1]:
            yield Node(edge, edge, edge + 1)
        if not is_closed:
            yield Node(edges[-1], edges[-1], None)

    def _comes_back(self, span: range, last_drawn: int) -> bool:
        """Return whether a subpath ends on its first point, but for the rounding of its numbers."""
        first = self.commands[span.start].end
        size = max(abs(self.commands[index].end - first) for index in span)
        return abs(self.commands[last_drawn].end - first) <= size * _CLOSING_MISS


def _joined_up(commands: Iterable[Command]) -> Iterator[Command]:
    """Yield commands, each with its true start, and each `Z` with its true end."""
    position = 0j
    subpath_start = 0j
    for command in commands:
        if command.kind == "M":
            subpath_start = command.end
        end = subpath_start if command.kind == "Z" else command.end
        is_in_place = command.start == position and command.end == end
        yield command if is_in_place else evolve(command, start=position, end=end)
        position = end
