import re
import sys
from random import Random
from xml.etree import ElementTree

import av
import pytest
from PIL import Image, ImageChops, ImageSequence
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from funfair.models.animation.reading.reader import read_animation
from funfair.models.documents.formats import ExportError
from funfair.views.animation.frames import AnimationFrames
from funfair.views.export.encoders.palette import ColorCount
from funfair.views.export.formats import EXPORT_FORMATS
from funfair.views.export.frame_source import FrameSource
from funfair.views.export.request import ExportRequest, export_film
from funfair.views.export.video_extra import install_advice

pytestmark = [pytest.mark.every_version, pytest.mark.usefixtures("qapp")]

RED, BLUE, WHITE = (200, 30, 40), (20, 60, 220), (255, 255, 255)
MOVING = (".gif", ".webp", ".mp4", ".webm")
LOSSLESS = (".gif", ".webp")
SQUARE = "Rect\nx: 0\ny: 0\nlength: 30\nwidth: 30\ncolor: 200, 30, 40\n"
TURNS_BLUE = SQUARE + "ChangeColor\nstart: 6\ncolor: 20, 60, 220\n"


def film(body=TURNS_BLUE, frames=10, fps=10):
    loaded = read_animation(f"frames: {frames}\nspeed: {fps}\nsize: 61, 45\n{body}")
    assert not loaded.warnings
    return AnimationFrames(loaded.value)


class Counter(FrameSource):
    """Each frame is a grey of its own."""

    def paint(self, painter):
        painter.fillRect(QRectF(0, 0, *self.size), QColor(*[self.frame] * 3))


@pytest.fixture
def export(tmp_path):
    def write(film, suffix, first=1, last=None, scale=1, progress=lambda _: None, **options):
        path = tmp_path / f"out{suffix}"
        export_film(
            film,
            ExportRequest(EXPORT_FORMATS[suffix], first, last or film.frames, scale, **options),
            path,
            progress,
        )
        return path

    return write


def decode(path, mode="RGB"):
    """Return the pictures, the second at which each starts, and the whole duration."""
    if path.suffix not in LOSSLESS:
        with av.open(str(path)) as video:
            frames = [(frame.to_image(), frame.time) for frame in video.decode(video=0)]
            return *zip(*frames, strict=True), video.duration / av.time_base
    pictures, starts, now = [], [], 0
    with Image.open(path) as gif:
        for frame in ImageSequence.Iterator(gif):
            pictures.append(frame.convert(mode))
            assert frame.info["duration"] >= (20 if path.suffix == ".gif" else 11)
            starts.append(now / 1000)
            now += frame.info["duration"]
    return pictures, starts, now / 1000


@pytest.mark.parametrize("suffix", MOVING)
@pytest.mark.parametrize("fps", [0.5, 7, 24, 29.97, 30, 60, 240])
@pytest.mark.parametrize("frames", [1, 2, 101])
def test_duration_is_right(export, suffix, fps, frames):
    *_, seconds = decode(export(Counter((17, 9), frames, fps), suffix))
    assert seconds == pytest.approx(frames / fps, abs=0.02)


@pytest.mark.parametrize("suffix", MOVING)
def test_a_range_has_the_right_colours_at_the_right_times(export, suffix):
    pictures, starts, seconds = decode(export(film(), suffix, first=3, last=9))
    assert seconds == pytest.approx(0.7, abs=0.002)
    assert pictures[0].size == ((62, 46) if suffix == ".mp4" else (61, 45))
    assert len(pictures) == (2 if suffix in LOSSLESS else 7)
    slack = 0 if suffix in LOSSLESS else 6
    for picture, start in zip(pictures, starts, strict=True):
        color = RED if start < 0.299 else BLUE
        assert picture.getpixel((12, 12)) == pytest.approx(color, abs=slack)
        corner = (picture.width - 1, picture.height - 1)
        assert picture.getpixel(corner) == pytest.approx(WHITE, abs=slack)


@pytest.mark.parametrize("frames", range(50, 56))
def test_a_gif_drops_frames_only_above_50_fps_and_never_the_last(export, frames):
    def greys(fps):
        pictures, *_ = decode(export(Counter((4, 4), frames, fps), ".gif"))
        return [picture.getpixel((1, 1))[0] for picture in pictures]

    assert greys(50) == greys(47) == list(range(1, frames + 1))
    assert greys(60)[-1] == greys(200)[-1] == frames


@pytest.mark.parametrize("suffix", LOSSLESS)
def test_a_picture_is_held_for_longer_than_one_delay_can(export, suffix):
    pictures, _, seconds = decode(export(film(frames=4_000_000, fps=100), suffix))
    assert seconds == 40_000
    assert pictures[-1].getpixel((12, 12)) == BLUE


@pytest.mark.parametrize("suffix", LOSSLESS)
def test_every_picture_matches_a_fresh_drawing(export, suffix):
    body = SQUARE + "Move\nstart: 2\nend: 8\nx: 25\ny: 11\n"
    pictures, starts, _ = decode(export(film(body), suffix, scale=2))
    assert len(pictures) == 7
    for picture, start in zip(pictures, starts, strict=True):
        frame = round(start * 10) + 1
        with Image.open(export(film(body), ".png", frame, frame, scale=2)) as still:
            assert ImageChops.difference(picture, still).getbbox() is None


@pytest.mark.parametrize("suffix", [".png", ".svg"])
def test_a_still_shows_its_frame_at_its_scale(export, suffix):
    image = QImage(str(export(film(), suffix, 6, 6, scale=3)))
    assert image.size().toTuple() == (183, 135)
    assert image.pixelColor(88, 88) == QColor(*BLUE)
    assert image.pixelColor(92, 92) == QColor(*WHITE)


def test_text_stays_text_in_svg(export):
    root = ElementTree.parse(export(film("Text\ntext: <b>& é\n"), ".svg")).getroot()
    assert [each.text for each in root.findall(".//{*}text")] == ["<b>& é"]
    assert not root.findall(".//{*}b")


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
@pytest.mark.parametrize("stop_at", [0.5, 1])
def test_stopping_leaves_the_old_file_and_nothing_else(export, tmp_path, suffix, stop_at):
    old = tmp_path / f"out{suffix}"
    old.write_text("old")

    def progress(share):
        if share >= stop_at:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        export(film(), suffix, progress=progress)
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_text() == "old"


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
def test_extreme_scales(export, suffix):
    assert export(film(), suffix, scale=1e-9).stat().st_size
    with pytest.raises(ExportError, match="too large"):
        export(film(), suffix, scale=1e300)


def test_the_advice_on_video_suits_cmd_pipx_and_the_bundle(monkeypatch, tmp_path):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "executable", "My Python/pythonw.exe")
        assert re.search(r'run: "My Python.python\.exe" -m pip install av$', install_advice())
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    (tmp_path / "pipx_metadata.json").touch()
    assert install_advice().endswith("run: pipx inject funfair av")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "not in this download" in install_advice()


def test_video_without_the_extra_says_how_to_get_it(export, monkeypatch):
    monkeypatch.setitem(sys.modules, "av", None)
    with pytest.raises(ExportError, match=f"{re.escape(sys.executable)}.? -m pip install av$"):
        export(film(), ".mp4")
    assert export(film(), ".gif").exists()


@pytest.mark.parametrize("suffix", [".mp4", ".webm"])
def test_a_video_of_very_slow_frames_lasts_as_long_as_they_do(export, suffix):
    with av.open(str(export(film(fps=0.000001), suffix))) as video:
        assert video.duration / av.time_base == pytest.approx(10_000_000)


@pytest.mark.parametrize("suffix", MOVING)
def test_a_film_that_would_outlast_us_is_refused_by_name(export, suffix):
    with pytest.raises(ExportError, match="317 years or more, and the limit is 10"):
        export(film(fps=1e-310), suffix)


def test_a_pixel_that_never_changes_in_a_colourful_film_never_changes_in_its_gif(export):
    chance = Random(1)
    tiles = (
        f"Rect|x: {n % 20 * 3}|y: {n // 20 * 2}|width: 3|color: #{chance.randbytes(3).hex()}"
        for n in range(440)
    )
    movers = (
        f"Circle|r: 2|x: {x}|y: {y}|Tint|start: 1|end: 10|color: red" for x, y in ((2, 2), (58, 42))
    )
    pictures, *_ = decode(export(film("|".join([*tiles, *movers]).replace("|", "\n")), ".gif"))
    assert len(pictures) == 10
    assert len({picture.crop((6, 0, 54, 45)).tobytes() for picture in pictures}) == 1


def large_film(body, frames=1):
    text = f"frames: {frames}|speed: 10|size: 1920, 1080|{body}"
    return AnimationFrames(read_animation(text.replace("|", "\n")).value)


@pytest.mark.parametrize("transparent", [False, True])
def test_a_gif_keeps_up_to_255_colours_exactly_however_few_pixels_have_them(export, transparent):
    colors = [(n, 255 - n, n * 7 % 256) for n in range(254)]
    specks = (
        f"Rect|x: {7 * n}|y: {4 * n}|width: 1|height: 1|color: #{bytes(color).hex()}"
        for n, color in enumerate(colors)
    )
    (picture,), *_ = decode(export(large_film("|".join(specks)), ".gif", transparent=transparent))
    assert [picture.getpixel((7 * n, 4 * n)) for n in range(254)] == colors


def test_no_row_or_column_of_a_colourful_picture_goes_uncounted():
    size = width, height = 640, 480
    noise = Image.frombytes("RGB", size, Random(1).randbytes(3 * width * height))
    dark = noise.point(lambda it: it // 20)
    for place in range(100, 112):
        picture, count = dark.copy(), ColorCount()
        picture.paste(RED, (0, place, width, place + 1))
        picture.paste(BLUE, (place, 0, place + 1, height))
        count.add(picture, 1)
        assert {RED, BLUE} <= set(count.palette(255).colors)


def test_a_small_brief_thing_keeps_its_colour_in_a_gif(export):
    sky = "Rect|width: 61|length: 45|color: linear-gradient(30deg, navy, tomato, wheat)"
    spark = "Rect|x: 9|y: 9|width: 2|length: 2|color: white|Show: 50|Hide: 51"
    source = film(f"{sky}|{spark}".replace("|", "\n"), frames=100)
    pictures, *_ = decode(export(source, ".gif", scale=4))
    assert pictures[1].getpixel((39, 39)) == WHITE


@pytest.mark.parametrize("suffix", [*LOSSLESS, ".png"])
def test_transparent_leaves_the_background_out_and_no_trail(export, suffix):
    body = "background: black\n" + SQUARE + "Jump\nstart: 4\nx: 31\n"
    first = 10 if suffix == ".png" else 1
    with Image.open(export(film(body), suffix, first, transparent=True)) as picture:
        picture.seek(picture.n_frames - 1)
        last = picture.convert("RGBA")
    assert (last.getpixel((12, 12))[3], last.getpixel((40, 12))) == (0, (*RED, 255))


def test_webm_is_transparent_too_and_mp4_says_that_it_cannot_be(export):
    with av.open(str(export(film(), ".webm", transparent=True))) as video:
        decoder = av.CodecContext.create("libvpx-vp9", "r")  # ffmpeg's own drops the alpha
        frame = next(frame for packet in video.demux(video=0) for frame in decoder.decode(packet))
    alpha = frame.planes[3]
    assert (
        bytes(alpha)[12 * alpha.line_size + 12],
        bytes(alpha)[12 * alpha.line_size + 50],
    ) == pytest.approx((255, 0), abs=3)
    with pytest.raises(ExportError, match="MP4 can't be transparent"):
        export(film(), ".mp4", transparent=True)


@pytest.mark.parametrize(("suffix", "loops"), [(".gif", (0, None)), (".webp", (0, 1))])
def test_once_does_not_loop(export, suffix, loops):
    for once, loop in zip((False, True), loops, strict=True):
        with Image.open(export(film(), suffix, once=once)) as picture:
            assert picture.info.get("loop") == loop
