"""An element as both vector formats need it: its edge, its extent, its paints and its time."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Protocol

from attrs import define, evolve, field, frozen

from funfair.models.animation.effects.motions import Move
from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.vector.animated_paint import (
    AnimatedPaint,
    animated_paints_of,
    opacities_of,
)
from funfair.models.animation.vector.boxes import box_round, grown, mapped, union
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.track_ranges import JUST_BEFORE, paints_between, value_range
from funfair.models.geometry import clamp
from funfair.models.text.values import Point

# In exported pixels, for each of x, y, angle and scale, so that together they stay under a half.
_TOLERANCE = 0.1
_OPACITY_TOLERANCE = 0.004
# A dot's line must outlast our rounding, and rlottie's to a 64th of a pixel at any size.
_DOT_IN_TOLERANCES = 3
_DOT_IN_BORDERS = 0.005
_ZOOMS = (0.01, 1e6)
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

    def bitmap(self, shape: Image | Text, zoom: float, seen: Box | None = None) -> Bitmap | None:
        """Return an image's pixels, or a text's if it has letters with no outline.

        They may be only those in the box that is `seen`.
        """

    def has_emoji(self, text: Text) -> bool:
        """Return whether a text has letters with colours of their own."""


@define(slots=False, eq=False)
class VectorNode:
    """An element to write. Its boxes and outline are measured from its anchor.

    Attributes:
        windows: The times for which it is needed, in its place and by its copies, in order.
        zoom: The most that a pixel of its group is magnified.
        seen_box: The box round all of it that is ever seen, once that is known.
    """

    element: Element
    artwork: Artwork
    members: list["VectorNode"]
    source: "VectorNode | None"
    windows: list[Window] = field(factory=list)
    zoom: float = _ZOOMS[0]
    seen_box: Box | None = None
    tracks: dict[str, Track] = field(init=False)

    @tracks.default
    def _own_tracks(self) -> dict[str, Track]:
        return dict(self.element.tracks)

    @property
    def window(self) -> Window:
        """One window that holds all its `windows`."""
        return self.windows[0][0], self.windows[-1][1]

    def track(self, name: str) -> Track:
        """Return a property through time, whether or not it changes."""
        if name not in self.tracks:
            self.tracks[name] = Track(name, self.element.value(name, 1))
        return self.tracks[name]

    def range_of(self, name: str) -> tuple[float, float]:
        """Return the least and the greatest value of a property in its windows."""
        track = self.track(name)
        ranges = [value_range(track, start, end - JUST_BEFORE) for start, end in self.windows]
        return min(least for least, _ in ranges), max(greatest for _, greatest in ranges)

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

    @property
    def rows(self) -> list[tuple[str, Point, float]]:
        """The rows of its `lettering` whose words can be read."""
        if self.lettering is None or not self.fills():
            return []
        return [row for row in self.lettering.rows if row[0]]

    @cached_property
    def bitmap(self) -> Bitmap | None:
        """Its pixels, if it can't be drawn as an outline."""
        shape = self.element.shape
        if isinstance(shape, Text):
            shape = evolve(shape, color=self.track("color").at(self.window[0]))
        if not isinstance(shape, Image | Text):
            return None
        return self.artwork.bitmap(shape, self.inner_zoom, self.seen_box)

    @cached_property
    def outline(self) -> Outline:
        """Its edge, which may be empty. A subpath of no length is kept if it is a dot."""
        shape = self.element.shape
        outline = self.lettering.outline if self.lettering else shape.outline()
        if outline is None:
            return Outline(())
        if self.border and not shape.PRIMITIVE.is_convex:
            return outline
        return Outline(tuple(filter(_has_length, outline.subpaths)))

    @cached_property
    def written_outline(self) -> Outline:
        """Its `outline`, with each dot made a line just long enough for every player to draw."""
        if not self.border:
            return self.outline
        length = max(_DOT_IN_TOLERANCES * self.inner_tolerance, _DOT_IN_BORDERS * self.border)
        return self.outline.with_dots(length)

    @property
    def box(self) -> Box:
        """The box that its pivot and its gradients go by."""
        return self.lettering.box if self.lettering else self.element.shape.box()

    @cached_property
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

    def fills(self) -> list[AnimatedPaint]:
        """Return the paints of its inside."""
        return self._coats(self.track("color"), self.box) if self._is_filled else []

    def strokes(self) -> list[AnimatedPaint]:
        """Return the paints of its border."""
        box = grown(self.box, self.border / 2)
        return self._coats(self._border_paint, box) if self.border else []

    def has_paint(self, start: float, end: float) -> bool:
        """Return whether it has pixels, or a paint that is not wholly clear, between two times."""
        shape = self.element.shape
        if isinstance(shape, Image):
            return shape.picture is not None
        if isinstance(shape, Text) and not self.outline.subpaths:
            return True  # an emoji has colours of its own
        tracks = [self.track("color")] if self._is_filled else []
        if self.border and value_range(self.track("drawn"), start, end)[1] > 0:
            tracks.append(self._border_paint)
        paints = (paint for track in tracks for paint in paints_between(track, start, end))
        return any(max(opacities_of(paint)) > 0 for paint in paints)

    def _coats(self, track: Track, box: Box) -> list[AnimatedPaint]:
        paints = (
            paint
            for start, end in self.windows
            for paint in paints_between(track, start, end - JUST_BEFORE)
        )
        return list(animated_paints_of(track, box, tuple(dict.fromkeys(paints))))

    @property
    def _is_filled(self) -> bool:
        return self.element.shape.FILL is not None

    @property
    def _border_paint(self) -> Track:
        return self.track(self.element.shape.STROKE or "border_color")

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
        """A box that holds all that it paints in its windows, before it is placed."""
        if not isinstance(self.element.shape, Group):
            own = self.outline.box if self.lettering and self.outline.subpaths else self.box
            return grown(union([own, self.box]), self.border)
        boxes = [member.swept_box for member in self.members]
        if self.source:
            boxes += [mapped(self.source.swept_box, step) for step, _, _ in self.instances()]
        return union(boxes or [(0, 0, 0, 0)])

    @cached_property
    def swept_box(self) -> Box:
        """A box that holds all that it paints in its windows, in its group."""
        shape = self.element.shape
        x, y = self.pivot
        if self.element.tracks.keys().isdisjoint(_TURNING):
            box = mapped(
                self.painted_box, Affine.placing((0, 0), shape.angle, shape.factors, (x, y))
            )
        else:
            box = grown((x, y, x, y), self._reach * self._largest_scale)
        left, right = self.range_of("x")
        top, bottom = self.range_of("y")
        return box[0] + left, box[1] + top, box[2] + right, box[3] + bottom

    @cached_property
    def paths_box(self) -> Box:
        """The box round the paths that it moves along."""
        moves = (effect for effect in self.element.effects if isinstance(effect, Move))
        lines = (line for move in moves if move.route for line in move.route.up_to(1))
        return box_round([point for line in lines for point in line] or [(0, 0)])

    @cached_property
    def cycle(self) -> tuple[float, int]:
        """The frame from which all in it only repeats, and the period; 1 if it is still."""
        cycles = self.own_cycles()
        cycles += [member.cycle for member in self.members]
        if self.source and (delays := [delay for _, _, delay in self.instances()]):
            cycles.append((self.source.cycle[0] + max(delays), self.source.cycle[1]))
        return joint_cycle(cycles)

    def own_cycles(self) -> list[tuple[float, int]]:
        """Return the same for each of its own properties that changes."""
        lasts = (track.changes[-1] for track in self.element.tracks.values())
        return [
            (last.start, last.period) if last.finish == math.inf else (last.finish, 1)
            for last in lasts
        ]

    @cached_property
    def _largest_scale(self) -> float:
        ranges = (self.range_of(name) for name in ("scale_x", "scale_y"))
        return max(abs(factor) for factors in ranges for factor in factors)

    @cached_property
    def _reach(self) -> float:
        left, top, right, bottom = self.painted_box
        x, y = self.pivot
        return max(math.hypot(max(x - left, right - x), max(y - top, bottom - y)), 1)


def joint_cycle(cycles: list[tuple[float, int]]) -> tuple[float, int]:
    """Return when several things have all begun to repeat, and the period that they share."""
    starts, periods = zip((-math.inf, 1), *cycles, strict=True)
    return max(starts), math.lcm(*periods)


def _has_length(subpath: Subpath) -> bool:
    start = subpath.curves[0][0]
    return any(point != start for curve in subpath.curves for point in curve)
