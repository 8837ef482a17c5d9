"""From a key in the studio to the picture that shows it, in the real window at 1080p."""

import statistics

import pytest
from measuring import report, side_by_side
from PySide6.QtGui import QImage, QPainter
from real_window import FULL_HD
from typist import film_of_circles, film_of_lines, typist_at
from x11 import needs_x11, x_server

from funfair.models.animation.reading.reader import read_animation
from funfair.views.animation.drawing.renderer import AnimationRenderer

pytestmark = needs_x11

PICTURE_SIZE = (934, 584)  # the canvas's, on the studio's stage
SECONDS_APART = 0.1


def reading_and_drawing(text):
    """The floor: all that a picture needs, with no window."""
    image = QImage(*PICTURE_SIZE, QImage.Format.Format_RGB32)

    def read_and_draw():
        renderer = AnimationRenderer(read_animation(text).value)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            scale = image.width() / renderer.area.width()
            painter.scale(scale, scale)
            renderer.paint(painter)

    return read_and_draw


@pytest.fixture
def type_in(qapp, home, user_folder, tmp_path):
    def type_keys(text, keys):
        path = tmp_path / "film.txt"
        path.write_text(text)
        with x_server(FULL_HD) as desktop, typist_at(desktop, path) as typist:
            return typist.type(keys, SECONDS_APART)

    return type_keys


def test_each_key_in_500_lines_has_its_picture_at_once(type_in):
    text = film_of_lines(500)
    keys = 25
    typing = type_in(text, keys)
    (floor,) = side_by_side(reading_and_drawing(text), rounds=25)
    print(f"\nPictures for {keys} keys, ten a second: {typing.pictures}")
    against = "against only reading and drawing the 500 lines"
    picture_wait = statistics.median(typing.picture_waits)
    text_wait = statistics.median(typing.text_waits)
    report(f"From a key to its picture, {against}", picture_wait, floor, at_most=4)
    report(f"From a key to its letter, {against}", text_wait, floor, at_most=1.6)
    report(f"Processor time a key, {against}", typing.processor_seconds_a_key, floor, at_most=4.2)
    assert typing.pictures == keys


def test_steady_typing_in_10_000_elements_neither_starves_nor_piles_up(type_in):
    text = film_of_circles(10_000)
    (floor,) = side_by_side(reading_and_drawing(text), rounds=1)
    keys = 25
    typing = type_in(text, keys)
    against = "against only reading and drawing the 10,000 elements"
    picture_wait = max(typing.picture_waits)
    text_wait = max(typing.text_waits)
    report(f"Longest wait for a key's picture, {against}", picture_wait, floor, at_most=8)
    report(f"Longest wait for a key's letter, {against}", text_wait, floor, at_most=1)
    assert typing.pictures > 1, "no reading ended while the keys kept coming"
