"""An element's colour through time, in the fixed forms that exported files can animate."""

import cmath
import math
from collections.abc import Callable, Hashable
from functools import cached_property
from itertools import pairwise

from attrs import frozen

from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.shapes.shape import Bounds
from funfair.models.animation.values.colors import Rgba, alpha_of
from funfair.models.animation.values.gradients import Gradient, LinearGradient, RadialGradient
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.channel import Channel
from funfair.models.animation.vector.fitting import Values
from funfair.models.animation.vector.piecewise import PiecewiseChannel
from funfair.models.geometry import Point
from funfair.models.text.values import MAX_COLOR_PART

COLOR_TOLERANCE = 1.5 / MAX_COLOR_PART

# A gradient's colour is read this far to each side of a stop, which may be a sharp edge.
_BESIDE = 1e-6
# Players mix a gradient's colours without regard to their alpha, so a fade gets more stops.
_STEPS_IN_A_FADE = 4
_LEAST_SIDE = 1e-3
_ROUND_ENOUGH = 1e-3  # the share by which the two radii of a circle may differ


def rgb_of(color: Rgba) -> Values:
    """Return red, green and blue from 0 to 1."""
    return tuple(part / MAX_COLOR_PART for part in color[:3])


def opacity_of(color: Rgba) -> float:
    """Return alpha from 0 to 1."""
    return alpha_of(color) / MAX_COLOR_PART


def opacities_of(paint: Paint) -> list[float]:
    """Return the alpha of each colour in a paint, from 0 to 1."""
    if isinstance(paint, Gradient):
        return [opacity_of(color) for _, color in paint.stops]
    return [opacity_of(paint)]


@frozen(slots=False)
class AnimatedPaint:
    """One fill or stroke of an exported file, which follows a track of paints.

    A file can't turn one kind of gradient into another. So a track has an `AnimatedPaint` for each
    kind, and they show in turn. The methods take the track's paint at some moment.

    Attributes:
        box: The box that a gradient is laid over.
        kind: The kind of gradient, or None for a plain colour.
        paints: All the paints that the track has, or blends, in the exported frames.
    """

    track: Track
    box: Bounds
    kind: type[Gradient] | None
    paints: tuple[Paint, ...]

    @cached_property
    def offsets(self) -> list[float]:
        """Where the gradient's stops are. The two sides of a sharp edge each have one."""
        written = {offset for gradient in self._gradients for offset, _ in gradient.stops}
        offsets: list[float] = []
        for low, high in pairwise(sorted({0, 1, *written})):
            after_low = low + _BESIDE
            before_high = high - _BESIDE
            if not offsets or self._differs_between(offsets[-1], after_low):
                offsets.append(after_low)
            if self._fades_between(after_low, before_high):
                for step in range(1, _STEPS_IN_A_FADE):
                    offsets.append(low + (high - low) * step / _STEPS_IN_A_FADE)
            offsets.append(before_high)
        return offsets

    @cached_property
    def is_solid(self) -> bool:
        """Whether none of the colours is ever see-through."""
        colors = (self.color(paint, offset) for paint in self.paints for offset in self.offsets)
        return all(opacity_of(color) == 1 for color in colors)

    def channel(self, encode: Callable[[Paint], Values], tolerance: float) -> Channel:
        """Return a channel of the layout or the `opacity`, which may leap during a Tint."""
        if len({gradient.fixed_layout for gradient in self._gradients}) > 1:
            return PiecewiseChannel([self.track], encode, tolerance, self.fixed_layout)
        return Channel([self.track], encode, tolerance)

    def fixed_layout(self, paint: Paint) -> Hashable:
        """Return what stays the same for as long as the layout changes smoothly."""
        return paint.fixed_layout if isinstance(paint, Gradient) else None

    def color(self, paint: Paint, offset: float = 0) -> Rgba:
        """Return a paint's colour at one of the offsets."""
        return paint.color_at(offset) if isinstance(paint, Gradient) else paint

    def opacity(self, paint: Paint) -> float:
        """Return how much of this fill or stroke shows."""
        if self.kind is None:
            return opacity_of(self.color(paint))
        # A plain colour is shown by the first kind of gradient, with every stop alike.
        gradient = paint if isinstance(paint, Gradient) else self._gradients[0]
        return 1 if isinstance(gradient, self.kind) else 0

    def ends(self, paint: Paint) -> Values:
        """Return the x, y of the gradient's start and of its end, before any squash or turn."""
        layout = self._layout(paint)
        left, top, _, _ = self.box
        if isinstance(layout, LinearGradient):
            (x, y), (to_x, to_y) = layout.line(*self._size)
            return left + x, top + y, left + to_x, top + to_y
        (x, y), (radius, _) = self._ellipse(paint)
        centre = complex(left + x, top + y) * _rotation(-self.turn(paint))
        unsquashed_y = centre.imag / self.squash(paint)
        return centre.real, unsquashed_y, centre.real + radius, unsquashed_y

    # A file's radial gradient is a circle, which is squashed and then turned about 0, 0.

    @cached_property
    def is_oval(self) -> bool:
        """Whether this is a radial gradient that is not always a circle."""
        if self.kind is not RadialGradient:
            return False
        radii = (self._ellipse(paint)[1] for paint in self.paints)
        return any(not math.isclose(across, down, rel_tol=_ROUND_ENOUGH) for across, down in radii)

    @cached_property
    def is_turned(self) -> bool:
        """Whether the ellipse ever has a `turn`."""
        return any(self.turn(paint) for paint in self.paints)

    @cached_property
    def has_focus(self) -> bool:
        """Whether the first colour of a radial gradient is ever off its centre."""
        return self.kind is RadialGradient and any(self.focus(paint) for paint in self.paints)

    def squash(self, paint: Paint) -> float:
        """Return the height of a radial gradient's ellipse over its width."""
        if not self.is_oval:
            return 1
        _, (across, down) = self._ellipse(paint)
        return down / across

    def turn(self, paint: Paint) -> float:
        """Return the degrees by which the squashed circle is turned clockwise."""
        return self._radial_layout(paint).angle if self.is_oval else 0

    def focus(self, paint: Paint) -> complex:
        """Return the way from the circle's centre to its focus, in radii."""
        layout = self._radial_layout(paint)
        focus = complex(*layout.focus_in_circle(*self._size))
        return focus * _rotation(layout.angle - self.turn(paint))

    def _ellipse(self, paint: Paint) -> tuple[Point, Point]:
        centre, (across, down) = self._radial_layout(paint).ellipse(*self._size)
        return centre, (max(across, _LEAST_SIDE), max(down, _LEAST_SIDE))

    def _radial_layout(self, paint: Paint) -> RadialGradient:
        layout = self._layout(paint)
        assert isinstance(layout, RadialGradient)
        return layout

    @property
    def _size(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return max(right - left, _LEAST_SIDE), max(bottom - top, _LEAST_SIDE)

    @cached_property
    def _gradients(self) -> list[Gradient]:
        return [paint for paint in self.paints if isinstance(paint, Gradient)]

    def _layout(self, paint: Paint) -> Paint:
        """Return the gradient whose line or ellipse to use: the paint, if it is of this kind."""
        return next(layout for layout in (paint, *self.paints) if type(layout) is self.kind)

    def _differs_between(self, low: float, high: float) -> bool:
        return any(paint.color_at(low) != paint.color_at(high) for paint in self._gradients)

    def _fades_between(self, low: float, high: float) -> bool:
        """Return whether both the alpha and the colour may change between two offsets."""
        pairs = [(paint.color_at(low), paint.color_at(high)) for paint in self._gradients]
        alpha_changes = any(alpha_of(first) != alpha_of(last) for first, last in pairs)
        color_changes = len(self.paints) > 1 or any(first[:3] != last[:3] for first, last in pairs)
        return alpha_changes and color_changes


def animated_paints_of(track: Track, box: Bounds, paints: tuple[Paint, ...]) -> list[AnimatedPaint]:
    """Return the fills or strokes that some paints of a track need: none if they are all clear."""
    kinds = dict.fromkeys(type(paint) for paint in paints if isinstance(paint, Gradient))
    if kinds:
        return [AnimatedPaint(track, box, kind, paints) for kind in kinds]
    if any(max(opacities_of(paint)) > 0 for paint in paints):
        return [AnimatedPaint(track, box, None, paints)]
    return []


def _rotation(degrees: float) -> complex:
    return cmath.rect(1, math.radians(degrees))
