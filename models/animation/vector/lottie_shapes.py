"""Writes a node's outline and paints as Lottie's shapes.

Each item has a type `ty`: a group `gr` with its transform `tr`; an ellipse `el`, a rectangle `rc`
or a path `sh`; a fill `fl`, a stroke `st`, or either as a gradient, `gf` and `gs`; a trim `tm`.
"""

import math
from collections.abc import Callable, Sequence

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.animated_paint import (
    COLOR_TOLERANCE,
    AnimatedPaint,
    opacity_of,
    rgb_of,
)
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.node import VectorNode

PERCENT = 100

# Lottie's numbers for its options.
_CLOCKWISE = 1
_MITRE = 1
_ROUND = 2
_NONZERO_FILL_RULE = 1
_TRIM_IN_SEQUENCE = 2
_LINEAR = 1
_RADIAL = 2

_MITRE_LIMIT = 4
_SQUASH_TOLERANCE = 0.01
_STOP_PLACES = 1000  # a stop is written with three decimals


def shapes_of(node: VectorNode, keys: KeyWriter, opacity: Json) -> list[Json]:
    """Return a shape layer's items, each at an opacity. In Lottie, the first is on top."""
    edge = _edge(node)
    groups = []
    strokes = [_stroke(node, stroke, keys) for stroke in node.strokes()]
    if strokes and node.has_draw_effect:  # in a group of their own, or the fill would be trimmed
        groups.append(_group([*edge, _trim(node, keys), *strokes], opacity=opacity))
        strokes = []
    fills = []
    radial_groups = []
    for fill in node.fills():
        item = _paint(node, fill, keys, "gf" if fill.kind else "fl") | {"r": _NONZERO_FILL_RULE}
        if fill.kind is RadialGradient:
            radial_groups.append(_squashed(fill, edge, item, keys, opacity))
        else:
            fills.append(item)
    if strokes or fills:
        groups.append(_group([*edge, *strokes, *fills], opacity=opacity))
    return groups + radial_groups if edge else []


def _group(items: list[Json], scale: Json | None = None, opacity: Json | None = None) -> Json:
    transform = {
        "ty": "tr",
        "a": still(0, 0),
        "p": still(0, 0),
        "s": scale or still(PERCENT, PERCENT),
        "r": still(0),
        "o": opacity or still(PERCENT),
    }
    return {"ty": "gr", "it": [*items, transform]}


def _edge(node: VectorNode) -> list[Json]:
    """Return the items that give a node's outline."""
    left, top, right, bottom = node.box
    # Players differ on where a rectangle's edge begins, which shows while it is being drawn.
    if left < right and top < bottom and not node.has_draw_effect:
        box = {
            "d": _CLOCKWISE,
            "p": still(tidy((left + right) / 2), tidy((top + bottom) / 2)),
            "s": still(tidy(right - left), tidy(bottom - top)),
        }
        if node.shape.PRIMITIVE in (Primitive.CIRCLE, Primitive.ELLIPSE):
            return [{"ty": "el", **box}]
        if node.shape.PRIMITIVE is Primitive.RECTANGLE:
            return [{"ty": "rc", **box, "r": still(node.shape.corner_radius)}]
    return [
        {"ty": "sh", "ks": {"a": 0, "k": _path(subpath, node.decimals)}}
        for subpath in node.written_outline.subpaths
    ]


def _path(subpath: Subpath, decimals: int) -> Json:
    """Return a subpath as its vertices, and the tangents into and out of each."""
    vertices = []
    tangents_in = [0j]
    tangents_out = []
    for start, first_control, second_control, end in subpath.curves:
        vertices.append(start)
        tangents_out.append(first_control - start)
        tangents_in.append(second_control - end)
    if subpath.is_closed and abs(subpath.start - subpath.end) < math.pow(10, -decimals):
        tangents_in[0] = tangents_in.pop()  # the last curve arrives at the first vertex
    else:
        vertices.append(subpath.end)
        tangents_out.append(0j)

    def pairs(points: list[complex]) -> list[list[float]]:
        return [[tidy(point.real, decimals), tidy(point.imag, decimals)] for point in points]

    return {
        "c": subpath.is_closed,
        "v": pairs(vertices),
        "i": pairs(tangents_in),
        "o": pairs(tangents_out),
    }


def _trim(node: VectorNode, keys: KeyWriter) -> Json:
    """Return the item that cuts an outline off where its `Draw` has got to."""
    length = max(sum(node.written_outline.lengths), 1)
    tolerance = PERCENT * node.inner_tolerance / length
    end = keys.property(node.channel(["drawn"], lambda share: (share * PERCENT,), tolerance))
    return {"ty": "tm", "s": still(0), "e": end, "o": still(0), "m": _TRIM_IN_SEQUENCE}


def _stroke(node: VectorNode, stroke: AnimatedPaint, keys: KeyWriter) -> Json:
    join = _MITRE if node.shape.initial("join") == "miter" else _ROUND
    pen = {"w": still(node.border), "lc": _ROUND, "lj": join, "ml": _MITRE_LIMIT}
    return _paint(node, stroke, keys, "gs" if stroke.kind else "st") | pen


def _paint(node: VectorNode, animated: AnimatedPaint, keys: KeyWriter, item_type: str) -> Json:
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


def _squashed(
    fill: AnimatedPaint, edge: list[Json], item: Json, keys: KeyWriter, opacity: Json
) -> Json:
    """Lottie's radial gradients are round: stretch the edge, fill it, and squash the two back."""

    def scale(power: int) -> Json:
        def encode(paint: Paint) -> Values:
            return PERCENT, PERCENT * math.pow(fill.squash(paint), power)

        return keys.property(Channel([fill.track], encode, _SQUASH_TOLERANCE))

    stretched_edge = _group(edge, scale=scale(-1))
    return _group([stretched_edge, item], scale=scale(1), opacity=opacity)
