"""Writes colours and gradients as Lottie's fills and strokes."""

import cmath
import math
from collections.abc import Callable, Sequence

from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.paints import Paint, mix_paints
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

# Lottie's numbers for its options.
_LINEAR = 1
_RADIAL = 2

# The shape itself strays by these two: a share of the least scale, and degrees.
_SQUASH_TOLERANCE = 2e-4
_TURN_TOLERANCE = 0.01
_FOCUS_TOLERANCE = 0.1  # in hundredths of the radius, or in degrees
_FULL_TURN = 360
_STOP_PLACES = 1000  # a stop is written with three decimals


def paint_item(node: VectorNode, animated: AnimatedPaint, keys: KeyWriter, item_type: str) -> Json:
    """Return a fill or a stroke. Each inner function encodes one property of a moment's paint.

    An oval gradient can only be a fill, which must then be `squashed`.
    """

    def keyed(encode: Callable[[Paint], Values], tolerance: float) -> Json:
        return keys.property(Channel([animated.track], encode, tolerance))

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

    keyed_opacity = keyed(opacity, COLOR_TOLERANCE * PERCENT)
    if animated.kind is None:
        return {"ty": item_type, "c": keyed(color, COLOR_TOLERANCE), "o": keyed_opacity}
    return {
        "ty": item_type,
        "o": keyed_opacity,
        "t": _RADIAL if animated.kind is RadialGradient else _LINEAR,
        "s": keyed(lambda paint: animated.ends(paint)[:2], node.inner_tolerance),
        "e": keyed(lambda paint: animated.ends(paint)[2:], node.inner_tolerance),
        **_highlight(animated, keys),
        "g": {"p": len(animated.offsets), "k": keyed(stops, COLOR_TOLERANCE)},
    }


def _highlight(animated: AnimatedPaint, keys: KeyWriter) -> Json:
    """Return a radial gradient's focus: its distance `h` from the centre, and its angle `a`."""
    if not animated.has_focus:
        return {"h": still(0), "a": still(0)}

    def distance(paint: Paint) -> Values:
        return (PERCENT * abs(animated.focus(paint)),)

    return {
        "h": keys.property(Channel([animated.track], distance, _FOCUS_TOLERANCE)),
        "a": keys.property(_FocusAngle(animated)),
    }


class _FocusAngle(Channel):
    """The direction of a gradient's focus, in degrees.

    Between keyframes at 179 and -179, a player would swing the focus the long way round. So within
    each change, the angle keeps within a half turn of the middle of that change.
    """

    def __init__(self, animated: AnimatedPaint) -> None:
        super().__init__([animated.track], lambda paint: (self._angle(paint),), _FOCUS_TOLERANCE)
        self._animated = animated

    def at(self, time: float) -> Values:
        (angle,) = super().at(time)
        change = self._animated.track.change_at(time)
        if change is None:
            return (angle,)
        middle = self._angle(mix_paints(change.origin, change.target, 1 / 2))
        return (tidy(angle + _FULL_TURN * round((middle - angle) / _FULL_TURN)),)

    def _angle(self, paint: Paint) -> float:
        return math.degrees(cmath.phase(self._animated.focus(paint)))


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
        return keys.property(Channel([fill.track], encode, least * _SQUASH_TOLERANCE))

    def rotation(sign: int) -> Json:
        def encode(paint: Paint) -> Values:
            return (sign * fill.turn(paint),)

        return keys.property(Channel([fill.track], encode, _TURN_TOLERANCE))

    if fill.is_turned:
        edge = [group(edge, rotation=rotation(-1))]
    stretched_edge = group(edge, scale=scale(-1))
    return group([stretched_edge, item], scale=scale(1), opacity=opacity, rotation=rotation(1))
