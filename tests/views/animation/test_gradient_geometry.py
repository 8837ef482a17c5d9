"""Where a gradient with its own geometry puts its colours on the stage."""

import pytest
from PySide6.QtCore import QSize

from funfair.models.animation.reading.reader import read_animation
from funfair.views.animation.frames import AnimationFrames

pytestmark = pytest.mark.usefixtures("qapp")


def greys(gradient, *points):
    """Return how far from black to white some pixels of a 200 by 100 rectangle are."""
    text = f"frames: 1|speed: 1|size: 200, 100|Rect|width: 200|height: 100|color: {gradient}"
    loaded = read_animation(text.replace("|", "\n"), None)
    assert not loaded.warnings
    image = AnimationFrames(loaded.value).image(QSize(200, 100))
    return pytest.approx([image.pixelColor(*point).redF() for point in points], abs=0.03)


def test_bands_are_at_right_angles_to_the_line_in_pixels():
    gradient = "linear-gradient(from 0% 0% to 50% 100%, black, white)"
    assert greys(gradient, (0, 0), (90, 10), (10, 90), (150, 90)) == [0, 0.5, 0.5, 1]


def test_an_ellipse_turns_clockwise():
    gradient = "radial-gradient(40% 20% turned 45deg, black, white)"
    assert greys(gradient, (100, 50), (128, 78), (107, 42), (128, 22)) == [0, 0.5, 0.53, 1]


def test_the_first_colour_is_at_the_focus_and_the_last_on_the_ellipse():
    gradient = "radial-gradient(40% 40% from 30% 50%, black, white)"
    assert greys(gradient, (60, 50), (40, 50), (120, 50), (180, 50)) == [0, 0.5, 0.5, 1]
