"""An element's colour through time, in the fixed forms that exported files can animate."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

from attrs import frozen

from funfair.models.animation.effects.tracks import Track
from funfair.models.animation.shapes.shape import Box
from funfair.models.animation.values.colors import Rgba, alpha_of
from funfair.models.animation.values.gradients import Gradient, LinearGradient, RadialGradient
from funfair.models.animation.values.paints import Paint
from funfair.models.animation.vector.fitting import Values
from funfair.models.text.values import MAX_COLOR_PART

COLOR_TOLERANCE = 1.5 / MAX_COLOR_PART

_BESIDE = 1e-6
# Players mix a gradient's colours without regard to their alpha, so such a part is cut up.
_PARTS_OF_A_FADE = 4
_LEAST_SIDE = 1e-3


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
    """A track of paints as one plain colour, or as one `kind` of gradient over a box.

    A file can't turn one kind of gradient into another, so each has a coat, which shows in turn.
    """

    track: Track
    box: Box
    kind: type[Gradient] | None
    paints: tuple[Paint, ...]

    @cached_property
    def offsets(self) -> list[float]:
        """Where its stops are. Those on the two sides of a sharp edge are a hair apart."""
        gradients = [paint for paint in self.paints if isinstance(paint, Gradient)]
        known = sorted({0, 1, *(offset for paint in gradients for offset, _ in paint.stops)})
        offsets: list[float] = []
        for low, high in pairwise(known):
            sides = low + _BESIDE, high - _BESIDE
            ends = [[paint.color_at(side) for side in sides] for paint in gradients]
            is_blended = len(self.paints) > 1 or any(a[:3] != b[:3] for a, b in ends)
            is_mixed = is_blended and any(alpha_of(a) != alpha_of(b) for a, b in ends)
            parts = _PARTS_OF_A_FADE if is_mixed else 1
            if not offsets or any(
                it.color_at(offsets[-1]) != it.color_at(sides[0]) for it in gradients
            ):
                offsets.append(sides[0])
            offsets += [*(low + (high - low) * it / parts for it in range(1, parts)), sides[1]]
        return offsets

    @cached_property
    def is_solid(self) -> bool:
        """Whether none of its colours is ever see-through."""
        colors = (self.color(paint, offset) for paint in self.paints for offset in self.offsets)
        return all(opacity_of(color) == 1 for color in colors)

    def color(self, paint: Paint, offset: float = 0) -> Rgba:
        """Return a paint's colour at one of the offsets."""
        return paint.color_at(offset) if isinstance(paint, Gradient) else paint

    def opacity(self, paint: Paint) -> float:
        """Return how much of this coat shows."""
        if self.kind is None:
            return opacity_of(self.color(paint))
        return float(isinstance(paint if isinstance(paint, Gradient) else self._first, self.kind))

    def squash(self, paint: Paint) -> float:
        """Return the height of a radial gradient's ellipse over its width."""
        layout = self._layout(paint)
        if not isinstance(layout, RadialGradient):
            return 1
        across, down = layout.ellipse(*self._sides)[1]
        return max(down, _LEAST_SIDE) / max(across, _LEAST_SIDE)

    def ends(self, paint: Paint) -> Values:
        """Return the x, y of its start and of its end, before it is squashed."""
        layout = self._layout(paint)
        left, top, _, _ = self.box
        if isinstance(layout, LinearGradient):
            (x, y), (to_x, to_y) = layout.line(*self._sides)
            return left + x, top + y, left + to_x, top + to_y
        assert isinstance(layout, RadialGradient)
        (x, y), (radius, _) = layout.ellipse(*self._sides)
        level = (top + y) / self.squash(paint)
        return left + x, level, left + x + max(radius, _LEAST_SIDE), level

    @property
    def _sides(self) -> tuple[float, float]:
        left, top, right, bottom = self.box
        return max(right - left, _LEAST_SIDE), max(bottom - top, _LEAST_SIDE)

    @property
    def _first(self) -> Paint:
        return next(paint for paint in self.paints if isinstance(paint, Gradient))

    def _layout(self, paint: Paint) -> Paint:
        return next(it for it in (paint, *self.paints) if type(it) is self.kind)


def animated_paints_of(
    track: Track, box: Box, paints: tuple[Paint, ...]
) -> Iterator[AnimatedPaint]:
    """Yield the coats that some paints of a track need: none if they are all clear."""
    kinds = dict.fromkeys(type(paint) for paint in paints if isinstance(paint, Gradient))
    yield from (AnimatedPaint(track, box, kind, paints) for kind in kinds)
    if not kinds and any(max(opacities_of(paint)) > 0 for paint in paints):
        yield AnimatedPaint(track, box, None, paints)
