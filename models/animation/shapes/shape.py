"""The base class of every element, which asks of a shape all that the rest of Funfair needs."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Self

from attrs import evolve, frozen

from funfair.models.animation.shapes.drag import CLICK_HEIGHT, CLICK_WIDTH, Drag, Pixel
from funfair.models.animation.shapes.primitive import Primitive
from funfair.models.animation.values.affine import Affine
from funfair.models.animation.values.colors import Rgba
from funfair.models.animation.values.kinds import (
    CLIP_NAME,
    GROUP_NAME,
    NAME,
    OPACITY,
    SWITCH,
    PointValue,
    ScaleValue,
    scale_of,
)
from funfair.models.animation.values.outlines import Outline
from funfair.models.animation.values.paints import reported
from funfair.models.geometry import Point
from funfair.models.text.aliases import BlockWithAliases
from funfair.models.text.fields import key, keys_of
from funfair.models.text.values import ANGLE

Bounds = tuple[float, float, float, float]
"""Left, top, right and bottom."""

FontList = tuple[str, ...]
"""The names of some fonts, of which the first that the machine has is used."""

_ALWAYS_REPORTED = ("opacity", "angle", "scale")


@frozen(kw_only=True)
class Shape(BlockWithAliases, ABC):
    """Something to draw. Effects move it by its anchor, the point that they call `x`, `y`.

    A new shape usually extends `FilledShape`, and gives only its keys and its `outline`.

    Attributes:
        PRIMITIVE: How the shape is painted and exported.
        ANCHOR: The two attributes that hold the anchor.
        FILL: The attribute that holds the paint of the inside, if the shape has one.
        STROKE: The attribute that holds the paint of the outline, if the shape has one.
        SIZE_KEYS: The attributes that the studio's handles change, across and down. Without
            them, the handles change `scale`.
        SCALED_KEYS: Other lengths, which grow with the first of the `SIZE_KEYS` if they are given.
        KEEPS_PROPORTIONS: Whether dragging a corner keeps the proportions, until Shift is held.
        IS_DRAWN_IN_INK: Whether a new one is dark or light, rather than a colour of the palette.
    """

    PRIMITIVE: ClassVar[Primitive]
    ANCHOR: ClassVar[tuple[str, str]] = ("x", "y")
    FILL: ClassVar[str | None] = None
    STROKE: ClassVar[str | None] = None
    SIZE_KEYS: ClassVar[tuple[str, str] | None] = None
    SCALED_KEYS: ClassVar[tuple[str, ...]] = ()
    KEEPS_PROPORTIONS: ClassVar[bool] = True
    IS_DRAWN_IN_INK: ClassVar[bool] = False

    opacity: float = key(OPACITY, 1, "From 0, unseen, to 1, solid", rare=True)
    angle: float = key(ANGLE, 0, "Degrees clockwise, about its pivot", rare=True)
    scale: float | Point = key(
        ScaleValue(), 1, "Its first size: one factor, or X, Y, where -1 mirrors", rare=True
    )
    pivot: Point | None = key(
        PointValue(),
        None,
        "X, Y from its own x, y: what it turns and scales about. Left out, a shape's centre "
        "or a group's origin",
        rare=True,
    )
    name: str | None = key(NAME, None, "What others call it, and its timeline label", rare=True)
    in_: str | None = key(
        GROUP_NAME, None, "The group that it is placed in, and goes with", rare=True
    )
    clip: str | None = key(CLIP_NAME, None, "The shape or group inside which it shows", rare=True)
    template: bool = key(
        SWITCH, False, "Whether it is not drawn, but only used by others", rare=True
    )
    fixed: bool = key(SWITCH, False, "Whether the camera leaves it where it is", rare=True)

    @property
    def is_drawn(self) -> bool:
        """Whether the element is drawn where it is written, as a template is not."""
        return not self.template

    # Measuring

    @property
    def anchor(self) -> Point:
        """Where the shape stands."""
        return getattr(self, self.ANCHOR[0]), getattr(self, self.ANCHOR[1])

    @property
    def factors(self) -> Point:
        """The scale across, and the scale down."""
        return self.scale if isinstance(self.scale, tuple) else (self.scale, self.scale)

    @property
    def corner_radius(self) -> float:
        """The radius of the corners of a `Primitive.RECTANGLE`."""
        return 0

    @abstractmethod
    def box(self) -> Bounds:
        """Return the box round the shape, without its border, measured from the anchor."""

    def outline(self) -> Outline | None:
        """Return the shape's edge, measured from the anchor, or None if it has no edge."""
        return None

    @abstractmethod
    def extent(self, across: float, down: float) -> float:
        """Return how far the shape and its border reach in a direction.

        That is the greatest value of `across × x + down × y` among their points.
        """

    def greatest_extent(self, across: float, down: float) -> float:
        """Return an `extent` that the shape keeps within on every machine."""
        return self.extent(across, down)

    def turning_point(self, box: Bounds | None = None) -> Point:
        """Return the pivot, measured from the anchor. Only a view knows a text's true `box`."""
        left, top, right, bottom = box or self.box()
        return self.pivot or ((left + right) / 2, (top + bottom) / 2)

    def placement(self, box: Bounds | None = None) -> Affine:
        """Return the transform from the shape's own coordinates to its group's, or the canvas's."""
        return Affine.placing(self.anchor, self.angle, self.factors, self.turning_point(box))

    # Animating

    def placed_at(self, x: float, y: float) -> dict[str, float]:
        """Return the attributes that put the whole shape at a place."""
        return {"x": x, "y": y}

    def scaled_to(self, across: float, down: float) -> dict[str, Any]:
        """Return the attributes that give the shape a scale."""
        return {"scale": scale_of(across, down)}

    def initial(self, name: str) -> Any:
        """Return a property's value before any effect, or None if this shape lacks it."""
        match name:
            case "x":
                return self.anchor[0]
            case "y":
                return self.anchor[1]
            case "scale_x":
                return self.factors[0]
            case "scale_y":
                return self.factors[1]
            case _:
                return getattr(self, name, None)

    # Checking and reporting

    @abstractmethod
    def has_paint(self) -> bool:
        """Return whether the shape's own size and colours would leave a mark."""

    def has_area(self) -> bool:
        """Return whether the shape's box has both a width and a height."""
        left, top, right, bottom = self.box()
        return left < right and top < bottom

    def fonts_used(self) -> list[tuple[str, FontList]]:
        """Return an (attribute, fonts) pair for each list of fonts that the shape asks for."""
        return []

    def words_drawn(self) -> list[tuple[str, str]]:
        """Return an (attribute, words) pair for each text that the shape draws."""
        return []

    def report(self) -> dict[str, Any]:
        """Return the keys and values that `funfair inspect` lists: rare ones only if set."""
        report = {}
        for declared in keys_of(type(self)):
            value = getattr(self, declared.attribute)
            if not declared.rare or value != declared.default or declared.name in _ALWAYS_REPORTED:
                report[declared.name] = reported(value)
        return report

    # Editing in the studio

    @classmethod
    def from_drag(cls, drag: Drag, color: Rgba) -> Self:
        """Return the shape that a drag draws: by default, one of the usual size in its middle."""
        shape = cls()
        changes: dict[str, Any] = shape.placed_at(*drag.middle)
        if paint := cls.FILL or cls.STROKE:
            changes[paint] = color
        return evolve(shape, **changes)

    @classmethod
    def drag_for_click(cls, point: Pixel) -> Drag:
        """Return the drag that a click stands for, which draws a small shape round the point."""
        return Drag.centred(point, CLICK_WIDTH, CLICK_HEIGHT)

    def size_values(self) -> Point:
        """Return the values of the `SIZE_KEYS`, for a shape that has them."""
        assert self.SIZE_KEYS is not None
        across, down = self.SIZE_KEYS
        return getattr(self, across), getattr(self, down)
