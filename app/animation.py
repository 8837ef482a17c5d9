"""The public API for building an animation in code: the builder, and a class for each block."""

from funfair.models.animation.builder import AnimationBuilder
from funfair.models.animation.effects import ChangeColor, Hide, Jump, Show
from funfair.models.animation.groups import Copy, Group
from funfair.models.animation.motions import Draw, Fade, Move, Rotate, Scale, Tint
from funfair.models.animation.shapes import Circle, Ellipse, Image, Line, Path, Polygon, Rect, Text

__all__ = [
    "AnimationBuilder",
    "ChangeColor",
    "Circle",
    "Copy",
    "Draw",
    "Ellipse",
    "Fade",
    "Group",
    "Hide",
    "Image",
    "Jump",
    "Line",
    "Move",
    "Path",
    "Polygon",
    "Rect",
    "Rotate",
    "Scale",
    "Show",
    "Text",
    "Tint",
]
