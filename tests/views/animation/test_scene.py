"""What the figures, the surface and the scene put in pixels."""

from random import Random

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QTransform

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.instant import Hide, Jump, Show
from funfair.models.animation.effects.motions import Fade, Move, Rotate, Scale, Tint
from funfair.models.animation.elements import Element
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.ellipse import Ellipse
from funfair.models.animation.shapes.line import Line
from funfair.models.animation.shapes.polygon import Polygon
from funfair.models.animation.shapes.rect import Rect
from funfair.models.animation.shapes.text import Text
from funfair.views.animation.drawing.export_image import ExportImage
from funfair.views.animation.drawing.film_image import FilmImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.scene import AnimationScene

pytestmark = pytest.mark.usefixtures("qapp")
BLACK = (0, 0, 0)
# Out of 255. Under any clip, Qt rounds a few antialiased pixels otherwise, and layers add up.
CLIP_ROUNDING = 3


def drawing_of(*elements, size=(100, 100)):
    return AnimationRenderer(Animation(frames=20, fps=10, size=size, elements=elements))


def pixels(image):
    size = image.width(), image.height()
    return Image.frombytes("RGB", size, bytes(image.constBits()), "raw", "BGRX")


def random_element(random, moving):
    x, y, color = random.uniform(-9, 400), random.uniform(-9, 300), tuple(random.randbytes(3))
    keys = {"color": color, "angle": random.choice((0, 33)), "opacity": random.choice((1, 0.5))}
    filled = {"x": x, "y": y, "border": random.choice((0, 0.4, 3)), **keys}
    line = Line(start_x=x, start_y=y, end_x=x + 30, end_y=y - 11, **keys)
    shapes = [kind(**filled) for kind in (Circle, Rect, Ellipse, Polygon)]
    start = random.randint(1, 15)
    span = {"start": start, "end": start + 5}
    effects = [
        *(Show(start=start), Hide(start=start), Jump(start=start, x=y)),
        *(Move(x=y, y=x, **span), Fade(**span), Scale(**span), Rotate(**span), Tint(**span)),
    ]
    shape = random.choice([*shapes, line, Text(text="jÅf", x=x, y=y, **keys)])
    return Element(shape, tuple(random.sample(effects, 2 if moving else 0)))


@pytest.mark.parametrize("seed", range(12))
def test_an_export_that_paints_only_changes_equals_a_whole_repaint(seed):
    random = Random(seed)
    elements = (random_element(random, moving=n % 30 == 0) for n in range(150))
    renderer, scale = drawing_of(*elements, size=(400, 300)), random.choice((1, 1.37, 2))
    view = QSize(int(400 * scale), int(300 * scale)), QTransform.fromScale(scale, scale)
    surface = ExportImage(renderer, *view)
    for frame in random.choices(range(1, 21), k=10):
        surface.invalidate(renderer.seek(frame))
        whole = FilmImage(renderer, *view)
        difference = ImageChops.difference(pixels(surface.image()), pixels(whole.image()))
        assert max(high for _, high in difference.getextrema()) <= CLIP_ROUNDING


@pytest.mark.parametrize(
    ("shape", "inside", "outside"),
    [
        (Ellipse(x=50, y=50, rx=40, ry=9, angle=90, color=BLACK), (50, 85), (85, 50)),
        (Rect(x=10, y=45, width=80, length=10, angle=45, color=BLACK), (70, 70), (70, 30)),
        (Polygon(x=50, y=50, points=((0, 0), (40, 0), (0, 40)), color=BLACK), (55, 55), (85, 85)),
        (Circle(x=50, y=50, scale=3, color=BLACK), (75, 50), (85, 50)),
    ],
)
def test_shapes_turn_clockwise_and_scale_about_their_centre(shape, inside, outside):
    surface = FilmImage(drawing_of(Element(shape)), QSize(100, 100), QTransform())
    image = pixels(surface.image())
    assert (image.getpixel(inside), image.getpixel(outside)) == (BLACK, (255, 255, 255))


def test_the_scene_is_sharp_at_device_pixel_ratio_2():
    stripe = Element(Rect(x=90.5, width=0.5, length=100, color=BLACK))
    scene = AnimationScene(drawing_of(stripe))
    image = QImage(200, 200, QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(2)
    with QPainter(image) as painter:
        scene.render(painter, QRectF(0, 0, 100, 100))
    assert [image.pixelColor(x, 190).red() for x in (180, 181, 182)] == [255, 0, 255]
