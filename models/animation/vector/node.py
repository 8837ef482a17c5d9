"""An element as both vector formats need it: its outline, its extent, its paints and its time."""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from attrs import evolve

from funfair.models.animation.effects.motions import Move
from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.values.pens import Pen
from funfair.models.animation.vector.animated_paint import (
    AnimatedPaint,
    animated_paints_of,
    opacities_of,
)
from funfair.models.animation.vector.artwork import Bitmap, TextRow
from funfair.models.animation.vector.boxes import box_round, grown, mapped, union
from funfair.models.animation.vector.channel import Channel, Window
from funfair.models.animation.vector.cycles import Cycle, joint_cycle
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.track_ranges import (
    JUST_BEFORE,
    Range,
    outlines_between,
    paints_between,
    value_range,
)
from funfair.models.geometry import Point, clamp

# In exported pixels, for each of x, y, angle and scale, so that together they stay under a half.
_TOLERANCE = 0.1
_OPACITY_TOLERANCE = 0.004
# A dot's line must outlast our rounding, and rlottie's to a 64th of a pixel at any size.
_DOT_IN_TOLERANCES = 3
_DOT_IN_BORDERS = 0.005
_LEAST_ZOOM = 0.01
_MOST_ZOOM = 1e6
_ABOUT_THE_PIVOT = ("angle", "scale_x", "scale_y")


class CopyStep(NamedTuple):
    """Where one copy of a source stands within its `Copy`, and how many frames late it is."""

    placement: Affine
    angle: float
    delay: int


class VectorNode:
    """An element in the tree that is exported. Its boxes and outline are measured from its anchor.

    This class serves for a group, and for any shape with an outline. Text and images have
    subclasses. Culling may cut down a node's members, source, outline and bitmap.

    Attributes:
        source: The node that a `Copy` draws again.
        windows: The times for which the node is needed, in its place and by its copies, in order.
        shown_windows: The parts of those in which it is not hidden, faded out or of no size.
        zoom: The most that a pixel of its group is magnified.
        is_turned: Whether the node, or any group or copy that draws it, may be at an angle.
        seen_box: The box round all of the node that is ever seen, once that is known.
    """

    def __init__(
        self,
        element: Element,
        members: Sequence["VectorNode"] = (),
        source: "VectorNode | None" = None,
    ) -> None:
        self.element = element
        self.shape = element.shape
        self.members = list(members)
        self.source = source
        self.windows: list[Window] = []
        self.shown_windows: list[Window] = []
        self.zoom: float = _LEAST_ZOOM
        self.is_turned = bool(self.shape.angle) or "angle" in element.tracks
        self.seen_box: Bounds | None = None
        self.tracks = dict(element.tracks)

    @property
    def is_group(self) -> bool:
        """Whether the node is a group or a copy, and so draws only other nodes."""
        return isinstance(self.shape, Group)

    @property
    def undelayed(self) -> list["VectorNode"]:
        """The nodes in this one that keep its own time: its members, and any mask."""
        return self.members

    def copy_steps(self) -> Iterator[CopyStep]:
        """Yield the place and the delay of each copy of the source."""
        if self.source and isinstance(self.shape, Copy):
            for number, (placement, delay) in enumerate(self.shape.instances()):
                yield CopyStep(placement, number * self.shape.step_angle, delay)

    # Time

    @property
    def window(self) -> Window:
        """The one window that spans all of the `windows`."""
        start, _ = self.windows[0]
        _, end = self.windows[-1]
        return start, end

    def track(self, name: str) -> Track:
        """Return a property through time, whether or not it changes."""
        if name not in self.tracks:
            self.tracks[name] = Track(name, self.element.value(name, 1))
        return self.tracks[name]

    def is_animated(self, name: str) -> bool:
        """Return whether a property has any changes."""
        return name in self.tracks and bool(self.tracks[name].changes)

    def range_of(self, name: str, windows: Sequence[Window] = ()) -> Range:
        """Return a property's least and greatest value in some windows, or else in the node's."""
        track = self.track(name)
        windows = windows or self.windows
        ranges = [value_range(track, start, end - JUST_BEFORE) for start, end in windows]
        return min(least for least, _ in ranges), max(greatest for _, greatest in ranges)

    def channel(
        self, names: Sequence[str], encode: Callable[..., Values], tolerance: float
    ) -> Channel:
        """Return a channel whose numbers `encode` works out from the named properties."""
        return Channel([self.track(name) for name in names], encode, tolerance)

    def opacity(self, solid: float) -> Channel:
        """Return a channel of how much of the node shows, from 0 to `solid`."""

        def encode(opacity: float, visible: bool) -> Values:
            return (opacity * solid if visible else 0,)

        return self.channel(["opacity", "visible"], encode, _OPACITY_TOLERANCE * solid)

    @cached_property
    def cycle(self) -> Cycle:
        """The cycle of the node and of all that it holds."""
        cycles = self.own_cycles()
        cycles += [held.cycle for held in self.undelayed]
        delays = [step.delay for step in self.copy_steps()]
        if self.source and delays:
            cycles.append(self.source.cycle.later(max(delays)))
        return joint_cycle(cycles)

    def own_cycles(self) -> list[Cycle]:
        """Return the cycle of each of the node's own properties that changes."""
        cycles = []
        for track in self.element.tracks.values():
            if not track.changes:
                continue
            last = track.changes[-1]
            if last.finish == math.inf:
                cycles.append(Cycle(last.start, last.period))
            else:
                cycles.append(Cycle(last.finish, 1))
        return cycles

    # What is drawn

    @cached_property
    def outline(self) -> Outline:
        """The node's edge, which may be empty. A subpath of no length is kept if it is a dot."""
        outline = self._whole_outline()
        if outline is None:
            return Outline(())
        if self.border and not self.shape.PRIMITIVE.is_convex:
            return outline
        return Outline(tuple(subpath for subpath in outline.subpaths if _has_length(subpath)))

    def with_dots(self, outline: Outline) -> Outline:
        """Return an outline with each dot made a line just long enough for every player to draw."""
        has_caps = self.border and self.pen.cap != "butt"
        return outline.with_dots(self.dot_length) if has_caps else outline

    @cached_property
    def bitmap(self) -> Bitmap | None:
        """The node's pixels, if it can't be drawn as an outline."""
        return None

    @property
    def rows(self) -> list[TextRow]:
        """The rows of text whose words can be read in the export."""
        return []

    def leave_out_words(self, unseen: Sequence[Bounds]) -> None:
        """Drop the words of each row of text that touches a box which is never seen."""

    @property
    def border(self) -> float:
        """The thickness of a shape's border, or of a line."""
        return self.shape.initial("border") or 0

    @cached_property
    def pen(self) -> Pen:
        """The pen of a shape that has a `border`."""
        assert isinstance(self.shape, OutlinedShape)
        return self.shape.pen

    @property
    def is_dashed(self) -> bool:
        """Whether the node has a border with gaps in it."""
        return bool(self.border and self.pen.dash)

    @property
    def has_moving_ink(self) -> bool:
        """Whether a `Draw` or an `Erase` moves an end of the line."""
        return self.is_animated("drawn") or self.is_animated("erased")

    @property
    def is_traced(self) -> bool:
        """Whether the line may stop short of the outline: for a `Draw`, an `Erase` or a head."""
        if not self.border:
            return False
        return self.pen.has_arrow or not {"drawn", "erased"}.isdisjoint(self.element.tracks)

    @property
    def is_morphed(self) -> bool:
        """Whether the outline may be another than the shape's own."""
        return "morphed" in self.element.tracks

    @property
    def fills_even_odd(self) -> bool:
        """Whether the inside has a hole wherever the outline overlaps itself."""
        return isinstance(self.shape, OutlinedShape) and self.shape.fills_even_odd

    def fills(self) -> list[AnimatedPaint]:
        """Return the paints of the inside."""
        if self.shape.FILL is None:
            return []
        return self._paints(self.track(self.shape.FILL), self.box)

    def strokes(self) -> list[AnimatedPaint]:
        """Return the paints of the border."""
        if self.shape.STROKE is None or not self.border:
            return []
        return self._paints(self.track(self.shape.STROKE), grown(self.box, self.border / 2))

    def has_paint(self, start: float, end: float) -> bool:
        """Return whether the node has a paint that is not wholly clear between two times."""
        tracks = []
        if self.shape.FILL is not None:
            tracks.append(self.track(self.shape.FILL))
        if self.shape.STROKE is not None and self.border:
            _, most_drawn = value_range(self.track("drawn"), start, end)
            least_erased, _ = value_range(self.track("erased"), start, end)
            if least_erased < most_drawn:
                tracks.append(self.track(self.shape.STROKE))
        paints = (paint for track in tracks for paint in paints_between(track, start, end))
        return any(max(opacities_of(paint)) > 0 for paint in paints)

    def _whole_outline(self) -> Outline | None:
        return self.shape.outline()

    def _paints(self, track: Track, box: Bounds) -> list[AnimatedPaint]:
        paints: list[Paint] = []
        for start, end in self.windows:
            paints += paints_between(track, start, end - JUST_BEFORE)
        return animated_paints_of(track, box, tuple(dict.fromkeys(paints)))

    # Space

    @property
    def box(self) -> Bounds:
        """The box by which the pivot and the gradients are placed."""
        return self.shape.box()

    @cached_property
    def pivot(self) -> Point:
        """The point that the node turns and scales about."""
        return self.shape.turning_point(self.box)

    @cached_property
    def is_upright(self) -> bool:
        """Whether the node is never turned or scaled, so that its pivot doesn't matter."""
        starts_upright = not self.shape.angle and self.shape.factors == (1, 1)
        return starts_upright and not self._turns_or_scales

    @property
    def pen_reach(self) -> float:
        """How far the border may go beyond the box round the outline."""
        if not self.border:
            return 0
        pen = self.pen
        if self.shape.PRIMITIVE.is_convex and not self.is_morphed:  # no miter leaves such a box
            return evolve(pen, join="round").reach
        return pen.reach

    @cached_property
    def painted_box(self) -> Bounds:
        """A box that holds all that the node paints in its windows, before it is placed."""
        if not self.is_group:
            return grown(self._box_with_morphs, self.pen_reach + self.border / 2)
        boxes = [member.swept_box for member in self.members]
        if self.source:
            boxes += [mapped(self.source.swept_box, step.placement) for step in self.copy_steps()]
        return union(boxes or [(0, 0, 0, 0)])

    @cached_property
    def swept_box(self) -> Bounds:
        """A box that holds all that the node paints in its windows, in its group's coordinates."""
        if self._turns_or_scales:
            x, y = self.pivot
            box = grown((x, y, x, y), self._reach * self._largest_scale)
        else:
            turned = Affine.placing((0, 0), self.shape.angle, self.shape.factors, self.pivot)
            box = mapped(self.painted_box, turned)
        left, top, right, bottom = box
        least_x, greatest_x = self.range_of("x")
        least_y, greatest_y = self.range_of("y")
        return left + least_x, top + least_y, right + greatest_x, bottom + greatest_y

    @cached_property
    def routes_box(self) -> Bounds:
        """The box round the paths that the node moves along."""
        points: list[Point] = []
        for effect in self.element.effects:
            if isinstance(effect, Move) and effect.route:
                points += effect.route.between(0, 1)
        return box_round(points or [(0, 0)])

    @property
    def _box_with_morphs(self) -> Bounds:
        if not self.is_morphed:
            return self.box
        outlines = outlines_between(self.track("morphed"), *self.window)
        return union(outline.box for outline in outlines)

    @property
    def _turns_or_scales(self) -> bool:
        return any(name in self.element.tracks for name in _ABOUT_THE_PIVOT)

    @cached_property
    def _largest_scale(self) -> float:
        factors = [*self.range_of("scale_x"), *self.range_of("scale_y")]
        return max(abs(factor) for factor in factors)

    @cached_property
    def _reach(self) -> float:
        """The distance from the pivot to the furthest corner of what is painted."""
        left, top, right, bottom = self.painted_box
        x, y = self.pivot
        return max(math.hypot(max(x - left, right - x), max(y - top, bottom - y)), 1)

    # Precision: how far an exported value may stray before that could be seen

    @cached_property
    def inner_zoom(self) -> float:
        """The most that one of the node's own pixels is magnified."""
        return clamp(self.zoom * self._largest_scale, _LEAST_ZOOM, _MOST_ZOOM)

    @property
    def place_tolerance(self) -> float:
        """The tolerance of x and y."""
        return _TOLERANCE / self.zoom

    @property
    def inner_tolerance(self) -> float:
        """The tolerance of a point of the outline."""
        return _TOLERANCE / self.inner_zoom

    @property
    def decimals(self) -> int:
        """The decimals that a point of the outline needs: one more if it aims a pen's flat end."""
        decimals = max(math.ceil(math.log10(1 / self.inner_tolerance)), 0)
        return decimals + 1 if self.border and self.pen.cap != "round" else decimals

    @property
    def dot_length(self) -> float:
        """The length of the shortest line that every player draws."""
        return max(_DOT_IN_TOLERANCES * self.inner_tolerance, _DOT_IN_BORDERS * self.border)

    @property
    def scale_tolerance(self) -> float:
        """The tolerance of a factor of the scale."""
        return _TOLERANCE / self.zoom / self._reach

    @property
    def angle_tolerance(self) -> float:
        """The tolerance of the angle, in degrees."""
        return math.degrees(self.inner_tolerance / self._reach)


def _has_length(subpath: Subpath) -> bool:
    return any(point != subpath.start for curve in subpath.curves for point in curve)
