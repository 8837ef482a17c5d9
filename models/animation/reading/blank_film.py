"""Warns of a film that shows nothing but its background."""

from collections.abc import Iterator

from funfair.models.animation.animation import Animation
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.geometry import clamp
from funfair.models.i18n.translation import tr
from funfair.models.text.problems import Problem

# After this many looks at an element, the film is given the benefit of the doubt.
_MOST_LOOKS = 20_000


def blank_film_warnings(animation: Animation) -> list[Problem]:
    """Return a warning if it is sure that no frame has anything on the canvas."""
    if not animation.elements:
        return [Problem(1, tr("there is nothing in this film: add a shape, such as Circle"))]
    if animation.tree.cameras or len({shot.background for shot in animation.shots}) > 1:
        return []  # a camera may find what lies outside, and changing colours are worth seeing
    for looks, is_seen in enumerate(_looks_at_film(animation)):
        if is_seen or looks == _MOST_LOOKS:
            return []
    width, height = animation.size
    message = tr(
        "nothing is ever on the canvas: each element is hidden, has no size or colour, "
        "or lies outside {width}×{height}"
    )
    return [Problem(1, message.format(width=width, height=height))]


def _looks_at_film(animation: Animation) -> Iterator[bool]:
    """Yield whether each look finds a mark on the canvas.

    Each element is looked at before and after its changes, and then in every frame between.
    """
    frames_between = {}
    for index in animation.tree.drawn_members(None):
        first_change, last_change = animation.tree.span(index)
        first = int(clamp(first_change - 1, 1, animation.frames))
        last = int(clamp(last_change, first, animation.frames))
        frames_between[index] = range(first + 1, last)
        for frame in {first, last}:
            yield from _looks_at_element(animation, index, frame, None)
    for index, frames in frames_between.items():
        for frame in frames:
            yield from _looks_at_element(animation, index, frame, None)


def _looks_at_element(
    animation: Animation, index: int, frame: int, outer: Affine | None
) -> Iterator[bool]:
    """Yield, for an element and for each element in it, whether it leaves a mark on the canvas."""
    element = animation.elements[index]
    shape = element.shape_at(frame)
    if not (element.value("visible", frame) and shape.opacity and all(shape.factors)):
        yield False
        return
    placed = shape.placement() if outer is None else shape.placement().within(outer)
    if not isinstance(shape, Group):
        is_morphed = "morphed" in element.tracks  # and so may be anywhere, at any size
        yield is_morphed or (shape.has_paint() and _meets_canvas(shape, placed, animation.size))
        return
    yield False
    if isinstance(shape, Copy) and element.source is not None:
        for step, delay in shape.instances():
            yield from _looks_at_element(
                animation, element.source, frame - delay, step.within(placed)
            )
    for member in animation.tree.drawn_members(index):
        yield from _looks_at_element(animation, member, frame, placed)


def _meets_canvas(shape: Shape, placed: Affine, size: tuple[int, int]) -> bool:
    width, height = size
    left = placed.e - shape.greatest_extent(-placed.a, -placed.c)
    right = placed.e + shape.greatest_extent(placed.a, placed.c)
    top = placed.f - shape.greatest_extent(-placed.b, -placed.d)
    bottom = placed.f + shape.greatest_extent(placed.b, placed.d)
    return left < width and right > 0 and top < height and bottom > 0
