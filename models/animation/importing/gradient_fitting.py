"""Says an SVG's gradient in shares of a shape's box, as the language does."""

import math

from funfair.models.animation.importing.areas import middle_of, size_of
from funfair.models.animation.importing.matrices import factors_of
from funfair.models.animation.importing.notes import UnsayableError
from funfair.models.animation.importing.rounding import rounded_angle, rounded_factor
from funfair.models.animation.importing.shadings import Shading, SvgPaint
from funfair.models.animation.importing.stops import color_of_stop, unrolled, written_stops
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.gradients import LinearGradient, RadialGradient
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.boxes import corners
from funfair.models.geometry import Point
from funfair.models.i18n.translation import tr
from funfair.models.text.values import MAX_COORDINATE

_SHARE_DECIMALS = 3
_MOST_DECIMALS = 9
_REPEATS = ("repeat", "reflect")
_NEARLY = 1e-6
_FARTHEST_FOCUS = 0.99
# Editors put a focus on the circle itself, and then round it to just outside.
_ON_THE_CIRCLE = 1.02


def fitted(paint: SvgPaint, to_shape: Affine, box: Bounds) -> Paint:
    """Return a paint for a shape's box. Raises `UnsayableError`.

    Args:
        paint: The paint, in the SVG element's coordinates.
        to_shape: From those coordinates to the ones that the box is in.
        box: What the language will lay a gradient over.
    """
    if not isinstance(paint, Shading):
        return paint
    matrix = paint.matrix.within(to_shape)
    inward = matrix.inverse()
    if inward is None or min(size_of(box)) <= 0:
        return color_of_stop(paint.stops[-1])
    reached = [inward.map(corner) for corner in corners(box)]
    if paint.focus is None:
        return _linear(paint, inward, [x for x, _ in reached], box)
    return _radial(paint, paint.focus, matrix, reached, box)


def _linear(shading: Shading, inward: Affine, reached: list[float], box: Bounds) -> Paint:
    """A skew slants the bands, so the line is made afresh: across them, through the middle."""
    stops = list(shading.stops)
    runs = range(1)
    if shading.spread in _REPEATS:
        first = math.floor(min(reached) + _NEARLY)
        runs = range(first, max(math.ceil(max(reached) - _NEARLY), first + 1))
        stops = unrolled(stops, runs, reflects=shading.spread == "reflect")
    slope = complex(inward.a, inward.c)
    one_run = slope / abs(slope) ** 2
    middle = middle_of(box)
    offset_of_middle, _ = inward.map(middle)
    start = complex(*middle) + one_run * (runs.start - offset_of_middle)
    length = max(abs(one_run) * len(runs), max(size_of(box)) * _NEARLY)
    end = start + slope / abs(slope) * length
    decimals = _decimals(length, box)
    return LinearGradient(
        start=_shares((start.real, start.imag), box, decimals),
        end=_shares((end.real, end.imag), box, decimals),
        stops=written_stops(stops),
    )


def _radial(
    shading: Shading, focus: Point, matrix: Affine, reached: list[Point], box: Bounds
) -> Paint:
    origin = complex(*focus)
    if abs(origin) > _ON_THE_CIRCLE:
        raise UnsayableError(tr("a gradient whose focus is outside it"))
    if abs(origin) > _FARTHEST_FOCUS:
        origin *= _FARTHEST_FOCUS / abs(origin)
    stops = list(shading.stops)
    runs = 1
    if shading.spread in _REPEATS:
        furthest = max(_radial_offset(complex(*point), origin) for point in reached)
        runs = max(math.ceil(furthest - _NEARLY), 1)
        stops = unrolled(stops, range(runs), reflects=shading.spread == "reflect")
    centre = origin - origin * runs  # each further circle is larger, and further from the focus
    ellipse = factors_of(matrix)
    width, height = size_of(box)
    across = ellipse.across * runs
    down = abs(ellipse.down) * runs
    decimals = _decimals(min(across, down), box)
    centre_shares = _shares(matrix.map((centre.real, centre.imag)), box, decimals)
    focus_shares = _shares(matrix.map((origin.real, origin.imag)), box, decimals)
    return RadialGradient(
        centre=centre_shares,
        radii=(_in_range(rounded_factor(across / width)), _in_range(rounded_factor(down / height))),
        angle=0 if ellipse.is_even else rounded_angle(ellipse.last_turn),
        focus=None if focus_shares == centre_shares else focus_shares,
        stops=written_stops(stops),
    )


def _radial_offset(point: complex, focus: complex) -> float:
    """Return how many times further a point is from the focus than the unit circle is, that way."""
    way = point - focus
    along = (way * focus.conjugate()).real
    room = 1 - abs(focus) ** 2
    return (along + math.sqrt(along * along + room * abs(way) ** 2)) / room


def _decimals(length: float, box: Bounds) -> int:
    """Return how finely to write shares: a gradient that is short for its box needs more."""
    shortness = math.log10(max(size_of(box)) / length) if length else _MOST_DECIMALS
    return min(_SHARE_DECIMALS + max(round(shortness), 0), _MOST_DECIMALS)


def _shares(point: Point, box: Bounds, decimals: int) -> Point:
    left, top, right, bottom = box
    across = (point[0] - left) / (right - left)
    down = (point[1] - top) / (bottom - top)
    return _in_range(round(across, decimals)), _in_range(round(down, decimals))


def _in_range(share: float) -> float:
    if not abs(share) * 100 < MAX_COORDINATE:
        raise UnsayableError(tr("a gradient that is far larger than itself"))
    return share
