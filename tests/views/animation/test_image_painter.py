"""Pictures are sharp at any zoom, alike in every export, and take a bounded memory."""

import base64
import io
import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from pictures import bytes_held, png, profile_with_red_and_blue_swapped, saved, square, svg, turned
from PIL import Image
from PySide6.QtCore import QSize

from funfair.app import ExportError, export_animation, load_animation_from_string
from funfair.models.helpers import pool
from funfair.models.pictures import svg_renderer
from funfair.models.pictures.picture import Crop
from funfair.models.pictures.picture_reader import read_picture
from funfair.views.animation.drawing import bitmap_cache, picture_pixels
from funfair.views.animation.drawing.fonts import family_used_for
from funfair.views.animation.frames import AnimationFrames

pytestmark = pytest.mark.usefixtures("qapp")
RED = (255, 0, 0)
BLUE = (0, 0, 255)
WHITE = (255, 255, 255)
CORNER = svg('<rect x="50" y="50" width="50" height="50" fill="red"/>')


@pytest.fixture
def film(tmp_path):
    def make(data, keys, name="a.svg"):
        (tmp_path / name).write_bytes(data)
        text = f"frames: 9|speed: 9|size: 100, 100|Image|file: {name}|{keys}".replace("|", "\n")
        loaded = load_animation_from_string(text, tmp_path)
        assert loaded.warnings == ()
        return loaded.value

    return make


def pixels(source, frame=1):
    source.seek(frame)
    bits = bytes(source.image(QSize(100, 100)).constBits())
    return Image.frombytes("RGB", (100, 100), bits, "raw", "BGRX")


@pytest.mark.every_version
def test_a_picture_is_drawn_on_any_thread_without_a_word_from_qt(film, qtlog):
    source = AnimationFrames(film(CORNER, "width: 100"))
    with ThreadPoolExecutor() as pool:
        image = pool.submit(pixels, source).result()
    assert image.getpixel((75, 75)) == RED
    assert qtlog.records == []


@pytest.mark.parametrize(
    "keys",
    [
        "scale: 1",
        "scale: 7",
        "scale: 5000",
        "scale: 5000, 1",
        "x: -49950|y: -49950|width: 100000",
        "Scale|start: 1|end: 2|factor: 900",
    ],
)
def test_an_svg_is_sharp_at_any_zoom(film, keys):
    image = pixels(AnimationFrames(film(CORNER, keys)), frame=2)
    assert [image.getpixel(place) for place in ((48, 75), (75, 48))] == [WHITE, WHITE]
    assert [image.getpixel(place) for place in ((51, 75), (75, 51))] == [RED, RED]


def test_a_zoomed_svg_turns_and_mirrors(film):
    image = pixels(AnimationFrames(film(CORNER, "scale: -3000, 3000|angle: 90")))
    corners = [image.getpixel(place) for place in ((48, 48), (52, 48), (48, 52), (52, 52))]
    assert corners == [RED, WHITE, WHITE, WHITE]


def test_only_the_part_in_view_is_drawn_and_it_serves_while_it_glides(film, monkeypatch):
    crops = []
    render = svg_renderer.render
    source = AnimationFrames(film(CORNER, "width: 8000|Move|start: 1|end: 9|dx: -90"))

    def noting(markup, crop, choose_font):
        crops.append(crop)
        return render(markup, crop, choose_font)

    monkeypatch.setattr(svg_renderer, "render", noting)
    for frame in range(1, 10):
        pixels(source, frame)
    assert [(crop.width, crop.height) for crop in crops] == [(256, 256)]


def test_pixels_are_kept_by_their_bytes_and_none_is_drawn_twice(film, tmp_path, monkeypatch):
    monkeypatch.setattr(bitmap_cache, "MOST_BYTES_OF_DRAWINGS", 100_000)
    others = ""
    for number in range(20):
        (tmp_path / f"{number}.svg").write_bytes(square(f"#0000{236 + number:x}"))
        others += f"|Image|file: {number}.svg"
    source = AnimationFrames(film(CORNER, f"Move|start: 1|end: 9|dx: 9{others}"))
    assert pixels(source).getpixel((50, 50)) == BLUE
    assert 0 < bytes_held(source._renderer.figures[0].bitmaps) < 120_000
    monkeypatch.delattr(svg_renderer, "render")
    assert pixels(source, 2).getpixel((50, 50)) == BLUE


def test_an_export_that_cant_draw_a_picture_fails_and_names_it(film, tmp_path, monkeypatch):
    animation = film(CORNER, "width: 100")
    monkeypatch.setattr(svg_renderer, "BASE_SECONDS", 0.001)
    monkeypatch.setattr(svg_renderer, "SECONDS_A_MEGAPIXEL", 0)
    monkeypatch.setattr(pool, "_SECONDS_TO_START", 0)
    with pytest.raises(ExportError, match=r"at this size, 'a\.svg'"):
        export_animation(animation, tmp_path / "out.png", scale=30)
    assert not (tmp_path / "out.png").exists()


def test_an_export_that_runs_out_of_memory_for_a_picture_fails(film, tmp_path, monkeypatch):
    monkeypatch.setattr(
        picture_pixels.QImage, "convertToFormat", lambda *_: picture_pixels.QImage()
    )
    with pytest.raises(ExportError, match="not enough memory"):
        export_animation(film(CORNER, "width: 100"), tmp_path / "out.png")


@pytest.mark.slow
def test_a_large_png_of_sixteen_bits_is_drawn(film, capfd):
    data = png((6000, 6000), 16, 6, [b"\xff\xff\0\0\0\0\xff\xff" * 6000] * 6000)
    assert pixels(AnimationFrames(film(data, "width: 100", "a.png"))).getpixel((50, 50)) == RED
    assert capfd.readouterr().err == ""


def pictures_in(path):
    return map(base64.b64decode, re.findall(r"base64,([\w+/=]+)", path.read_text()))


def top_left_of(path):
    if path.suffix in (".svg", ".json"):
        (data,) = pictures_in(path)
        image = Image.open(io.BytesIO(data))
        assert "icc_profile" not in image.info and not image.getexif()
    else:
        image = Image.open(path)
    with image:
        return image.convert("RGB").getpixel((15, 2))


@pytest.mark.parametrize("suffix", [".png", ".gif", ".webp", ".svg", ".json"])
@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_every_export_shows_a_photo_upright_and_in_srgb(film, tmp_path, file_format, suffix):
    image = Image.open(io.BytesIO(turned("PNG")))
    notes = {"exif": image.getexif(), "icc_profile": profile_with_red_and_blue_swapped()}
    animation = film(saved(image, file_format, **notes), "x: 0", f"a.{file_format}")
    export_animation(animation, tmp_path / f"out{suffix}")
    assert top_left_of(tmp_path / f"out{suffix}") == pytest.approx(BLUE, abs=25)


def test_an_svg_that_stands_still_is_crisp_between_two_pixels(film):
    image = pixels(AnimationFrames(film(CORNER, "x: 0.4|y: 0.4")))
    assert [image.getpixel((x, 75)) for x in (49, 50)] == [WHITE, RED]


def test_a_zoomed_svg_stays_sharp_in_a_vector_export(film, tmp_path):
    export_animation(film(CORNER, "scale: 150"), tmp_path / "out.svg")
    played = svg_renderer.render((tmp_path / "out.svg").read_bytes(), Crop.whole((100, 100)))
    image = Image.open(io.BytesIO(played)).convert("RGB")
    assert image.getpixel((48, 75)) == pytest.approx(WHITE, abs=2)
    assert image.getpixel((51, 75)) == pytest.approx(RED, abs=2)
    (size,) = {Image.open(io.BytesIO(data)).size for data in pictures_in(tmp_path / "out.svg")}
    assert max(size) < 1000


@pytest.mark.parametrize("asked", ['font-family="{}"', 'style="font: 40px {}"'])
def test_an_svgs_text_gets_the_substitute_that_a_films_text_would(asked):
    def drawn(font):
        text = f'<text y="50" font-size="40" {asked.format(font)}>Ill</text>'
        picture = read_picture(svg(text), Path("a.svg"))
        return picture_pixels.render_drawing(picture, Crop.whole((100, 100)))

    assert drawn("Nonesuch") == drawn(family_used_for(["Nonesuch"]))
    assert drawn("nunito") == drawn("Nunito") != drawn("Nonesuch")


def test_a_part_that_came_too_late_stands_in_for_the_next(film):
    picture = film(CORNER, "x: 0").elements[0].shape.picture
    stage = bitmap_cache.StageBitmapCache()
    stage.keep_only([picture])
    late = bitmap_cache.CroppedPicture(picture, Crop.whole((512, 512)))
    stage.add(late, picture_pixels.render_drawing(picture, late.crop))
    image, _ = stage.pixels_for(bitmap_cache.CroppedPicture(picture, Crop.whole((1024, 1024))))
    assert image.width() == 512
