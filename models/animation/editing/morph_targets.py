"""Gives a new `Morph` something to become."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from funfair.models.animation.editing.arranging import add_shape, delete, name_of
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import settled_shape
from funfair.models.animation.effects.motions import Morph
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.path_data import path_data_of
from funfair.models.geometry import Point

_DECIMALS = 2
_LEAST_RADIUS = 0.1


def morph_pair(script: Script, indexes: Sequence[int]) -> tuple[int, int] | None:
    """Of two shapes with outlines, return the one that morphs and the one that it becomes.

    The one on top is the target, unless the other is a template.
    """
    shapes = [script.elements[index].shape for index in indexes]
    if len(shapes) != 2 or any(shape.outline() is None for shape in shapes):
        return None
    lower, upper = sorted(indexes)
    is_lower_the_target = script.elements[lower].shape.template
    return (upper, lower) if is_lower_the_target else (lower, upper)


def make_target(patch: ScriptPatch, index: int, target: int) -> tuple[str, Point | None]:
    """Turn a shape into a template for an element to become, centred on the element's pivot.

    A morph measures each outline from its own x, y, so the shape may have to be written anew, as a
    `Path`. What is a template already is taken as it is, if it lies round the pivot.

    Returns:
        The template's name, and the x, y that bring the element to where the shape was drawn.
    """
    script = patch.script
    pivot_x, pivot_y = script.elements[index].shape.turning_point()
    shape = settled_shape(script, target, frame=1)
    left, top, right, bottom = shape.box()
    if shape.template and left <= pivot_x <= right and top <= pivot_y <= bottom:
        return name_of(patch, target), None
    placement = shape.placement()
    centre_x, centre_y = placement.map(evolve(shape, pivot=None).turning_point())
    x = round(centre_x - pivot_x, _DECIMALS)
    y = round(centre_y - pivot_y, _DECIMALS)
    if (x, y) == shape.anchor and shape.angle == 0 and shape.factors == (1, 1):
        patch.set(script.drafts[target], "template", True)
        return name_of(patch, target), (x, y)

    path = _as_path(shape, placement.within(Affine.placing((-x, -y))))
    is_kept = shape.template or bool(delete(patch, [target]))
    name = shape.name
    if name is None or is_kept or not script.owns_its_name(target):
        name = patch.new_name(name or shape.word().lower())
    path = evolve(path, name=name, template=True, x=x, y=y)
    if isinstance(shape, FilledShape):  # so that it can be drawn again as it was
        path = evolve(path, color=shape.color, border=shape.border, border_color=shape.border_color)
    add_shape(patch, path, script.elements[target].parent, [target])
    return name, None if shape.template else (x, y)


def add_target(patch: ScriptPatch, index: int) -> str:
    """Add a template for an element to become, over its middle, and return its name.

    It is a star, or a circle for what is a star already.
    """
    element = patch.script.elements[index]
    left, top, right, bottom = element.shape.box()
    radius = max(round(max(right - left, bottom - top) / 2, _DECIMALS), _LEAST_RADIUS)
    morphs = [effect for effect in element.effects if isinstance(effect, Morph)]
    is_star = isinstance(element.shape, Star)
    if len(morphs) % 2 == 1:  # its morphs go from a star to a circle and back, by turns
        is_star = not is_star
    target: Shape = Circle(r=radius) if is_star else Star(r=radius)
    name = patch.new_name(target.word().lower())
    # A morph measures each outline from its own x, y, which may be the element's corner.
    middle = evolve(element.shape, pivot=None).turning_point()
    if middle != (0, 0):
        target = _as_path(target, Affine.placing(middle))
    keys: dict[str, Any] = target.placed_at(*element.shape.anchor)
    add_shape(patch, evolve(target, name=name, template=True, **keys), element.parent, [index])
    return name


def _as_path(shape: Shape, transform: Affine) -> Path:
    """Return a path with a shape's outline, transformed."""

    def mapped(point: complex) -> complex:
        return complex(*transform.map((point.real, point.imag)))

    outline = shape.outline()
    assert outline is not None
    subpaths = []
    for subpath in outline.subpaths:
        curves = [(mapped(a), mapped(b), mapped(c), mapped(d)) for a, b, c, d in subpath.curves]
        subpaths.append(evolve(subpath, curves=tuple(curves)))
    return Path(d=path_data_of(subpaths, _DECIMALS))
