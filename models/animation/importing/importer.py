"""Makes the elements of a film from an SVG file's bytes."""

from collections.abc import Iterator
from xml.etree import ElementTree

from funfair.models.animation.importing.font_measures import FontMeasures
from funfair.models.animation.importing.imported_drawing import ImportedDrawing
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.groups import Group
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.values.colors import RGBA
from funfair.models.pictures.svg_survey import local_name
from funfair.models.text.problems import ReadError


def import_drawing(data: bytes, name: str, fonts: FontMeasures) -> ImportedDrawing:
    """Return a drawing as shapes. Its pictures are named after `name`. Raises `ReadError`."""
    try:
        root = ElementTree.fromstring(data)
        _, _, width, height = root.get("viewBox", "0 0 400 300").split()
        size = round(float(width)), round(float(height))
        return ImportedDrawing(size=size, shapes=tuple(_shapes_in(root, None)))
    except (ElementTree.ParseError, ValueError) as error:
        raise ReadError(str(error)) from None


def _shapes_in(parent: ElementTree.Element, group: str | None) -> Iterator[Shape]:
    for element in parent:
        tag = local_name(element.tag)
        name = element.get("id")
        color = RGBA.parse(element.get("fill", "black"))
        if tag == "g":
            name = name or f"group {id(element)}"
            yield Group(name=name, in_=group)
            yield from _shapes_in(element, name)
        elif tag == "circle":
            x, y, r = (float(element.get(key, 0)) for key in ("cx", "cy", "r"))
            yield Circle(name=name, in_=group, x=x, y=y, r=r, color=color)
        elif tag == "rect":
            x, y, w, h = (float(element.get(key, 0)) for key in ("x", "y", "width", "height"))
            yield Rect(name=name, in_=group, x=x, y=y, width=w, length=h, color=color)
        elif tag == "path":
            yield Path(name=name, in_=group, d=element.get("d"), color=color)
