"""The public API for building an animation in code: the builder, and a class for each block."""

from funfair.models.animation.builder import AnimationBuilder
from funfair.models.animation.effects.instant import ChangeColor, Hide, Jump, Show
from funfair.models.animation.effects.motions import (
    Draw,
    Erase,
    Fade,
    Morph,
    Move,
    Rotate,
    Scale,
    Tint,
)
from funfair.models.animation.shapes.camera import Camera
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.groups import Copy, Group
from funfair.models.animation.shapes.image import Image
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.path import Path
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.scene import Scene
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.shapes.text import Text

__all__ = [
    "AnimationBuilder",
    "Camera",
    "ChangeColor",
    "Circle",
    "Copy",
    "Draw",
    "Ellipse",
    "Erase",
    "Fade",
    "Group",
    "Hide",
    "Image",
    "Jump",
    "Line",
    "Morph",
    "Move",
    "Path",
    "Polygon",
    "Rect",
    "Rotate",
    "Scale",
    "Scene",
    "Show",
    "Sound",
    "Star",
    "Text",
    "Tint",
]
