"""Writes colours and gradients as Lottie's fills and strokes."""

import math
from collections.abc import Callable, Sequence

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
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still
from funfair.models.animation.vector.node import VectorNode

# Lottie's numbers for its options.
_LINEAR = 1
_RADIAL = 2

_SQUASH_TOLERANCE = 0.01
_STOP_PLACES = 1000  # a stop is written with three decimals


def paint_item(node: VectorNode, animated: AnimatedPaint, keys: KeyWriter, item_type: str) -> Json:
    """Return a fill or a stroke. Each inner function encodes one property of a moment's paint."""

    def keyed(encode: Callable[[Paint], Values], tolerance: float) -> Json:
        return keys.property(Channel([animated.track], encode, tolerance))

    def opacity(paint: Paint) -> Values:
        return (animated.opacity(paint) * PERCENT,)

    def color(paint: Paint) -> Values:
        return *rgb_of(animated.color(paint)), 1

    def ends(paint: Paint) -> Values:
        """A pen can't be squashed, so a border's radial gradient is a circle."""
        x, y, to_x, to_y = animated.ends(paint)
        squash = animated.squash(paint) if item_type == "gs" else 1
        return x, y * squash, x + (to_x - x) * math.sqrt(squash), to_y * squash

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
        "s": keyed(lambda paint: ends(paint)[:2], node.inner_tolerance),
        "e": keyed(lambda paint: ends(paint)[2:], node.inner_tolerance),
        "h": still(0),
        "a": still(0),
        "g": {"p": len(animated.offsets), "k": keyed(stops, COLOR_TOLERANCE)},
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
    """Lottie's radial gradients are round: stretch the edge, fill it, and squash the two back."""

    def scale(power: int) -> Json:
        def encode(paint: Paint) -> Values:
            return PERCENT, PERCENT * math.pow(fill.squash(paint), power)

        return keys.property(Channel([fill.track], encode, _SQUASH_TOLERANCE))

    stretched_edge = group(edge, scale=scale(-1))
    return group([stretched_edge, item], scale=scale(1), opacity=opacity)
