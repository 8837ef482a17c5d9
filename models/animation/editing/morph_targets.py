"""Gives a new `Morph` something to become."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from funfair.models.animation.editing.arranging import add_shape, name_of
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.effects.motions import Morph
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.values.outlines import Outline, Subpath
from funfair.models.animation.values.path_data import path_data_of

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


def make_target(patch: ScriptPatch, target: int) -> str:
    """Turn a shape into a template that a morph can name, and return its name."""
    patch.set(patch.script.drafts[target], "template", True)
    return name_of(patch, target)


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
        outline = target.outline()
        assert outline is not None
        target = Path(d=path_data_of(_shifted(outline, complex(*middle)), _DECIMALS))
    keys: dict[str, Any] = target.placed_at(*element.shape.anchor)
    add_shape(patch, evolve(target, name=name, template=True, **keys), element.parent, [index])
    return name


def _shifted(outline: Outline, offset: complex) -> list[Subpath]:
    subpaths = []
    for subpath in outline.subpaths:
        curves = [(a + offset, b + offset, c + offset, d + offset) for a, b, c, d in subpath.curves]
        subpaths.append(evolve(subpath, curves=tuple(curves)))
    return subpaths
