"""Writes a node's outline and paints as Lottie's shapes.

Each item has a type `ty`: a group `gr` with its transform `tr`; an ellipse `el`, a rectangle `rc`
or a path `sh`; a fill `fl`, a stroke `st`, or either as a gradient, `gf` and `gs`; a trim `tm`.
"""

import math

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.gradients import RadialGradient
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.vector.animated_paint import (
    AnimatedPaint,
)
from funfair.models.animation.vector.lottie_groups import PERCENT, group
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.lottie_paints import paint_item, squashed
from funfair.models.animation.vector.node import VectorNode

# Lottie's numbers for its options.
_CLOCKWISE = 1
_MITRE = 1
_ROUND = 2
_NONZERO_FILL_RULE = 1
_TRIM_IN_SEQUENCE = 2

_MITRE_LIMIT = 4


def shapes_of(node: VectorNode, keys: KeyWriter, opacity: Json) -> list[Json]:
    """Return a shape layer's items, each at an opacity. In Lottie, the first is on top."""
    edge = _edge(node)
    groups = []
    strokes = [_stroke(node, stroke, keys) for stroke in node.strokes()]
    if strokes and node.has_draw_effect:  # in a group of their own, or the fill would be trimmed
        groups.append(group([*edge, _trim(node, keys), *strokes], opacity=opacity))
        strokes = []
    fills = []
    radial_groups = []
    for fill in node.fills():
        item = paint_item(node, fill, keys, "gf" if fill.kind else "fl") | {"r": _NONZERO_FILL_RULE}
        if fill.kind is RadialGradient:
            radial_groups.append(squashed(fill, edge, item, keys, opacity))
        else:
            fills.append(item)
    if strokes or fills:
        groups.append(group([*edge, *strokes, *fills], opacity=opacity))
    return groups + radial_groups if edge else []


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
    return paint_item(node, stroke, keys, "gs" if stroke.kind else "st") | pen
