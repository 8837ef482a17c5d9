"""Square pixels, turned pictures and wrapped words, as exported files hold them."""

import json
from xml.etree import ElementTree

import pytest
from PIL import Image
from player_films import film_of

from funfair.app import export_animation
from funfair.models.animation.vector.data_addresses import opened

pytestmark = pytest.mark.usefixtures("qapp")
NAVY = (0, 0, 128)
ORANGE = (255, 165, 0)
SQUARE = "Image|file: a.png|smooth: no"


@pytest.fixture
def export(tmp_path):
    picture = Image.new("RGB", (100, 2), NAVY)
    picture.paste(ORANGE, (0, 0, 100, 1))
    picture.save(tmp_path / "a.png")

    def write(body, suffix, **options):
        path = tmp_path / f"film{suffix}"
        export_animation(film_of(body, tmp_path, frames=1), path, **options)
        return path

    return write


def pictures_in(path):
    assets = json.loads(path.read_text())["assets"]
    return [opened(asset["p"]) for asset in assets if "p" in asset]


def test_pixels_stay_square_in_a_png_though_only_one_side_is_enlarged(export):
    with Image.open(export(f"{SQUARE}|width: 100|height: 50", ".png")) as still:
        assert [still.getpixel((9, y))[:3] for y in (24, 25)] == [ORANGE, NAVY]


def test_lottie_holds_square_pixels_at_the_size_that_is_shown(export):
    (picture,) = pictures_in(export(f"{SQUARE}|width: 100|height: 50", ".json", scale=2))
    assert picture.size == (200, 100)
    assert {color for _, color in picture.getcolors()} == {ORANGE, NAVY}


def test_lottie_holds_a_small_picture_smoothed_if_it_is_shown_much_larger(export):
    (picture,) = pictures_in(export("Image|file: a.png|width: 100|height: 60", ".json"))
    assert picture.size == (100, 20)
    assert len(picture.getcolors()) > 10


def test_square_pixels_are_enlarged_only_so_far(export):
    (picture,) = pictures_in(export(f"{SQUARE}|width: 100|height: 900000", ".json"))
    assert picture.size == (100, 4096)


@pytest.mark.parametrize(
    ("body", "is_pixelated"),
    [(f"{SQUARE}|width: 200", True), (f"{SQUARE}|width: 50", False), ("Image|file: a.png", False)],
)
def test_an_svg_asks_for_square_pixels_only_where_they_are_enlarged(export, body, is_pixelated):
    assert ("image-rendering:pixelated" in export(body, ".svg").read_text()) == is_pixelated


@pytest.mark.parametrize(
    "turned",
    [
        "Image|file: a.png|y: 50|angle: 5",
        "Group|name: g|angle: 5|Image|file: a.png|y: 50|in: g",
        "Copy|of: a|y: 50|count: 2|stepAngle: 5",
    ],
)
def test_a_turned_picture_has_a_rim_and_a_mask_and_is_embedded_once(export, turned):
    path = export(f"Image|name: a|file: a.png|{turned}", ".json")
    (picture,) = pictures_in(path)
    assert picture.size == (116, 18)
    assert [picture.getpixel(corner) for corner in ((0, 0), (115, 17))] == [ORANGE, NAVY]
    assert "masksProperties" in path.read_text()


def test_an_svg_holds_a_wrapped_line_as_it_was_written(export):
    line = "A <b> & an unbreakablelongword"
    path = export(f"Text|text: {line}|lines: next|width: 70", ".svg")
    wrapped, following = ElementTree.parse(path).iterfind(".//{*}text")
    assert len(wrapped) > 2
    assert ["".join(text.itertext()) for text in (wrapped, following)] == [line, "next"]


def test_an_svg_leaves_out_the_wrapped_rows_that_are_off_the_canvas(export):
    text = export("Text|text: shown secret|size: 30|width: 120|y: 130", ".svg").read_text()
    assert "shown" in text
    assert "secret" not in text
