"""Writes colours and gradients as Lottie's fills and strokes."""

import math
from collections.abc import Callable, Hashable, Sequence

from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.animated_paint import (
    COLOR_TOLERANCE,
    AnimatedPaint,
    opacity_of,
    rgb_of,
)
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.lottie_groups import PERCENT, group
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.piecewise import PiecewiseChannel

# Lottie's numbers for its options.
_LINEAR = 1
_RADIAL = 2

# The shape itself strays by these two: a share of the least scale, and degrees.
_SQUASH_TOLERANCE = 2e-4
_TURN_TOLERANCE = 0.01
_FOCUS_TOLERANCE = 0.1  # in hundredths of the radius, or in degrees
_QUARTER_TURN = 90
_STOP_PLACES = 1000  # a stop is written with three decimals


def paint_item(node: VectorNode, animated: AnimatedPaint, keys: KeyWriter, item_type: str) -> Json:
    """Return a fill or a stroke. Each inner function encodes one property of a moment's paint.

    An oval gradient can only be a fill, which must then be `squashed`.
    """

    def keyed(encode: Callable[[Paint], Values], tolerance: float) -> Json:
        return keys.property(Channel([animated.track], encode, tolerance))

    def laid_out(encode: Callable[[Paint], Values], tolerance: float) -> Json:
        return keys.property(animated.channel(encode, tolerance))

    def opacity(paint: Paint) -> Values:
        return (animated.opacity(paint) * PERCENT,)

    def color(paint: Paint) -> Values:
        return *rgb_of(animated.color(paint)), 1

    def stops(paint: Paint) -> Values:
        """Lottie lists each stop's place and colour, and then each one's place and alpha."""
        colors: list[float] = []
        alphas: list[float] = []
        for place, offset in zip(_spaced(animated.offsets), animated.offsets, strict=True):
            stop_color = animated.color(paint, offset)
            colors += [place, *rgb_of(stop_color)]
            alphas += [place, opacity_of(stop_color)]
        return tuple(colors if animated.is_solid else colors + alphas)

    keyed_opacity = laid_out(opacity, COLOR_TOLERANCE * PERCENT)
    if animated.kind is None:
        return {"ty": item_type, "c": keyed(color, COLOR_TOLERANCE), "o": keyed_opacity}
    return {
        "ty": item_type,
        "o": keyed_opacity,
        "t": _RADIAL if animated.kind is RadialGradient else _LINEAR,
        "s": laid_out(lambda paint: animated.ends(paint)[:2], node.inner_tolerance),
        "e": laid_out(lambda paint: animated.ends(paint)[2:], node.inner_tolerance),
        **_highlight(animated, keys),
        "g": {"p": len(animated.offsets), "k": keyed(stops, COLOR_TOLERANCE)},
    }


def _highlight(animated: AnimatedPaint, keys: KeyWriter) -> Json:
    """Return a radial gradient's focus: its distance `h` from the centre, and its angle `a`."""
    if not animated.has_focus:
        return {"h": still(0), "a": still(0)}

    def distance(paint: Paint) -> Values:
        return (PERCENT * abs(animated.focus(paint)),)

    def angle(paint: Paint) -> Values:
        focus = animated.focus(paint)
        return (math.degrees(math.atan2(tidy(focus.imag), tidy(focus.real))),)

    def piece_of(paint: Paint) -> Hashable:
        """From 179 to -179 degrees, or across the centre, the focus must leap and not swing."""
        (degrees,) = angle(paint)
        return animated.fixed_layout(paint), degrees // _QUARTER_TURN

    return {
        "h": keys.property(animated.channel(distance, _FOCUS_TOLERANCE)),
        "a": keys.property(PiecewiseChannel([animated.track], angle, _FOCUS_TOLERANCE, piece_of)),
    }


def _spaced(offsets: Sequence[float]) -> list[float]:
    """Return a place of its own for each stop: rlottie muddles the alphas of two in one place."""
    places: list[int] = []
    for number, offset in enumerate(offsets):
        stops_left = len(offsets) - 1 - number
        earliest = places[-1] + 1 if places else 0
        latest = _STOP_PLACES - stops_left
        place = max(round(offset * _STOP_PLACES), earliest)
        place = min(place, latest)
        places.append(max(place, 0))
    return [place / _STOP_PLACES for place in places]


def squashed(
    fill: AnimatedPaint, edge: list[Json], item: Json, keys: KeyWriter, opacity: Json
) -> Json:
    """Return a group that fills an edge with a radial gradient, which in Lottie is always round.

    For an oval, the edge is turned back and stretched; then it is filled, squashed and turned.
    """
    if not fill.is_oval:
        return group([*edge, item], opacity=opacity)

    def scale(power: int) -> Json:
        def encode(paint: Paint) -> Values:
            return PERCENT, PERCENT * math.pow(fill.squash(paint), power)

        least = min(min(encode(paint)) for paint in fill.paints)
        return keys.property(fill.channel(encode, least * _SQUASH_TOLERANCE))

    def rotation(sign: int) -> Json:
        def encode(paint: Paint) -> Values:
            return (sign * fill.turn(paint),)

        return keys.property(fill.channel(encode, _TURN_TOLERANCE))

    if fill.is_turned:
        edge = [group(edge, rotation=rotation(-1))]
    stretched_edge = group(edge, scale=scale(-1))
    return group([stretched_edge, item], scale=scale(1), opacity=opacity, rotation=rotation(1))
