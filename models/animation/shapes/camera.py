"""The `Camera` block."""

from typing import Any

from attrs import field, frozen

from funfair.models.animation.shapes.direction import Direction
from funfair.models.animation.shapes.shape import Bounds, Shape
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.kinds import FACTOR, MAX_SCALE
from funfair.models.geometry import Point
from funfair.models.text.fields import key
from funfair.models.text.values import ANGLE, COORDINATE, Number

UNEVEN_FACTORS = ("factor_x", "factor_y")
"""The attributes that a camera's `Scale` can't have."""
LEAST_POSED_ZOOM = 0.01
"""The studio zooms a camera out no further than this."""

_ZOOM = Number(0, MAX_SCALE, units=FACTOR.units, above_low=True)
_PROPERTIES = ("x", "y", "angle", "scale_x", "scale_y")


@frozen(kw_only=True)
class Camera(Direction):
    """Chooses what the canvas shows. It takes Move, Jump, Rotate, and Scale, which zooms."""

    x: float | None = key(
        COORDINATE, None, "The point at the canvas's centre, from the left; left out, that centre"
    )
    y: float | None = key(COORDINATE, None, "The same, from the top")
    zoom: float = key(_ZOOM, 1, "How many times larger everything looks")
    angle: float = key(ANGLE, 0, "Degrees clockwise; the picture turns the other way")
    canvas: Point = field(default=(0, 0), repr=False)
    """The size of the canvas, once the whole file is read. `x` and `y` are filled in then too."""

    @property
    def anchor(self) -> Point:
        return self.x or 0, self.y or 0

    @property
    def factors(self) -> Point:
        return self.zoom, self.zoom

    def scaled_to(self, across: float, down: float) -> dict[str, Any]:
        return {"zoom": across}

    def initial(self, name: str) -> Any:
        return Shape.initial(self, name) if name in _PROPERTIES else None

    def box(self) -> Bounds:
        """Return the box round what the camera would show at a zoom of 1."""
        width, height = self.canvas
        return -width / 2, -height / 2, width / 2, height / 2

    def view(self) -> Affine:
        """Return the transform from the places that elements are written with to the canvas."""
        return camera_view(self.anchor, self.angle, self.zoom, self.canvas)


def camera_view(point: Point, angle: float, zoom: float, canvas: Point) -> Affine:
    """Return the transform that turns and zooms about a point, and takes it to the centre."""
    x, y = point
    width, height = canvas
    return Affine.placing((width / 2 - x, height / 2 - y), -angle, (zoom, zoom), pivot=point)
