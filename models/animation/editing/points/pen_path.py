"""The path that the pen is drawing, and how a path that was drawn on the canvas enters a group."""

import math
from itertools import pairwise
from typing import NamedTuple

from attrs import evolve, frozen

from funfair.models.animation.editing.points.commands import (
    Command,
    read_commands,
    rounded,
    write_commands,
)
from funfair.models.animation.editing.points.editable_path import EditablePath
from funfair.models.animation.shapes.drag import PEN_THICKNESS
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import NO_COLOR, Rgba
from funfair.models.text.values import plain_number


class PenPoint(NamedTuple):
    """A point on the canvas, and the vector to the handle that leaves it: 0 at a corner."""

    place: complex
    reach: complex = 0j


@frozen
class PenPath:
    """The points that have been put down so far."""

    points: tuple[PenPoint, ...] = ()
    is_closed: bool = False

    @property
    def draws_something(self) -> bool:
        """Whether the path has an edge."""
        return len(self.points) > 1

    @property
    def can_close(self) -> bool:
        """Whether going back to the first point would enclose anything."""
        has_curve = any(point.reach for point in self.points)
        return len(self.points) > 2 or (self.draws_something and has_curve)

    def with_point(self, place: complex) -> "PenPath":
        """Return the path with one more corner."""
        return PenPath((*self.points, PenPoint(place)))

    def closed(self) -> "PenPath":
        """Return the path with an edge back to its first point."""
        return PenPath(self.points, is_closed=True)

    def pulled(self, reach: complex) -> "PenPath":
        """Return the path with handles pulled out of the point that it came to last."""
        points = list(self.points)
        last = 0 if self.is_closed else -1
        points[last] = points[last]._replace(reach=reach)
        return PenPath(tuple(points), self.is_closed)

    def without_last(self) -> "PenPath":
        """Return the path with its last point taken back."""
        return PenPath(self.points[:-1])

    def shape(self, color: Rgba) -> Path:
        """Return the path, which must draw something, measured from its first point."""
        origin = self.points[0].place
        points = [point._replace(place=point.place - origin) for point in self.points]
        commands = [Command("M", 0j)]
        commands += [_edge(start, end) for start, end in pairwise(points)]
        if self.is_closed:
            last_edge = _edge(points[-1], points[0])
            if not last_edge.is_straight:
                commands.append(last_edge)
            commands.append(Command("Z", 0j))
        return Path(
            x=origin.real,
            y=origin.imag,
            d=write_commands(EditablePath(commands).commands),
            color=NO_COLOR,
            border=PEN_THICKNESS,
            border_color=color,
        )


def path_in_group(path: Path, to_group: Affine, decimals: int) -> Path:
    """Return a path of lines and curves on the canvas as a group's member that looks the same."""
    anchor = rounded(complex(*to_group.map(path.anchor)), decimals)

    def mapped(place: complex) -> complex:
        in_group = complex(*to_group.map((path.x + place.real, path.y + place.imag)))
        return rounded(in_group, decimals) - anchor

    commands = []
    for command in read_commands(path.d or ""):
        controls = tuple(mapped(control) for control in command.controls)
        commands.append(Command(command.letter, mapped(command.end), controls))
    scale = math.sqrt(abs(to_group.a * to_group.d - to_group.b * to_group.c))
    return evolve(
        path,
        x=plain_number(anchor.real),
        y=plain_number(anchor.imag),
        d=write_commands(EditablePath(commands).commands),
        border=plain_number(round(path.border * scale, decimals + 1)),
    )


def _edge(start: PenPoint, end: PenPoint) -> Command:
    if not (start.reach or end.reach):
        return Command("L", end.place)
    return Command("C", end.place, (start.place + start.reach, end.place - end.reach))
