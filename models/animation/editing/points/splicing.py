"""Adds a point to a path, and takes one out, changing its shape as little as may be."""

from attrs import evolve

from funfair.models.animation.editing.points.commands import Command, rounded
from funfair.models.animation.editing.points.editable_path import EditablePath, Node
from funfair.models.animation.values.outlines import split
from funfair.models.geometry import clamp

_HALF_TURN = 180
_FEWEST_NODES = 2
_LEAST_SHARE = 0.1  # so that no handle is made more than ten times as long
_RADIUS_TOLERANCE = 0.01


def with_node_added(path: EditablePath, edge: int, share: float, decimals: int) -> EditablePath:
    """Return a path with an edge cut in two at a share of its parameter.

    The new node's `command` is `edge`.
    """
    commands = list(path.commands)
    commands[edge : edge + 1] = _halves(commands[edge], share, decimals)
    return EditablePath(commands)


def without_node(path: EditablePath, node: Node, decimals: int) -> EditablePath | None:
    """Return a path without a point, or None if nothing would be left.

    A subpath that has only two points goes whole.
    """
    commands = list(path.commands)
    span = next(span for span in path.subpaths if node.command in span)
    if len([index for index in span if index in path.nodes]) <= _FEWEST_NODES:
        del commands[span.start : span.stop]
        rest = EditablePath(commands)
        return rest if rest.nodes else None
    if node.leaving is None:
        del commands[node.command]
        return EditablePath(commands)
    leaving = commands[node.leaving]
    if node.arriving is not None:
        arriving = commands[node.arriving]
        joined = _joined(arriving, leaving, decimals)
        is_drawn_by_z = joined.is_straight and "Z" in (arriving.kind, leaving.kind)
        replacement = [] if is_drawn_by_z else [joined]
        if arriving.kind == "Z":
            replacement.append(arriving)
        if leaving.kind != "Z" and node.leaving > node.arriving:
            del commands[node.leaving]
        commands[node.arriving : node.arriving + 1] = replacement
    if node.command == span.start:  # the subpath now begins at its second point
        commands[node.command] = evolve(commands[node.command], end=leaving.end)
        del commands[node.leaving]
    return EditablePath(commands)


def place_on(command: Command, share: float) -> complex:
    """Return the place on an edge at a share of its parameter."""
    curves = command.curves
    number = min(int(share * len(curves)), len(curves) - 1)
    return split(curves[number], 0, share * len(curves) - number)[-1]


def _halves(command: Command, share: float, decimals: int) -> list[Command]:
    if command.is_straight:
        middle = _place_on_line(command, share, decimals)
    else:
        middle = rounded(place_on(command, share), decimals + 1)
    if command.kind == "Z":
        return [Command(command.in_own_case("L"), middle), command]
    if _sweep_of(command):
        return _arc_halves(command, share, decimals + 1)
    if command.kind == "C":
        firsts = split(command.curves[0], 0, share)[1:3]
        seconds = split(command.curves[0], share, 1)[1:3]
        controls = [list(firsts), list(seconds)]
    else:
        controls = [
            [command.start + (control - command.start) * share for control in command.controls],
            [control + (command.end - control) * share for control in command.controls],
        ]
    before, after = [tuple(rounded(place, decimals + 1) for place in half) for half in controls]
    second_letter = command.in_own_case(command.kind) if command.controls else command.letter
    return [
        evolve(command, end=middle, controls=before),
        Command(second_letter, command.end, after, command.arc),
    ]


def _place_on_line(line: Command, share: float, decimals: int) -> complex:
    """Return a rounded place on a line. A level or an upright line stays so."""
    place = rounded(line.start + (line.end - line.start) * share, decimals)
    x = line.end.real if line.start.real == line.end.real else place.real
    y = line.end.imag if line.start.imag == line.end.imag else place.imag
    return complex(x, y)


def _arc_halves(command: Command, share: float, decimals: int) -> list[Command]:
    assert command.arc is not None
    shape = command.arc
    arc = command.measured_arc()
    middle = rounded(arc.point(share), decimals)
    sweep = _sweep_of(command)
    if arc.radius_scale != 1:  # radii that are too short to reach are drawn longer
        radii = rounded(arc.radius * arc.radius_scale, decimals)
        shape = shape._replace(radius_x=radii.real, radius_y=radii.imag)
    first = shape._replace(is_large=float(sweep * share > _HALF_TURN))
    second = shape._replace(is_large=float(sweep * (1 - share) > _HALF_TURN))
    return [
        evolve(command, end=middle, arc=first),
        Command(command.letter, command.end, arc=second),
    ]


def _sweep_of(command: Command) -> float:
    """Return the degrees that an arc goes through: none if it is drawn as a line."""
    arc = command.arc
    if arc is None or command.start == command.end or not (arc.radius_x and arc.radius_y):
        return 0
    return abs(float(command.measured_arc().delta))


def _joined(arriving: Command, leaving: Command, decimals: int) -> Command:
    """Return one edge in place of two."""
    if arriving.is_straight and leaving.is_straight:
        return evolve(arriving, end=leaving.end)
    if arriving.arc is not None and _are_on_one_ellipse(arriving, leaving):
        is_large = _sweep_of(arriving) + _sweep_of(leaving) > _HALF_TURN
        return evolve(
            arriving, end=leaving.end, arc=arriving.arc._replace(is_large=float(is_large))
        )
    # If the two were cut from one curve, this is the share at which they were cut.
    back = abs(arriving.curves[-1][2] - arriving.end) * len(arriving.curves)
    forward = abs(leaving.curves[0][1] - leaving.start) * len(leaving.curves)
    first_reach = (arriving.curves[0][1] - arriving.start) * len(arriving.curves)
    last_reach = (leaving.curves[-1][2] - leaving.end) * len(leaving.curves)
    if back and forward:
        share = clamp(back / (back + forward), _LEAST_SHARE, 1 - _LEAST_SHARE)
        first_reach /= share
        last_reach /= 1 - share
    controls = (
        arriving.start + rounded(first_reach, decimals + 1),
        leaving.end + rounded(last_reach, decimals + 1),
    )
    if arriving.kind == "C":
        return evolve(arriving, end=leaving.end, controls=controls)
    return Command(arriving.in_own_case("C"), leaving.end, controls)


def _are_on_one_ellipse(first: Command, second: Command) -> bool:
    if first.arc is None or second.arc is None or not (_sweep_of(first) and _sweep_of(second)):
        return False
    is_alike = first.arc._replace(is_large=0) == second.arc._replace(is_large=0)
    apart = abs(first.measured_arc().center - second.measured_arc().center)
    return is_alike and bool(apart <= first.arc.radius_x * _RADIUS_TOLERANCE)
