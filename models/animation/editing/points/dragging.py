"""The path that results from dragging a point or a handle. No command changes its kind."""

from attrs import evolve

from funfair.models.animation.editing.points.commands import rounded
from funfair.models.animation.editing.points.editable_path import Arm, Control, EditablePath, Node


def with_node_at(path: EditablePath, node: Node, place: complex, decimals: int) -> EditablePath:
    """Return a path with a point in another place. Its handles go with it."""
    offset = _offset_to(place, path.place_of(node), decimals)
    if not offset:
        return path
    change = _PathChange(path, decimals)
    change.shift_node(node, offset)
    arms = path.arms_of(node)
    # A quadratic curve's handle is the next point's too, so it comes along only if it must.
    joins_curves = path.is_smooth(node) and all(change.kind_of(arm) in "CQ" for arm in arms)
    for arm in arms:
        if change.kind_of(arm) == "C" or joins_curves:
            change.put_tip(arm, arm.tip(path.commands) + offset)
    for arm in arms:
        if change.kind_of(arm) == "Q" and joins_curves:
            change.keep_smooth(_far_arm(arm))
        elif path.commands[arm.edge].is_straight:
            change.line_up_with(arm)
            change.line_up_with(_far_arm(arm))
    return change.result()


def with_control_at(
    path: EditablePath, control: Control, place: complex, decimals: int, is_free: bool = False
) -> EditablePath:
    """Return a path with a handle in another place. A smooth point stays so, unless `is_free`."""
    change = _PathChange(path, decimals)
    arms = path.arms_holding(control)
    old_place = path.place_of(control)
    if not is_free and change.kind_of(arms[0]) == "C":
        place = change.kept_in_line(arms[0], place)
    offset = _offset_to(place, old_place, decimals)
    if not offset:
        return path
    change.put_tip(arms[0], old_place + offset)
    if not is_free:
        for arm in arms:
            change.keep_smooth(arm)
    return change.result()


def _offset_to(place: complex, old_place: complex, decimals: int) -> complex:
    """Return the way to a rounded place. A coordinate that has hardly changed is left as it is."""
    least = 10**-decimals / 2
    wanted = place - old_place
    offset = rounded(place, decimals) - old_place
    across = offset.real if abs(wanted.real) >= least else 0
    down = offset.imag if abs(wanted.imag) >= least else 0
    return complex(across, down)


def _far_arm(arm: Arm) -> Arm:
    """Return the arm at the other end of the same edge."""
    return Arm(arm.edge, not arm.is_leaving)


class _PathChange:
    """The commands of a path as they are being changed, beside the path as it was."""

    def __init__(self, path: EditablePath, decimals: int) -> None:
        self._path = path
        self._commands = list(path.commands)
        self._decimals = decimals + 1  # so that rounding leaves a smooth point smooth

    def result(self) -> EditablePath:
        """Return the changed path."""
        return EditablePath(self._commands)

    def kind_of(self, arm: Arm) -> str:
        """Return the kind of command that an arm is on."""
        return self._commands[arm.edge].kind

    def shift_node(self, node: Node, offset: complex) -> None:
        """Move a point, and the last point of its subpath if that is one with it."""
        commands = self._commands
        for index in {node.command, node.arriving}:
            if index is not None:
                commands[index] = evolve(commands[index], end=commands[index].end + offset)
        if node.leaving is not None:
            start = commands[node.command].end
            commands[node.leaving] = evolve(commands[node.leaving], start=start)

    def put_tip(self, arm: Arm, place: complex) -> None:
        """Move the handle of an arm that is on a curve."""
        command = self._commands[arm.edge]
        controls = list(command.controls)
        controls[arm.control(self._commands).slot] = place
        self._commands[arm.edge] = evolve(command, controls=tuple(controls))

    def kept_in_line(self, arm: Arm, place: complex) -> complex:
        """Return a place for a handle. Where a line runs smoothly into it, it stays on the line."""
        opposite = self._smooth_opposite(arm)
        if opposite is None or not self._commands[opposite.edge].is_straight:
            return place
        pivot = self._place_of_node(arm)
        reach = self._path.reach_of(arm)
        return pivot + reach * max(((place - pivot) / reach).real, 0)

    def line_up_with(self, line: Arm) -> None:
        """Turn the cubic curve's handle that a line, which has turned, runs smoothly into."""
        opposite = self._smooth_opposite(line)
        if opposite is not None and self.kind_of(opposite) == "C":
            self._swing(opposite, line)

    def keep_smooth(self, turned: Arm) -> None:
        """Keep a point smooth, if it was, now that one of its handles has moved.

        The opposite handle swings round. Where that would only put a corner in the next point, as
        in a chain of quadratic curves, the point slides to stay between its handles.
        """
        opposite = self._smooth_opposite(turned)
        if opposite is None:
            return
        kind = self.kind_of(opposite)
        if kind == "C" or (kind == "Q" and self._smooth_opposite(_far_arm(opposite)) is None):
            self._swing(opposite, turned)
        elif "Q" in (kind, self.kind_of(turned)):
            self._slide(turned, opposite)

    def _smooth_opposite(self, arm: Arm) -> Arm | None:
        """Return the other arm of an arm's node, if that node was smooth."""
        node = self._path.node_at(arm)
        if not self._path.is_smooth(node):
            return None
        return next(other for other in self._path.arms_of(node) if other != arm)

    def _place_of_node(self, arm: Arm) -> complex:
        return self._commands[self._path.node_at(arm).command].end

    def _is_mirrored(self, first: Arm, second: Arm) -> bool:
        """Return whether S or T makes one arm the mirror image of the other."""
        leaving, arriving = (first, second) if first.is_leaving else (second, first)
        is_short_form = self._commands[leaving.edge].letter in "SsTt"
        return is_short_form and self.kind_of(leaving) == self.kind_of(arriving)

    def _swing(self, arm: Arm, turned: Arm) -> None:
        pivot = self._place_of_node(arm)
        reach = turned.tip(self._commands) - pivot
        if self._is_mirrored(arm, turned):
            self.put_tip(arm, pivot - reach)
        elif reach:
            turn = reach / self._path.reach_of(turned)  # multiplying by this turns and stretches
            place = pivot + self._path.reach_of(arm) * turn / abs(turn)
            old_place = arm.tip(self._commands)
            self.put_tip(arm, old_place + _offset_to(place, old_place, self._decimals))

    def _slide(self, turned: Arm, opposite: Arm) -> None:
        near = abs(self._path.reach_of(turned))
        far = abs(self._path.reach_of(opposite))
        tip = turned.tip(self._commands)
        place = tip + (opposite.tip(self._commands) - tip) * near / (near + far)
        if not self._is_mirrored(turned, opposite):
            place = rounded(place, self._decimals)
        self.shift_node(self._path.node_at(turned), place - self._place_of_node(turned))
