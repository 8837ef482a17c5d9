"""Makes an imported drawing a film of its own, or one group for another film."""

import re
from typing import Any

from attrs import evolve

from funfair.models.animation.arriving.additions import Addition, checked_pictures
from funfair.models.animation.arriving.overflow import overflows
from funfair.models.animation.editing.script import NewNames
from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.importing.imported_drawing import ImportedDrawing
from funfair.models.animation.importing.importer import import_drawing
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.kinds import Reference
from funfair.models.i18n.translation import tr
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
_NOT_IN_NAMES = re.compile(r"[^\w.-]+")
_LONGEST_NAME = 40
_SCALE_DIGITS = 4


def film_of_drawing(data: bytes, name: str, fonts: FontMeasures) -> Addition:
    """Return the whole text of a film that is ready to be animated. Raises `ReadError`."""
    drawing = _imported(data, name, fonts)
    text = _HEADER.format(*drawing.size) + "\n" + _text_of_elements(drawing)
    return Addition(text, drawing.pictures, drawing.warnings)


def group_of_drawing(data: bytes, name: str, fonts: FontMeasures, canvas: PixelSize) -> Addition:
    """Return a drawing as one group, fitted to the middle of a canvas. Raises `ReadError`."""
    drawing = _imported(data, name, fonts)
    group = _fitted_group(_element_name(name), drawing.size, canvas)
    shapes = _shapes_of_group(group, drawing, fonts)
    text = _text_of_elements(evolve(drawing, shapes=shapes))
    return Addition(text, drawing.pictures, drawing.warnings)


def _imported(data: bytes, name: str, fonts: FontMeasures) -> ImportedDrawing:
    drawing = import_drawing(data, _element_name(name), fonts)
    if not drawing.shapes:
        reasons = [warning.message for warning in drawing.warnings[:1]]
        raise ReadError("; ".join([tr("there is nothing to see in it"), *reasons]))
    checked_pictures(drawing.pictures)
    return drawing


def _text_of_elements(drawing: ImportedDrawing) -> str:
    _, _, below_header = drawing.text().partition("\n\n")
    return below_header


def _element_name(file_stem: str) -> str:
    name = _NOT_IN_NAMES.sub(" ", file_stem)[:_LONGEST_NAME].strip()
    return name if normal_name(name) else "drawing"


def _fitted_group(name: str, size: PixelSize, canvas: PixelSize) -> Group:
    width, height = size
    canvas_width, canvas_height = canvas
    scale = min(canvas_width / width, canvas_height / height)
    return Group(
        name=name,
        x=(canvas_width - width) / 2,
        y=(canvas_height - height) / 2,
        scale=float(f"{scale:.{_SCALE_DIGITS}g}"),
        pivot=(width / 2, height / 2),
    )


def _shapes_of_group(
    group: Group, drawing: ImportedDrawing, fonts: FontMeasures
) -> tuple[Shape, ...]:
    """Return a group, and a drawing's shapes in it. If they overflow, its edge clips them."""
    assert group.name is not None
    taken = [normal_name(shape.name) for shape in drawing.shapes if shape.name]
    new_names = NewNames([normal_name(group.name), *taken])
    spare_name = new_names.like(group.name)
    members = []
    for shape in drawing.shapes:
        member = _renamed(shape, group.name, spare_name)
        members.append(member if member.in_ else evolve(member, in_=group.name))
    if not overflows(read_animation(drawing.text()).value, fonts):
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
