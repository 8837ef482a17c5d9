"""Where elements are once they have come in, and how far it is to get them out of sight."""

import math
from collections.abc import Callable, Collection, Iterator

from funfair.models.animation.animation import Animation
from funfair.models.animation.editing.handles import rounded_to
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.shapes.text import Text
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import Point

TextMeasure = Callable[[Text], Bounds]
"""Measures a text from its anchor, as only a view can do exactly."""

_CLEARANCE = 2  # in the canvas's pixels, for the soft edge of a shape
_OVERHANG = 0.15  # how far a letter may reach beyond its text's box, in the text's size
_LEFT = (-1, 0)
_UP = (0, -1)
_RIGHT = (1, 0)
_DOWN = (0, 1)


def showing_value(element: Element, name: str, frame: int) -> float:
    """Return an opacity or a scale in a frame. In place of 0, the last value that showed."""
    values = [element.value(name, frame)]
    if name in element.tracks:
        changes = element.tracks[name].changes
        values += [change.origin for change in reversed(changes) if change.start <= frame]
        values += [change.target for change in changes if change.start >= frame]
    return next((value for value in values if value), 1)


class Measurer:
    """Measures a film's elements. One that is shrunk to nothing is taken at the size it shows."""

    def __init__(self, film: Animation, measure_text: TextMeasure) -> None:
        self.canvas_side = max(film.size)
        self._size = film.size
        self._film = film
        self._tree = film.tree
        self._measure_text = measure_text
        self._reaches: dict[tuple[int, int, Point], float] = {}

    def box_in_group(self, index: int, frame: int) -> Bounds:
        """Return the box round all that an element paints, in its group's coordinates."""
        return self._box(list(self._placed_shapes(index, frame, Affine())))

    def own_box(self, index: int, frame: int) -> Bounds:
        """Return the same from the element's anchor, before it is turned and scaled."""
        return self._box(list(self._placed_contents(index, frame, Affine())))

    def canvas(self, index: int, frame: int) -> Bounds:
        """Return the box round the canvas, in the coordinates of an element's group."""
        to_group = self._to_canvas(index, frame).inverse() or Affine()
        width, height = self._size
        corners = [to_group.map((x, y)) for x in (0, width) for y in (0, height)]
        xs, ys = zip(*corners, strict=True)
        return min(xs), min(ys), max(xs), max(ys)

    def pixel(self, index: int, frame: int, is_inside: bool = False) -> float:
        """Return the size of a canvas pixel in an element's group, or else inside the element."""
        to_canvas = self._to_canvas(index, frame)
        if is_inside:
            to_canvas = self._placement(index, frame).within(to_canvas)
        return pixel_in(to_canvas)

    def way_out_of_sight(
        self, index: int, side: Point, frames: Collection[int], moving: Collection[int]
    ) -> Point:
        """Return how far to move an element in its group, to hide it beyond one side.

        That is the side of the canvas or of a clip, whichever is nearer. A clip that is among the
        `moving` elements, or in one, is no help.
        """
        distance = max(self._distance_out(index, side, frame, moving) for frame in frames)
        distance += _CLEARANCE
        to_group = self._to_canvas(index, max(frames)).inverse() or Affine()
        return to_group.map_way((side[0] * distance, side[1] * distance))

    def _distance_out(self, index: int, side: Point, frame: int, moving: Collection[int]) -> float:
        across, down = side
        width, height = self._size
        edge = max(across * width, 0) + max(down * height, 0)
        for holder in (index, *self._tree.ancestors(index)):
            clip = self._tree.elements[holder].clip
            if clip is None:
                continue
            if not any(part in moving for part in (clip, *self._tree.ancestors(clip))):
                edge = min(edge, self._reach_on_canvas(clip, frame, side))
        trailing_edge = -self._reach_on_canvas(index, frame, (-across, -down))
        if trailing_edge < edge:
            return edge - trailing_edge
        # It is out of sight already, so it comes from as far as it is large.
        return self._reach_on_canvas(index, frame, side) - trailing_edge

    def _reach_on_canvas(self, index: int, frame: int, direction: Point) -> float:
        """A clip is asked about for each of the many elements that it may hold."""
        question = (index, frame, direction)
        if question not in self._reaches:
            shapes = list(self._placed_shapes(index, frame, self._to_canvas(index, frame)))
            self._reaches[question] = self._reach(shapes, direction)
        return self._reaches[question]

    def _box(self, shapes: list[tuple[Element, Affine]]) -> Bounds:
        left = -self._reach(shapes, _LEFT)
        top = -self._reach(shapes, _UP)
        return left, top, self._reach(shapes, _RIGHT), self._reach(shapes, _DOWN)

    def _reach(self, shapes: list[tuple[Element, Affine]], direction: Point) -> float:
        """Return how far some placed shapes reach in a direction."""
        x, y = direction
        reaches = []
        for element, placed in shapes:
            across = placed.a * x + placed.b * y
            down = placed.c * x + placed.d * y
            reaches.append(placed.e * x + placed.f * y + self._extent(element, across, down))
        return max(reaches, default=0)

    def _extent(self, element: Element, across: float, down: float) -> float:
        shape = element.shape
        if not isinstance(shape, Text):
            return element.extent(across, down)
        left, top, right, bottom = self._measure_text(shape)
        overhang = _OVERHANG * shape.size * (abs(across) + abs(down))
        return max(left * across, right * across) + max(top * down, bottom * down) + overhang

    def _placed_shapes(
        self, index: int, frame: int, outer: Affine
    ) -> Iterator[tuple[Element, Affine]]:
        """Yield each shape that an element draws, with the transform that places it."""
        return self._placed_contents(index, frame, self._placement(index, frame).within(outer))

    def _placed_contents(
        self, index: int, frame: int, placed: Affine
    ) -> Iterator[tuple[Element, Affine]]:
        element = self._tree.elements[index]
        if not isinstance(element.shape, Group):
            yield element, placed
        if element.source is not None and isinstance(element.shape, Copy):
            for step, delay in element.shape.instances():
                yield from self._placed_shapes(element.source, frame - delay, step.within(placed))
        for member in self._tree.drawn_members(index):
            yield from self._placed_shapes(member, frame, placed)

    def _to_canvas(self, index: int, frame: int) -> Affine:
        """Return the transform from the coordinates of an element's own x, y to the canvas."""
        to_canvas = Affine()
        for group in self._tree.ancestors(index):
            to_canvas = to_canvas.within(self._placement(group, frame))
        if self._tree.is_fixed(index):
            return to_canvas
        frames = self._film.frames_of(index)  # an entrance may end after the scene as it is now
        return to_canvas.within(self._film.view_at(min(frame, frames[-1])))

    def _placement(self, index: int, frame: int) -> Affine:
        element = self._tree.elements[index]
        place = element.value("x", frame), element.value("y", frame)
        scale = showing_value(element, "scale_x", frame), showing_value(element, "scale_y", frame)
        pivot = pivot_of(element.shape, self._measure_text)
        return Affine.placing(place, element.value("angle", frame), scale, pivot)


def pixel_in(to_canvas: Affine) -> float:
    """Return the size of a canvas pixel in the coordinates that a transform takes to the canvas."""
    area = abs(to_canvas.a * to_canvas.d - to_canvas.b * to_canvas.c)
    return 1 / math.sqrt(area) if 0 < area < math.inf else 1


def pivot_of(shape: Shape, measure_text: TextMeasure) -> Point:
    """Return a shape's pivot, measured from its anchor."""
    return shape.turning_point(measure_text(shape) if isinstance(shape, Text) else None)


def rounded_to_pixel(length: float, pixel: float) -> float:
    """Return a length with no more decimals than show, where a canvas pixel has some size."""
    decimals = max(math.ceil(-math.log10(pixel)), 0)
    return rounded_to(length, decimals)
