"""Finds whether a still picture reaches beyond its canvas, which then hides a part of it."""

from collections.abc import Iterable

from attrs import evolve

from funfair.models.animation.animation import Animation
from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.shapes.text import ALIGNMENTS, Text
from funfair.models.animation.values.affine import Affine

_SLACK = 0.5  # in pixels, since numbers have been rounded


def overflows(film: Animation, fonts: FontMeasures) -> bool:
    """Return whether anything may be painted outside the canvas, effects aside."""
    bounds = _Measurer(film, fonts).bounds_of_members(None, Affine())
    if bounds is None:
        return False
    left, top, right, bottom = bounds
    width, height = film.size
    return max(-left, -top, right - width, bottom - height) > _SLACK


class _Measurer:
    """Gives boxes on the canvas that hold what elements paint. None stands for nothing."""

    def __init__(self, film: Animation, fonts: FontMeasures) -> None:
        self._tree = film.tree
        self._fonts = fonts

    def bounds_of_members(self, group: int | None, outer: Affine) -> Bounds | None:
        """Return the box round a group's members, given the transform to the canvas."""
        members = self._tree.drawn_members(group)
        return _union(self._bounds(member, outer) for member in members)

    def _bounds(self, index: int, outer: Affine) -> Bounds | None:
        bounds = self._unclipped_bounds(index, outer)
        clip = self._tree.elements[index].clip
        if bounds is None or clip is None:
            return bounds
        to_canvas = self._transform_outside(clip, index, outer)
        if to_canvas is None:
            return bounds
        return _intersection(bounds, self._bounds(clip, to_canvas))

    def _transform_outside(self, clip: int, clipped: int, outer: Affine) -> Affine | None:
        """Return what places a clip on the canvas; None in a copy, where it may be the copy's."""
        if outer != self._transform_in_film(clipped):
            return None
        return self._transform_in_film(clip)

    def _transform_in_film(self, index: int) -> Affine:
        transform = Affine()
        for group in reversed(list(self._tree.ancestors(index))):
            transform = self._tree.elements[group].shape.placement().within(transform)
        return transform

    def _unclipped_bounds(self, index: int, outer: Affine) -> Bounds | None:
        element = self._tree.elements[index]
        shape = element.shape
        if isinstance(shape, Text):
            return self._bounds_of_text(shape, outer)
        placed = shape.placement().within(outer)
        if not isinstance(shape, Group):
            return _bounds_of_shape(shape, placed)
        parts = [self.bounds_of_members(index, placed)]
        if isinstance(shape, Copy) and element.source is not None:
            for step, _ in shape.instances():
                parts.append(self._bounds(element.source, step.within(placed)))
        return _union(parts)

    def _bounds_of_text(self, text: Text, outer: Affine) -> Bounds | None:
        width = max(self._fonts.advance(evolve(text, text=row)) for row in text.rows)
        height = (self._fonts.ascent(text) + self._fonts.descent(text)) * len(text.rows)
        left = -width * ALIGNMENTS[text.align]
        placed = text.placement((left, 0, left + width, height)).within(outer)
        corners = [placed.map((x, y)) for x in (left, left + width) for y in (0, height)]
        return _union((x, y, x, y) for x, y in corners)


def _bounds_of_shape(shape: Shape, placed: Affine) -> Bounds:
    return (
        placed.e - shape.extent(-placed.a, -placed.c),
        placed.f - shape.extent(-placed.b, -placed.d),
        placed.e + shape.extent(placed.a, placed.c),
        placed.f + shape.extent(placed.b, placed.d),
    )


def _union(boxes: Iterable[Bounds | None]) -> Bounds | None:
    found = [box for box in boxes if box is not None]
    if not found:
        return None
    lefts, tops, rights, bottoms = zip(*found, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _intersection(first: Bounds, second: Bounds | None) -> Bounds | None:
    if second is None:
        return None
    lefts, tops, rights, bottoms = zip(first, second, strict=True)
    if max(lefts) > min(rights) or max(tops) > min(bottoms):
        return None
    return max(lefts), max(tops), min(rights), min(bottoms)
