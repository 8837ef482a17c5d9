"""Writes the parts of an SVG `clipPath` or `mask`."""

import math

from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.path_data import path_data_of
from funfair.models.animation.vector.boxes import grown
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.clips.clip_node import STIRRING_A_FRAME, ClipNode
from funfair.models.animation.vector.film import VectorFilm
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.svg_keys import number, numbers, tag
from funfair.models.animation.vector.track_ranges import still_until

_MARGIN = 2  # in exported pixels, for smoothed edges


def still_paths(mask: VectorNode, window: Window, outer: Affine | None = None) -> str | None:
    """Return a mask as the paths of a `clipPath`; None if it changes, or has copies or clips.

    `outer` places the groups that the mask is in.
    """
    start, _ = window
    if isinstance(mask, ClipNode) or mask.source or _changes_in(mask, window):
        return None
    if not mask.track("visible").at(start):
        return ""
    placement = mask.placement_at(start).within(outer or Affine())
    if not mask.is_group:
        return _path(mask, start, placement)
    paths = []
    for member in mask.members:
        path = still_paths(member, window, placement)
        if path is None:
            return None
        paths.append(path)
    return "".join(paths)


def mask_of(node: ClipNode, shapes: str, film: VectorFilm) -> str:
    """Return a node's `mask` element, given the markup of the shapes in it."""
    if film.frames > 1 and node.mask.needs_stirring:
        shapes += _turning_speck(film)
    return tag("mask", _region(node), shapes)


def _turning_speck(film: VectorFilm) -> str:
    turning = {
        "attributeName": "transform",
        "type": "rotate",
        "values": f"0;{number(film.frames * STIRRING_A_FRAME)}",
        "dur": f"{number(film.frames / film.animation.fps)}s",
        "repeatCount": "" if film.once else "indefinite",
    }
    return tag("rect", {"width": 1, "height": 1, "opacity": 0}, tag("animateTransform", turning))


def _region(node: ClipNode) -> dict[str, object]:
    """Return the area of a `mask`. Left out, it would be too small for a thick, straight line."""
    left, top, right, bottom = grown(node.painted_box, _MARGIN / node.inner_zoom)
    x = math.floor(left)
    y = math.floor(top)
    size = {"width": math.ceil(right) - x, "height": math.ceil(bottom) - y}
    return {"maskUnits": "userSpaceOnUse", "x": x, "y": y, **size}


def _changes_in(node: VectorNode, window: Window) -> bool:
    start, end = window
    tracks = node.element.tracks.values()
    return start < end and any(still_until(track, start) < end for track in tracks)


def _path(node: VectorNode, time: float, placement: Affine) -> str:
    outline = node.track("morphed").at(time) if "morphed" in node.element.tracks else node.outline
    attributes = {
        "d": path_data_of(outline.subpaths, node.decimals),
        "transform": "" if placement == Affine() else f"matrix({numbers(placement)})",
        "clip-rule": "evenodd" if node.fills_even_odd else "",
    }
    return tag("path", attributes)
