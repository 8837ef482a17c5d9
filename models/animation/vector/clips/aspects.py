"""Nodes that have only one aspect of an element: its silhouette, its placing or its fading."""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from attrs import evolve, field, frozen

from funfair.models.animation.effects.tracks import Track, linear
from funfair.models.animation.elements import PLACING, Element
from funfair.models.animation.header import WHITE
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.vector.artwork import Artwork, TextRow
from funfair.models.animation.vector.boxes import corners
from funfair.models.animation.vector.channel import Window
from funfair.models.animation.vector.node import VectorNode
from funfair.models.animation.vector.text_node import TextNode

_FADING = ("opacity", "visible")
_OUTLINING = (*PLACING, "morphed")


@frozen
class Aspect(Element):
    """An element that is given its tracks, and so may have only some of what its effects do."""

    tracks: Mapping[str, Track] = field(kw_only=True, eq=False, repr=False)


class _LettersNode(TextNode):
    """The outlines of a text that clips. Its words are not to be read or searched."""

    @property
    def rows(self) -> list[TextRow]:
        return []


def unpainted(element: Element, is_always_shown: bool) -> Element:
    """Return an element as it clips: with no change of paint, and never faded."""
    names = _OUTLINING if is_always_shown else (*_OUTLINING, "visible")
    return _with_tracks(evolve(element.shape, opacity=1), element, names)


def silhouette_of(element: Element, artwork: Artwork) -> VectorNode | None:
    """Return the inside of an `unpainted` shape in solid white, or None if it has no inside."""
    shape = element.shape
    if isinstance(shape, Image):
        return _box_node(element, shape.box())
    if isinstance(shape, Text) and artwork.has_emoji(shape):  # which have no outlines
        return _box_node(element, artwork.lettering(shape).box)
    if shape.FILL is None:
        return None
    changes: dict[str, Any] = {shape.FILL: WHITE}
    if shape.STROKE is not None:
        changes["border"] = 0
    white = _with_tracks(evolve(shape, **changes), element, element.tracks)
    return _LettersNode(white, artwork) if isinstance(shape, Text) else VectorNode(white)


def placing_of(group: Element) -> Element:
    """Return a group that moves, turns and scales as another does, and is always solid."""
    return _with_tracks(Group(**_placing_keys(group.shape)), group, PLACING)


def fading_of(group: Element) -> Element:
    """Return a group that fades and hides as another does, and never moves."""
    return _with_tracks(Group(opacity=group.shape.opacity), group, _FADING)


def shown_in(shape: Shape, window: Window) -> Aspect:
    """Return an element that is seen only in a window, either end of which may be infinite."""
    start, end = window
    visible = Track("visible", start == -math.inf)
    for frame, is_shown in ((start, True), (end, False)):
        if math.isfinite(frame):
            visible.add(int(frame), int(frame), is_shown, linear)
    return Aspect(shape, tracks={"visible": visible} if visible.changes else {})


def later(element: Element, frames: int) -> Element:
    """Return an element whose changes all come some frames later."""
    tracks = {name: track.later(frames) for name, track in element.tracks.items()}
    return Aspect(element.shape, tracks=tracks)


def does_nothing(group: Element) -> bool:
    """Return whether a `placing_of` or a `fading_of` leaves its members as they are."""
    return not group.tracks and group.shape == Group()


def as_one(nodes: Sequence[VectorNode]) -> VectorNode:
    """Return one node that draws some nodes."""
    return nodes[0] if len(nodes) == 1 else VectorNode(Element(Group()), nodes)


def _with_tracks(shape: Shape, element: Element, names: Iterable[str]) -> Element:
    tracks = {name: element.tracks[name] for name in names if name in element.tracks}
    return Aspect(shape, element.effects, tracks=tracks)


def _box_node(element: Element, box: Bounds) -> VectorNode:
    polygon = Polygon(points=tuple(corners(box)), color=WHITE, **_placing_keys(element.shape))
    return VectorNode(_with_tracks(polygon, element, element.tracks))


def _placing_keys(shape: Shape) -> dict[str, Any]:
    x, y = shape.anchor
    return {"x": x, "y": y, "angle": shape.angle, "scale": shape.scale, "pivot": shape.pivot}
