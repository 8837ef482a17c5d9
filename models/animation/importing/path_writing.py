"""Writes contours as path data, in rounded numbers and within the length that a `Path` may be."""

import math
from collections.abc import Iterator, Sequence

from svg.path import Arc, CubicBezier, Line, QuadraticBezier

from funfair.models.animation.importing.contours import Contour, Segment, arc_or_line, points_of
from funfair.models.animation.importing.rounding import Rounding, rounded_angle
from funfair.models.animation.values.path_data import MAX_PATH_CHARACTERS, curves_of
from funfair.models.text.values import COORDINATE

_LETTERS: dict[type, str] = {Line: "L", QuadraticBezier: "Q", CubicBezier: "C"}
# An arc that rounding would move by more steps than this is written another way.
_MOST_STEPS_ASTRAY = 2
_SAFE_DEGREES = 90
_FULL_CIRCLE = 360


def path_data(contour: Contour, origin: complex, rounding: Rounding) -> str:
    """Return one contour's commands, measured from an origin."""
    writer = _Writer(origin, rounding)
    commands = [writer.command("M", [contour.segments[0].start])]
    for segment in contour.segments[:-1] if contour.is_closed else contour.segments:
        commands += writer.commands(segment)
    if contour.is_closed:
        if len(commands) > 1 and commands[-1] == "L" + commands[0][1:]:  # Z draws that line
            commands.pop()
        commands.append("Z")
    return " ".join(commands)


def batches(
    contours: Sequence[Contour], lengths: Sequence[int], is_filled: bool
) -> list[list[int]] | None:
    """Share out contours, by index, among as few paths as will hold them; None if none will.

    Contours whose boxes overlap may be one another's holes, so those of a fill stay together.
    """
    indexes = list(range(len(contours)))
    if sum(lengths) + len(lengths) <= MAX_PATH_CHARACTERS:
        return [indexes]
    clusters = _clusters(contours, indexes) if is_filled else [[index] for index in indexes]
    filled: list[list[int]] = []
    room = 0
    for cluster in clusters:
        length = sum(lengths[index] + 1 for index in cluster)
        if length > MAX_PATH_CHARACTERS:
            return None
        if length > room:
            filled.append([])
            room = MAX_PATH_CHARACTERS
        filled[-1] += cluster
        room -= length
    return [sorted(batch) for batch in filled]


def _clusters(contours: Sequence[Contour], indexes: list[int]) -> list[list[int]]:
    """Split contours wherever a gap runs right across them, then down, and then both again."""
    clusters = [indexes]
    for axis in (1, 0, 1, 0):
        clusters = [run for cluster in clusters for run in _runs(contours, cluster, axis)]
    return clusters


def _runs(contours: Sequence[Contour], indexes: list[int], axis: int) -> list[list[int]]:
    runs: list[list[int]] = []
    reach = -math.inf
    for index in sorted(indexes, key=lambda index: contours[index].box[axis]):
        box = contours[index].box
        if box[axis] > reach:
            runs.append([])
        runs[-1].append(index)
        reach = max(reach, box[axis + 2])
    return runs


class _Writer:
    def __init__(self, origin: complex, rounding: Rounding) -> None:
        self._origin = origin
        self._rounding = rounding

    def command(self, letter: str, points: Sequence[complex]) -> str:
        words = [letter]
        for point in map(self._placed, points):
            words += [COORDINATE.format(point.real), COORDINATE.format(point.imag)]
        return " ".join(words)

    def commands(self, segment: Segment) -> list[str]:
        if not isinstance(segment, Arc):
            return [self.command(_LETTERS[type(segment)], points_of(segment))]
        if whole := self._arc_command(segment):
            return [whole]
        pieces = [self._arc_command(piece) for piece in _pieces_of(segment)]
        if all(pieces):
            return pieces
        return [self.command("C", curve[1:]) for curve in curves_of(segment)]

    def _placed(self, point: complex) -> complex:
        moved = point - self._origin
        return complex(*self._rounding.point((moved.real, moved.imag)))

    def _arc_command(self, arc: Segment) -> str:
        """Return an arc's command; nothing if rounding would move it, as it may a half circle.

        A radius that is a step too short is made up by whoever draws it, which often mends that.
        """
        if not isinstance(arc, Arc):
            return ""
        radii = arc.radius * arc.radius_scale
        start = self._placed(arc.start)
        end = self._placed(arc.end)
        for shortening in (0, self._rounding.step):
            across, down = self._rounding.point((radii.real - shortening, radii.imag - shortening))
            turn = 0 if across == down else rounded_angle(arc.rotation)
            written = arc_or_line(start, complex(across, down), turn, (arc.arc, arc.sweep), end)
            if min(across, down) > 0 and self._is_true(written, arc):
                flags = ["1" if flag else "0" for flag in (arc.arc, arc.sweep)]
                numbers = [COORDINATE.format(number) for number in (across, down, turn)]
                return self.command(" ".join(["A", *numbers, *flags]), [arc.end])
        return ""

    def _is_true(self, written: Segment, arc: Segment) -> bool:
        tolerance = _MOST_STEPS_ASTRAY * self._rounding.step
        return all(
            abs(written.point(share) + self._origin - arc.point(share)) <= tolerance
            for share in (1 / 4, 1 / 2, 3 / 4)
        )


def _pieces_of(arc: Segment) -> Iterator[Segment]:
    """Yield an arc as arcs that are short enough for rounding not to matter."""
    count = math.ceil(min(abs(arc.delta), _FULL_CIRCLE) / _SAFE_DEGREES)
    radii = arc.radius * arc.radius_scale
    for number in range(count):
        start = arc.point(number / count)
        end = arc.point((number + 1) / count)
        yield arc_or_line(start, radii, arc.rotation, (False, arc.sweep), end)
