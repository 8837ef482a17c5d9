"""Every kind of element that a file can hold, in the order of the menus and the manual."""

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
from funfair.models.animation.shapes.shape import Shape
from funfair.models.animation.shapes.sound import Sound
from funfair.models.animation.shapes.star import Star
from funfair.models.animation.shapes.text import Text

SHAPES: tuple[type[Shape], ...] = (
    Circle,
    Rect,
    Line,
    Ellipse,
    Polygon,
    Star,
    Path,
    Text,
    Image,
)
GROUPS: tuple[type[Shape], ...] = (Group, Copy)
DIRECTIONS: tuple[type[Shape], ...] = (Scene, Camera, Sound)
ELEMENTS = SHAPES + GROUPS + DIRECTIONS
