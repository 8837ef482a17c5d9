"""Writes outlines as Lottie's ellipses `el`, rectangles `rc` and paths `sh`."""

import math

from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.outlines import Subpath
from funfair.models.animation.vector.edges import Edge, StillEdge, written_primitive
from funfair.models.animation.vector.lottie_keys import Json, KeyWriter, still, tidy
from funfair.models.animation.vector.node import VectorNode

_CLOCKWISE = 1


def edge_items(node: VectorNode, edge: Edge, keys: KeyWriter) -> list[Json]:
    """Return the items that give all of a node's outline, in the fewest words."""
    left, top, right, bottom = node.box
    box = {
        "d": _CLOCKWISE,
        "p": still(tidy((left + right) / 2), tidy((top + bottom) / 2)),
        "s": still(tidy(right - left), tidy(bottom - top)),
    }
    match written_primitive(node):
        case Primitive.CIRCLE | Primitive.ELLIPSE:
            return [{"ty": "el", **box}]
        case Primitive.RECTANGLE:
            return [{"ty": "rc", **box, "r": still(node.shape.corner_radius)}]
    return path_items(edge, keys, node.decimals)


def path_items(edge: Edge, keys: KeyWriter, decimals: int) -> list[Json]:
    """Return a path for each subpath of an edge."""
    if isinstance(edge, StillEdge):
        return [still_path(subpath, decimals) for subpath in edge.subpaths]
    coordinates = keys.property(edge.channel)
    if not coordinates["a"]:
        return [still_path(subpath, decimals) for subpath in edge.subpaths_of(coordinates["k"])]
    keyframes_by_time = []
    for keyframe in coordinates["k"]:
        subpaths = edge.subpaths_of(keyframe["s"])
        keys.film.report()
        keyframes_by_time.append([keyframe | {"s": [_path(part, decimals)]} for part in subpaths])
    return [
        {"ty": "sh", "ks": {"a": 1, "k": list(keyframes)}}
        for keyframes in zip(*keyframes_by_time, strict=True)
    ]


def still_path(subpath: Subpath, decimals: int) -> Json:
    """Return a path that never changes."""
    return {"ty": "sh", "ks": {"a": 0, "k": _path(subpath, decimals)}}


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
