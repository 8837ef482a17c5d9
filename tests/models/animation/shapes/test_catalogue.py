"""What every listed shape must give. Painting and export are in `tests/test_adding_a_shape.py`."""

import pkgutil
from importlib import import_module
from inspect import isabstract

import pytest
from attrs import frozen
from regular_polygon import RegularPolygon

from funfair.models.animation import shapes
from funfair.models.animation.editing.handles import resized
from funfair.models.animation.editing.new_shapes import new_shape
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.catalogue import ELEMENTS, GROUPS, SHAPES
from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.outlined import FilledShape
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.shapes.shape import Shape
from funfair.models.text.fields import keys_by_attribute

each_shape = pytest.mark.parametrize("shape_type", [*SHAPES, RegularPolygon])


def dragged(shape_type):
    return new_shape(shape_type, [(20, 20), (70, 30), (60, 50)], (200, 0, 0))


def test_every_shape_in_the_folder_is_listed():
    found = set()
    for module in pkgutil.iter_modules(shapes.__path__, f"{shapes.__name__}."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, type) and issubclass(value, Shape) and not isabstract(value):
                found.add(value)
    assert found - {Direction} == set(ELEMENTS), "add it to SHAPES, in shapes/catalogue.py"


def test_a_shape_without_an_outline_cannot_be_made():
    @frozen(kw_only=True)
    class Blob(FilledShape):
        pass

    with pytest.raises(TypeError, match="outline"):
        Blob()


@pytest.mark.parametrize("shape_type", [*SHAPES, *GROUPS, Camera, RegularPolygon])
def test_a_shape_names_its_primitive_and_only_keys_that_it_has(shape_type):
    shape = shape_type()
    assert isinstance(shape.PRIMITIVE, Primitive)
    named = {*shape.ANCHOR, *(shape.SIZE_KEYS or ()), shape.FILL, shape.STROKE} - {None}
    assert named <= keys_by_attribute(shape_type).keys()


@each_shape
def test_a_shape_that_is_drawn_has_paint_and_reaches_the_sides_of_its_box(shape_type):
    shape = dragged(shape_type)
    rim = (shape.initial("border") or 0) / 2
    left, top, right, bottom = shape.box()
    reaches = [shape.extent(*direction) for direction in [(-1, 0), (0, -1), (1, 0), (0, 1)]]
    assert shape.has_paint()
    assert reaches == pytest.approx([rim - left, rim - top, right + rim, bottom + rim])
    if outline := shape.outline():
        assert outline.box == pytest.approx(shape.box())


@each_shape
def test_a_corner_handle_doubles_a_shape(shape_type):
    shape = dragged(shape_type)
    left, top, right, bottom = shape.box()
    twice_as_far = shape.placement().map((2 * right - left, 2 * bottom - top))
    larger = resized(shape, shape.box(), (1, 1), twice_as_far)
    new_left, _, new_right, _ = larger.box()
    assert (new_right - new_left) * larger.factors[0] == pytest.approx(2 * (right - left))
