"""A photograph is decoded to upright sRGB, however it was saved."""

import struct

import pytest
from pictures import (
    cmyk_profile_that_prints_each_ink_as_mid_grey,
    png,
    profile_with_red_and_blue_swapped,
    saved,
    turned,
)
from PIL import Image, PngImagePlugin

from funfair.models.pictures import photos
from funfair.models.pictures.picture import PictureError

pytestmark = pytest.mark.every_version
RED = (255, 0, 0)
BLUE = (0, 0, 255)


def first_pixel(data):
    return photos.decode(data, photos.checked_size(data)).getpixel((0, 0))


@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_a_photo_is_turned_as_its_camera_was(file_format):
    data = turned(file_format)
    assert photos.checked_size(data) == (20, 40)
    image = photos.decode(data, (10, 20))
    assert image.size == (10, 20)
    assert image.getpixel((5, 2)) == pytest.approx(RED, abs=8)
    assert image.getpixel((5, 17)) == pytest.approx(BLUE, abs=8)


@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_a_colour_profile_is_applied_once(file_format):
    profile = profile_with_red_and_blue_swapped()
    data = saved(Image.new("RGB", (8, 8), RED), file_format, icc_profile=profile)
    assert first_pixel(data) == pytest.approx(BLUE, abs=12)
    again = photos.encode(photos.decode(data, (8, 8)), file_format)
    assert not photos.needs_correction(again)
    assert first_pixel(again) == pytest.approx(BLUE, abs=12)


def test_a_profile_leaves_alpha_as_it_is():
    image = Image.new("RGBA", (8, 8), (*RED, 100))
    data = saved(image, icc_profile=profile_with_red_and_blue_swapped())
    assert first_pixel(data) == pytest.approx((*BLUE, 100), abs=2)


def test_inks_go_through_their_profile_if_they_have_one():
    cyan = Image.new("CMYK", (8, 8), (255, 0, 0, 0))
    assert first_pixel(saved(cyan, "JPEG")) == pytest.approx((0, 255, 255), abs=2)
    printed = saved(cyan, "JPEG", icc_profile=cmyk_profile_that_prints_each_ink_as_mid_grey())
    assert first_pixel(printed) == pytest.approx((119, 119, 119), abs=2)


@pytest.mark.parametrize("notes", [{"icc_profile": b"nonsense"}, {"exif": b"Exif\0\0nonsense"}])
@pytest.mark.parametrize("file_format", ["PNG", "JPEG"])
def test_damaged_notes_cost_no_picture(file_format, notes):
    data = saved(Image.new("RGB", (8, 8), RED), file_format, **notes)
    assert first_pixel(data) == pytest.approx(RED, abs=2)


@pytest.mark.parametrize(
    ("depth", "color_type", "row", "chunks", "expected"),
    [
        (16, 0, b"\x80\x00", {}, (128, 128, 128)),
        (16, 0, b"\x80\x00", {"tRNS": b"\x80\x00"}, (0, 0, 0, 0)),
        (16, 2, b"\xff\xff\x80\x00\x00\x00", {}, (255, 128, 0)),
        (16, 4, b"\x80\x00\x40\x00", {}, (128, 128, 128, 64)),
        (16, 6, b"\xff\xff\x80\x00\x00\x00\x40\x00", {}, (255, 128, 0, 64)),
        (1, 0, b"\x80", {}, (255, 255, 255)),
        (8, 3, b"\x00", {"PLTE": b"\x01\x02\x03", "tRNS": b"\x09"}, (1, 2, 3, 9)),
        (8, 0, b"\x80", {"gAMA": struct.pack(">I", 100_000)}, (186, 186, 186)),
        (8, 0, b"\x80", {"gAMA": struct.pack(">I", 45_455)}, (128, 128, 128)),
    ],
)
def test_every_kind_of_png_has_its_colour(depth, color_type, row, chunks, expected):
    assert first_pixel(png((1, 1), depth, color_type, [row], **chunks)) == expected


@pytest.mark.parametrize(
    "data",
    [
        png((4, 50), 8, 0, [b"abcd"] * 2),
        saved(Image.effect_noise((64, 64), 50))[:900],
        saved(Image.effect_noise((64, 64), 50), "JPEG")[:900],
        b"\x89PNG",
        b"",
    ],
    ids=["too few rows", "cut PNG", "cut JPEG", "only a signature", "empty"],
)
def test_a_photo_that_ends_early_is_damaged(data):
    with pytest.raises(PictureError, match="damaged"):
        photos.checked_size(data)


def test_what_was_erased_keeps_no_colour():
    image = Image.new("RGBA", (2, 1), (*RED, 0))
    image.putpixel((1, 0), (*BLUE, 1))
    decoded = photos.decode(saved(image), (2, 1))
    assert [decoded.getpixel((x, 0)) for x in (0, 1)] == [(0, 0, 0, 0), (*BLUE, 1)]


def test_only_exif_turns_a_photo():
    notes = PngImagePlugin.PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", '<rdf:Description tiff:Orientation="6"/>')
    assert photos.checked_size(saved(Image.new("RGB", (4, 2)), pnginfo=notes)) == (4, 2)
