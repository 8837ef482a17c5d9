"""Writes an element's outline and paints as Lottie's shapes."""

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

_MITRE = 1
_ROUND = 2
_MITRE_LIMIT = 4
_NONZERO = 1
_IN_SEQUENCE = 2
_LINEAR = 1
_RADIAL = 2
_SQUASH_TOLERANCE = 0.01
_STOP_PLACES = 1000  # a stop is written with three decimals


def shapes_of(node: VectorNode, keys: KeyWriter, opacity: Json) -> list[Json]:
    """Return a shape layer's items, each at an opacity. In Lottie, the first is on top."""
    edge = _edge(node)
    groups = []
    strokes = [_stroke(node, coat, keys) for coat in node.strokes()]
    if strokes and "drawn" in node.element.tracks:
        tolerance = PERCENT * node.inner_tolerance / max(sum(node.written_outline.lengths), 1)
        end = keys.property(node.channel("drawn", lambda it: (it * PERCENT,), tolerance))
        trim = {"ty": "tm", "s": still(0), "e": end, "o": still(0), "m": _IN_SEQUENCE}
        groups.append(_group([*edge, trim, *strokes]))
        strokes = []
    fills = []
    squashed = []
    for coat in node.fills():
        fill = _paint(node, coat, keys, "gf" if coat.kind else "fl") | {"r": _NONZERO}
        if coat.kind is RadialGradient:
            squashed.append(_squashed(coat, edge, fill, keys))
        else:
            fills.append(fill)
    plain = [_group([*edge, *strokes, *fills])] if strokes or fills else []
    groups = [*groups, *plain, *squashed] if edge else []
    for group in groups:
        group["it"][-1]["o"] = opacity
    return groups


def _group(items: list[Json], scale: Json | None = None) -> Json:
    placement = {"a": still(0, 0), "p": still(0, 0), "s": scale or still(PERCENT, PERCENT)}
    return {
        "ty": "gr",
        "it": [*items, {"ty": "tr", **placement, "r": still(0), "o": still(PERCENT)}],
    }


def _edge(node: VectorNode) -> list[Json]:
    shape = node.element.shape
    decimals = node.decimals
    left, top, right, bottom = node.box
    box = {
        "d": 1,
        "p": still(tidy((left + right) / 2), tidy((top + bottom) / 2)),
        "s": still(tidy(right - left), tidy(bottom - top)),
    }
    # Players differ on where a rectangle's edge begins, which shows while it is being drawn.
    if left < right and top < bottom and "drawn" not in node.element.tracks:
        if shape.PRIMITIVE in (Primitive.CIRCLE, Primitive.ELLIPSE):
            return [{"ty": "el", **box}]
        if shape.PRIMITIVE is Primitive.RECTANGLE:
            return [{"ty": "rc", **box, "r": still(shape.corner_radius)}]
    paths = (_path(subpath, decimals) for subpath in node.written_outline.subpaths)
    return [{"ty": "sh", "ks": {"a": 0, "k": path}} for path in paths]


def _path(subpath: Subpath, decimals: int) -> Json:
    curves = subpath.curves
    corners = [*(curve[0] for curve in curves), curves[-1][3]]
    leaving = [*(curve[1] - curve[0] for curve in curves), 0j]
    arriving = [0j, *(curve[2] - curve[3] for curve in curves)]
    if subpath.is_closed and abs(corners[0] - corners[-1]) < math.pow(10, -decimals):
        del corners[-1], leaving[-1]
        arriving[0] = arriving.pop()
    lists = {"v": corners, "i": arriving, "o": leaving}
    return {"c": subpath.is_closed} | {
        name: [[tidy(it.real, decimals), tidy(it.imag, decimals)] for it in points]
        for name, points in lists.items()
    }


def _stroke(node: VectorNode, coat: AnimatedPaint, keys: KeyWriter) -> Json:
    join = _MITRE if node.element.shape.PRIMITIVE.has_mitred_corners else _ROUND
    pen = {"w": still(node.border), "lc": _ROUND, "lj": join, "ml": _MITRE_LIMIT}
    return _paint(node, coat, keys, "gs" if coat.kind else "st") | pen


def _paint(node: VectorNode, coat: AnimatedPaint, keys: KeyWriter, kind: str) -> Json:
    def channel(encode: Callable[[Paint], Values], tolerance: float = COLOR_TOLERANCE) -> Json:
        return keys.property(Channel([coat.track], encode, tolerance))

    def ends(paint: Paint) -> Values:
        """A pen can't be squashed, so a border's radial gradient is a circle."""
        x, y, to_x, to_y = coat.ends(paint)
        squash = coat.squash(paint) if kind == "gs" else 1
        return x, y * squash, x + (to_x - x) * math.sqrt(squash), to_y * squash

    def stops(paint: Paint) -> Values:
        colors = [(at, coat.color(paint, offset)) for at, offset in _spaced(coat.offsets)]
        alphas = (
            () if coat.is_solid else (it for at, color in colors for it in (at, opacity_of(color)))
        )
        return *(it for at, color in colors for it in (at, *rgb_of(color))), *alphas

    opacity = channel(lambda it: (coat.opacity(it) * PERCENT,), COLOR_TOLERANCE * PERCENT)
    if coat.kind is None:
        return {"ty": kind, "c": channel(lambda it: (*rgb_of(coat.color(it)), 1)), "o": opacity}
    return {
        "ty": kind,
        "o": opacity,
        "t": _RADIAL if coat.kind is RadialGradient else _LINEAR,
        "s": channel(lambda it: ends(it)[:2], node.inner_tolerance),
        "e": channel(lambda it: ends(it)[2:], node.inner_tolerance),
        "h": still(0),
        "a": still(0),
        "g": {"p": len(coat.offsets), "k": channel(stops)},
    }


def _spaced(offsets: Sequence[float]) -> list[tuple[float, float]]:
    """Return each offset after a place of its own: rlottie muddles the alphas of two in one."""
    places: list[int] = []
    for number, offset in enumerate(offsets):
        earliest = places[-1] + 1 if places else 0
        latest = _STOP_PLACES - (len(offsets) - 1 - number)
        places.append(max(min(max(round(offset * _STOP_PLACES), earliest), latest), 0))
    return [(place / _STOP_PLACES, offset) for place, offset in zip(places, offsets, strict=True)]


def _squashed(coat: AnimatedPaint, edge: list[Json], fill: Json, keys: KeyWriter) -> Json:
    """Lottie's radial gradients are round: stretch the edge, fill it, and squash the two back."""

    def scale(power: int) -> Json:
        def encode(paint: Paint) -> Values:
            return PERCENT, PERCENT * math.pow(coat.squash(paint), power)

        return keys.property(Channel([coat.track], encode, _SQUASH_TOLERANCE))

    return _group([_group(edge, scale(-1)), fill], scale(1))
