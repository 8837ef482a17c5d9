from random import Random

import pytest
from PIL import ImageChops
from PySide6.QtCore import QSize
from PySide6.QtGui import QTransform

from funfair.models.animation.animation import Animation
from funfair.models.animation.effects.instant import Hide
from funfair.models.animation.effects.motions import Move, Tint
from funfair.models.animation.elements import Element
from funfair.models.animation.reading.reader import read_animation
from funfair.models.animation.shapes.circle import Circle
from funfair.models.animation.shapes.rect import Rect
from funfair.models.storage.shipped import shipped_files, shipped_text
from funfair.views.animation.drawing import stamps
from funfair.views.animation.drawing.film_image import FilmImage
from funfair.views.animation.drawing.patched_image import PatchedImage
from funfair.views.animation.drawing.renderer import AnimationRenderer
from funfair.views.animation.drawing.stage_image import StageImage
from funfair.views.animation.drawing.stamps import Stamps
from funfair.views.export.export_range import picture_of

ROUNDING = 4
# A stamp may be 1/32 px out each way, and where circles crowd several edges cross one pixel.
A_STAMPS_ERROR = 32


def worst_difference(animation, transform, frames):
    """Return by how much the stage differs from an export, out of 255."""
    renderer, worst = AnimationRenderer(animation), 0
    size = QSize(*(int(side) for side in transform.map(*map(float, animation.size))))
    stage = FilmImage(renderer, size, transform, StageImage)
    for frame in frames:
        stage.invalidate(renderer.seek(frame))
        exact = FilmImage(renderer, size, transform, PatchedImage).image()
        apart = ImageChops.difference(
            *(picture_of(it).convert("RGB") for it in (stage.image(), exact))
        )
        worst = max(worst, *(most for _, most in apart.getextrema()))
    return worst


@pytest.mark.parametrize("name", shipped_files("animation", ".txt"))
def test_layers_change_nothing_but_rounding(qapp, name):
    film = read_animation(shipped_text("animation", name)).value
    frames = [min(frame, film.frames) for frame in (1, 2, 30, 31, 90, 5, film.frames)]
    assert worst_difference(film, QTransform.fromScale(0.75, 0.75), frames) <= ROUNDING


def crowd(every):
    random, elements = Random(1), []
    for number in range(400):
        x, y = random.uniform(-10, 310), random.uniform(-10, 210)
        ways = Move(start=1, end=9, x=x + 31.7, y=y - 9), Hide(start=5), Move(start=1, end=9, x=1e6)
        effects = () if number % every else (ways[number // every % 3],)
        elements.append(Element(Circle(x=x, y=y, r=4.3, color=tuple(random.randbytes(3))), effects))
    elements[200] = Element(Rect(x=50, y=50, width=100, length=60, color=(0, 0, 255)))
    elements[300] = Element(elements[300].shape, (Tint(start=1, end=9, color=(255, 0, 0)),))
    return Animation(frames=9, fps=30, size=(300, 200), elements=tuple(elements))


@pytest.mark.parametrize("every", [1, 50])
@pytest.mark.parametrize("zoom", [1, 1.37])
def test_stamps_are_where_the_circles_are(qapp, every, zoom):
    film, transform = crowd(every), QTransform(zoom, 0, 0, zoom, -0.4, -3.2)
    stamped = Stamps(AnimationRenderer(film).figures, transform).indexes
    assert set(range(400)) - set(stamped) == {200, 300}
    assert worst_difference(film, transform, range(1, 10)) <= A_STAMPS_ERROR


def test_the_pictures_of_a_size_are_made_once_however_many_sizes_there_are(qapp):
    circles = (Circle(x=9, y=9, r=2 + n % 20 / 4, color=(n % 251, n % 241, 0)) for n in range(5200))
    film = Animation(frames=1, fps=30, size=(20, 20), elements=tuple(map(Element, circles)))
    made = stamps._coverage.cache_info().misses
    stage = StageImage(AnimationRenderer(film), QSize(20, 20), QTransform())
    for _ in range(3):
        stage.invalidate(range(5200))
        stage.image()
    assert 0 < stamps._coverage.cache_info().misses - made <= 20
