"""Chooses the figure that draws each primitive."""

from typing import assert_never

from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.outlined import OutlinedShape
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Shape
from funfair.views.animation.drawing.bitmap_cache import BitmapCache
from funfair.views.animation.drawing.direction_figures import BlankFigure, CameraFigure
from funfair.views.animation.drawing.figure import Figure
from funfair.views.animation.drawing.group_painter import GroupPainter
from funfair.views.animation.drawing.image_painter import ImagePainter
from funfair.views.animation.drawing.shape_painters import (
    EllipsePainter,
    LinePainter,
    MorphPainter,
    PathPainter,
    RectPainter,
)
from funfair.views.animation.drawing.text_painter import TextPainter


def figure_of(shape: Shape) -> Figure:
    """Return a figure for a shape by itself, with no effects and no members."""
    return new_figure(Element(shape), 0, BitmapCache(), [], None)


def new_figure(
    element: Element, index: int, bitmaps: BitmapCache, members: list[Figure], source: Figure | None
) -> Figure:
    """Return the figure that draws an element's primitive. mypy checks that each has a case."""
    shape = element.shape
    if "morphed" in element.tracks or (isinstance(shape, OutlinedShape) and shape.morphed):
        return MorphPainter(element)
    primitive = shape.PRIMITIVE
    match primitive:
        case Primitive.OUTLINE:
            return PathPainter(element)
        case Primitive.CIRCLE | Primitive.ELLIPSE:
            return EllipsePainter(element)
        case Primitive.RECTANGLE:
            return RectPainter(element)
        case Primitive.LINE:
            return LinePainter(element)
        case Primitive.TEXT:
            return TextPainter(element)
        case Primitive.IMAGE:
            return ImagePainter(element, bitmaps)
        case Primitive.GROUP:
            return GroupPainter(element, index, members, source)
        case Primitive.NOTHING:
            return CameraFigure(element) if isinstance(shape, Camera) else BlankFigure(element)
        case _:
            assert_never(primitive)
