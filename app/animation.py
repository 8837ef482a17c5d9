"""The public API for building an animation in code: the builder, and a class for each block."""

from funfair.models.animation.builder import AnimationBuilder
from funfair.models.animation.effects.instant import ChangeColor, Hide, Jump, Show
from funfair.models.animation.effects.motions import Draw, Fade, Move, Rotate, Scale, Tint
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.text import Text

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
