"""The few things that painters and exported files know how to draw."""

from enum import Enum, auto


class Primitive(Enum):
    """How a shape is drawn. Painters and exports go by this, and so need no list of the shapes.

    `OUTLINE` serves for any shape. `CIRCLE`, `ELLIPSE` and `RECTANGLE` are short cuts for a shape
    that fills its box in that way: Qt paints them faster, and Lottie and SVG have words for them.
    """

    OUTLINE = auto()
    CIRCLE = auto()
    ELLIPSE = auto()
    RECTANGLE = auto()
    LINE = auto()
    TEXT = auto()
    IMAGE = auto()
    GROUP = auto()
    NOTHING = auto()

    @property
    def is_convex(self) -> bool:
        """Whether the primitive is one of the short cuts, which are sure to be convex."""
        return self in (Primitive.CIRCLE, Primitive.ELLIPSE, Primitive.RECTANGLE)
