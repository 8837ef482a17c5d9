"""Makes an imported drawing a film of its own, or one group for another film."""

import math
from functools import partial
from typing import Any

from attrs import evolve

from funfair.models.animation.arriving.additions import Addition, checked_pictures
from funfair.models.animation.editing.script import NewNames
from funfair.models.animation.importing.canvas import Resize
from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.importing.imported_drawing import ImportedDrawing
from funfair.models.animation.importing.importer import import_drawing
from funfair.models.animation.importing.names import plain_name
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import Reference
from funfair.models.geometry import Point
from funfair.models.pictures.picture import PixelSize
from funfair.models.text.fields import keys_of
from funfair.models.text.lines import normal_name
from funfair.models.text.problems import ReadError

_HEADER = """\
duration: 4s
speed: 30
size: {}, {}
background: none
"""
# The studio's gestures go in whole pixels, which are too coarse for a drawing under this size.
_TINY_SIDE = 200
_COMFORTABLE_SIDE = 400
_ROUND_FACTORS = (4, 5, 10, 20, 25, 50, 100)  # these keep a drawing's own numbers short
_MOST_REASONS = 3
_DECIMALS = 6


def film_of_drawing(data: bytes, name: str, fonts: FontMeasures) -> Addition:
    """Return the whole text of a film that is ready to be animated. Raises `ReadError`."""
    drawing = _imported(data, name, fonts, _comfortable_size)
    text = _HEADER.format(*drawing.size) + drawing.text_of_shapes
    return Addition(text, drawing.pictures, drawing.warnings)


def group_of_drawing(data: bytes, name: str, fonts: FontMeasures, canvas: PixelSize) -> Addition:
    """Return a drawing as one group, fitted to the middle of a canvas. Raises `ReadError`."""
    drawing = _imported(data, name, fonts, partial(_fitted_size, canvas))
    group = _centred_group(plain_name(name) or "drawing", drawing.size, canvas)
    shapes = _shapes_of_group(group, drawing)
    # A text that gives no size is read slowly, since every path is measured to find one.
    text = "size: {}, {}\n".format(*canvas) + evolve(drawing, shapes=shapes).text_of_shapes
    return Addition(text, drawing.pictures, drawing.warnings, is_on_canvas=True)


def _imported(data: bytes, name: str, fonts: FontMeasures, resize: Resize) -> ImportedDrawing:
    drawing = import_drawing(data, name, fonts, resize)
    if not drawing.shapes:  # the warnings say so, and why
        raise ReadError("; ".join(warning.message for warning in drawing.warnings[:_MOST_REASONS]))
    checked_pictures(drawing.pictures)
    return drawing


def _comfortable_size(size: Point) -> Point:
    width, height = size
    if max(size) >= _TINY_SIDE:
        return size
    needed = _COMFORTABLE_SIDE / max(size)
    factor = next((factor for factor in _ROUND_FACTORS if factor >= needed), needed)
    return width * factor, height * factor


def _fitted_size(canvas: PixelSize, size: Point) -> Point:
    """Return the largest size that fits. An import would round a width, so it is a whole one."""
    width, height = size
    canvas_width, canvas_height = canvas
    widest = min(canvas_width, canvas_height * width / height)
    new_width = math.floor(round(widest, _DECIMALS)) or widest
    return new_width, height * new_width / width


def _centred_group(name: str, size: PixelSize, canvas: PixelSize) -> Group:
    width, height = size
    canvas_width, canvas_height = canvas
    return Group(
        name=name,
        x=(canvas_width - width) / 2,
        y=(canvas_height - height) / 2,
        pivot=(width / 2, height / 2),
    )


def _shapes_of_group(group: Group, drawing: ImportedDrawing) -> tuple[Shape, ...]:
    """Return a group, and a drawing's shapes in it. If they overflow, its edge clips them."""
    assert group.name is not None
    taken = [normal_name(shape.name) for shape in drawing.shapes if shape.name]
    new_names = NewNames([normal_name(group.name), *taken])
    spare_name = new_names.like(group.name)
    members = []
    for shape in drawing.shapes:
        member = _renamed(shape, group.name, spare_name)
        members.append(member if member.in_ else evolve(member, in_=group.name))
    if not drawing.overflows:
        return group, *members
    width, height = drawing.size
    edge_name = new_names.like(f"{group.name} edge")
    edge = Rect(name=edge_name, in_=group.name, template=True, width=width, length=height)
    return evolve(group, clip=edge_name), edge, *members


def _renamed(shape: Shape, old_name: str, new_name: str) -> Shape:
    """Return a shape with a new name wherever it has an old one, as its own or as another's."""
    changes: dict[str, Any] = {}
    for declared in keys_of(type(shape)):
        value = getattr(shape, declared.attribute)
        names_element = declared.attribute == "name" or isinstance(declared.kind, Reference)
        if names_element and value and normal_name(value) == normal_name(old_name):
            changes[declared.attribute] = new_name
    return evolve(shape, **changes) if changes else shape
