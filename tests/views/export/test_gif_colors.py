"""A GIF's colours come from a sample of the film, and must suit the frames that it missed."""

from collections import Counter
from random import Random

import pytest
from PIL import Image, ImageChops, ImageStat
from PySide6.QtGui import QImage

from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, export_film

pytestmark = [pytest.mark.every_version, pytest.mark.usefixtures("qapp")]

SIZE = (64, 48)
FRAMES = 240
RED = (255, 0, 0)


def blend(red, green, blue):
    """A picture of many colours, whose channels run over these ranges."""
    across = Image.linear_gradient("L").rotate(90)
    ramps = (across, Image.linear_gradient("L"), Image.radial_gradient("L"))
    channels = [
        ramp.resize(SIZE).point([low + (high - low) * level // 255 for level in range(256)])
        for ramp, (low, high) in zip(ramps, (red, green, blue), strict=True)
    ]
    return Image.merge("RGB", channels)


SEA = blend((0, 90), (60, 200), (150, 255))
MIST = blend((100, 115), (100, 120), (130, 140))
SUNSET = blend((200, 255), (40, 160), (0, 40))
FLAT = Image.new("RGB", SIZE, "navy")
BACKDROPS = pytest.mark.parametrize("backdrop", [SEA, MIST, FLAT], ids=["sea", "mist", "flat"])


class Slides(FrameSource):
    """A backdrop over which a white speck runs, and other pictures in a few frames."""

    HAS_BACKGROUND = True

    def __init__(self, backdrop, others):
        super().__init__(SIZE, FRAMES, 10)
        self.backdrop = backdrop
        self.others = others
        self.drawn = Counter()

    def picture(self, frame):
        picture = self.others.get(frame, self.backdrop).copy()
        picture.putpixel((frame % SIZE[0], 0), (255, 255, 255))
        return picture

    def paint(self, painter):
        self.drawn[self.frame] += 1
        data = self.picture(self.frame).convert("RGBA").tobytes("raw", "BGRA")
        painter.drawImage(0, 0, QImage(data, *SIZE, QImage.Format.Format_RGB32))


@pytest.fixture
def gif_of(tmp_path):
    def pictures(source, progress=lambda _: None, **options):
        path = tmp_path / "film.gif"
        request = ExportRequest(EXPORT_FORMATS[".gif"], 1, FRAMES, **options)
        export_film(source, request, path, progress)
        shown = {}
        with Image.open(path) as gif:
            assert gif.n_frames == FRAMES
            for frame in range(1, FRAMES + 1):
                gif.seek(frame - 1)
                shown[frame] = gif.convert("RGB")
        return shown

    return pictures


def with_square(backdrop, color, side):
    picture = backdrop.copy()
    picture.paste(color, (10, 10, 10 + side, 10 + side))
    return picture


def error(shown, true):
    return max(ImageStat.Stat(ImageChops.difference(shown, true)).rms)


@BACKDROPS
@pytest.mark.parametrize("transparent", [False, True])
def test_a_pixel_in_one_frame_keeps_its_colour_with_no_second_pass(gif_of, backdrop, transparent):
    source = Slides(backdrop, {77: with_square(backdrop, RED, 1)})
    shown = gif_of(source, transparent=transparent)
    assert source.drawn[77] == 1  # so it was not in the sample
    assert shown[77].getpixel((10, 10)) == RED
    assert shown[78].getpixel((10, 10)) == shown[76].getpixel((10, 10))
    assert source.drawn.total() <= 1.1 * FRAMES


@BACKDROPS
@pytest.mark.parametrize("flash", [RED, (105, 200, 240)], ids=["far", "near the sea"])
def test_a_flash_keeps_its_colour(gif_of, backdrop, flash):
    shown = gif_of(Slides(backdrop, {77: with_square(backdrop, flash, 38)}))
    assert shown[77].getpixel((20, 20)) == flash


@BACKDROPS
def test_more_brief_dots_than_there_are_spare_places_keep_their_colours(gif_of, backdrop):
    colors = [(red, green, 0) for red in range(135, 256, 40) for green in range(0, 256, 40)]
    frames = range(5, FRAMES, 8)
    dots = dict(zip(frames, colors, strict=False))
    others = {frame: with_square(backdrop, color, 4) for frame, color in dots.items()}
    shown = gif_of(Slides(backdrop, others))
    for frame, color in dots.items():
        assert shown[frame].getpixel((11, 11)) == pytest.approx(color, abs=24)


@BACKDROPS
def test_a_short_scene_gets_colours_of_its_own(gif_of, backdrop):
    source = Slides(backdrop, {77: SUNSET, 78: SUNSET})
    shares = []
    shown = gif_of(source, shares.append)
    assert error(shown[77], source.picture(77)) < 6
    assert error(shown[100], source.picture(100)) < 6
    assert shares == sorted(shares) and shares[-1] == 1


def test_colours_that_fit_are_exact_though_each_shows_once(gif_of):
    others = {frame: with_square(FLAT, (frame, 0, 128), 1) for frame in range(1, FRAMES + 1)}
    source = Slides(FLAT, others)
    for frame, picture in gif_of(source).items():
        assert error(picture, source.picture(frame)) == 0


@pytest.mark.parametrize("transparent", [False, True])
def test_a_still_pixel_never_changes_when_a_colour_near_it_gets_a_place(gif_of, transparent):
    noise = Image.frombytes("RGB", SIZE, Random(1).randbytes(3 * SIZE[0] * SIZE[1]))
    others = {77: with_square(noise, RED, 30), 150: with_square(noise, (0, 255, 255), 30)}
    for picture in others.values():
        picture.putpixel((63, 47), (0, 0, 0))  # so that the changes surround the still pixels
    shown = gif_of(Slides(noise, others), transparent=transparent)
    assert shown[77].getpixel((20, 20)) == RED
    assert len({picture.crop((41, 1, 63, 48)).tobytes() for picture in shown.values()}) == 1
