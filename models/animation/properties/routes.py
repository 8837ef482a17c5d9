"""Gives a `Move` a path to go along that lies where the chosen shape is seen.

`along` takes a shape without its groups, so a shape in another group needs a stand-in.
"""

from funfair.models.animation.editing.handles import decimals_for
from funfair.models.animation.editing.patch import ScriptPatch
from funfair.models.animation.editing.script import Script
from funfair.models.animation.editing.settling import (
    between_groups,
    pixel_in_group,
    settled_shape,
)
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.outlines import Curve, Subpath
from funfair.models.animation.values.path_data import path_data_of

_DECIMALS = 2


def stand_in_for(patch: ScriptPatch, path: int, mover: int, frame: int) -> str | None:
    """Return the name of a template of a shape in a mover's group, and write it if need be.

    Returns None if the mover can follow the shape itself.
    """
    script = patch.script
    group = script.elements[mover].parent
    shape = settled_shape(script, path, frame)
    outline = script.elements[path].shape.outline()
    between = between_groups(script, script.elements[path].parent, group, frame)
    if outline is None or between == Affine():
        return None
    transform = shape.placement().within(between)
    subpaths = [
        Subpath(tuple(_mapped(curve, transform) for curve in subpath.curves), subpath.is_closed)
        for subpath in outline.subpaths
    ]
    decimals = _DECIMALS + decimals_for(1 / pixel_in_group(script, group, frame))
    data = path_data_of(subpaths, decimals)
    if name := _template_with(script, data, group):
        return name
    name = patch.new_name(f"{shape.name or shape.word().lower()}-route")
    group_name = None if group is None else script.elements[group].shape.name
    route = Path(name=name, in_=group_name, template=True, d=data)
    patch.insert(script.line_after([mover]), ["", *patch.lines_of_shape(route)])
    patch.count_elements(1)
    patch.keep_selection()
    return name


def _mapped(curve: Curve, transform: Affine) -> Curve:
    points = [complex(*transform.map((point.real, point.imag))) for point in curve]
    return points[0], points[1], points[2], points[3]


def _template_with(script: Script, data: str, group: int | None) -> str | None:
    """Return the name of a stand-in that was written before."""
    for index in script.tree.members(group):
        shape = script.elements[index].shape
        is_same = isinstance(shape, Path) and shape.d == data and shape.placement() == Affine()
        if is_same and shape.template and script.owns_its_name(index):
            return shape.name
    return None
