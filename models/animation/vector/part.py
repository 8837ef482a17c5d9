"""An element as both vector formats need it: its edge, its extent, its paints and its time."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Protocol

from attrs import define, evolve, frozen

from funfair.models.animation.easing import STEADY_EASINGS
from funfair.models.animation.elements import Element
from funfair.models.animation.groups import Copy, Group
from funfair.models.animation.shape import Box
from funfair.models.animation.shapes import Image, Line, Text
from funfair.models.animation.tracks import Track
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.paints import Coat, coats_of
from funfair.models.geometry import clamp
from funfair.models.text.values import Point

# In exported pixels, for each of x, y, angle and scale, so that together they stay under a half.
_TOLERANCE = 0.1
_OPACITY_TOLERANCE = 0.004
_ZOOMS = (0.01, 1e6)
_RANGE_SAMPLES = 128
_TURNING = ("angle", "scale_x", "scale_y")


@frozen
class Bitmap:
    """A PNG or JPEG as a `data:` address, its size in pixels, and the box that it fills."""

    address: str
    size: tuple[int, int]
    box: Box


@frozen
class Lettering:
    """A text as it is set, from its anchor: its letters' edges, and each row's baseline."""

    box: Box
    outline: Outline
    rows: tuple[tuple[str, Point, float], ...]
    """The words, where they begin, and their width."""


class Artwork(Protocol):
    """Supplies what takes fonts or a painter to make."""

    def lettering(self, text: Text) -> Lettering:
        """Set a text."""

    def bitmap(self, shape: Image | Text, zoom: float) -> Bitmap | None:
        """Return an image's pixels, or a text's if it has letters with no outline."""


@define(slots=False, eq=False)
class Part:
    """An element to write. Its boxes and outline are measured from its anchor.

    Attributes:
        window: All the time for which it is needed, in its place and by its copies.
        zoom: The most that a pixel of its group is magnified.
    """

    element: Element
    artwork: Artwork
    members: list["Part"]
    source: "Part | None"
    window: Window = (math.inf, -math.inf)
    zoom: float = _ZOOMS[0]

    def track(self, name: str) -> Track:
        """Return a property through time, whether or not it changes."""
        return self.element.tracks.get(name) or Track(name, self.element.value(name, 1))

    def channel(self, names: str, encode: Callable[..., Values], tolerance: float) -> Channel:
        """Return a channel of the properties with some names, parted by spaces."""
        return Channel([self.track(name) for name in names.split()], encode, tolerance)

    def instances(self) -> Iterator[tuple[Affine, float, int]]:
        """Yield the placement, the angle and the delay of each copy of its source."""
        if self.source and isinstance(copy := self.element.shape, Copy):
            for number, (step, delay) in enumerate(copy.instances()):
                yield step, number * copy.step_angle, delay

    @cached_property
    def lettering(self) -> Lettering | None:
        """Its text, if it is one."""
        shape = self.element.shape
        return self.artwork.lettering(shape) if isinstance(shape, Text) else None

    @cached_property
    def bitmap(self) -> Bitmap | None:
        """Its pixels, if it can't be drawn as an outline."""
        shape = self.element.shape
        if isinstance(shape, Text):
            shape = evolve(shape, color=self.track("color").at(self.window[0]))
        return (
            self.artwork.bitmap(shape, self.inner_zoom) if isinstance(shape, Image | Text) else None
        )

    @cached_property
    def outline(self) -> Outline:
        """Its edge, which may be empty. It has no subpath of no length, which would be a dot."""
        outline = self.lettering.outline if self.lettering else self.element.shape.outline()
        return Outline(tuple(filter(_has_length, outline.subpaths)) if outline else ())

    @property
    def box(self) -> Box:
        """The box that its pivot and its gradients go by."""
        return self.lettering.box if self.lettering else self.element.shape.box()

    @property
    def pivot(self) -> Point:
        """What it turns about."""
        return self.element.shape.turning_point(self.box)

    @property
    def is_upright(self) -> bool:
        """Whether it is never turned or scaled, so that its pivot doesn't matter."""
        shape = self.element.shape
        is_plain = not shape.angle and shape.factors == (1, 1)
        return is_plain and self.element.tracks.keys().isdisjoint(_TURNING)

    @property
    def border(self) -> float:
        """The thickness of its border, or of a line."""
        return self.element.shape.initial("border") or 0

    def fills(self) -> list[Coat]:
        """Return the paints of its inside."""
        shape = self.element.shape
        is_filled = shape.initial("color") is not None and not isinstance(shape, Line)
        return list(coats_of(self.track("color"), self.box)) if is_filled else []

    def strokes(self) -> list[Coat]:
        """Return the paints of its border."""
        name = "color" if isinstance(self.element.shape, Line) else "border_color"
        box = _grown(self.box, self.border / 2)
        return list(coats_of(self.track(name), box)) if self.border else []

    @cached_property
    def inner_zoom(self) -> float:
        """The most that one of its own pixels is magnified."""
        return clamp(self.zoom * self._largest_scale, *_ZOOMS)

    @property
    def place_tolerance(self) -> float:
        """How far its x or y may stray."""
        return _TOLERANCE / self.zoom

    @property
    def inner_tolerance(self) -> float:
        """How far a point of its outline may."""
        return _TOLERANCE / self.inner_zoom

    @property
    def decimals(self) -> int:
        """How many decimals a point of its outline needs."""
        return max(math.ceil(math.log10(1 / self.inner_tolerance)), 0)

    @property
    def scale_tolerance(self) -> float:
        """How far a factor of its scale may."""
        return _TOLERANCE / self.zoom / self._reach

    @property
    def angle_tolerance(self) -> float:
        """How many degrees its angle may."""
        return math.degrees(self.inner_tolerance / self._reach)

    def opacity(self, solid: float) -> Channel:
        """Return how much of it shows, from 0 to `solid`."""
        tolerance = _OPACITY_TOLERANCE * solid
        return self.channel("opacity visible", lambda it, shown: (it * shown * solid,), tolerance)

    @cached_property
    def painted_box(self) -> Box:
        """A box that holds all that it ever paints, before it is turned, scaled or moved."""
        if not isinstance(self.element.shape, Group):
            own = self.outline.box if self.lettering and self.outline.subpaths else self.box
            return _grown(_union([own, self.box]), self.border)
        boxes = [member.swept_box for member in self.members]
        if self.source:
            boxes += [_mapped(self.source.swept_box, step) for step, _, _ in self.instances()]
        return _union(boxes or [(0, 0, 0, 0)])

    @cached_property
    def swept_box(self) -> Box:
        """A box that holds all that it ever paints, in its group."""
        shape, (x, y) = self.element.shape, self.pivot
        if self.element.tracks.keys().isdisjoint(_TURNING):
            box = _mapped(
                self.painted_box, Affine.placing((0, 0), shape.angle, shape.factors, (x, y))
            )
        else:
            box = _grown((x, y, x, y), self._reach * self._largest_scale)
        (left, right), (top, bottom) = (_range_of(self.track(axis)) for axis in "xy")
        return box[0] + left, box[1] + top, box[2] + right, box[3] + bottom

    @cached_property
    def cycle(self) -> tuple[float, int]:
        """The frame from which all in it only repeats, and the period; 1 if it is still."""
        lasts = (track.changes[-1] for track in self.element.tracks.values())
        cycles = [
            (it.start, it.period) if it.finish == math.inf else (it.finish, 1) for it in lasts
        ]
        cycles += [member.cycle for member in self.members]
        if self.source and (delays := [delay for _, _, delay in self.instances()]):
            cycles.append((self.source.cycle[0] + max(delays), self.source.cycle[1]))
        return joint_cycle(cycles)

    @cached_property
    def _largest_scale(self) -> float:
        return max(abs(it) for name in ("scale_x", "scale_y") for it in _range_of(self.track(name)))

    @cached_property
    def _reach(self) -> float:
        (left, top, right, bottom), (x, y) = self.painted_box, self.pivot
        return max(math.hypot(max(x - left, right - x), max(y - top, bottom - y)), 1)


def joint_cycle(cycles: list[tuple[float, int]]) -> tuple[float, int]:
    """Return when several things have all begun to repeat, and the period that they share."""
    starts, periods = zip((-math.inf, 1), *cycles, strict=True)
    return max(starts), math.lcm(*periods)


def _has_length(subpath: Subpath) -> bool:
    start = subpath.curves[0][0]
    return any(point != start for curve in subpath.curves for point in curve)


def _range_of(track: Track) -> tuple[float, float]:
    values = [track.initial]
    for change in track.changes:
        values += [change.origin, change.target]
        is_path = change.value_at and track.name in "xy"
        if change.end > change.start and (is_path or change.easing not in STEADY_EASINGS):
            step = (change.end - change.start) / _RANGE_SAMPLES
            values += [track.at(change.start + step * it) for it in range(_RANGE_SAMPLES)]
    return min(values), max(values)


def _grown(box: Box, rim: float) -> Box:
    return box[0] - rim, box[1] - rim, box[2] + rim, box[3] + rim


def _union(boxes: list[Box]) -> Box:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _mapped(box: Box, placement: Affine) -> Box:
    corners = (placement.map((x, y)) for x in box[::2] for y in box[1::2])
    return _union([(x, y, x, y) for x, y in corners])
